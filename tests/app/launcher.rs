//! The launcher's cards and groups, and choosing an opponent by face.

use crate::app::{TestApp, play_dice};

#[test]
fn a_returning_player_starts_a_game_with_the_last_options_in_one_press() {
    let mut app = TestApp::new("--speed instant --seed 1");
    app.keys("1 2 2 1 1");
    app.play_out(play_dice);
    let mut app = app.restart("");
    app.wait_for("of 1");
    app.keys("1");
    app.expect("First to 100");
    app.expect("Terribly easy");
}

#[test]
fn kalah_and_awarchi_each_keep_their_own_rules() {
    let mut app = TestApp::new("");
    app.keys("4 2");
    let switch = app.controls().into_iter().rfind(|control| control.text.ends_with(": Off")).unwrap();
    app.activate(&switch);
    let house_rules = app.texts();
    app.keys("Esc 5");
    app.expect("Rules: Kalah");
    app.keys("Esc 4");
    assert_eq!(app.texts(), house_rules);
}

#[test]
fn an_opponent_is_chosen_by_face() {
    let mut app = TestApp::new("");
    app.keys("6 2");
    app.click("Opponent: Russet");
    app.click("Start");
    app.wait(0.5);
    assert!(app.screen() == "Table" && app.shows("Russet"));
}

#[test]
fn kalah_has_its_own_ladder_and_daily_puzzle() {
    for (page, entry) in [("r", "Pip"), ("d", "Kalah")] {
        let mut app = TestApp::new("");
        app.keys(page);
        if page == "r" {
            app.click("Kalah");
        }
        app.click(entry);
        app.until("the table", |driver| driver.screen() == "Table");
        assert_eq!(app.position().variant().name(), "kalah");
    }
}

#[test]
fn a_set_up_page_is_that_of_the_game_just_played_or_asked_for() {
    let mut app = TestApp::new("play kalah --players human,human --board 0,0,0,0,0,1,0,0,0,0,0,1 --speed instant");
    app.keys("6");
    app.wait_for("New game");
    app.wait(1.0);
    app.click("New game");
    app.wait_for("Rules: Kalah");
    app.restart("play awarchi").wait_for("Rules: Awarchi");
}
