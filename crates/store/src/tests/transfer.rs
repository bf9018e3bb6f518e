//! Exporting from one store and importing into another.

use jiff::civil::date;

use super::cup_and_progress::{cup_of, step_of_cup};
use super::*;
use crate::Swap;

pub(super) fn export(store: &mut Store) -> Exported {
    store.export(true);
    store.flush();
    let files = |notice| if let Notice::Exported(files) = notice { files.ok() } else { None };
    store.poll().into_iter().find_map(files).unwrap()
}

pub(super) fn import(store: &mut Store, files: &Exported) -> Imported {
    store.begin_import();
    store.import(Import::read(files).unwrap());
    store.flush();
    let imported = |notice| if let Notice::Imported(imported) = notice { Some(*imported) } else { None };
    store.poll().into_iter().find_map(imported).unwrap()
}

#[test]
fn an_import_adds_to_what_is_here_and_a_second_changes_nothing() {
    let (near, far, day) = (Data::new(), Data::new(), date(2027, 1, 4));
    let (mut here, mut there) = (near.open(), far.open());
    here.set_settings(Settings { speed: Speed::Fast, ..Settings::default() });
    there.set_settings(Settings { speed: Speed::Instant, muted: true, fullscreen: true, ..Settings::default() });
    let (shared, reviewed) = (finished(Game::Euclid, 1), finished(Game::Skunk, 2));
    for record in [&shared, &finished(Game::Dicegame, 3), &after(Game::Skunk, 4, 2), &after(Game::Awarchi, 5, 2)] {
        save(&mut here, record);
    }
    for record in
        [&shared, &reviewed, &after(Game::Skunk, 4, 5), &after(Game::Awarchi, 6, 1), &after(Game::Dicegame, 7, 1)]
    {
        save(&mut there, record);
    }
    there.note_errors(reviewed.id, vec![0.5, 0.25], true);
    there.update_progress(|progress| progress.note_attempt(day, Game::Euclid.into(), true, day));
    there.save_cup(cup_of(1, 1));
    step_of_cup(&mut there);

    let files = export(&mut there);
    let first = import(&mut here, &files);
    assert_eq!((first.games, first.saves.len(), first.set_aside, first.is_whole), (1, 2, 1, true));
    let second = import(&mut here, &files);
    assert_eq!((second.games, second.saves.len(), near.list("aside").len()), (0, 0, 1));

    for store in [here, near.open()] {
        let Settings { speed, muted, fullscreen, .. } = *store.settings();
        assert_eq!((speed, muted, fullscreen), (Speed::Fast, true, false));
        let saves = [Game::Skunk, Game::Awarchi, Game::Dicegame].map(|game| store.saved(game.into()).cloned().unwrap());
        assert_eq!(saves, [after(Game::Skunk, 4, 5), after(Game::Awarchi, 5, 2), after(Game::Dicegame, 7, 1)]);
        let errors: Vec<_> = store.records().games().iter().map(|game| game.errors.clone()).collect();
        assert_eq!(errors, [None, Some(vec![0.5, 0.25]), None]);
        assert_eq!((store.cup(), store.progress()), (there.cup(), there.progress()));
    }
    assert_eq!(near.record(&near.list("aside")[0]), after(Game::Awarchi, 6, 1));
}

#[test]
fn an_export_has_what_was_set_aside() {
    let data = Data::new();
    data.put(SKUNK_SAVE, "damaged");
    let mut store = data.open();
    save(&mut store, &finished(Game::Euclid, 1));
    store.reset_records();
    let files = export(&mut store);
    assert_eq!(files["aside/skunk.ron"], b"damaged");
    assert_eq!(files.keys().filter(|name| name.starts_with("aside/games-")).count(), 1, "{:?}", files.keys());
}

#[test]
fn one_bad_file_refuses_the_import_by_name() {
    let files = Exported::from([("games/skunk-1.ron".into(), b"(version: 3)".into())]);
    let why = Import::read(&files).err().unwrap().english();
    assert!(why.starts_with("its games/skunk-1.ron cannot be read: it is in format 3"), "{why}");
}

#[test]
fn a_seats_file_is_written_only_over_what_its_writer_has_seen() {
    let data = Data::new();
    let [one, other] = [data.open(), data.open()];
    assert_eq!(swap(&one, "aa", None, "first"), Swap::Done);
    assert_eq!(swap(&other, "aa", None, "second"), Swap::Found(Some("first".into())));
    assert_eq!(swap(&other, "aa", Some("first"), "second"), Swap::Done);
    assert_eq!(data.open().take_distant()[0].bytes, b"second");
}

fn swap(store: &Store, name: &str, expected: Option<&str>, text: &str) -> Swap {
    futures_lite::future::block_on(store.seat_files().swap(name, expected.map(Into::into), text.into()))
}

#[test]
fn seats_are_exported_only_if_asked_and_an_import_replaces_none_and_keeps_to_the_limit() {
    let (near, far) = (Data::new(), Data::new());
    let (mut here, mut there) = (near.open(), far.open());
    let name = |number: usize| format!("{number:024}");
    swap(&here, &name(0), None, "ours");
    (0..30).for_each(|number| drop(swap(&there, &name(number), None, "theirs")));
    there.seat_files().set_aside(&name(29), "".into());
    there.export(false);
    there.flush();
    let exported = |notice| if let Notice::Exported(files) = notice { files.ok() } else { None };
    assert!(there.poll().into_iter().find_map(exported).unwrap().values().all(|bytes| bytes != b"theirs"));

    here.import(Import::read(&export(&mut there)).unwrap());
    here.flush();
    assert!(
        here.poll().iter().any(|notice| matches!(notice, Notice::Problem(told) if told.english().contains("9 seats")))
    );
    let files = near.open().take_distant();
    assert_eq!((&files[0].bytes[..], files[0].is_imported), (&b"ours"[..], false));
    assert_eq!(
        files.iter().filter(|file| file.is_imported && file.bytes == b"theirs").count(),
        crate::MOST_DISTANT_GAMES
    );
}

#[test]
fn files_that_are_not_the_games_do_not_refuse_an_import() {
    let game = formats::record::write(&finished(Game::Skunk, 1)).into_bytes();
    let stray =
        ["games/notes.txt", "games/skunk-1.ron.bak", "saves/todo.txt"].map(|name| (name.into(), b"words".into()));
    let files = Exported::from_iter(stray.into_iter().chain([("games/skunk-1.ron".into(), game)]));
    assert_eq!(import(&mut Data::new().open(), &files).games, 1);
}

#[test]
fn an_import_that_was_cut_short_is_noticed_until_it_is_finished_or_dismissed() {
    let mut there = Data::new().open();
    save(&mut there, &finished(Game::Skunk, 1));
    let (data, files) = (Data::new(), export(&mut there));
    let cut_short = || {
        let mut store = data.open();
        store.begin_import();
        assert_eq!(flushed(store).import_progress(), Some(0.0));
        assert!(data.open().has_unfinished_import());
        data.open()
    };
    let mut store = cut_short();
    assert!(import(&mut store, &files).is_whole);
    assert_eq!((store.import_progress(), data.open().has_unfinished_import()), (None, false));
    let mut store = cut_short();
    store.forget_unfinished_import();
    assert!(!flushed(store).has_unfinished_import() && !data.open().has_unfinished_import());
}
