//! Files that are damaged, edited, oversized or from a newer version.

use super::*;
use crate::archive::{INDEX, archive_name};
use crate::formats::MAX_RECORD_BYTES;

fn skunk_text() -> String {
    formats::record::write(&after(Game::Skunk, 1, 45))
}

#[test]
fn a_bad_save_is_kept_aside_with_the_reason_and_the_rest_loads() {
    let text = skunk_text();
    let cases: [(Vec<u8>, &str); 12] = [
        (vec![], "it is empty"),
        (vec![0; 300], "not text"),
        (vec![0xc3, 0x28], "line 1"),
        (text[..text.len() / 2].into(), "line "),
        (text.replace("version: 1", "version: 3, weather: Rain").into(), "format 3, from a newer version"),
        (text.replace("version: 1,", "").into(), "version"),
        (text.replace("target: 100", "target: 150").into(), "100, 200 or 300, not 150"),
        (text.replace("\"average\"", "\"master\"").into(), "no player \"master\""),
        (text.replace("moves: \"", "moves: \"3-4 pass 7-1 ").into(), "move 3 (\"7-1\")"),
        ((text.clone() + &" ".repeat(MAX_RECORD_BYTES)).into(), "limit of 1024 KiB"),
        (format!("(version: 1, id: {}", "[".repeat(100_000)).into(), "deeper than the limit of 32"),
        (formats::record::write(&after(Game::Awarchi, 1, 2)).into(), "holds a game of Awarchi"),
    ];
    for (bytes, reason) in cases {
        let (data, other) = (Data::new(), after(Game::Dicegame, 1, 4));
        data.put(SKUNK_SAVE, &bytes);
        data.put("saves/dicegame.ron", formats::record::write(&other));
        let mut store = data.open();
        let [was, is] = [SKUNK_SAVE, "aside/skunk.ron"].map(|name| data.path(name).display().to_string());
        assert_told(&mut store, &[&was, reason, &is]);
        assert_eq!((store.saved(Game::Skunk.into()), store.saved(Game::Dicegame.into())), (None, Some(&other)));
        save(&mut store, &after(Game::Skunk, 2, 1));
        assert_eq!(data.bytes("aside/skunk.ron"), bytes);
        assert_untroubled(&mut data.open());
    }
}

