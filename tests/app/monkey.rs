//! Rough handling. `MONKEY_EVENTS` and `MONKEY_SEED` make the run longer or different.

use std::collections::BTreeMap;

use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

use crate::sitting::{Sitting, centre, setting};

const EVENTS_A_SITTING: u64 = 400;
const STARTS: [&str; 10] = [
    "play skunk --players human,average --target 100 --scores 70,70",
    "play euclid --players human,easy --piles 89,34",
    "play dicegame --players human,human,classic --round 9",
    "play awarchi --players human,level:2 --beans 2",
    "",
    "play skunk --players human,human --target 100 --scores 90,95",
    "play awarchi --players level:1,level:3 --rules kalah",
    "play oware --players human,level:2 --board 0,1,13,2,0,2,1,2,0,0,1,1 --scores 13,12",
    "play euclid",
    "play dicegame",
];
const KEYS: [&str; 33] = [
    "Space",
    "Space",
    "Space",
    "Space",
    "Enter",
    "Enter",
    "Enter",
    "Esc",
    "Tab",
    "Up",
    "Down",
    "Left",
    "Right",
    "a",
    "a",
    "f",
    "h",
    "i",
    "c",
    "u",
    "r",
    "s",
    "t",
    "1",
    "2",
    "3",
    "4",
    "5",
    "6",
    "e",
    "l",
    "é",
    "Backspace",
];
const SIZES: [(u32, u32); 6] = [(1280, 720), (390, 844), (360, 640), (300, 300), (3840, 2160), (0, 0)];

fn meddle(sitting: &mut Sitting, dice: &mut Xoshiro256PlusPlus, pad: &mut Option<u64>) {
    let anywhere = [dice.random_range(0.0..1280.0), dice.random_range(0.0..844.0)];
    match dice.random_range(0..100) {
        0..62 => {
            let key = KEYS.choose(dice).unwrap();
            sitting.send_key(key, true, dice.random_ratio(1, 20));
            sitting.send_key(key, false, false);
            (0..dice.random_range(0..3)).for_each(|_| sitting.step());
        }
        62..76 => match sitting.widgets().choose(dice).map(centre) {
            Some(at) if dice.random() => sitting.touch(at, 0.0),
            Some(at) => sitting.mouse(at, true),
            None => sitting.step(),
        },
        76..80 => sitting.mouse(anywhere, dice.random()),
        80..90 => match *pad {
            Some(plugged) if dice.random_ratio(1, 10) => sitting.unplug_pad(pad.take().unwrap_or(plugged)),
            Some(plugged) => sitting.pad(
                plugged,
                ["A", "A", "B", "X", "Y", "Start", "Up", "Down", "Left", "Right"].choose(dice).unwrap(),
                0.0,
            ),
            None => *pad = Some(sitting.plug_in_pad()),
        },
        90..92 => {
            let &(width, height) = SIZES.choose(dice).unwrap();
            sitting.resize(width, height);
        }
        92 if dice.random_ratio(1, 3) => {
            sitting.swap_pack(["parlour", "pocket", "textmode", "high-contrast"].choose(dice).unwrap())
        }
        _ => sitting.wait(0.5),
    }
}

/// Wherever the monkey left it, the game must come round to waiting for a person.
fn assert_not_stuck(sitting: &mut Sitting) {
    sitting.resize(1280, 720);
    sitting.wait(8.0);
    for _ in 0..8 {
        if !["Table", "Launcher"].contains(&sitting.screen().as_str()) {
            sitting.key("Esc");
        }
    }
    let moves = sitting.game().map(|(moves, _)| moves);
    sitting.until("the game to go on", |driver| {
        let is_held = driver.widgets().iter().any(|widget| widget.text == "Step" && widget.is_enabled);
        !matches!(driver.phase().as_str(), "Animating" | "Thinking")
            || is_held
            || driver.game().map(|(moves, _)| moves) != moves
    });
}

#[test]
fn a_monkey_breaks_nothing() {
    let (events, first_seed) = (setting("MONKEY_EVENTS", 3600), setting("MONKEY_SEED", 0));
    let mut seen = BTreeMap::<String, u64>::new();
    for seed in (first_seed..).take(events.div_ceil(EVENTS_A_SITTING) as usize) {
        let mut dice = Xoshiro256PlusPlus::seed_from_u64(seed);
        let start = format!("{} --seed {seed}", STARTS[seed as usize % STARTS.len()]);
        let (mut sitting, mut pad) = (Sitting::new(&start), None);
        for event in 0..EVENTS_A_SITTING {
            sitting.set_frame_rate(10.0);
            meddle(&mut sitting, &mut dice, &mut pad);
            // It must neither change the language of the other tests, nor name a host for the game to call.
            while ["Language", "Server"].contains(&sitting.screen().as_str()) {
                sitting.key("Esc");
            }
            assert!(sitting.table_agrees_with_record(), "seed {seed}, event {event}");
            if let Some((_, position)) = sitting.game() {
                *seen.entry(format!("{:?} {}", position.game(), sitting.phase())).or_default() += 1;
            }
            if dice.random_ratio(1, 200) {
                let game = start.split(" --").next().unwrap_or_default();
                (sitting, pad) = (sitting.restart(game), None);
            }
        }
        assert_not_stuck(&mut sitting);
    }
    println!("{seen:#?}");
    assert!(seen.len() >= 12, "the monkey saw too little: {seen:#?}");
}

#[test]
fn each_games_check_of_its_pieces_can_fail() {
    for (game, piece) in
        [("skunk", "die"), ("dicegame", "die"), ("euclid --piles 9,2", "stone"), ("awarchi", "bean"), ("oware", "bean")]
    {
        let mut sitting = Sitting::new(&format!("play {game} --players human,human"));
        assert!(sitting.table_agrees_with_record(), "{game}");
        if piece == "die" {
            sitting.turn_sprite(piece, 0);
            assert!(!sitting.table_agrees_with_record(), "{game} with a wrong face");
            sitting.step();
            assert!(sitting.table_agrees_with_record(), "{game}");
        }
        sitting.lose_sprite(piece);
        assert!(!sitting.table_agrees_with_record(), "{game} with a piece missing");
    }
}
