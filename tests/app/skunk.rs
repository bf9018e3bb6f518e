use pips_core::rules::{Rules, Seat};

use crate::app::{TestApp, play_dice, wants_to_roll};

/// This seed's first roll has a single 1.
const SKUNKED: &str = "--seed 3";
/// This seed's first three rolls have none.
const SAFE: &str = "--seed 1";

#[test]
fn a_newcomer_plays_from_the_launcher_to_a_rematch() {
    let mut app = TestApp::new("--seed 1 --speed instant");
    for (key, next) in [
        ("1", "New to Skunk?"),
        ("2", "Who plays?"),
        ("2", "How good is HP?"),
        ("3", "Target score?"),
        ("1", "First to 100"),
    ] {
        app.keys(key);
        app.expect(next);
    }
    app.expect("Challenging");
    app.play_out(|app, position| app.key(if wants_to_roll(position) { "a" } else { "F" }));
    let winner = app.position().winners().unwrap()[0];
    app.expect(if winner == Seat::FIRST { "You won!" } else { "HP won!" });
    app.wait_for("your choices cost");
    app.keys("Space");
    assert_eq!((app.moves().as_str(), app.turn()), ("", Some(1)));
}

#[test]
fn two_players_are_not_asked_about_skill() {
    let mut app = TestApp::new("play skunk");
    app.keys("3");
    app.expect("Target score?");
    app.keys("Esc");
    app.expect("Who plays?");
}

#[test]
fn a_seed_gives_one_game_at_every_speed_and_frame_rate() {
    let games = [("instant", 30.0), ("fast", 12.0), ("normal", 9.0), ("fast", 60.0)].map(|(speed, rate)| {
        let mut app = TestApp::new(&format!(
            "play skunk --players human,random --target 100 --scores 60,60 --seed 9 --speed {speed}"
        ));
        app.set_frame_rate(rate);
        app.play_out(play_dice)
    });
    assert!(games[0].split(' ').count() > 8, "{}", games[0]);
    assert!(games.iter().all(|game| *game == games[0]), "{games:#?}");
}

#[test]
fn holding_a_key_rolls_once() {
    let mut app = TestApp::new(&format!("play skunk --players human,human --speed instant {SAFE}"));
    app.send_key("a", true, false);
    for _ in 0..60 {
        app.step();
        app.send_key("a", true, true);
    }
    assert_eq!(app.move_count(), 1);
}

#[test]
fn mashing_never_moves_for_the_next_player() {
    for (key, speed) in [("a", "normal"), ("f", "normal"), ("Space", "instant"), ("Enter", "instant")] {
        let mut app = TestApp::new(&format!("play skunk --players human,human --speed {speed} {SKUNKED}"));
        (0..60).for_each(|_| app.key(key));
        assert_eq!((app.move_count(), app.turn()), (1, Some(2)), "{key}");
        app.await_turn();
        app.keys("a");
        assert_eq!(app.move_count(), 2, "{key}");
    }
}

#[test]
fn the_press_that_skips_a_show_does_nothing_else() {
    for key in ["a", "h", "Esc"] {
        let mut app = TestApp::new(&format!("play skunk --players human,human {SKUNKED}"));
        app.keys("a");
        app.until("the show", |driver| driver.show().as_deref() == Some("SKUNK!"));
        app.keys(key);
        assert_eq!((app.show(), app.move_count(), app.screen().as_str()), (None, 1, "Table"));
    }
}

#[test]
fn rolling_again_in_mid_throw_lands_the_dice_and_throws() {
    let mut app = TestApp::new(&format!("play skunk --players human,human {SAFE}"));
    app.key("a");
    assert_eq!((app.phase().as_str(), app.move_count()), ("Animating", 1));
    app.key("a");
    app.await_turn();
    assert_eq!(app.move_count(), 2);
}

#[test]
fn passing_into_a_certain_loss_asks_first() {
    let mut app = TestApp::new("play skunk --players human,human --target 100 --scores 104,90 --turn 2 --pot 9");
    app.expect("Last turn: 6 more to win");
    app.keys("f");
    app.expect("Pass, and lose?");
    app.keys("Enter");
    assert_eq!(app.move_count(), 0);
    app.keys("f 2");
    app.until("the show", |driver| driver.show().as_deref() == Some("PLAYER 1 WON!"));
}

#[test]
fn a_win_in_hand_and_overtime_are_announced() {
    TestApp::new("play skunk --players average,human --target 100 --scores 50,95 --turn 2 --pot 9")
        .expect("Pass to win!");
    let mut app = TestApp::new("play skunk --players human,human --target 100 --scores 104,95 --turn 2 --pot 9");
    app.keys("f");
    app.until("the banner", |driver| driver.show().as_deref() == Some("Overtime"));
}

#[test]
fn myth_answers_to_its_name_and_changes_nothing() {
    let mut app = TestApp::new("play skunk --players human,average");
    app.type_text("myth");
    assert_eq!((app.show().as_deref(), app.screen().as_str()), (Some("MYTH"), "Table"));
    assert!(!app.shows("Speed"));
}

#[test]
fn quitting_asks_first() {
    let mut app = TestApp::new("play skunk --players human,average");
    app.keys("Esc");
    app.click("Quit");
    app.expect("Do you really want to quit?");
    app.wait(0.4);
    app.send_key("2", true, false);
    app.until("the exit", |driver| driver.has_quit());
}

#[test]
fn a_waiting_table_comes_to_rest() {
    let mut app = TestApp::new(&format!("play skunk --players human,average {SAFE}"));
    app.keys("a");
    assert!(app.is_moving());
    app.until("rest", |driver| !driver.is_moving());
    for _ in 0..60 {
        app.step();
        assert!(!app.is_moving());
    }
}

#[test]
fn the_pads_pass_button_passes_even_while_roll_has_the_focus() {
    let mut app = TestApp::new("play skunk --players human,human --pot 9");
    let pad = app.plug_in_pad();
    app.pad(pad, "Down", 0.0);
    assert_eq!(app.focused().as_deref(), Some("Roll"));
    app.pad(pad, "X", 0.0);
    assert_eq!(app.moves(), "pass");
}

#[test]
fn a_key_that_begins_the_secret_word_still_does_its_job() {
    let settings = br#"(version: 1, keys: {"hint": "M", "chances": "Y"})"#;
    let mut app = TestApp::with_files(&[("settings.ron", settings)], "play skunk --players human,average --pot 9");
    app.keys("m");
    app.wait_for("if you pass");
    app.keys("y");
    app.wait_for("Your chance to win");
}

#[test]
fn the_limit_on_moves_is_explained() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("moves.txt");
    std::fs::write(&file, "pass ".repeat(100_000)).unwrap();
    for (players, keys) in [("human,human", "a"), ("average,average", "")] {
        let mut app = TestApp::new(&format!("play skunk --players {players} --moves-file {}", file.display()));
        app.keys(keys);
        app.wait_for("A game has 100000 moves at most.");
        assert_eq!(app.move_count(), 100_000);
    }
}

#[test]
fn a_name_can_be_changed_from_skunks_own_menus() {
    let mut app = TestApp::with_files(&[("settings.ron", br#"(version: 1, names: ["Ann"])"#)], "play skunk");
    app.click("Names");
    app.wait(0.5);
    app.type_text("e");
    app.click("Done");
    app.keys("2 2 1");
    app.await_turn();
    assert!(app.texts().contains(&"Anne".to_owned()), "{:#?}", app.texts());
}
