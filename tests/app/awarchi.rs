use pips_core::rules::{Position, Rules};

use crate::app::{TestApp, centre};

fn sow_first_hole(app: &mut TestApp, position: Position) {
    app.key(&position.choices()[0].to_string());
}

#[test]
fn a_whole_game_keeps_every_bean_where_the_record_says() {
    for rules in ["awarchi", "kalah"] {
        let mut app = TestApp::new(&format!(
            "play awarchi --rules {rules} --beans 3 --players human,level:3 --seed 1 --speed fast"
        ));
        app.set_frame_rate(15.0);
        app.play_out(sow_first_hole);
        assert_eq!(app.sprites("bean").len(), 36);
        app.expect("Bramble won!");
    }
}

#[test]
fn pointing_focusing_and_holding_all_preview_a_move() {
    let start = "play awarchi --players human,human --board 2,1,4,0,3,2,3,2,5,4,1,3 --speed instant";
    let mut app = TestApp::new(start);
    app.expect("2 beans. Lands in your hole 3");
    app.keys("Right Right");
    app.expect("4 beans. Lands in your home: move again");
    app.keys("Enter");
    app.await_turn();
    let hole = centre(&app.control("Player 1, hole 1"));
    app.mouse(hole, false);
    app.expect("2 beans. Lands in an empty hole: captures 5");

    let mut app = TestApp::new(start);
    let hole = centre(&app.control("Player 1, hole 3"));
    app.put_finger(hole);
    app.expect("4 beans. Lands in your home");
    assert_eq!(app.move_count(), 0);
    app.lift_finger(hole);
    assert_eq!(app.moves(), "3");
}

#[test]
fn undo_returns_to_the_last_choice_and_redo_brings_back_the_answer() {
    let mut app = TestApp::new("play awarchi --players human,level:2 --seed 1 --speed instant");
    app.keys("3 1");
    app.await_turn();
    let played = app.moves();
    assert!(played.starts_with("3 1 "));
    for (key, moves) in [("u", "3"), ("u", ""), ("r", "3"), ("r", &played)] {
        app.keys(key);
        app.await_turn();
        assert_eq!(app.moves(), moves);
    }
    let app = app.restart("");
    assert!(std::fs::read_to_string(app.data().join("saves/awarchi.ron")).unwrap().contains("assisted: true"));
}

#[test]
fn no_stale_move_lands_after_an_undo_or_a_restart() {
    for escape in ["u", "Esc Down Down Down Right Enter 2"] {
        let mut app = TestApp::new("play awarchi --players human,level:6 --seed 1");
        app.keys("1");
        app.until("thought", |driver| driver.phase() == "Thinking");
        app.keys(escape);
        app.wait(3.0);
        assert_eq!((app.moves().as_str(), app.phase().as_str()), ("", "Choosing"), "{escape}");
        assert!(app.table_agrees_with_record());
    }
}

#[test]
fn two_computers_can_be_paused_and_stepped() {
    let mut app = TestApp::new("play awarchi --players level:1,level:2 --seed 1");
    app.key("Space");
    app.wait(3.0);
    assert_eq!(app.move_count(), 0);
    app.keys("Enter");
    app.until("a move", |driver| driver.phase() == "Animating");
    app.wait(8.0);
    assert_eq!(app.move_count(), 1);
    app.keys("Space t t");
    assert!(!app.await_turn());
}

#[test]
fn mashing_never_sows_for_the_other_person() {
    for key in ["Space", "1"] {
        let mut app = TestApp::new("play awarchi --players human,human");
        (0..40).for_each(|_| app.key(key));
        assert_eq!(app.moves(), "1", "{key}");
    }
}

#[test]
fn a_turn_opens_with_the_focus_on_a_hole_that_can_be_sown() {
    let mut app = TestApp::new("play awarchi --players human,level:1 --board 6,1,0,0,0,0,1,1,1,1,1,1 --speed instant");
    app.keys("Enter");
    app.await_turn();
    assert!(app.focused().unwrap().starts_with("You, hole 2: 2 beans"));
}

#[test]
fn a_kalah_player_gets_kalahs_title_lesson_and_records() {
    let mut app = TestApp::new(
        "play kalah --players human,level:1 --board 0,0,0,0,0,1,0,0,0,0,0,1 --scores 20,9 --speed instant",
    );
    assert!(app.shows("Kalah") && !app.shows("Awarchi"));
    app.keys("h");
    app.expect("How to play Kalah");
    app.click("Take the lesson");
    app.keys("Enter Enter Enter");
    app.expect("in Kalah players capture only from their own side");
    app.keys("Esc 6");
    app.wait_for("Play again");
    app.keys("Esc e");
    app.click("Awarchi");
    app.expect("Finish a game of Awarchi");
    app.click("Kalah");
    app.expect("Won 21–10");
}
