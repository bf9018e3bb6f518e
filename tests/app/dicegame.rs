use pips_core::rules::{Rules, Seat};

use crate::app::{TestApp, play_dice};

#[test]
fn four_seats_play_from_typed_names_to_the_closing_screen() {
    let mut app = TestApp::new("play dicegame --seed 4 --speed instant");
    app.click("People");
    app.click("People");
    app.keys("Down");
    for name in ["Zoë F. Shaw", "Russet", "李"] {
        app.type_text(name);
        app.keys("Enter");
    }
    assert_eq!(app.screen(), "Setup(Dicegame)");
    assert!(!app.shows("Sound off"));
    app.expect("lack some of those characters");
    app.click("Start");
    for name in ["Zoë F. Shaw: 0", "Russet (2): 0", "李: 0", "Russet: 0", "Zoë F. Shaw's turn"] {
        app.expect(name);
    }

    app.play_out(play_dice);
    let score = app.position().score(Seat::FIRST);
    app.wait_for(&format!("Zoë F. Shaw, {score}, 1, {score}, {score}.0"));
    app.expect("High scores");
    app.expect("7 came");
    app.keys("Space");
    app.expect("Zoë F. Shaw's turn");

    let mut app = app.restart("--speed instant");
    app.click("New game of Dicegame");
    app.expect("Player 1: Zoë F. Shaw");
}

#[test]
fn keys_are_listed_just_while_they_can_be_used() {
    let mut app = TestApp::new("play dicegame --players human,classic --seed 1");
    assert!(app.shows("Space roll") && !app.shows("Enter end turn"));
    app.keys("Enter");
    assert_eq!(app.move_count(), 0);
    app.keys("Space");
    app.await_turn();
    app.expect("Enter end turn");
    app.expect("risk of a repeat");
    app.keys("f");
    assert_eq!(app.move_count(), 1);
    app.expect("F normal speed");
}

#[test]
fn a_pad_alone_starts_a_game_and_plays() {
    let mut app = TestApp::new("--speed instant");
    let pad = app.plug_in_pad();
    for button in ["Right", "Right", "A", "Right", "A", "A", "A"] {
        app.wait(0.4);
        app.pad(pad, button, 0.0);
    }
    assert_eq!((app.screen().as_str(), app.move_count()), ("Table", 1));
}

#[test]
fn the_last_round_is_a_chase() {
    let mut app =
        TestApp::new("play dicegame --players classic,human --round 10 --turn 2 --scores 1210,1180 --point 4 --pot 20");
    app.expect("Your turn: 11 more to take the lead");
    app.keys("Enter");
    app.expect("Pass, and lose?");
}

#[test]
fn the_result_can_be_put_aside_to_see_the_finished_card() {
    let mut app = TestApp::new(
        "play dicegame --players classic,human --round 10 --turn 2 --scores 9,30 --moves 2-2 --size 390x844 --speed instant",
    );
    app.keys("Enter");
    app.wait_for("Final scores");
    app.tap("Score card");
    app.wait(0.5);
    assert!(!app.shows("Final scores") && app.painted_texts().iter().any(|(text, _)| text == "34"));
    app.tap("Back to the result");
    app.wait_for("Final scores");
}

#[test]
fn on_a_phone_the_high_scores_come_before_the_charts() {
    let game = include_bytes!("../fixtures/v1/games/dicegame-4292726422858613063.ron");
    let mut app = TestApp::with_files(&[("games/dicegame-4292726422858613063.ron", game)], "--size 390x844");
    app.tap("Learn");
    app.tap("Records");
    app.tap("Dicegame");
    app.wait_for("High scores");
    let mut top = |text: &str| app.widgets().into_iter().find(|widget| widget.text == text).unwrap().bounds[1];
    assert!(top("High scores") < top("Progress") && top("Progress") < top("Are the dice fair?"));
}
