//! Finding, installing, starting and watching packs.

use std::collections::BTreeSet;

use super::*;
use crate::files::Files;

const STONE: &str = r#"sprites: {"stone": "q.png"}"#;

fn stone_zip(colour: [u8; 3]) -> Vec<u8> {
    zip(&[("pack.ron", manifest(STONE).as_bytes()), ("q.png", &png(4, 4, colour))])
}

fn ids(library: &Library) -> Vec<String> {
    library.list().into_iter().map(|listing| listing.id).collect()
}

#[test]
fn the_list_has_built_in_packs_then_installed_ones() {
    let workshop = Workshop::new();
    workshop.pack("packs/amber", "name: \"Amber\", about: \"Warm\nand  old.\"", &[]);
    workshop.write("packs/blue.zip", stone_zip(BLUE));
    workshop.write("packs/cut.zip", "PK");
    workshop.write("packs/notes.txt", "");
    workshop.write("packs/.Trash/pack.ron", "");

    assert_eq!(ids(&workshop.library()), ["parlour", "pocket", "textmode", "high-contrast", "amber", "blue", "cut"]);
    let list = workshop.library().list();
    assert_eq!((&*list[4].name, &*list[4].about.english()), ("Amber", "Warm and old."));
    assert!(list[6].about.english().starts_with("Broken: the pack is not a zip"));
    assert_eq!(stone(&workshop.open("Blue")), BLUE);
}

#[test]
fn an_installed_pack_cannot_hide_a_built_in_one() {
    let workshop = Workshop::new();
    workshop.write("packs/parlour.zip", stone_zip(RED));
    assert_default_stone(&workshop.open("parlour"));
    assert_eq!(stone(&workshop.open(ids(&workshop.library()).last().unwrap())), RED);
}

#[test]
fn installing_copies_a_pack_once_and_replaces_none() {
    let workshop = Workshop::new();
    let library = workshop.library();
    let folder = workshop.pack("desktop/mine", STONE, &[("q.png", &png(4, 4, RED))]);
    assert_eq!(library.install(&folder).unwrap(), "mine");
    assert_eq!(library.install(&folder.join("pack.ron")).unwrap(), "mine");
    assert_eq!(library.install(&workshop.write("desktop/mine.zip", stone_zip(BLUE))).unwrap(), "mine-2");
    assert_eq!(library.install(&workshop.write("desktop/pocket.zip", stone_zip([9; 3]))).unwrap(), "pocket-2");

    fs::remove_dir_all(workshop.path("desktop")).unwrap();
    assert_eq!(["mine", "mine-2", "pocket-2"].map(|id| stone(&library.open(id))), [RED, BLUE, [9; 3]]);
    assert_eq!(fs::read_dir(workshop.path("packs")).unwrap().count(), 3);
}

#[test]
fn a_zip_can_be_handed_over_in_memory() {
    let mut library = Workshop::new().library();
    library.add_zip("mine", stone_zip(RED)).unwrap();
    assert_eq!(stone(&library.open("mine")), RED);
    let page = b"<html>Not found</html>".to_vec();
    assert!(library.add_zip("page", page).unwrap_err().english().contains("is not a zip"));
    assert!(library.add_zip("loose", zip(&[("q.png", b"")])).unwrap_err().english().contains("has no pack.ron"));
    assert_eq!(ids(&library)[4..], ["mine"]);
}

#[test]
fn a_built_in_pack_can_arrive_late() {
    let mut library = Workshop::new().library();
    library.add_zip("pocket", stone_zip(RED)).unwrap();
    assert_eq!(stone(&library.open("pocket")), RED);
    assert_eq!(ids(&library), ["parlour", "pocket", "textmode", "high-contrast"]);
}

#[test]
fn the_default_packs_music_can_arrive_late_with_or_without_a_manifest() {
    let tune = wav(8000, 1, 8, 800);
    let manifest = parlour_file("pack.ron");
    for files in [
        &[("sounds/music_table.ogg", &tune[..])][..],
        &[("parlour/sounds/music_table.ogg", &tune)],
        &[("parlour/pack.ron", manifest), ("parlour/sounds/music_table.ogg", &tune)],
    ] {
        let mut library = Workshop::new().library();
        library.add_zip("parlour", zip(files)).unwrap();
        library.add_zip("parlour", zip(&[("sounds/music_launcher.ogg", &mp3())])).unwrap();
        let pack = library.open("high-contrast");
        assert!(pack.sound(Sound::MUSIC_TABLE, 0) == (clip(&tune), vec![]));
        assert!(pack.sound(Sound::MUSIC_LAUNCHER, 0) == (clip(&mp3()), vec![]));
        assert_eq!(pack.built_in_sound_file(Sound::MUSIC_TABLE, 0).as_ref(), Some(&tune));
        assert_default_stone(&pack);
    }
}

