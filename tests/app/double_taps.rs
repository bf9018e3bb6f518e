//! The second half of a double tap never answers what the first half opened.

use crate::app::{BREATH, TestApp, centre};

/// Taps a control, and once more at `second` as soon as that can be known.
fn double_tap(app: &mut TestApp, first: [f32; 2], second: [f32; 2]) {
    app.touch(first, 0.0);
    app.wait(0.1);
    app.touch(second, 0.0);
}

/// A point that lies in both rectangles.
fn overlap(a: [f32; 4], b: [f32; 4]) -> Option<[f32; 2]> {
    let (left, top, right, bottom) = (a[0].max(b[0]), a[1].max(b[1]), a[2].min(b[2]), a[3].min(b[3]));
    (right - left > 8.0 && bottom - top > 8.0).then_some([(left + right) / 2.0, (top + bottom) / 2.0])
}

/// Finds where the control that `open` chooses lies under one that it opens, and taps there twice.
fn assert_guarded(start: impl Fn() -> TestApp, open: &str, opened: &str) {
    let mut trial = start();
    let opener = trial.control(open);
    trial.tap(open);
    trial.wait(1.0);
    let mut answers = trial.widgets().into_iter().filter(|widget| widget.is_enabled);
    let spot = answers.find_map(|answer| overlap(opener.bounds, answer.bounds)).expect("an answer under the finger");

    let mut app = start();
    app.wait(BREATH);
    double_tap(&mut app, spot, spot);
    app.wait(1.0);
    app.expect(opened);
    app.touch(spot, 0.0);
    app.wait(0.3);
    assert!(!app.shows(opened), "a later tap does answer it");
}

#[test]
fn a_double_tap_on_a_card_does_not_answer_its_question() {
    assert_guarded(|| TestApp::new("--size 390x844"), "Oware", "New to Oware?");
}

#[test]
fn a_double_tap_on_the_last_move_does_not_answer_the_result() {
    let last_move = "play euclid --players human,easy --piles 4,4 --speed instant --size 1280x720";
    let mut trial = TestApp::new(last_move);
    trial.keys("Enter");
    trial.wait(1.0);
    let review = centre(&trial.control("Review"));

    // A scene of our own puts the button for the move just there.
    let moved = format!(r#"(name: "take", at: ({}, {}), size: (80, 50)), (name: "spare","#, review[0], review[1]);
    let scene = include_str!("../../scenes/euclid.ron").replacen(r#"(name: "take","#, &moved, 1);
    let manifest = r#"(version: 1, scenes: {"euclid": "euclid.ron"})"#;
    let files = [("packs/mine/pack.ron", manifest.as_bytes()), ("packs/mine/euclid.ron", scene.as_bytes())];
    assert_guarded(|| TestApp::with_files(&files, &format!("{last_move} --pack mine")), "Take", "You won!");
}

#[test]
fn reset_is_not_answered_by_a_double_tap_or_a_double_enter() {
    let mut app = TestApp::new("");
    app.keys("e");
    app.wait(BREATH);
    let reset = centre(&app.control("Reset"));
    double_tap(&mut app, reset, reset);
    app.expect("Reset the records?");

    app.keys("Esc");
    while app.focused().as_deref() != Some("Reset…") {
        app.keys("Tab");
    }
    app.wait(BREATH);
    app.key("Enter");
    app.key("Enter");
    app.expect("Reset the records?");
    app.keys("Enter");
    assert_eq!(app.screen(), "Records");
}

#[test]
fn a_doubled_digit_does_not_replace_a_saved_game() {
    let mut app = TestApp::new("play skunk --players human,human --moves pass").restart("");
    app.click("New game of Skunk");
    app.keys("3 2");
    app.key("2");
    app.expect("Replace your game?");
}

#[test]
fn a_quick_tap_somewhere_else_is_no_double_tap() {
    let mut trial = TestApp::new("");
    let card = centre(&trial.control("Skunk"));
    trial.keys("1");
    trial.wait(1.0);
    let answer = centre(&trial.control("Just play"));

    let mut app = TestApp::new("");
    double_tap(&mut app, card, answer);
    app.expect("Who plays?");
}
