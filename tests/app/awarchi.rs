use pips_core::rules::{Position, Rules};

use crate::sitting::{Sitting, centre};

fn sow_first_hole(sitting: &mut Sitting, position: Position) {
    sitting.key(&position.choices()[0].to_string());
}

#[test]
fn a_whole_game_keeps_every_bean_where_the_record_says() {
    for rules in ["awarchi", "kalah"] {
        let mut sitting = Sitting::new(&format!(
            "play awarchi --rules {rules} --beans 3 --players human,level:3 --seed 1 --speed fast"
        ));
        sitting.set_frame_rate(15.0);
        sitting.play_out(sow_first_hole);
        assert_eq!(sitting.sprites("bean").len(), 36);
        sitting.expect("Bramble won!");
    }
}

#[test]
fn pointing_focusing_and_holding_all_preview_a_move() {
    let start = "play awarchi --players human,human --board 2,1,4,0,3,2,3,2,5,4,1,3 --speed instant";
    let mut sitting = Sitting::new(start);
    sitting.expect("2 beans. Lands in your hole 3");
    sitting.keys("Right Right");
    sitting.expect("4 beans. Lands in your home: move again");
    sitting.keys("Enter");
    sitting.await_turn();
    let hole = centre(&sitting.control("Player 1, hole 1"));
    sitting.mouse(hole, false);
    sitting.expect("2 beans. Lands in an empty hole: captures 5");

    let mut sitting = Sitting::new(start);
    let hole = centre(&sitting.control("Player 1, hole 3"));
    sitting.touch(hole, 0.8);
    sitting.expect("4 beans. Lands in your home");
    assert_eq!(sitting.move_count(), 0);
    sitting.touch(hole, 0.1);
    assert_eq!(sitting.moves(), "3");
}

#[test]
fn undo_returns_to_the_last_choice_and_redo_brings_back_the_answer() {
    let mut sitting = Sitting::new("play awarchi --players human,level:2 --seed 1 --speed instant");
    sitting.keys("3 1");
    sitting.await_turn();
    let played = sitting.moves();
    assert!(played.starts_with("3 1 "));
    for (key, moves) in [("u", "3"), ("u", ""), ("r", "3"), ("r", &played)] {
        sitting.keys(key);
        sitting.await_turn();
        assert_eq!(sitting.moves(), moves);
    }
    let sitting = sitting.restart("");
    assert!(std::fs::read_to_string(sitting.data().join("saves/awarchi.ron")).unwrap().contains("assisted: true"));
}

#[test]
fn no_stale_move_lands_after_an_undo_or_a_restart() {
    for escape in ["u", "Esc Down Down Right Enter 2"] {
        let mut sitting = Sitting::new("play awarchi --players human,level:6 --seed 1");
        sitting.keys("1");
        sitting.until("thought", |driver| driver.phase() == "Thinking");
        sitting.keys(escape);
        sitting.wait(3.0);
        assert_eq!((sitting.moves().as_str(), sitting.phase().as_str()), ("", "Choosing"), "{escape}");
        assert!(sitting.table_agrees_with_record());
    }
}

#[test]
fn two_computers_can_be_paused_and_stepped() {
    let mut sitting = Sitting::new("play awarchi --players level:1,level:2 --seed 1");
    sitting.key("Space");
    sitting.wait(3.0);
    assert_eq!(sitting.move_count(), 0);
    sitting.keys("Enter");
    sitting.until("a move", |driver| driver.phase() == "Animating");
    sitting.wait(8.0);
    assert_eq!(sitting.move_count(), 1);
    sitting.keys("Space t t");
    assert!(!sitting.await_turn());
}

#[test]
fn mashing_never_sows_for_the_other_person() {
    for key in ["Space", "1"] {
        let mut sitting = Sitting::new("play awarchi --players human,human");
        (0..40).for_each(|_| sitting.key(key));
        assert_eq!(sitting.moves(), "1", "{key}");
    }
}

#[test]
fn a_turn_opens_with_the_focus_on_a_hole_that_can_be_sown() {
    let mut sitting =
        Sitting::new("play awarchi --players human,level:1 --board 6,1,0,0,0,0,1,1,1,1,1,1 --speed instant");
    sitting.keys("Enter");
    sitting.await_turn();
    assert!(sitting.focused().unwrap().starts_with("You, hole 2: 2 beans"));
}

#[test]
fn a_kalah_player_gets_kalahs_title_lesson_and_records() {
    let mut sitting = Sitting::new(
        "play kalah --players human,level:1 --board 0,0,0,0,0,1,0,0,0,0,0,1 --scores 20,9 --speed instant",
    );
    assert!(sitting.shows("Kalah") && !sitting.shows("Awarchi"));
    sitting.keys("h");
    sitting.expect("How to play Kalah");
    sitting.click("Take the lesson");
    sitting.keys("Enter Enter Enter");
    sitting.expect("in Kalah players capture only from their own side");
    sitting.keys("Esc Enter 6");
    sitting.wait_for("Play again");
    sitting.keys("Esc e");
    sitting.click("Awarchi");
    sitting.expect("Finish a game of Awarchi");
    sitting.click("Kalah");
    sitting.expect("Won 21–10");
}