#[test]
fn a_watch_sees_each_save_that_matters() {
    let workshop = Workshop::new();
    let folder = workshop.pack("mine", r#"extends: "base""#, &[]);
    let changes = |name: &str, bytes: &[u8]| {
        let (watch, path) = (workshop.open(&folder).watch(), workshop.path("").canonicalize().unwrap().join(name));
        // What a system would report: the file, or the outermost folder that had to be made for it.
        let changed = path.ancestors().find(|path| path.parent().is_some_and(Path::exists)).unwrap();
        workshop.write(name, bytes);
        let is_seen = watch.folders.contains(changed.parent().unwrap())
            || watch.trees.iter().any(|tree| changed.starts_with(tree));
        is_seen && watch.concerns(changed)
    };
    assert!(changes("packs/base/pack.ron", manifest(STONE).as_bytes()), "the pack extended is installed");
    assert!(changes("packs/base/q.png", &png(4, 4, BLUE)), "a missing picture is added");
    assert!(changes("packs/base/q.png", &png(400, 400, RED)), "a picture is painted over");
    assert!(!changes("mine/.pack.ron.swp", b"an editor's own"));
    assert!(!changes("packs/unrelated/pack.ron", b""));
    assert_eq!(stone(&workshop.open(&folder)), RED);
    assert!(changes("mine/pack.ron", manifest("").as_bytes()), "the manifest is edited");
    assert!(!changes("beside.txt", b""));

    let zipped = workshop.write("desktop/mine.zip", stone_zip(RED)).canonicalize().unwrap();
    let watch = workshop.open(&zipped).watch();
    assert!(watch.trees.is_empty() && watch.folders.iter().eq([zipped.parent().unwrap()]) && watch.concerns(&zipped));
}

#[test]
fn a_checkout_is_read_before_the_embedded_packs() {
    let workshop = Workshop::new();
    workshop.pack("assets/packs/parlour", STONE, &[("q.png", &png(4, 4, RED))]);
    let mut library = workshop.library();
    library.checkouts.push(workshop.path(""));
    assert_eq!(stone(&library.open("parlour")), RED);

    workshop.write("assets/packs/parlour/pack.ron", "(version: 1, sprites: {");
    assert_one(library.open("parlour").problems(), Some(1), "ends too soon");
    assert_default_stone(&library.open("parlour"));
}

#[test]
fn a_new_pack_is_sound_and_uses_every_picture_in_it() {
    let workshop = Workshop::new();
    let folder = workshop.path("new/Zoë's pack");
    write_starter(&folder).unwrap();
    let (pack, parlour) = (workshop.open(&folder), built_in("parlour"));
    assert_eq!((pack.name(), pack.check()), ("Zoë's pack", vec![]));
    assert!(Colour::all().iter().all(|&slot| pack.colour(slot) == parlour.colour(slot)));
    assert_eq!((pack.theme(), pack.remarks()), (parlour.theme(), parlour.remarks()));

    let files = Files::open(&folder).unwrap();
    let pictures: BTreeSet<_> = files.entries().map(|entry| entry.0).filter(|name| !name.ends_with(".ron")).collect();
    let sprites = &pack.layers[0].manifest.sprites;
    assert_eq!(pictures, sprites.values().map(|sprite| sprite.file.name.as_str()).collect());
    // All but four nine-slices and the tumble.
    assert_eq!(sprites.len(), Picture::all().len() - 5);

    let [width, height] = pack.sheet(Picture::STONE).0.size;
    fs::write(folder.join(&sprites[&Picture::STONE].file.name), png(width, height, RED)).unwrap();
    assert_eq!(stone(&workshop.open(&folder)), RED);
}

#[test]
fn a_sound_may_have_takes_and_a_packs_own_tune_wins_over_the_themes_below() {
    let [short, long] = [80, 160].map(|frames| wav(8000, 1, 8, frames));
    let files = [("a.wav", &short[..]), ("b.wav", &long[..])];
    let pack = make(r#"sounds: {"bean": ["a.wav", "b.wav"], "music_table": "a.wav"}"#, &files);
    assert_eq!((pack.count_takes(Sound::BEAN), pack.check()), (2, vec![]));
    assert!(pack.sound(Sound::BEAN, 0).0 == clip(&short) && pack.sound(Sound::BEAN, 1).0 == clip(&long));
    let tunes = [Sound::music(pips_core::rules::Game::Skunk)[0], Sound::MUSIC_TABLE];
    assert_eq!([&pack, &built_in("pocket")].map(|pack| pack.nearest_sound(&tunes)), [tunes[1], tunes[0]].map(Some));
    assert!(make(r#"sounds: {"bean": []}"#, &[]).check()[0].what.english().contains("has 0 takes"));
}

#[test]
fn a_new_pack_overwrites_nothing() {
    let workshop = Workshop::new();
    let kept = workshop.write("mine/pack.ron", "mine");
    assert!(write_starter(&workshop.path("mine")).unwrap_err().contains("is not empty"));
    assert!(write_starter(&kept).unwrap_err().contains("cannot write"));
    assert_eq!(fs::read(kept).unwrap(), b"mine");
}
