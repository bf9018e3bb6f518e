use std::fs;
use std::rc::Rc;

use tempfile::TempDir;

use crate::sitting::{Sitting, play_dice};

#[test]
fn quitting_in_mid_throw_is_no_way_to_roll_again() {
    let mut sitting = Sitting::new("play skunk --players human,human");
    sitting.key("a");
    assert_eq!(sitting.phase(), "Animating");
    let thrown = sitting.moves();
    let mut sitting = sitting.restart("");
    sitting.expect("Continue ·");
    sitting.keys("1 Enter");
    assert_eq!(sitting.moves(), thrown);
    assert_eq!(sitting.restart("play skunk").moves(), thrown);
}

#[test]
fn a_new_game_over_a_saved_one_asks_first() {
    let mut sitting = Sitting::new("play skunk --players human,human --speed instant");
    sitting.keys("f");
    let mut sitting = sitting.restart("");
    sitting.keys("1 2 3 1");
    sitting.expect("You have an unfinished game");
    sitting.keys("Enter");
    let mut sitting = sitting.restart("play skunk");
    assert_eq!(sitting.moves(), "pass");
}

#[test]
fn a_finished_game_reaches_the_records_and_can_be_reset() {
    let mut sitting = Sitting::new("play skunk --target 100 --players human,easy --seed 1 --speed instant");
    sitting.play_out(play_dice);
    let mut sitting = sitting.restart("");
    sitting.wait_for("of 1");
    assert!(!sitting.shows("Continue"));
    sitting.keys("e");
    sitting.expect("HP (Terribly easy), 1,");
    let recent = sitting.texts().into_iter().find(|text| text.contains("v HP (Terribly easy)")).unwrap();
    sitting.click(&recent);
    sitting.wait_for("Before the first");
    sitting.keys("Esc");
    assert_eq!(sitting.screen(), "Records");
    let reset = sitting.control("Reset");
    sitting.activate(&reset);
    sitting.keys("2");
    sitting.wait_for("Finish a game of Skunk");
}

#[test]
fn settings_are_remembered_but_flags_are_not() {
    let mut sitting = Sitting::new("--mute --pack pocket");
    sitting.keys("g");
    sitting.expect("Sound: Off");
    sitting.click("Reduced motion");
    sitting.click("Speed");
    let mut sitting = sitting.restart("");
    sitting.keys("g");
    for setting in ["Sound: On", "Reduced motion: On", "Speed: Fast"] {
        sitting.expect(setting);
    }
    sitting.keys("Esc p");
    sitting.expect("Parlour · in use");
}

#[test]
fn a_change_in_the_last_frame_is_kept_even_if_the_game_is_not_told_that_it_is_quitting() {
    let data = Rc::new(TempDir::new().unwrap());
    let mut sitting = Sitting::with_data(Rc::clone(&data), "");
    sitting.send_key("s", true, false);
    sitting.step();
    drop(sitting);
    assert!(fs::read_to_string(data.path().join("settings.ron")).unwrap().contains("muted: true"));
}

#[test]
fn a_damaged_save_is_named_and_the_game_goes_on() {
    let data = Rc::new(TempDir::new().unwrap());
    fs::create_dir(data.path().join("saves")).unwrap();
    fs::write(data.path().join("saves/skunk.ron"), "(version: 1, id").unwrap();
    let mut sitting = Sitting::with_data(data, "play skunk");
    sitting.wait_for("skunk.ron");
    sitting.expect("Who plays?");
}

#[test]
fn the_dice_land_even_where_nothing_can_be_saved() {
    let data = Rc::new(TempDir::new().unwrap());
    fs::write(data.path().join("saves"), "a file where the folder should be").unwrap();
    let mut sitting = Sitting::with_data(data, "play skunk --players human,human");
    sitting.keys("a");
    sitting.wait_for("cannot save");
    assert!(sitting.await_turn());
    assert_eq!(sitting.move_count(), 1);
}

#[test]
fn awarchi_and_kalah_are_both_saved_resumed_and_offered() {
    let sitting = Sitting::new("play kalah --players human,human --moves 1")
        .restart("play awarchi --players human,human --moves 2");
    let mut sitting = sitting.restart("play kalah");
    assert_eq!(sitting.moves(), "1");
    let mut sitting = sitting.restart("play awarchi");
    assert_eq!(sitting.moves(), "2");
    let mut sitting = sitting.restart("");
    sitting.expect("Continue · 2 games");
    sitting.keys("4");
    sitting.control("Continue Awarchi");
    sitting.click("Continue Kalah");
    sitting.wait(0.2);
    assert_eq!(sitting.moves(), "1");
    assert!(!sitting.data().join("aside").exists());
}

#[test]
fn kalah_with_no_save_opens_a_table_of_kalah() {
    let mut sitting = Sitting::new("play kalah");
    assert_eq!(sitting.position(), Sitting::new("play awarchi --rules kalah").position());
}

#[test]
fn the_players_score_comes_first_when_the_computer_starts() {
    let mut sitting = Sitting::new("play skunk --players average,human --target 100 --scores 90,95 --turn 2 --pot 12")
        .restart("--speed instant");
    sitting.expect("Continue · 95 to 90");
    sitting.keys("1 1");
    sitting.await_turn();
    sitting.keys("f");
    sitting.wait_for("This game does not count in your records");
    sitting.keys("Esc e");
    sitting.wait_for("Won 107–90 v HP (Average)");
}
