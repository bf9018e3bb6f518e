//! A real process that saves as fast as it can, killed again and again.

use std::io::{BufRead, BufReader};
use std::process::{Command, Stdio};
use std::time::Duration;

use super::*;
use pips_core::rules::scramble;

const KILLS: u64 = 300;
/// Set for the process that is to be killed, to its data folder.
const VICTIM: &str = "PIPS_TEST_VICTIM";
const SETTLED: &str = "settled step ";
/// A game is saved after one move and after two, and then at its end.
const STEPS_A_GAME: u64 = 3;

/// Seeds go by twenties, for which a game of Euclid is long enough.
fn record_at(step: u64) -> Record {
    let (number, part) = (step / STEPS_A_GAME, step % STEPS_A_GAME + 1);
    let moves = if part == STEPS_A_GAME { usize::MAX } else { part as usize };
    after(game_numbered(number), 20 * number, moves)
}

/// How many steps a store holds, all of which must be whole and in order.
fn steps_held(store: &mut Store) -> u64 {
    assert_untroubled(store);
    let games = ids(store).len() as u64;
    for (number, id) in (0..).zip(ids(store)) {
        assert_eq!(id, after(game_numbered(number), 20 * number, 0).id);
    }
    let saves: Vec<&Record> = Game::ALL.into_iter().filter_map(|game| store.saved(game.into())).collect();
    let steps = games * STEPS_A_GAME + saves.first().map_or(0, |save| save.moves().len() as u64);
    assert!(saves.is_empty() || saves == [&record_at(steps - 1)], "{saves:?}");
    steps
}

fn save_until_killed(folder: PathBuf) {
    let mut store = Store::in_folder(folder);
    let first = steps_held(&mut store);
    // The bound ends this process even if the test itself dies first.
    for step in first..first + 1000 {
        store.set_settings(Settings { pack: format!("pack {step}"), ..Settings::default() });
        let ticket = store.save(&record_at(step));
        while !store.is_settled(ticket) {
            store.poll();
            std::thread::sleep(Duration::from_micros(50));
        }
        println!("{SETTLED}{step}");
    }
}

#[test]
fn kills_at_random_moments_lose_nothing_that_had_settled() {
    if let Some(folder) = std::env::var_os(VICTIM) {
        return save_until_killed(folder.into());
    }
    let (data, mut has_settings) = (Data::new(), false);
    for kill in 0..KILLS {
        let mut victim = Command::new(std::env::current_exe().unwrap())
            .args(["kills_at_random_moments", "--nocapture"])
            .env(VICTIM, data.0.path())
            .stdout(Stdio::piped())
            .spawn()
            .unwrap();
        let lines = BufReader::new(victim.stdout.take().unwrap()).lines().map_while(Result::ok);
        let mut settled = lines.filter_map(|line| line.split_once(SETTLED)?.1.parse::<u64>().ok());
        let first = settled.next();
        std::thread::sleep(Duration::from_micros(scramble(kill, 0) % 5000));
        victim.kill().unwrap();
        victim.wait().unwrap();
        let last = settled.last().or(first).expect("the victim saves");

        let mut store = data.open();
        let held = steps_held(&mut store);
        assert!(held == last + 1 || held == last + 2, "step {last} had settled, and {held} steps are held");
        let had_settings = std::mem::replace(&mut has_settings, store.settings() != &Settings::default());
        assert!(has_settings || !had_settings, "the settings are lost");
    }
    assert!(has_settings && data.list("aside").is_empty());
    for name in data.list("games").iter().filter(|name| name.ends_with(".ron")) {
        let found = data.record(name);
        assert_eq!(found, finished(found.game(), found.seed));
    }
}
