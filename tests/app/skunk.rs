use pips_core::rules::{Rules, Seat};

use crate::sitting::{Sitting, play_dice, wants_to_roll};

/// This seed's first roll has a single 1.
const SKUNKED: &str = "--seed 3";
/// This seed's first three rolls have none.
const SAFE: &str = "--seed 1";

#[test]
fn a_newcomer_plays_from_the_launcher_to_a_rematch() {
    let mut sitting = Sitting::new("--seed 1 --speed instant");
    for (key, next) in [
        ("1", "New to Skunk?"),
        ("2", "Who plays?"),
        ("2", "How good is HP?"),
        ("3", "Target score?"),
        ("1", "First to 100"),
    ] {
        sitting.keys(key);
        sitting.expect(next);
    }
    sitting.expect("Challenging");
    sitting.play_out(|sitting, position| sitting.key(if wants_to_roll(position) { "a" } else { "F" }));
    let winner = sitting.position().winners().unwrap()[0];
    sitting.expect(if winner == Seat::FIRST { "You won!" } else { "HP won!" });
    sitting.wait_for("your choices cost");
    sitting.keys("Space");
    assert_eq!((sitting.moves().as_str(), sitting.turn()), ("", Some(1)));
}

#[test]
fn two_players_are_not_asked_about_skill() {
    let mut sitting = Sitting::new("play skunk");
    sitting.keys("3");
    sitting.expect("Target score?");
    sitting.keys("Esc");
    sitting.expect("Who plays?");
}

#[test]
fn a_seed_gives_one_game_at_every_speed_and_frame_rate() {
    let games = [("instant", 30.0), ("fast", 12.0), ("normal", 9.0), ("fast", 60.0)].map(|(speed, rate)| {
        let mut sitting = Sitting::new(&format!(
            "play skunk --players human,random --target 100 --scores 60,60 --seed 9 --speed {speed}"
        ));
        sitting.set_frame_rate(rate);
        sitting.play_out(play_dice)
    });
    assert!(games[0].split(' ').count() > 8, "{}", games[0]);
    assert!(games.iter().all(|game| *game == games[0]), "{games:#?}");
}

#[test]
fn holding_a_key_rolls_once() {
    let mut sitting = Sitting::new(&format!("play skunk --players human,human --speed instant {SAFE}"));
    sitting.send_key("a", true, false);
    for _ in 0..60 {
        sitting.step();
        sitting.send_key("a", true, true);
    }
    assert_eq!(sitting.move_count(), 1);
}

#[test]
fn mashing_never_moves_for_the_next_player() {
    for (key, speed) in [("a", "normal"), ("f", "normal"), ("Space", "instant"), ("Enter", "instant")] {
        let mut sitting = Sitting::new(&format!("play skunk --players human,human --speed {speed} {SKUNKED}"));
        (0..60).for_each(|_| sitting.key(key));
        assert_eq!((sitting.move_count(), sitting.turn()), (1, Some(2)), "{key}");
        sitting.await_turn();
        sitting.keys("a");
        assert_eq!(sitting.move_count(), 2, "{key}");
    }
}

#[test]
fn the_press_that_skips_a_show_does_nothing_else() {
    for key in ["a", "h", "Esc"] {
        let mut sitting = Sitting::new(&format!("play skunk --players human,human {SKUNKED}"));
        sitting.keys("a");
        sitting.until("the show", |driver| driver.show().as_deref() == Some("SKUNK!"));
        sitting.keys(key);
        assert_eq!((sitting.show(), sitting.move_count(), sitting.screen().as_str()), (None, 1, "Table"));
    }
}

#[test]
fn rolling_again_in_mid_throw_lands_the_dice_and_throws() {
    let mut sitting = Sitting::new(&format!("play skunk --players human,human {SAFE}"));
    sitting.key("a");
    assert_eq!((sitting.phase().as_str(), sitting.move_count()), ("Animating", 1));
    sitting.key("a");
    sitting.await_turn();
    assert_eq!(sitting.move_count(), 2);
}

