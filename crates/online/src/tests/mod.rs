//! Tests of the referee and the sessions, with no sockets, and what they share.

mod cheats;
mod formats;
mod refusals;
mod simulation;

use std::time::Duration;

use tempfile::TempDir;

use super::keys::Secret;
use super::protocol::{ToPlayer, to_text};
use super::server::database::Database;
use super::server::referee::{ConnectionId, Referee};
use super::session::Next;
use super::{Address, Membership, Session, Stage};
use pips_core::rules::{Game, Player, Record, Rules, Setup};

const NOW: Duration = Duration::from_secs(1_800_000_000);

fn referee_in(folder: &TempDir) -> Referee {
    let database = Database::open(&folder.path().join("games")).unwrap();
    // No test here ends the process, so none need wait for the disk.
    database.0.execute_batch("PRAGMA synchronous = OFF").unwrap();
    let mut referee = Referee::new(database).unwrap();
    referee.new_secret = Box::new(|| Some(Secret([7; 32])));
    referee
}

fn start_of(game: Game, seats: usize) -> Record {
    let mut setup = Setup { seats: Some(seats), ..game.short_setup() };
    pips_core::ai::deal(game, &mut setup, game.traits().opponents.usual, 1);
    Record::new(game.set_up(&setup).unwrap(), vec![Player::human(""); seats], 0).unwrap()
}

/// The inviter, and then as many others as make `people`. Their salts are fixed, and so are their dice.
fn sessions(game: Game, seats: usize, people: usize) -> Vec<Session> {
    let inviter = Membership::inviting(Address::parse("localhost").unwrap(), &start_of(game, seats), "Ann").unwrap();
    let link = inviter.link();
    let others = (1..people).map(|number| Membership::joining(link.clone(), &format!("Guest {number}")).unwrap());
    let salted = |(mut membership, salt): (Membership, u8)| {
        membership.salt.0 = [salt; 16];
        Session::new(membership)
    };
    [inviter].into_iter().chain(others).zip(0..).map(salted).collect()
}

/// A server and its players, on a network that loses nothing. A session's place in the list is its connection's id.
struct Party {
    folder: TempDir,
    referee: Referee,
    sessions: Vec<Session>,
    now: Duration,
}

impl Party {
    fn new(game: Game, seats: usize, people: usize) -> Self {
        let folder = TempDir::new().unwrap();
        let mut party = Self { referee: referee_in(&folder), folder, sessions: Vec::new(), now: NOW };
        sessions(game, seats, people).into_iter().for_each(|session| party.add(session));
        party
    }

    fn add(&mut self, mut session: Session) {
        self.referee.arrive(self.sessions.len() as ConnectionId, self.now);
        session.opened(NOW);
        self.sessions.push(session);
        self.talk(|_| {});
    }

    /// Until nobody has more to say. `tamper` stands for a dishonest server.
    fn talk(&mut self, mut tamper: impl FnMut(&mut ToPlayer)) {
        self.now += Duration::from_secs(1);
        loop {
            for (id, session) in (0..).zip(&mut self.sessions) {
                if let Next::Send(text) = session.next(NOW) {
                    self.referee.hear(id, &text, self.now);
                }
            }
            let answers = self.referee.settle(self.now);
            if answers.is_empty() {
                return;
            }
            for (id, mut answer) in answers {
                tamper(&mut answer);
                self.sessions.get_mut(id as usize).into_iter().for_each(|session| session.hear(&to_text(&answer), NOW));
            }
        }
    }

    /// The mover takes the first choice and the last by turns. Returns false if nobody can move.
    fn choose(&mut self) -> bool {
        let Some(mover) = self.sessions.iter_mut().find(|session| session.is_own_turn()) else { return false };
        let (moves, choices) =
            mover.record().map(|record| (record.moves().len(), record.position().choices())).unwrap();
        mover.choose(moves, if moves % 3 == 2 { choices[choices.len() - 1] } else { choices[0] })
    }

    fn play_out(&mut self) {
        while self.choose() {
            self.talk(|_| {});
        }
    }

    fn stages(&self) -> Vec<Stage> {
        self.sessions.iter().map(Session::stage).collect()
    }
}

#[test]
fn later_visitors_watch_and_only_players_count_the_game() {
    let mut party = Party::new(Game::Euclid, 2, 1);
    assert_eq!(party.stages(), [Stage::Gathering]);
    let link = party.sessions[0].membership().link();
    for name in ["<b>Bo\u{202e}\n</b>", "Cy"] {
        party.add(Session::new(Membership::joining(link.clone(), name).unwrap()));
    }
    party.play_out();
    assert_eq!(party.stages(), [Stage::Over; 3]);
    let records = Vec::from_iter(party.sessions.iter().map(|session| session.record().unwrap()));
    assert_eq!(records[0].players(), [Player::human("Ann"), Player::friend("<b>Bo</b>")]);
    assert_eq!(Vec::from_iter(records.iter().map(|record| record.counts)), [true, true, false]);
    assert!(records.iter().all(|record| record.goes_on_from(records[0])));
}

#[test]
fn the_others_play_on_after_a_resignation_and_the_resigned_cannot_win() {
    let mut party = Party::new(Game::Dicegame, 3, 3);
    party.sessions[0].resign();
    party.talk(|_| {});
    assert_eq!(party.stages(), [Stage::Playing; 3]);
    let mut two_resign = Party::new(Game::Dicegame, 3, 3);
    party.play_out();
    assert_eq!(party.stages(), [Stage::Over; 3]);
    assert!(party.sessions[1].record().unwrap().winners().unwrap().iter().all(|seat| seat.number() > 1));

    two_resign.sessions[..2].iter_mut().for_each(Session::resign);
    two_resign.talk(|_| {});
    assert_eq!(
        two_resign.sessions[0].record().unwrap().winners(),
        two_resign.sessions[2].seat().map(|seat| vec![seat])
    );
}

#[test]
fn leaving_before_the_start_calls_the_game_off() {
    let mut party = Party::new(Game::Oware, 2, 1);
    party.sessions[0].resign();
    party.add(Session::new(Membership::joining(party.sessions[0].membership().link(), "").unwrap()));
    assert_eq!(party.stages(), [Stage::CalledOff; 2]);
}

#[test]
fn two_offers_make_one_rematch_with_the_seats_swapped_and_no_watcher_told() {
    let mut party = Party::new(Game::Euclid, 2, 3);
    party.play_out();
    party.sessions[..2].iter_mut().for_each(|session| session.offer_rematch(&start_of(Game::Euclid, 2)).unwrap());
    party.talk(|_| {});
    assert!(party.sessions[2].rematch().is_none());
    for player in 0..2 {
        party.add(Session::new(party.sessions[player].rematch().unwrap().unwrap()));
    }
    assert_eq!(party.stages()[3..], [Stage::Playing; 2]);
    assert_eq!(party.sessions[3].record().unwrap().players(), [Player::friend("Guest 1"), Player::human("Ann")]);
}