#[test]
fn every_other_kind_of_file_is_kept_aside_when_damaged_or_newer() {
    let newer = |name| if name == INDEX { r#"{"version": 9, "rows": 0}"# } else { "(version: 9, rows: 0)" };
    for name in ["settings.ron", "retired-scores.ron", INDEX, "games/stray.ron"] {
        for (text, reason) in [("{(", "cannot be read"), (newer(name), "format 9, from a newer version")] {
            let (data, game) = (Data::new(), finished(Game::Euclid, 1));
            data.put(&archive_name(&game), formats::record::write(&game));
            data.put(name, text);
            let mut store = data.open();
            assert_told(&mut store, &[&data.path(name).display().to_string(), reason]);
            assert_eq!(ids(&store), [game.id]);
            assert_eq!(data.bytes(&data.list("aside")[0]), text.as_bytes());
        }
    }
}

#[test]
fn a_file_spoilt_during_play_is_not_overwritten_and_neither_is_one_kept_earlier() {
    let data = Data::new();
    let mut store = data.open();
    for (moves, text) in [(1, "first"), (2, "second")] {
        data.put(SKUNK_SAVE, text);
        save(&mut store, &after(Game::Skunk, 1, moves));
    }
    assert_eq!([data.bytes("aside/skunk.ron"), data.bytes("aside/skunk-2.ron")], [&b"first"[..], b"second"]);
    assert_eq!(data.record(SKUNK_SAVE), after(Game::Skunk, 1, 2));
}

#[test]
fn a_folder_in_a_saves_place_is_kept_aside() {
    let data = Data::new();
    data.put("saves/skunk.ron/notes.txt", "mine");
    assert_told(&mut data.open(), &["not a plain file"]);
    assert_eq!(data.bytes("aside/skunk.ron/notes.txt"), b"mine");
}

#[test]
fn a_flood_of_bad_files_makes_few_notices_and_other_files_are_left_alone() {
    let data = Data::new();
    (0..60).for_each(|number| data.put(&format!("games/{number}.ron"), "bad"));
    data.put("games/._1.ron", "Finder's");
    data.put("games/notes.txt", "mine");
    let told = problems(&mut data.open());
    assert!(told.len() == 11 && told[10].starts_with("More files"), "{told:?}");
    assert_eq!((data.list("aside").len(), data.list("games").len()), (60, 2));
}

#[test]
fn one_bad_setting_costs_no_other() {
    let data = Data::new();
    let text = r#"(version: 1, speed: "FAST", music_volume: 7, skunk_target: 5, muted: "no", colour: 1)"#;
    data.put("settings.ron", text);
    let mut store = data.open();
    assert_told(&mut store, &["music_volume must", "skunk_target must", "muted must", "no setting \"colour\""]);
    let mut next_run = data.open();
    assert_untroubled(&mut next_run);
    assert_eq!(next_run.settings(), &Settings { speed: Speed::Fast, music_volume: 1.0, ..Settings::default() });
    assert_eq!(data.bytes("aside/settings.ron"), text.as_bytes());
}

#[test]
fn a_record_edited_on_windows_reads_the_same() {
    let edited = format!("\u{feff}// My best game\n{}", skunk_text()).replace('\n', "\r\n");
    let wide = |bytes: fn(u16) -> [u8; 2]| edited.encode_utf16().flat_map(bytes).collect::<Vec<u8>>();
    for bytes in [edited.clone().into(), wide(u16::to_le_bytes), wide(u16::to_be_bytes)] {
        assert_eq!(formats::record::read(&bytes), Ok(after(Game::Skunk, 1, 45)));
    }
    let renamed = skunk_text().replace("Ada", "Jérôme");
    let ansi = formats::record::read(&encoding_rs::WINDOWS_1252.encode(&renamed).0).unwrap();
    assert_eq!(ansi.players()[0], Player::human("Jérôme"));
}

#[test]
fn a_move_after_the_end_or_past_the_limit_is_refused_by_its_number() {
    let game = finished(Game::Euclid, 0);
    let overlong = formats::record::write(&game).replace("\",\n)", " 1\",\n)");
    let endless = skunk_text().replace("moves: \"", &format!("moves: \"{}", "pass ".repeat(Record::MAX_MOVES + 1)));
    let why = |text: String| formats::record::read(text.as_bytes()).unwrap_err().english();
    assert_eq!(why(overlong), format!("move {} (\"1\"): the game is already over", game.moves().len() + 1));
    assert_eq!(why(endless), "move 100001 (\"pass\"): a game has 100000 moves at most");
}

#[test]
fn reading_a_named_file_names_it_and_leaves_it_be() {
    let data = Data::new();
    data.put("bad.ron", "(\0)");
    for name in ["bad.ron", "missing.ron", ""] {
        let why = data.read_game(name).unwrap_err();
        assert!(why.contains(&data.path(name).display().to_string()), "{why}");
    }
    assert_eq!(data.list("").len(), 1);
}

#[test]
fn no_reason_names_a_rust_type() {
    let save = formats::record::write(&crate::samples::finished(Game::Skunk, 1));
    for (damaged, reason) in [
        ("3-4 pass".into(), "`(` is expected here"),
        (format!("Save{save}"), "`(` is expected here"),
        (save.replace("seed:", "sead:"), "`sead` is not one of: version, id,"),
        (save.replace("    seed: 1,\n", ""), "`seed` is missing"),
        (save.replace("Skunk(", "Skink("), "`Skink` is not one of: Skunk, Euclid"),
        (save.replace("(0, 0)", "(0)"), "the wrong length (1)"),
        (save.replace("turn: 1", "turn: 300"), "too large or too small"),
        (save.replace("turn: 1", "turn: 1.5"), "expected here"),
    ] {
        let why = formats::record::read(damaged.as_bytes()).unwrap_err().english();
        assert!(why.contains(reason), "{why}");
        let rust_names = ["Versioned", "RecordFile", "Start", "struct", "u8", "u32"];
        assert!(!rust_names.iter().any(|name| why.contains(name)), "{why}");
    }
    let why = formats::index::read(br#"{"version": 1, "games": [3]}"#).unwrap_err().english();
    assert_eq!(why, "line 1, column 26: what is written here does not belong here");
}
