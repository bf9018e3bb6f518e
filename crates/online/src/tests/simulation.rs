//! Whole games over a seeded network that drops, delays and repeats messages, with servers and players that crash.

use super::*;
use crate::server::limits;
use pips_core::rules::Generator;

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

/// Returns the players at the end, each choice that one saved with its number, and how often the server was killed.
fn simulate(game: Game, seats: usize, seed: u8) -> (Party, Vec<(usize, Choice)>, usize) {
    let (mut party, mut luck) = (Party::empty(), Generator::new(seed.into()));
    let (mut up, mut down, mut chosen, mut kills) = (Wire::default(), Wire::default(), Vec::new(), 0);
    party.devices.push(Device::inviting(&start_of(game, seats), on_server(), seed));
    for step in 0..200_000 {
        party.uptime = STEP * step as u32;
        // The link is sent once the inviter sits, and one guest more than there are seats opens it.
        if party.devices.len() == 1 && party.devices[0].stage() == Stage::Gathering {
            let link = party.link();
            party.devices.extend((1..=seats as u8).map(|guest| Device::joining(&link, "", seed + guest)));
        }
        for index in 0..party.devices.len() {
            party.devices[index].now = NOW + party.uptime;
            if party.devices[index].connection.is_none() {
                party.open(index);
            }
            let device = &mut party.devices[index];
            if let Some(record) = device.record().filter(|_| device.is_own_turn()) {
                let (moves, choice) = (record.moves().len(), *luck.pick(&record.position().choices()).unwrap());
                assert!(device.decide(moves, Decision::Choose(choice)));
                device.save();
                chosen.push((moves, choice));
            }
            if luck.below(4) == 0 {
                device.save();
            }
            let restarts = luck.below(2000) == 0;
            match device.next() {
                Next::Send(text) if !restarts => up.send(step, device.connection.unwrap(), text, &mut luck),
                Next::Wait if !restarts => {}
                _ => {
                    device.restart();
                    party.hang_up(index);
                }
            }
        }
        up.arrivals(step).into_iter().for_each(|(_, id, text)| party.referee.hear(id, &text, party.uptime));
        if party.uptime.as_millis().is_multiple_of(limits::BEAT.as_millis()) {
            party.referee.beat();
        }
        // It dies before its write, or between that and its answers.
        let (dies, writes) = (luck.below(300) == 0, luck.below(2) == 0);
        let answers = if dies && !writes { Vec::new() } else { party.referee.settle(party.uptime) };
        if dies {
            party.restart_server(|_| kills += 1);
        } else {
            answers.into_iter().for_each(|(id, answer)| down.send(step, id, to_text(&answer), &mut luck));
        }
        for (_, id, text) in down.arrivals(step) {
            party
                .devices
                .iter_mut()
                .filter(|device| device.connection == Some(id))
                .for_each(|device| device.hear(&text));
        }
        assert!(party.devices.iter().all(|device| device.why().is_empty()), "{game:?} with seed {seed} was stopped");
        if party.stages().iter().all(|&stage| stage == Stage::Over) {
            return (party, chosen, kills);
        }
    }
    panic!("{game:?} with seed {seed} never ended");
}

#[test]
fn every_side_ends_with_the_same_record_and_each_choice_is_played_once() {
    let mut kills = 0;
    for (game, seed) in Game::in_turns().into_iter().flat_map(|game| (0..12).map(move |seed| (game, seed))) {
        let (party, chosen, killed) = simulate(game, 2 + usize::from(seed) % (game.traits().most_seats - 1), seed);
        assert!(!party.moves().is_empty());
        let played = party.devices[0].record().unwrap().moves().iter().map(|played| played.choice());
        assert_eq!(chosen, Vec::from_iter(played.enumerate()));
        assert_eq!(party.devices.iter().filter(|device| device.seat().is_none()).count(), 1);
        kills += killed;
    }
    assert!(kills >= 100, "{kills}");
}
