use pips_core::rules::{Rules, Seat};

use crate::sitting::{Sitting, play_dice};

#[test]
fn four_seats_play_from_typed_names_to_the_closing_screen() {
    let mut sitting = Sitting::new("play dicegame --seed 4 --speed instant");
    sitting.click("People");
    sitting.click("People");
    sitting.keys("Down");
    for name in ["Zoë F. Shaw", "Russet", "李"] {
        sitting.type_text(name);
        sitting.keys("Enter");
    }
    assert_eq!(sitting.screen(), "Setup(Dicegame)");
    assert!(!sitting.shows("Sound off"));
    sitting.expect("lack some of those characters");
    sitting.click("Start");
    for name in ["Zoë F. Shaw: 0", "Russet (2): 0", "李: 0", "Russet: 0", "Zoë F. Shaw's turn"] {
        sitting.expect(name);
    }

    sitting.play_out(play_dice);
    let score = sitting.position().score(Seat::FIRST);
    sitting.wait_for(&format!("Zoë F. Shaw, {score}, 1, {score}, {score}.0"));
    sitting.expect("High scores");
    sitting.expect("7 came");
    sitting.keys("Space");
    sitting.expect("Zoë F. Shaw's turn");

    let mut sitting = sitting.restart("--speed instant");
    sitting.keys("3 2");
    sitting.expect("Player 1: Zoë F. Shaw");
}

#[test]
fn keys_are_listed_just_while_they_can_be_used() {
    let mut sitting = Sitting::new("play dicegame --players human,classic --seed 1");
    assert!(sitting.shows("Space roll") && !sitting.shows("Enter end turn"));
    sitting.keys("Enter");
    assert_eq!(sitting.move_count(), 0);
    sitting.keys("Space");
    sitting.await_turn();
    sitting.expect("Enter end turn");
    sitting.expect("risk of a repeat");
    sitting.keys("f");
    assert_eq!(sitting.move_count(), 1);
    sitting.expect("F normal speed");
}

#[test]
fn a_pad_alone_starts_a_game_and_plays() {
    let mut sitting = Sitting::new("--speed instant");
    let pad = sitting.plug_in_pad();
    for button in ["Right", "Right", "A", "Right", "A", "A", "A"] {
        sitting.wait(0.4);
        sitting.pad(pad, button, 0.0);
    }
    assert_eq!((sitting.screen().as_str(), sitting.move_count()), ("Table", 1));
}

#[test]
fn the_last_round_is_a_chase() {
    let mut sitting =
        Sitting::new("play dicegame --players classic,human --round 10 --turn 2 --scores 1210,1180 --point 4 --pot 20");
    sitting.expect("Your turn: 11 more to take the lead");
    sitting.keys("Enter");
    sitting.expect("Pass, and lose?");
}

#[test]
fn the_result_can_be_put_aside_to_see_the_finished_card() {
    let mut sitting = Sitting::new(
        "play dicegame --players classic,human --round 10 --turn 2 --scores 9,30 --moves 2-2 --size 390x844 --speed instant",
    );
    sitting.keys("Enter");
    sitting.wait_for("Final scores");
    sitting.tap("Score card");
    sitting.wait(0.5);
    assert!(!sitting.shows("Final scores") && sitting.painted_texts().iter().any(|(text, _)| text == "34"));
    sitting.tap("Back to the result");
    sitting.wait_for("Final scores");
}

#[test]
fn on_a_phone_the_high_scores_come_before_the_charts() {
    let game = include_bytes!("../fixtures/v1/games/dicegame-4292726422858613063.ron");
    let mut sitting = Sitting::with_files(&[("games/dicegame-4292726422858613063.ron", game)], "--size 390x844");
    sitting.tap("Records");
    sitting.tap("Dicegame");
    sitting.wait_for("High scores");
    let mut top = |text: &str| sitting.widgets().into_iter().find(|widget| widget.text == text).unwrap().bounds[1];
    assert!(top("High scores") < top("Progress") && top("Progress") < top("Are the dice fair?"));
}
