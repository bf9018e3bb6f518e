//! Rough handling. `MONKEY_EVENTS` and `MONKEY_SEED` make the run longer or different.

use std::collections::BTreeMap;

use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

use crate::app::{TestApp, centre, setting};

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
const BUTTONS: [&str; 10] = ["A", "A", "B", "X", "Y", "Start", "Up", "Down", "Left", "Right"];
const SIZES: [(u32, u32); 6] = [(1280, 720), (390, 844), (360, 640), (300, 300), (3840, 2160), (0, 0)];

fn meddle(app: &mut TestApp, dice: &mut Xoshiro256PlusPlus, pad: &mut Option<u64>) {
    let anywhere = [dice.random_range(0.0..1280.0), dice.random_range(0.0..844.0)];
    match dice.random_range(0..100) {
        0..62 => {
            let key = KEYS.choose(dice).unwrap();
            app.send_key(key, true, dice.random_ratio(1, 20));
            app.send_key(key, false, false);
            (0..dice.random_range(0..3)).for_each(|_| app.step());
        }
        62..76 => match app.widgets().choose(dice).map(centre) {
            Some(at) if dice.random() => app.touch(at, 0.0),
            Some(at) => app.mouse(at, true),
            None => app.step(),
        },
        76..80 => app.mouse(anywhere, dice.random()),
        80..90 => match *pad {
            Some(plugged) if dice.random_ratio(1, 10) => app.unplug_pad(pad.take().unwrap_or(plugged)),
            Some(plugged) => app.pad(plugged, BUTTONS.choose(dice).unwrap(), 0.0),
            None => *pad = Some(app.plug_in_pad()),
        },
        90..92 => {
            let &(width, height) = SIZES.choose(dice).unwrap();
            app.resize(width, height);
        }
        92 if dice.random_ratio(1, 3) => {
            app.swap_pack(["parlour", "pocket", "textmode", "high-contrast"].choose(dice).unwrap())
        }
        _ => app.wait(0.5),
    }
}

/// Wherever the monkey left it, the game must come round to waiting for a person.
fn assert_not_stuck(app: &mut TestApp) {
    app.resize(1280, 720);
    app.wait(8.0);
    for _ in 0..8 {
        if !["Table", "Launcher"].contains(&app.screen().as_str()) {
            app.key("Esc");
        }
    }
    let moves = app.game().map(|(moves, _)| moves);
    app.until("the game to go on", |driver| {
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
        let (mut app, mut pad) = (TestApp::new(&start), None);
        for event in 0..EVENTS_A_SITTING {
            app.set_frame_rate(10.0);
            meddle(&mut app, &mut dice, &mut pad);
            // It must neither change the language of the other tests, nor name a host for the game to call.
            while ["Language", "Server"].contains(&app.screen().as_str()) {
                app.key("Esc");
            }
            assert!(app.table_agrees_with_record(), "seed {seed}, event {event}");
            if let Some((_, position)) = app.game() {
                *seen.entry(format!("{:?} {}", position.game(), app.phase())).or_default() += 1;
            }
            if dice.random_ratio(1, 200) {
                let game = start.split(" --").next().unwrap_or_default();
                (app, pad) = (app.restart(game), None);
            }
        }
        assert_not_stuck(&mut app);
    }
    println!("{seen:#?}");
    assert!(seen.len() >= 12, "the monkey saw too little: {seen:#?}");
}

#[test]
fn each_games_check_of_its_pieces_can_fail() {
    for (game, piece) in
        [("skunk", "die"), ("dicegame", "die"), ("euclid --piles 9,2", "stone"), ("awarchi", "bean"), ("oware", "bean")]
    {
        let mut app = TestApp::new(&format!("play {game} --players human,human"));
        assert!(app.table_agrees_with_record(), "{game}");
        if piece == "die" {
            app.turn_sprite(piece, 0);
            assert!(!app.table_agrees_with_record(), "{game} with a wrong face");
            app.step();
            assert!(app.table_agrees_with_record(), "{game}");
        }
        app.lose_sprite(piece);
        assert!(!app.table_agrees_with_record(), "{game} with a piece missing");
    }
}
