//! Seeded mutations of good files. `FUZZ_SCALE=100 cargo test -p pips-packs fuzz` runs a hundred times as many.

use super::*;
use crate::files::Files;
use crate::manifest::Manifest;
use crate::sheet::{Export, SheetOptions};
use crate::{Remarks, archive, text};
use pips_core::rules::scramble;

#[rustfmt::skip]
const TOKENS: &[&str] = &[
    "(", ")", "[", "]", "{", "}", ",", ":", "\"", "'", "\\", "//", "/*", "*/", "\n", "\r", "\0", "r#\"", "b\"", "\\u{",
    "#![", "#![enable(unwrap_newtypes)]", "..", "..=", "-", "0", "1e39", "NaN", "inf", "4294967296", "0x", "()", "None",
    "Some(", "“", "é", "\u{feff}", "\u{2028}", "🎲", "../", "version: 0,", "children: [", "extends: \"fuzzed\",",
];

/// Calls `try_on` with mutants of `original`, and names the one that makes it panic.
fn fuzz(original: &[u8], rounds: u64, try_on: impl Fn(&[u8])) {
    let scale = std::env::var("FUZZ_SCALE").map_or(1, |scale| scale.parse().unwrap());
    for seed in 0..rounds * scale {
        let bytes = mutant(original, seed);
        let outcome = std::panic::catch_unwind(std::panic::AssertUnwindSafe(|| try_on(&bytes)));
        assert!(outcome.is_ok(), "seed {seed}: b\"{}\"", bytes.escape_ascii());
    }
}

fn mutant(original: &[u8], seed: u64) -> Vec<u8> {
    let mut draws = 0..;
    let mut below = |bound: usize| (scramble(seed, draws.next().unwrap()) % bound as u64) as usize;
    let mut bytes = original.to_vec();
    for _ in 0..=below(4) {
        let start = below(bytes.len() + 1);
        let end = bytes.len().min(start + below(12));
        let (replaced, with) = match below(11) {
            0..=3 => (start..start, TOKENS[below(TOKENS.len())].into()),
            4 => (start..end, TOKENS[below(TOKENS.len())].into()),
            5 => (start..end, Vec::new()),
            6 => (start..start, bytes[start..end].repeat(below(40))),
            7 => (start..bytes.len(), Vec::new()),
            8 => (start..end, vec![[0, 0xff][below(2)]; end - start]),
            _ => (start..bytes.len().min(start + 1), vec![below(256) as u8]),
        };
        bytes.splice(replaced, with);
    }
    bytes
}

/// Every problem has a line that is in the file, and is fit to print on one line.
fn assert_well_placed(problems: &[Problem], bytes: &[u8]) {
    let lines = text::decode(bytes).lines().count().max(1);
    for problem in problems {
        assert!(problem.line.is_some_and(|line| (1..=lines).contains(&line)), "{problem:?}");
        let [fix, whole] = [problem.fix.english(), problem.message().english()];
        assert!(!fix.is_empty() && !whole.contains(char::is_control), "{problem:?}");
    }
}

fn fixture(name: &str) -> Vec<u8> {
    fs::read(in_checkout("tests/fixtures/pack-v1").join(name)).unwrap()
}

#[test]
fn manifests() {
    fuzz(&fixture("pack.ron"), 4000, |bytes| {
        let mut problems = Vec::new();
        match Manifest::read("pack.ron", bytes, &mut problems) {
            Ok(manifest) => assert!((0.5..=2.0).contains(&manifest.theme.over(Default::default()).text_scale)),
            Err(problem) => problems.push(problem),
        }
        assert_well_placed(&problems, bytes);
    });
}

#[test]
fn remarks() {
    fuzz(&fixture("remarks.ron"), 2000, |bytes| {
        let mut problems = Vec::new();
        let refusal = Remarks::read("remarks.ron", bytes, &mut problems).err();
        problems.extend(refusal);
        assert_well_placed(&problems, bytes);
    });
}

#[test]
fn scenes() {
    fn is_drawable(node: &Node) -> bool {
        let numbers = [node.at, node.size, [node.turn, node.text]];
        numbers.as_flattened().iter().all(|number| number.abs() <= limits::COORDINATE)
            && node.children.iter().all(is_drawable)
    }
    let original = Scene::read("scene.ron", scenes::VERSION_1.as_bytes(), &Scene::default(), &[]).unwrap();
    fuzz(scenes::VERSION_1.as_bytes(), 4000, |bytes| match Scene::read("scene.ron", bytes, &original, &[]) {
        Ok(scene) => assert!(scene.wide.nodes.iter().chain(&scene.tall.nodes).all(is_drawable)),
        Err(problems) => {
            assert!(!problems.is_empty());
            assert_well_placed(&problems, bytes);
        }
    });
}

#[test]
fn zips() {
    let zipped = zip(&[("mine/pack.ron", manifest("").as_bytes()), ("mine/art/q.png", &png(4, 4, RED))]);
    fuzz(&zipped, 3000, |bytes| {
        let files = archive::entries(bytes.to_vec()).and_then(|entries| Files::new(String::new(), entries));
        for (name, entry) in files.iter().flat_map(Files::entries) {
            assert!(!name.starts_with('/') && name.split('/').all(|part| part != ".."));
            assert!(entry.read().map_or(0, |bytes| bytes.len() as u64) <= limits::BYTES);
        }
    });
}

/// These are decoded without the guard against panics that a pack gives them.
#[test]
fn aseprite_exports() {
    let tag = r#"{"name": "stone", "from": 0, "to": 2, "direction": "pingpong", "repeat": "3"}"#;
    let (picture, json) = super::aseprite::strip(3, tag);
    let recipe = SheetOptions { slot: Picture::STONE, framing: Default::default(), filter: Default::default() };
    fuzz(json.as_bytes(), 4000, |json| {
        if let Ok(sheet) = Export::read(json).and_then(|export| export.sheet(&picture, None, recipe)) {
            assert_eq!(frames_of(&sheet).len() as u32, sheet.timing.frame_at_share(1.0) + 1);
        }
    });
}

/// Whichever file of a pack is spoilt, and however, the pack opens with something fit to use in each slot.
#[test]
fn whole_packs() {
    let mut files = ["pack.ron", "remarks.ron", "sheet.png", "still.jpg", "beep.wav"].map(|name| (name, fixture(name)));
    let other_sounds = [(4, mp3()), (4, parlour_file("sounds/click.ogg").to_vec())];
    let library = Workshop::new().library();
    for (index, original) in files.clone().into_iter().map(|file| file.1).enumerate().chain(other_sounds) {
        files[index].1.clone_from(&original);
        fuzz(&original, 60, |bytes| {
            let mut files = files.each_ref().map(|(name, bytes)| (*name, &bytes[..]));
            files[index].1 = bytes;
            let mut library = library.clone();
            let added = library.add_zip("fuzzed", zip(&files));
            let pack = library.open("fuzzed");
            assert_eq!(pack.was_found(), added.is_ok());
            pack.check();
            let sheet = pack.sheet(Picture::STONE).0;
            let [[width, height], [across, down]] = [sheet.size, sheet.frame];
            assert_eq!(sheet.pixels.len() as u32, width * height * 4);
            assert!((1..=width / across * (height / down)).contains(&sheet.frames));
            assert!(pack.sound(Sound::CLICK, 0).0.is_some_and(|clip| !clip.frames.is_empty()));
            assert!(Colour::all().iter().all(|&slot| pack.colour(slot) != [0; 4]));
        });
    }
}
