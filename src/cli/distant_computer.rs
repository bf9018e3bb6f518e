//! A computer's seat in a distant game: on a server until the game ends, or by link for one turn.

use std::path::PathBuf;
use std::process::ExitCode;
use std::sync::mpsc::{self, Receiver};
use std::sync::{Mutex, PoisonError};
use std::time::{Duration, Instant};

use serde_json::{Value, json};

use super::{Failure, board, output};
use pips_core::ai::{Thinker, Work};
use pips_core::rules::{Choice, Ending, Generator, Record, Seat, Strategy};
use pips_online::{Client, Decision, Link, Membership, Plan, Session, Stage, keep, now};
use pips_store::{Notice, Store};

/// The command gives up after this long on a server that has never answered, since its address may be mistyped.
const ANSWER_TIMEOUT: Duration = Duration::from_secs(8);
const LOOK_AGAIN: Duration = Duration::from_millis(250);

pub(super) struct Computer {
    pub(super) strategy: Strategy,
    pub(super) seed: u64,
    /// In milliseconds.
    pub(super) pause: u32,
    pub(super) json: bool,
}

impl Computer {
    /// Its choice after so many moves, if it is its turn.
    fn think(&self, session: &Session) -> Option<(usize, Decision)> {
        let (record, began) = (session.record().filter(|_| session.is_own_turn())?, Instant::now());
        let (moves, position) = (record.moves().len(), record.position());
        let rng = Generator::at(self.seed, moves as u64);
        let choice = Thinker::new(*position, self.strategy, rng).finish();
        let needs_plan = choice == Choice::ROLL && session.absent_answerer().is_some();
        let plan = needs_plan.then(|| Plan::of_computer(position, self.strategy, rng));
        std::thread::sleep(Duration::from_millis(self.pause.into()).saturating_sub(began.elapsed()));
        Some((moves, plan.map_or(Decision::Choose(choice), Decision::Follow)))
    }

    pub(super) fn play(&self, connection: &Connection) -> Result<ExitCode, Failure> {
        if connection.wait_for(|session| session.stage() != Stage::Connecting)?.seat().is_none() {
            output::warn("every seat is taken, so this player only watches");
        }
        // The last entry may be this player's own, and the others need it.
        let has_ended =
            |session: &Session| matches!(session.stage(), Stage::Over | Stage::CalledOff) && session.is_delivered();
        loop {
            let session = connection.wait_for(|session| session.is_own_turn() || has_ended(session))?;
            match (self.think(&session), session.stage()) {
                (Some((moves, decision)), _) => drop(connection.client.act(|session| session.decide(moves, decision))),
                (None, Stage::Over) if session.seen_since().is_none() && session.seat().is_some() => {
                    let moves = session.record().map_or(0, |record| record.moves().len());
                    connection.client.act(|session| session.note_shown(moves));
                }
                (None, Stage::Over) => return print_end(&session, self.json).map(|()| ExitCode::SUCCESS),
                (None, _) => return Err("the game was called off".into()),
            }
        }
    }

    /// Plays until the other side is needed, and prints the link to send.
    pub(super) fn reply(&self, seat: &SavedSeat) -> Result<ExitCode, Failure> {
        while let Some((moves, decision)) = self.think(&seat.session()) {
            seat.act(|session| session.decide(moves, decision));
        }
        seat.act(|session| session.note_shown(session.record().map_or(0, |record| record.moves().len())));
        seat.save()?;
        let session = seat.session();
        if let Some(why) = session.why_stopped() {
            return Err(why.into());
        }
        let (record, link) =
            (session.record().ok_or("the game has gone")?, session.link_to_send().map(|link| link.to_string()));
        let mut report = as_json(record);
        report["link"] = link.clone().into();
        let request = link.map(|link| format!("\nSend this link:\n\n    {link}")).unwrap_or_default();
        output::print(&if self.json { report.to_string() } else { in_words(record) + &request })?;
        Ok(ExitCode::SUCCESS)
    }
}

/// A record holds only rolls that have passed their check.
fn as_json(record: &Record) -> Value {
    let winners = record.winners().filter(|_| record.ending != Ending::Abandoned);
    let ending = record.is_over().then(|| record.ending.name());
    json!({ "moves": record.moves_text(), "winners": winners, "dice_verified": true, "resigned": record.resigned(), "ending": ending })
}

fn in_words(record: &Record) -> String {
    let name = |seat: Seat| record.player(seat).name_at(seat);
    let notes = pips_words::join(record.ending_notes(name), "\n").english();
    format!("\n{}\nMoves: {}\n{notes}", board::draw(record.position(), &name), record.moves_text())
}

