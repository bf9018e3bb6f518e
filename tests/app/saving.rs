use std::fs;
use std::rc::Rc;

use tempfile::TempDir;

use crate::app::{TestApp, play_dice};

#[test]
fn quitting_in_mid_throw_is_no_way_to_roll_again() {
    let mut app = TestApp::new("play skunk --players human,human");
    app.key("a");
    assert_eq!(app.phase(), "Animating");
    let thrown = app.moves();
    let mut app = app.restart("");
    app.expect("Continue ·");
    app.keys("1");
    assert_eq!(app.moves(), thrown);
    assert_eq!(app.restart("play skunk").moves(), thrown);
}

#[test]
fn a_new_game_over_a_saved_one_asks_first() {
    let mut app = TestApp::new("play skunk --players human,human --speed instant");
    app.keys("f");
    let mut app = app.restart("");
    app.click("New game of Skunk");
    app.keys("3 1");
    app.expect("You have an unfinished game");
    app.keys("Enter");
    let mut app = app.restart("play skunk");
    assert_eq!(app.moves(), "pass");
}

#[test]
fn a_finished_game_reaches_the_records_and_can_be_reset() {
    let mut app = TestApp::new("play skunk --target 100 --players human,easy --seed 1 --speed instant");
    app.play_out(play_dice);
    let mut app = app.restart("");
    app.wait_for("of 1");
    assert!(!app.shows("Continue"));
    app.keys("e");
    app.expect("HP (Terribly easy), 1,");
    let recent = app.texts().into_iter().find(|text| text.contains("v HP (Terribly easy)")).unwrap();
    app.click(&recent);
    app.wait_for("Before the first");
    app.keys("Esc");
    assert_eq!(app.screen(), "Records");
    let reset = app.control("Reset");
    app.activate(&reset);
    app.keys("2");
    app.wait_for("Finish a game of Skunk");
}

#[test]
fn settings_are_remembered_but_flags_are_not() {
    let mut app = TestApp::new("--mute --pack pocket");
    app.keys("g");
    app.expect("Sound: Off");
    app.click("Reduced motion");
    app.click("Speed");
    let mut app = app.restart("");
    app.keys("g");
    for setting in ["Sound: On", "Reduced motion: On", "Speed: Fast"] {
        app.expect(setting);
    }
    app.keys("Esc p");
    app.expect("Parlour · in use");
}

#[test]
fn a_change_in_the_last_frame_is_kept_even_if_the_game_is_not_told_that_it_is_quitting() {
    let data = Rc::new(TempDir::new().unwrap());
    let mut app = TestApp::with_data(Rc::clone(&data), "");
    app.send_key("s", true, false);
    app.step();
    drop(app);
    assert!(fs::read_to_string(data.path().join("settings.ron")).unwrap().contains("muted: true"));
}

#[test]
fn a_damaged_save_is_named_and_the_game_goes_on() {
    let mut app = TestApp::with_files(&[("saves/skunk.ron", b"(version: 1, id")], "play skunk");
    app.wait_for("skunk.ron");
    app.expect("Who plays?");
}

#[test]
fn the_dice_land_even_where_nothing_can_be_saved() {
    let obstacle = b"a file where the folder should be";
    let mut app = TestApp::with_files(&[("saves", obstacle)], "play skunk --players human,human");
    app.keys("a");
    app.wait_for("cannot save");
    assert!(app.await_turn());
    assert_eq!(app.move_count(), 1);
}

#[test]
fn awarchi_and_kalah_are_both_saved_resumed_and_offered() {
    let app = TestApp::new("play kalah --players human,human --moves 1")
        .restart("play awarchi --players human,human --moves 2");
    let mut app = app.restart("play kalah");
    assert_eq!(app.moves(), "1");
    let mut app = app.restart("play awarchi");
    assert_eq!(app.moves(), "2");
    let mut app = app.restart("");
    assert_eq!(app.texts().iter().filter(|text| text.contains("Continue ·")).count(), 2);
    app.click("Kalah");
    app.wait(0.2);
    assert_eq!(app.moves(), "1");
    assert!(!app.data().join("aside").exists());
}

#[test]
fn kalah_with_no_save_opens_a_table_of_kalah() {
    let mut app = TestApp::new("play kalah");
    assert_eq!(app.position(), TestApp::new("play awarchi --rules kalah").position());
}

#[test]
fn the_players_score_comes_first_when_the_computer_starts() {
    let mut app = TestApp::new("play skunk --players average,human --target 100 --scores 90,95 --turn 2 --pot 12")
        .restart("--speed instant");
    app.expect("Continue · 95 to 90");
    app.keys("1");
    app.await_turn();
    app.keys("f");
    app.wait_for("This game does not count in your records");
    app.keys("Esc e");
    app.wait_for("Won 107–90 v HP (Average)");
}
