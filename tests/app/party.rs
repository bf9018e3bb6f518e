//! Party Skunk at one screen. The phones' tests are in `pips-online` and in `tests/web`.

use pips_core::rules::Rules;

use crate::app::TestApp;

const THREE: &str = "play party --players human:Ann,human:Bo,hold:10 --seed 4";

/// Presses Roll, and waits until the table takes choices again.
fn roll(app: &mut TestApp) {
    app.keys("a");
    app.wait(6.0);
}

fn sprayed(app: &mut TestApp) -> Vec<usize> {
    let mut characters =
        Vec::from_iter(app.frames("party_guest").into_iter().filter(|frame| frame % 4 == 3).map(|frame| frame / 4));
    characters.sort_unstable();
    characters
}

fn with_real_dice(arguments: &str) -> TestApp {
    TestApp::with_files(&[("settings.ron", b"(version: 1, party_real_dice: true)")], arguments)
}

#[test]
fn a_tap_can_be_taken_back_and_everyone_sits_together_before_the_roll() {
    let mut app = TestApp::new(&format!("{THREE} --moves 6-6"));
    app.click("Ann, standing");
    app.click("Bo, standing");
    app.expect("Bo, sitting, 12");
    app.click("Bo, sitting");
    assert_eq!(app.moves(), "6-6");
    roll(&mut app);
    let played = app.moves();
    assert!(played.starts_with("6-6 sit:1 sit:3 ") && app.move_count() == 4, "{played}");

    app.keys("u");
    app.wait(0.5);
    assert_eq!(app.moves(), "6-6");
    app.expect("Ann, sitting, 12");
    roll(&mut app);
    assert_eq!(app.moves(), played);
}

#[test]
fn real_dice_are_entered_and_the_skunk_sprays_exactly_those_who_stand() {
    let mut app = with_real_dice("play party --players human,human,human,human --scores 5,6,7,8 --moves 4-4");
    app.load_pictures();
    app.keys("2 4 a");
    app.wait_for("The first die");
    app.keys("6 u 1 1");
    while sprayed(&mut app).is_empty() {
        assert_ne!(app.moves(), "4-4 sit:2 sit:4");
        app.step();
    }
    assert_eq!(sprayed(&mut app), [0, 2]);
    app.wait(4.0);
    assert_eq!((app.moves().as_str(), app.position().scores()), ("4-4 sit:2 sit:4 1-1", vec![0, 14, 0, 16]));
    assert!(sprayed(&mut app).is_empty() && app.table_agrees_with_record());
}

#[test]
fn pasted_names_are_kept_and_a_party_goes_on_after_a_restart() {
    let mut app = TestApp::new("play party --seed 4");
    app.wait(0.5);
    if app.shows("Just play") {
        app.click("Just play");
    }
    app.click("Names");
    app.wait(0.5);
    app.paste(&(1..=39).map(|number| format!("Pupil {number}\r\n")).collect::<String>());
    app.wait(0.5);
    app.keys("Esc");
    app.click("Start");
    app.wait(1.0);
    assert_eq!(app.position().seats(), 40);
    while app.position().pot() == 0 {
        roll(&mut app);
    }
    app.click("Pupil 39, standing");
    roll(&mut app);
    let moves = app.moves();
    let mut app = app.restart("play party");
    app.wait(1.0);
    assert!(app.moves() == moves && moves.contains("sit:39"), "{moves}");
    assert!(std::fs::read_to_string(app.data().join("settings.ron")).unwrap().contains("Pupil 39"));
}

#[test]
fn the_host_renames_and_removes_in_mid_round() {
    let mut app = TestApp::new(&format!("{THREE} --moves 6-6,sit:2"));
    for label in ["Players", "Ann", "Remove", "Bo", "Name"] {
        app.click(label);
        app.wait(0.4);
    }
    app.keys("b Enter Esc");
    app.wait(0.5);
    app.expect("Bob, sitting, 12");
    assert_eq!((app.moves().as_str(), app.position().seats()), ("6-6 sit:1", 2));
}

#[test]
fn one_player_alone_plays_to_the_podium_and_the_lesson_with_a_pad() {
    let mut app = TestApp::new("play party --players human:Ann --round 5 --scores 30 --moves 6-6 --speed instant");
    let pad = app.plug_in_pad();
    for _ in 0..6 {
        if app.focused().is_some_and(|text| text.starts_with("Ann")) {
            break;
        }
        app.pad(pad, "Up", 0.1);
        app.wait(0.3);
    }
    app.pad(pad, "A", 0.1);
    app.wait(0.3);
    app.click("End the game");
    app.wait_for("What was luck");
    app.expect("You won");
    app.click("What was luck");
    // Staying was worth (25 × 50 + 10 × 30) / 36 = 43.06, against the 42 that sitting made.
    app.wait_for("-1.1, 42");
    app.click("What if?");
    app.wait_for("What if everyone had sat at 20?");
}

#[test]
fn the_lesson_is_played_to_its_end() {
    let mut app = TestApp::new(&format!("{THREE} --speed instant"));
    app.keys("h");
    app.click("Take the lesson");
    for key in ["a", "a", "1", "Space", "a", "1", "Space"] {
        app.wait(0.6);
        app.keys(key);
    }
    app.wait_for("At a real party");
    assert_eq!(app.position().scores(), [50, 0]);
}

#[test]
fn an_entered_roll_that_ends_the_game_is_confirmed_and_the_review_opens() {
    let mut app =
        with_real_dice("play party --players human,best,best,best,human --round 5 --moves 2-2 --speed instant");
    app.keys("a");
    app.wait_for("The first die");
    app.keys("1 3 u 4 1");
    assert_eq!(app.moves(), "2-2");
    app.click("End the game");
    app.wait_for("What was luck");
    app.click("Review");
    app.wait_for("Player 5: ");
    assert_eq!(app.screen(), "Table");
}
