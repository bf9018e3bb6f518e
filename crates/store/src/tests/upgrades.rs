//! What earlier releases stored, where today's game stores it differently.

use super::transfer::{export, import};
use super::*;
use pips_core::rules::{Oware, Setup};

/// The last move brings back the start, in which player 2's row is empty.
const CYCLE: &str = "6 1 1 2 2 3 3 4 4 5 5 6";

fn cycle(moves: &str) -> Record {
    let start = Oware::at([1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 0, 0], [23, 23], Seat::FIRST).unwrap();
    scripted(start.into(), "human,human", moves)
}

fn outcome(record: &Record) -> (Option<Vec<Seat>>, [u32; 2]) {
    (record.winners(), [Seat::FIRST, Seat::SECOND].map(|seat| record.position().score(seat)))
}

#[test]
fn an_oware_game_that_the_old_cycle_rule_ended_keeps_its_result() {
    let data = Data::new();
    let file = include_str!("../../../../tests/fixtures/oware-cycle-v1.ron");
    data.put("games/oware-7.ron", file);
    let mut store = data.open();
    assert_untroubled(&mut store);
    assert_eq!(store.records().games()[0].scores, [25, 23]);
    let old = data.record("games/oware-7.ron");
    assert_eq!((old.moves_text(), outcome(&old)), (CYCLE.into(), (Some(vec![Seat::FIRST]), [25, 23])));
    assert_eq!(formats::record::write(&old), file);
    let text = share::to_text(&old);
    assert!(text.starts_with("pips1-"), "{text}");
    assert_eq!(outcome(&share::from_text(&text).unwrap()), outcome(&old));
}

#[test]
fn the_same_moves_played_today_go_on_after_saving_and_sharing() {
    assert_eq!(outcome(&cycle(CYCLE)), (None, [23, 23]));
    assert_eq!(outcome(&cycle(&format!("{CYCLE} 6"))).1, [24, 24]);
    for game in [cycle(CYCLE), cycle(&format!("{CYCLE} 6"))] {
        let (file, text) = (formats::record::write(&game), share::to_text(&game));
        assert!(file.contains("version: 2") && text.starts_with("pips2-"), "{file} {text}");
        assert_eq!(formats::record::read(file.as_bytes()).as_ref(), Ok(&game));
        assert_eq!(share::from_text(&text).unwrap().position(), game.position());
    }
}

#[test]
fn an_old_oware_save_goes_on_under_todays_rule() {
    let file = formats::record::write(&cycle(CYCLE.trim_end_matches('6')));
    assert!(file.contains("version: 1"));
    let mut game = formats::record::read(file.as_bytes()).unwrap();
    game.play_text("6").unwrap();
    assert!(!game.is_over());
}

fn mancala(name: &str) -> (Variant, Record) {
    let variant = Variant::named(name).unwrap();
    let start = Game::Awarchi.set_up(&Setup { variant: Some(variant), ..Setup::default() });
    (variant, scripted(start.unwrap(), "human,level:1", "1"))
}

#[test]
fn awarchi_and_kalah_each_keep_a_save() {
    let (data, games) = (Data::new(), ["awarchi", "kalah"].map(mancala));
    let mut store = data.open();
    games.iter().for_each(|(_, game)| save(&mut store, game));
    let mut elsewhere = Data::new().open();
    import(&mut elsewhere, &export(&mut store));
    for store in [store, data.open(), elsewhere] {
        assert!(games.iter().all(|(variant, game)| store.saved(*variant) == Some(game)));
    }
    assert_eq!(data.list("aside"), [""; 0]);
}

#[test]
fn a_game_of_kalah_in_awarchis_old_save_goes_to_kalah() {
    let ((kalah, game), data) = (mancala("kalah"), Data::new());
    let file = formats::record::write(&game);
    data.put("saves/awarchi.ron", &file);
    let mut imported = Data::new().open();
    import(&mut imported, &Exported::from([("saves/awarchi.ron".into(), file.into())]));
    for mut store in [data.open(), data.open(), imported] {
        assert_untroubled(&mut store);
        assert_eq!((store.saved(kalah), store.saved(Game::Awarchi.into())), (Some(&game), None));
    }
    assert_eq!(data.list("saves"), ["saves/kalah.ron"]);
}
