//! The workload of the load benchmark: real clients, connected to a given server.

use std::path::Path;
use std::sync::{Arc, Mutex};
use std::thread::sleep;
use std::time::{Duration, Instant};

use super::server::database::Database;
use super::{Address, Client, Decision, Membership, Route, Session, Stage, TurnLimit, now};
use pips_core::rules::{Choice, Game, Player, Record, Rules, Seat, Setup, Skunk};

/// A move in flight: how many entries and moves came before it, and when it was chosen.
type Sent = Arc<Mutex<Option<(usize, usize, Instant)>>>;

/// Games of Skunk, each between two connections.
pub struct Crowd {
    games: Vec<([Client; 2], Sent)>,
    times: Arc<Mutex<Vec<Duration>>>,
}

impl Crowd {
    /// Returns once every game has begun.
    pub fn gather(server: &str, games: usize) -> Self {
        let start = Game::Skunk.set_up(&Setup::default().with(Skunk::TARGET, [300_u32])).expect("a start");
        let start = Record::new(start, vec![Player::human(""); 2], 0).expect("two seats");
        let route = Route::Server(Address::parse(server).expect("an address"), TurnLimit::USUAL);
        let times = Arc::new(Mutex::new(Vec::new()));
        let game = |_| {
            let sent = Sent::default();
            let sit = |mut session: Session, stage| {
                let (sent, times) = (sent.clone(), times.clone());
                session.join("");
                let client = Client::start(session, None, move |session| {
                    let Some(log) = session.membership.log.as_ref().filter(|_| session.is_delivered()) else { return };
                    let arrived = sent
                        .lock()
                        .expect("no panic")
                        .take_if(|(_, moves, _)| log.state().record.moves().len() > *moves);
                    let each = |(before, _, chosen): (usize, _, Instant)| {
                        chosen.elapsed() / (log.entries().len() - before) as u32
                    };
                    times.lock().expect("no panic").extend(arrived.map(each));
                });
                while client.session().stage() != stage {
                    assert_eq!(client.session().why_stopped(), None);
                    sleep(Duration::from_micros(200));
                }
                client
            };
            let inviter = Membership::inviting(&start, route.clone(), None, Seat::FIRST, "").expect("random numbers");
            let inviter = sit(Session::new(inviter, now()), Stage::Gathering);
            let link = inviter.session().link_to_send().expect("an invitation");
            let mut guest = Session::new(Membership::for_link(&link).expect("random numbers"), now());
            guest.take_link(&link).expect("its own link");
            ([inviter, sit(guest, Stage::Playing)], sent)
        };
        Self { games: (0..games).map(game).collect(), times }
    }

    /// Makes one move a second in each game, spread evenly.
    /// Returns each move's time for each of its entries, from its choice until the server has confirmed the last.
    pub fn play(&self, seconds: usize) -> Vec<Duration> {
        let began = Instant::now();
        for (turn, (players, sent)) in self.games.iter().cycle().take(seconds * self.games.len()).enumerate() {
            sleep(Duration::from_secs_f64(turn as f64 / self.games.len() as f64).saturating_sub(began.elapsed()));
            let Some(mover) = players.iter().find(|player| player.session().is_own_turn()) else { continue };
            mover.act(|session| {
                let Some((moves, position)) = session.record().map(|record| (record.moves().len(), *record.position()))
                else {
                    return;
                };
                *sent.lock().expect("no panic") = Some((session.membership.confirmed, moves, Instant::now()));
                let passes = position.pot() >= 15 && position.choices().contains(&Choice::PASS);
                session.decide(moves, Decision::Choose(if passes { Choice::PASS } else { Choice::ROLL }));
            });
        }
        sleep(Duration::from_secs(1));
        std::mem::take(&mut self.times.lock().expect("no panic"))
    }
}

/// Times `count` commits of one row each, with the server's own database settings.
pub fn bare_commits(folder: &Path, count: usize) -> Vec<Duration> {
    let database = Database::open(&folder.join("bare.sqlite")).expect("a database");
    let commit = |number: usize| {
        let began = Instant::now();
        database.0.execute("UPDATE clock SET uptime = ?1", [number as u32]).expect("room");
        began.elapsed()
    };
    (0..count).map(commit).collect()
}