pub(super) fn print_end(session: &Session, json: bool) -> Result<(), Failure> {
    let Some(record) = session.record() else { return Ok(()) };
    let verdict = if record.game().has_dice() { say!("result-dice-verified").english() } else { String::new() };
    output::print(&if json {
        as_json(record).to_string()
    } else {
        format!("{}\n{verdict}", in_words(record).trim_end())
    })
}

/// A seat in a game by link, which is kept in the data folder from one command to the next.
pub(super) struct SavedSeat {
    session: Mutex<Session>,
    store: Mutex<Store>,
}

fn open_store(data_dir: Option<PathBuf>) -> Result<Store, Failure> {
    let mut store = Store::in_folder(data_dir.map_or_else(pips_store::default_folder, Ok)?);
    store.flush();
    Ok(store)
}

impl SavedSeat {
    pub(super) fn new(membership: Membership, data_dir: Option<PathBuf>) -> Result<Self, Failure> {
        Ok(Self { session: Session::with_file(membership, now()).into(), store: open_store(data_dir)?.into() })
    }

    pub(super) fn of_link(link: &Link, data_dir: Option<PathBuf>) -> Result<Self, Failure> {
        let mut store = open_store(data_dir)?;
        let session =
            match store.take_distant().into_iter().find(|file| file.name.starts_with(&link.code().to_string())) {
                Some(file) => Session::from_file(file.bytes, now())
                    .map_err(|why| format!("the game's file cannot be read: {}", why.english()))?,
                None => Session::with_file(Membership::for_link(link)?, now()),
            };
        let seat = Self { session: session.into(), store: store.into() };
        // A link that shows a seat to have cheated is refused, and that is remembered.
        let taken = seat.act(|session| session.take_link(link));
        if taken.is_err() {
            seat.save()?;
        }
        taken?;
        // Whoever runs the command has chosen this link, and so its server.
        seat.act(|session| session.new_server_in(link).into_iter().for_each(|server| session.set_server(server)));
        Ok(seat)
    }

    fn session(&self) -> Session {
        self.act(|session| session.clone())
    }

    pub(super) fn act<T>(&self, change: impl FnOnce(&mut Session) -> T) -> T {
        change(&mut self.session.lock().unwrap_or_else(PoisonError::into_inner))
    }

    fn save(&self) -> Result<(), Failure> {
        let mut store = self.store.lock().unwrap_or_else(PoisonError::into_inner);
        if futures_lite::future::block_on(keep(&self.session, &store.seat_files())) {
            return Ok(());
        }
        store.flush();
        let problem = |notice| if let Notice::Problem(why) = notice { Some(why) } else { None };
        Err(store.poll().into_iter().rev().find_map(problem).unwrap_or_else(|| say!("line-cannot-save")).into())
    }
}

/// A client whose caller can block until the session meets a condition.
pub(super) struct Connection {
    pub(super) client: Client,
    changes: Receiver<()>,
}

impl Connection {
    pub(super) fn open(session: Session) -> Self {
        let (changed, changes) = mpsc::sync_channel(1);
        Self { client: Client::start(session, None, move |_| changed.try_send(()).unwrap_or_default()), changes }
    }

    /// Fetches the game that a link leads to, without taking a seat.
    pub(super) fn look_at(link: &Link) -> Result<Self, Failure> {
        let mut session = Session::new(Membership::for_link(link)?, now());
        session.take_link(link)?;
        let connection = Self::open(session);
        connection.wait_for(|session| session.stage() != Stage::Connecting)?;
        Ok(connection)
    }

    /// Returns the session as it was when it met the condition.
    pub(super) fn wait_for(&self, holds: impl Fn(&Session) -> bool) -> Result<Session, String> {
        let began = Instant::now();
        loop {
            let session = self.client.session();
            let server = session.server().map(ToString::to_string).unwrap_or_default();
            match (session.why_stopped(), session.trouble()) {
                (Some(why), _) if session.stage() == Stage::Over => {
                    return Ok(session.clone()).inspect(|_| output::warn(&why.english()));
                }
                (Some(why), _) => return Err(format!("{server}: {}", why.english())),
                _ if holds(&session) => return Ok(session.clone()),
                (_, Some(why)) if !session.has_been_answered() && began.elapsed() > ANSWER_TIMEOUT => {
                    return Err(format!("cannot reach {server}: {}", why.english()));
                }
                _ => drop(session),
            }
            self.changes.recv_timeout(LOOK_AGAIN).ok();
        }
    }
}
