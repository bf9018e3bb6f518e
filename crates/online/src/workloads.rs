//! The workload of the load benchmark: real clients, connected to a given server.

use std::path::Path;
use std::sync::{Arc, Mutex};
use std::thread::sleep;
use std::time::{Duration, Instant};

use super::server::database::Database;
use super::{Address, Client, Membership, Stage};
use pips_core::rules::{Choice, Game, Player, Record, Rules, Setup, Skunk};
use pips_words::Message;

/// A move in flight: the number of moves before it, and when it was chosen.
type Sent = Arc<Mutex<Option<(usize, Instant)>>>;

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
        let times = Arc::new(Mutex::new(Vec::new()));
        let game = |_| {
            let sent = Sent::default();
            let sit = |membership: Result<Membership, Message>, stage| {
                let (sent, times) = (sent.clone(), times.clone());
                let client = Client::start(membership.expect("random numbers"), move |session| {
                    let Some(last) = session.record().and_then(|record| record.moves().len().checked_sub(1)) else {
                        return;
                    };
                    let arrived = sent.lock().expect("no panic").take_if(|(before, _)| *before == last);
                    times.lock().expect("no panic").extend(arrived.map(|(_, chosen)| chosen.elapsed()));
                });
                while client.session().stage() != stage {
                    assert_eq!(client.session().why_stopped(), None);
                    sleep(Duration::from_micros(200));
                }
                client
            };
            let inviter =
                sit(Membership::inviting(Address::parse(server).expect("an address"), &start, ""), Stage::Gathering);
            let link = inviter.session().membership().link();
            ([inviter, sit(Membership::joining(link, ""), Stage::Playing)], sent)
        };
        Self { games: (0..games).map(game).collect(), times }
    }

    /// Makes one move a second in each game, spread evenly.
    /// Returns each move's latency, from its choice until a client receives it.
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
                *sent.lock().expect("no panic") = Some((moves, Instant::now()));
                let passes = position.pot() >= 15 && position.choices().contains(&Choice::PASS);
                session.choose(moves, if passes { Choice::PASS } else { Choice::ROLL });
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
        database.0.execute("REPLACE INTO games VALUES ('bare', 0, ?1)", [format!("{number:600}")]).expect("room");
        began.elapsed()
    };
    (0..count).map(commit).collect()
}
