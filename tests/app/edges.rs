//! Whatever the game accepts must run: packs, scenes and shows at the edges of the stated limits, in the real app.
//! `EDGE_PACKS` and `EDGE_SEED` make the run longer or different.

use std::fs;
use std::io::Cursor;
use std::path::Path;
use std::process::Command;

use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

use crate::app::{TestApp, setting};

type Dice = Xoshiro256PlusPlus;

const SCENES: [&str; 7] = ["launcher", "menu_players", "setup", "skunk", "euclid", "dicegame", "awarchi"];
const PICTURES: [&str; 9] =
    ["icon", "backdrop", "card_skunk", "plant", "bean", "stone", "hole", "show_skunk", "show_win"];
const WINDOWS: [(u32, u32); 5] = [(1280, 720), (390, 844), (300, 300), (3840, 2160), (2160, 3840)];
/// Each with the keys that bring on a move, a show and a result.
const VISITS: [(&str, &str); 6] = [
    ("", "1 2 Esc 4 2"),
    ("play skunk --players human,human --pot 30 --seed 3", "c i a"),
    ("play euclid --players human,easy --piles 99,3", "c Left Enter"),
    ("play dicegame --players easy,human --round 10 --turn 2 --point 4 --pot 90", "c Enter"),
    ("play awarchi --players human,human --board 1,0,6,6,6,6,6,6,6,6,17,6", "Right 1"),
    ("play awarchi --players human,human --moves 1", "h Tab Enter Enter"),
];

fn pick<T: Copy>(dice: &mut Dice, options: &[T]) -> T {
    *options.choose(dice).unwrap()
}

fn pair(dice: &mut Dice, options: &[f32]) -> String {
    format!("({}, {})", pick(dice, options), pick(dice, options))
}

fn built_in(path: &str) -> String {
    fs::read_to_string(Path::new(env!("CARGO_MANIFEST_DIR")).join(format!("scenes/{path}.ron"))).unwrap()
}

/// Gives each value that follows `setting` to `change`, which may replace it.
fn replace_values(text: &str, setting: &str, mut change: impl FnMut() -> Option<String>) -> String {
    let mut pieces = text.split(setting);
    let mut changed = pieces.next().unwrap().to_owned();
    for piece in pieces {
        let end = if piece.starts_with('(') { piece.find(')').unwrap() + 1 } else { piece.find([',', ')']).unwrap() };
        changed += &format!("{setting}{}{}", change().unwrap_or(piece[..end].into()), &piece[end..]);
    }
    changed
}

fn at_the_edges(dice: &mut Dice, text: &str) -> String {
    let share = pick(dice, &[0.1, 0.5, 1.0]);
    let mut text =
        text.replace("wide: (size: ", "wide: (whole: ").replace("tall: (size: (390, 720)", "tall: (whole: (390, 720)");
    let mut push = |setting: &str, value: &dyn Fn(&mut Dice) -> String| {
        text = replace_values(&text, setting, || dice.random_bool(share).then(|| value(dice)));
    };
    push("(whole: ", &|dice| pair(dice, &[100.0, 128.0, 10_000.0]));
    push(" size: ", &|dice| pair(dice, &[0.0, 0.001, 1.0, 900.0, 2000.0, 10_000.0]));
    push(" at: ", &|dice| pair(dice, &[-10_000.0, 0.0, 50.0, 10_000.0]));
    push(" text: ", &|dice| pick(dice, &[4, 200]).to_string());
    push(" turn: ", &|dice| pick(dice, &[-360, 90, 360]).to_string());
    push(" scale: ", &|dice| pick(dice, &[-100, 0, 100]).to_string());
    text.replace("(whole: ", "(size: ")
}

fn png(width: u32, height: u32) -> Vec<u8> {
    let mut bytes = Cursor::new(Vec::new());
    image::GrayImage::from_pixel(width, height, [200].into()).write_to(&mut bytes, image::ImageFormat::Png).unwrap();
    bytes.into_inner()
}

