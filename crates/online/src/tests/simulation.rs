//! Whole games over a seeded network that drops, delays and repeats messages, with servers and players that crash.

use std::time::Duration;

use tempfile::TempDir;

use super::{NOW, referee_in, sessions};
use crate::protocol::{ToPlayer, to_text};
use crate::server::limits;
use crate::server::referee::ConnectionId;
use crate::session::Next;
use crate::{Membership, Session, Stage};
use pips_core::rules::{Choice, Game, Generator, Rules};

const STEP: Duration = Duration::from_millis(100);
/// In steps.
const LONGEST_DELAY: u64 = 30;

/// Each message has the step at which it arrives, and its connection.
#[derive(Default)]
struct Wire(Vec<(u64, ConnectionId, String)>);

impl Wire {
    fn send(&mut self, step: u64, id: ConnectionId, text: String, luck: &mut Generator) {
        let copies = [0, 1, 1, 1, 1, 2, 3][luck.below(7) as usize];
        for _ in 0..copies {
            let delay = if luck.below(4) == 0 { luck.below(LONGEST_DELAY) } else { 0 };
            self.0.push((step + 1 + delay, id, text.clone()));
        }
    }

    fn arrivals(&mut self, step: u64) -> Vec<(u64, ConnectionId, String)> {
        self.0.extract_if(.., |message| message.0 <= step).collect()
    }
}

struct Device {
    session: Session,
    connection: Option<ConnectionId>,
    /// Each choice that the player made, after so many moves.
    chosen: Vec<(usize, Choice)>,
}

/// Returns the devices at the end, and how often the server was killed.
fn simulate(game: Game, seats: usize, seed: u64) -> (Vec<Device>, usize) {
    let (folder, mut luck) = (TempDir::new().unwrap(), Generator::new(seed));
    let (mut referee, mut up, mut down, mut kills, mut ids) =
        (referee_in(&folder), Wire::default(), Wire::default(), 0, 0..);
    let device = |session| Device { session, connection: None, chosen: Vec::new() };
    let mut devices = Vec::from_iter(sessions(game, seats, seats + 1).into_iter().map(device));
    for step in 0..200_000 {
        let now = NOW + STEP * step as u32;
        // The link is sent once the inviter sits.
        let invited = if devices[0].session.seat().is_some() { devices.len() } else { 1 };
        for Device { session, connection, chosen } in &mut devices[..invited] {
            if let Some(record) = session.record().filter(|_| session.is_own_turn()) {
                chosen.push((record.moves().len(), *luck.pick(&record.position().choices()).unwrap()));
                assert!(session.choose(chosen[chosen.len() - 1].0, chosen[chosen.len() - 1].1));
            }
            let id = *connection.get_or_insert_with(|| {
                let id = ids.next().unwrap();
                referee.arrive(id, now);
                session.opened(now);
                id
            });
            let restarts = luck.below(2000) == 0;
            match session.next(now) {
                Next::Send(text) if !restarts => up.send(step, id, text, &mut luck),
                Next::Wait if !restarts => {}
                _ => {
                    *session = Session::new(Membership::read(session.membership().write().as_bytes()).unwrap());
                    referee.leave(connection.take().unwrap());
                }
            }
        }
        up.arrivals(step).into_iter().for_each(|(_, id, text)| referee.hear(id, &text, now));
        if (STEP * step as u32).as_millis().is_multiple_of(limits::BEAT.as_millis()) {
            referee.beat();
        }
        // It dies before its write, or between that and its answers.
        let (dies, writes) = (luck.below(300) == 0, luck.below(2) == 0);
        let answers: Vec<(ConnectionId, ToPlayer)> = if dies && !writes { Vec::new() } else { referee.settle(now) };
        if dies {
            drop(referee);
            (referee, kills) = (referee_in(&folder), kills + 1);
            devices.iter_mut().for_each(|device| device.connection = None);
        } else {
            answers.into_iter().for_each(|(id, answer)| down.send(step, id, to_text(&answer), &mut luck));
        }
        for (_, id, text) in down.arrivals(step) {
            let receiver = devices.iter_mut().find(|device| device.connection == Some(id));
            receiver.into_iter().for_each(|device| device.session.hear(&text, now));
        }
        for device in &mut devices {
            assert_eq!((device.session.take_events(), device.session.why_stopped()), (vec![], None), "{game:?} {seed}");
        }
        if devices.iter().all(|device| device.session.stage() == Stage::Over) {
            return (devices, kills);
        }
    }
    panic!("{game:?} with seed {seed} never ended");
}

#[test]
fn every_side_ends_with_the_same_record_and_each_choice_is_played_once() {
    let mut kills = 0;
    for (game, seed) in Game::ALL.into_iter().flat_map(|game| (0..30).map(move |seed| (game, seed))) {
        let (devices, killed) = simulate(game, 2 + seed as usize % (game.traits().most_seats - 1), seed);
        let first = devices[0].session.record().unwrap();
        let mut chosen = Vec::from_iter(devices.iter().flat_map(|device| device.chosen.clone()));
        chosen.sort_by_key(|&(moves, _)| moves);
        assert_eq!(chosen, Vec::from_iter(first.moves().iter().map(|played| played.choice()).enumerate()));
        assert!(devices.iter().all(|device| device.session.record().unwrap().moves() == first.moves()));
        assert_eq!(devices.iter().filter(|device| device.session.seat().is_none()).count(), 1);
        kills += killed;
    }
    assert!(kills >= 200, "{kills}");
}