#[test]
fn passing_into_a_certain_loss_asks_first() {
    let mut sitting = Sitting::new("play skunk --players human,human --target 100 --scores 104,90 --turn 2 --pot 9");
    sitting.expect("Last turn: 6 more to win");
    sitting.keys("f");
    sitting.expect("Pass, and lose?");
    sitting.keys("Enter");
    assert_eq!(sitting.move_count(), 0);
    sitting.keys("f 2");
    sitting.until("the show", |driver| driver.show().as_deref() == Some("PLAYER 1 WON!"));
}

#[test]
fn a_win_in_hand_and_overtime_are_announced() {
    Sitting::new("play skunk --players average,human --target 100 --scores 50,95 --turn 2 --pot 9")
        .expect("Pass to win!");
    let mut sitting = Sitting::new("play skunk --players human,human --target 100 --scores 104,95 --turn 2 --pot 9");
    sitting.keys("f");
    sitting.until("the banner", |driver| driver.show().as_deref() == Some("Overtime"));
}

#[test]
fn myth_answers_to_its_name_and_changes_nothing() {
    let mut sitting = Sitting::new("play skunk --players human,average");
    sitting.type_text("myth");
    assert_eq!((sitting.show().as_deref(), sitting.screen().as_str()), (Some("MYTH"), "Table"));
    assert!(!sitting.shows("Speed"));
}

#[test]
fn quitting_asks_first() {
    let mut sitting = Sitting::new("play skunk --players human,average");
    sitting.keys("Esc");
    sitting.click("Quit");
    sitting.expect("Do you really want to quit?");
    sitting.wait(0.4);
    sitting.send_key("2", true, false);
    sitting.until("the exit", |driver| driver.has_quit());
}

#[test]
fn a_waiting_table_comes_to_rest() {
    let mut sitting = Sitting::new(&format!("play skunk --players human,average {SAFE}"));
    sitting.keys("a");
    assert!(sitting.is_moving());
    sitting.until("rest", |driver| !driver.is_moving());
    for _ in 0..60 {
        sitting.step();
        assert!(!sitting.is_moving());
    }
}

#[test]
fn the_pads_pass_button_passes_even_while_roll_has_the_focus() {
    let mut sitting = Sitting::new("play skunk --players human,human --pot 9");
    let pad = sitting.plug_in_pad();
    sitting.pad(pad, "Down", 0.0);
    assert_eq!(sitting.focused().as_deref(), Some("Roll"));
    sitting.pad(pad, "X", 0.0);
    assert_eq!(sitting.moves(), "pass");
}

#[test]
fn a_key_that_begins_the_secret_word_still_does_its_job() {
    let settings = br#"(version: 1, keys: {"hint": "M", "chances": "Y"})"#;
    let mut sitting = Sitting::with_files(&[("settings.ron", settings)], "play skunk --players human,average --pot 9");
    sitting.keys("m");
    sitting.wait_for("if you pass");
    sitting.keys("y");
    sitting.wait_for("Your chance to win");
}

#[test]
fn the_limit_on_moves_is_explained() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("moves.txt");
    std::fs::write(&file, "pass ".repeat(100_000)).unwrap();
    for (players, keys) in [("human,human", "a"), ("average,average", "")] {
        let mut sitting = Sitting::new(&format!("play skunk --players {players} --moves-file {}", file.display()));
        sitting.keys(keys);
        sitting.wait_for("A game has 100000 moves at most.");
        assert_eq!(sitting.move_count(), 100_000);
    }
}

#[test]
fn a_name_can_be_changed_from_skunks_own_menus() {
    let mut sitting = Sitting::with_files(&[("settings.ron", br#"(version: 1, names: ["Ann"])"#)], "play skunk");
    sitting.click("Names");
    sitting.wait(0.5);
    sitting.type_text("e");
    sitting.click("Done");
    sitting.keys("2 2 1");
    sitting.await_turn();
    assert!(sitting.texts().contains(&"Anne".to_owned()), "{:#?}", sitting.texts());
}