fn random_pack(dice: &mut Dice) -> Vec<(String, Vec<u8>)> {
    let mut files = Vec::new();
    let mut add = |slot: &str, ending: &str, bytes: Vec<u8>| {
        let name = format!("{}.{ending}", files.len());
        files.push((format!("packs/edges/{name}"), bytes));
        (slot.to_owned(), name)
    };
    let listed = |(slot, name): (String, String)| format!("{slot:?}: {name:?},");
    let mut copy = |slot: &str, path: &str| listed(add(slot, "ron", at_the_edges(dice, &built_in(path)).into()));
    let scenes: String = SCENES.map(|scene| copy(scene, scene)).concat();
    let shows: String = ["skunk", "win", "big_capture"].map(|show| copy(show, &format!("shows/{show}"))).concat();
    let mut sprites = String::new();
    for slot in PICTURES {
        let shapes = [(1, 1, (1, 1)), (4096, 1, (4096, 1)), (1, 4096, (1, 4)), (4096, 33, (4, 33)), (32, 32, (1, 1))];
        let (width, height, frame) = pick(dice, &shapes);
        let (_, name) = add(slot, "png", png(width, height));
        sprites += &format!("{slot:?}: (file: {name:?}, frame: {frame:?}, fps: {}),", pick(dice, &[0.1, 120.0]));
    }
    let mut edge = |least: f32, most: f32| pick(dice, &[least, most]);
    let [rounding, outline, depth, scale] = [edge(0.0, 40.0), edge(0.0, 8.0), edge(0.0, 12.0), edge(0.5, 2.0)];
    let theme = format!("(rounding: {rounding}, outline: {outline}, depth: {depth}, text_scale: {scale})");
    let manifest =
        format!("(version: 1, theme: {theme}, scenes: {{{scenes}}}, shows: {{{shows}}}, sprites: {{{sprites}}})");
    files.push(("packs/edges/pack.ron".into(), manifest.into()));
    files.push(("settings.ron".into(), format!("(version: 1, interface_size: {})", edge(0.8, 1.4)).into()));
    files
}

/// `pack check` may doubt a button or a shape, but the game has to be using all of the pack for the visit to count.
fn assert_accepted(app: &TestApp) {
    let mut check = Command::new(env!("CARGO_BIN_EXE_pips-and-pebbles"));
    let output = check.args(["pack", "check"]).arg(app.data().join("packs/edges")).output().unwrap();
    let report = String::from_utf8([output.stdout, output.stderr].concat()).unwrap();
    let refusals: Vec<&str> =
        report.lines().filter(|line| line.contains("does not fit") || line.contains("limit")).collect();
    assert_eq!(refusals, [""; 0]);
}

#[test]
fn every_screen_runs_with_a_pack_at_the_edges_of_the_limits() {
    let first = setting("EDGE_SEED", 0);
    for seed in first..first + setting("EDGE_PACKS", 3) {
        println!("EDGE_SEED={seed}");
        let mut dice = Dice::seed_from_u64(seed);
        let files = random_pack(&mut dice);
        let files: Vec<(&str, &[u8])> = files.iter().map(|(name, bytes)| (name.as_str(), bytes.as_slice())).collect();
        for (arguments, keys) in VISITS {
            let mut app = TestApp::with_files(&files, &format!("{arguments} --pack edges --speed fast"));
            if arguments.is_empty() {
                assert_accepted(&app);
            }
            app.set_frame_rate(10.0);
            app.load_pictures();
            for key in keys.split(' ').chain(["é"; 2]) {
                let (width, height) = pick(&mut dice, &WINDOWS);
                app.resize(width, height);
                app.keys(key);
                app.wait(0.5);
            }
            app.until("the table to settle", |driver| driver.phase() != "Animating");
            assert!(app.table_agrees_with_record() && !app.widgets().is_empty());
        }
    }
}

#[test]
fn text_far_larger_than_the_font_texture_is_drawn_smaller() {
    let scene = built_in("skunk").replacen("(1280, 720)", "(128, 100)", 1).replacen("(380, 92)", "(2000, 900)", 1);
    let scene = replace_values(&scene, " text: ", || Some("200".into()));
    let manifest = r#"(version: 1, scenes: {"skunk": "skunk.ron"})"#;
    let files = [("packs/huge/pack.ron", manifest.as_bytes()), ("packs/huge/skunk.ron", scene.as_bytes())];
    let mut app = TestApp::with_files(&files, "play skunk --players human,human --pack huge");
    assert!(app.control("Roll").bounds[0] > 1280.0, "the scene is in use");
    app.keys("a");
    assert_eq!(app.move_count(), 1);
}
