use pips_core::rules::Rules;

use crate::app::{TestApp, centre};

fn at(board: &str, rest: &str) -> TestApp {
    TestApp::new(&format!("play oware --players human,human --board {board} {rest}"))
}

#[test]
fn a_whole_game_keeps_every_bean_where_the_record_says() {
    let mut app = TestApp::new("play oware --players human,level:4 --seed 1 --speed fast");
    app.set_frame_rate(15.0);
    app.play_out(|app, position| app.key(&position.choices()[0].to_string()));
    assert_eq!(app.sprites("bean").len(), 48);
    app.expect("Bramble won!");
}

#[test]
fn a_preview_tells_of_a_chain_a_grand_slam_and_a_hole_that_does_not_feed() {
    for (board, hole, line) in [
        ("1,0,0,0,0,5,1,3,1,2,1,4", 6, "5 beans. Captures a chain of 3 holes: 7 in all"),
        ("2,0,0,0,0,2,1,2,0,0,0,0", 6, "2 beans. Would take all, so captures nothing"),
        (
            "1,0,3,0,2,1,0,0,0,0,0,0",
            3,
            "The other side is empty and you must sow into it, but hole 3 does not reach it.",
        ),
    ] {
        let mut app = at(board, "");
        let hole = centre(&app.control(&format!("Player 1, hole {hole}")));
        app.mouse(hole, false);
        app.expect(line);
    }
}

#[test]
fn a_key_for_a_hole_that_does_not_feed_is_refused_with_the_reason() {
    let mut app = at("1,0,3,0,2,1,0,0,0,0,0,0", "");
    app.keys("1");
    app.expect("must sow into it, but hole 1");
    assert_eq!(app.move_count(), 0);
}

#[test]
fn each_surprising_rule_explains_itself_when_it_bites() {
    for (board, rest, key, note) in [
        ("1,0,0,0,0,5,1,3,1,2,1,4", "--scores 14,16", "6", "A capture runs backwards"),
        ("0,0,12,0,0,1,4,4,4,4,4,4", "", "3", "go right round the board"),
        ("2,0,0,0,0,2,1,2,0,0,0,0", "", "6", "is a grand slam"),
        ("0,0,0,0,0,1,3,0,0,0,0,3", "", "6", "must choose a hole that sows into it"),
        ("2,0,0,0,0,1,1,5,0,0,3,0", "--scores 23,13", "6", "cannot be caught"),
        ("0,0,0,0,0,1,0,1,0,0,0,0", "--scores 23,23", "6", "If no move can reach"),
        ("0,0,0,0,0,1,0,0,0,0,0,1", "--scores 23,23 --moves FfAaBbCcDdE", "5", "the same position comes round"),
    ] {
        let mut app = at(board, rest);
        app.keys(key);
        app.wait_for(note);
    }
}

#[test]
fn a_rule_is_explained_only_once() {
    let start = "play oware --players human,human --board 2,0,0,0,0,2,1,2,0,0,0,0";
    let mut app = TestApp::new(start);
    app.keys("6");
    app.wait_for("is a grand slam");
    app.wait(2.0);
    let mut app = app.restart(start);
    app.keys("6");
    app.wait_for("so it captures nothing");
    app.wait(0.3);
    assert!(!app.shows("is a grand slam"));
}

#[test]
fn a_lone_person_has_the_near_row_in_either_seat() {
    for game in ["oware", "awarchi"] {
        for (size, axis, near_is_greater) in [("1280x720", 1, true), ("390x844", 0, false)] {
            let [first, second] = ["human,level:1", "level:1,human --moves 1"].map(|players| {
                let mut app = TestApp::new(&format!("play {game} --size {size} --players {players}"));
                let own = crate::app::centre(&app.control("You, hole 2"));
                let holes = app.widgets().into_iter().filter(|widget| widget.text.contains(", hole 5"));
                let opposite = holes.map(|hole| crate::app::centre(&hole)).find(|at| at[1 - axis] == own[1 - axis]);
                assert_eq!(own[axis] > opposite.unwrap()[axis], near_is_greater, "{game} {size} {players}");
                own
            });
            assert_eq!(first, second, "{game} {size}");
        }
    }
}
