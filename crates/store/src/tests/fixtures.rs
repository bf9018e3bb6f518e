//! Files that version 1 wrote, which every later version must read the same.

use std::path::Path;

use super::keeping::unusual_settings;
use super::sharing::unusual_games;
use super::*;
use crate::archive::INDEX;

const SKUNK_ID: u64 = 10_451_216_379_200_822_465;

/// A copy of the fixtures, since a store writes to its folder.
fn version_1() -> Data {
    let (data, fixtures) =
        (Data::new(), Path::new(concat!(env!("CARGO_MANIFEST_DIR"), "/../..")).join("tests/fixtures/v1"));
    for folder in [".", "saves", "games"] {
        let paths = fs::read_dir(fixtures.join(folder)).unwrap().map(|entry| entry.unwrap().path());
        for path in paths.filter(|path| path.is_file()) {
            data.put(&format!("{folder}/{}", path.file_name().unwrap().display()), fs::read(&path).unwrap());
        }
    }
    data
}

#[test]
fn settings_and_saves_read_as_they_were_written() {
    let data = version_1();
    let mut store = data.open();
    assert_untroubled(&mut store);
    assert_eq!(store.settings(), &crate::Settings { remarks: true, ..unusual_settings() });
    // Kalah had no ladder of its own in that release.
    let saves = unusual_games().map(|mut save| {
        save.shares_ladder = !save.variant().is_plain();
        save
    });
    assert_eq!(saves.each_ref().map(|save| store.saved(save.variant())), saves.each_ref().map(Some));
}

#[test]
fn the_records_read_the_same_from_the_index_and_from_the_games() {
    let data = version_1();
    let indexed = data.open().records().clone();
    let scores: Vec<_> = indexed.games().iter().map(|game| game.scores.clone()).collect();
    assert_eq!(scores, [[108, 81], [0, 0], [78, 135], [13, 13], [156, 86]]);
    let high_scores: Vec<_> = indexed.high_scores(Game::Dicegame).iter().map(|high| high.score).collect();
    assert_eq!(high_scores, [156, 86], "the first game of Dicegame is retired");

    let mut summaries = indexed.games().to_vec();
    assert_eq!(summaries[0].errors.take(), Some(vec![0.25, 0.125]));
    fs::remove_file(data.path(INDEX)).unwrap();
    assert_eq!(data.open().records().games(), summaries);
}

#[test]
fn a_seed_still_gives_the_rolls_that_it_gave() {
    let mut game = version_1().record(&format!("games/skunk-{SKUNK_ID}.ron"));
    let moves = game.rewind(0);
    assert_eq!(moves.len(), 93);
    for played in moves {
        assert_eq!(game.move_for(played.choice()), played);
        game.play(played).unwrap();
    }
}

#[test]
fn shared_texts_read_as_they_were_written() {
    let texts = String::from_utf8(version_1().bytes("shared.txt")).unwrap();
    let pasted: Vec<_> = texts.lines().map(|text| share::from_text(text).unwrap()).collect();
    let games = unusual_games();
    assert_eq!(pasted.iter().map(substance).collect::<Vec<_>>(), games.iter().map(substance).collect::<Vec<_>>());
}

#[test]
fn a_game_is_still_written_as_version_1_wrote_it() {
    let data = version_1();
    for name in [data.list("saves"), data.list("games")].concat() {
        assert_eq!(formats::record::write(&data.record(&name)), String::from_utf8(data.bytes(&name)).unwrap());
    }
    let texts = String::from_utf8(data.bytes("shared.txt")).unwrap();
    assert_eq!(Vec::from_iter(texts.lines()), unusual_games().map(|game| share::to_text(&game)));
}

#[test]
fn kalah_is_told_from_awarchi_in_an_index_that_names_neither_and_its_reviews_stay() {
    let (data, [awarchi, kalah]) = (version_1(), ["awarchi", "kalah"].map(|name| Variant::named(name).unwrap()));
    let mut store = data.open();
    let start = Game::Awarchi.set_up(&pips_core::rules::Setup { variant: Some(kalah), ..Default::default() }).unwrap();
    // More than the worker reads in one step.
    for _ in 0..60 {
        let mut game = scripted(start, "human,level:1", "");
        while !game.is_over() {
            crate::samples::advance(&mut game);
        }
        store.save(&game);
        store.note_errors(game.id, vec![2.0, 7.0], true);
    }
    store.flush();
    let index = String::from_utf8(data.bytes(INDEX)).unwrap();
    let old_index = index.replace(r#""variant":"kalah","#, "").replace(r#""variant":"awarchi","#, "");
    assert!(!old_index.contains("variant") && old_index != index);
    data.put(INDEX, old_index);

    let records = data.open().records().clone();
    let played =
        [records.standing(awarchi), records.standing(kalah), records.standing(Game::Awarchi)].map(|of| of.played);
    assert_eq!(played, [1, 60, 61]);
    assert!(records.games_of(kalah).all(|game| game.errors == Some(vec![2.0, 7.0])));
    assert_eq!(String::from_utf8(data.bytes(INDEX)).unwrap(), index);
}

#[test]
fn the_first_releases_games_have_earned_their_medals() {
    let records = version_1().open().records().clone();
    let beaten = |game| records.ladder(game).iter().position(|rivalry| rivalry.beaten_in.is_some());
    assert_eq!(
        [Game::Skunk, Game::Euclid, Game::Dicegame, Game::Awarchi].map(beaten),
        [Some(2), Some(2), Some(3), None]
    );
}
