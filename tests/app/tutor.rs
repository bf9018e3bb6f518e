use std::fs;

use pips_core::rules::{Game, Rules};

use crate::app::{TestApp, play_dice};

#[test]
fn each_lesson_is_offered_once_and_plays_through_to_the_set_up() {
    let mut app = TestApp::new("--speed instant");
    for (key, game) in [1, 2, 3, 4, 6].into_iter().zip(Game::ALL.map(Game::title)) {
        app.keys(&format!("{key} 1"));
        for _ in 0..12 {
            if app.screen() == "Table" {
                app.until("the next line", |driver| driver.phase() != "Animating");
                app.wait(0.2);
                let is_wanted =
                    |text: &str| ["Next", "Play", "Roll", "Pass", "Take"].iter().any(|start| text.starts_with(start));
                let wanted = app
                    .controls()
                    .into_iter()
                    .find(|control| is_wanted(&control.text) || control.text.contains("beans. "));
                app.activate(&wanted.unwrap());
            }
        }
        assert_eq!(app.screen(), format!("Setup({game})"));
        app.keys(&format!("Esc {key}"));
        assert_eq!(app.screen(), format!("Setup({game})"));
        app.keys("Esc");
    }
    assert!(!app.shows("Continue"));
}

#[test]
fn every_lesson_can_be_followed_with_the_keyboard() {
    let lessons = [
        ("1", "a a f Space Space a f Space"),
        ("2", "Enter Enter Enter Enter Enter"),
        ("3", "Space Space Space Enter Space Space"),
        ("4", "Enter Enter Enter Enter"),
        ("5", "Enter Enter Enter Enter"),
        ("6", "Enter Enter Enter"),
    ];
    for (game, keys) in lessons {
        let mut app = TestApp::new("--speed instant");
        app.keys(&format!("{game} 1 {keys}"));
        assert_eq!(app.move_count(), keys.split(' ').count(), "{game}");
        app.keys("Space");
        assert!(app.screen().starts_with("Setup"));
    }
}

#[test]
fn a_hint_gives_its_reason_and_marks_the_game() {
    let mut app = TestApp::new("play skunk --players human,average --scores 112,131 --pot 40");
    assert!(!app.shows("to win") && !app.shows("chance"));
    app.keys("i");
    app.wait_for("if you roll");
    app.expect("Pass: ");
    app.keys("c");
    app.expect("Your chance to win");
    let app = app.restart("");
    assert!(fs::read_to_string(app.data().join("saves/skunk.ron")).unwrap().contains("assisted: true"));
}

#[test]
fn an_estimate_says_that_it_is_one() {
    let mut app = TestApp::new("play awarchi --players human,level:1 --beans 5");
    app.keys("c 2");
    app.wait_for("Your expected lead (estimate)");

    let mut app = TestApp::new("play kalah --players human,level:1");
    app.keys("i");
    app.wait_for("Hole 3 gives another move: you can win by 8.");
    assert!(!app.texts().concat().contains("estimate"));
}

#[test]
fn a_review_steps_through_the_game_and_hands_it_back_uncounted() {
    let mut app = TestApp::new("play skunk --target 100 --players human,average --seed 1 --speed instant");
    let played = app.play_out(play_dice);
    let first: Vec<&str> = played.split(' ').take(3).collect();
    app.click("Review");
    app.wait_for("Turning points");
    assert_eq!(app.moves(), "");
    app.keys("Right Right Right");
    assert_eq!(app.moves(), first.join(" "));
    app.expect(&format!("3. You rolled {}", first[2]));
    app.click("Play");
    app.until("the end", |driver| driver.game().unwrap().1.turn().is_none());
    assert_eq!(app.moves(), played);
    app.keys("u");

    let retry = app.control("Retry").text;
    let length = retry.strip_prefix("Retry move ").map_or(app.move_count(), |number| number.parse().unwrap());
    app.click("Retry");
    app.wait_for("This game does not count");
    app.await_turn();
    assert!(app.moves().starts_with(&played.split(' ').take(length - 1).collect::<Vec<_>>().join(" ")));
    app.play_out(play_dice);
    let mut app = app.restart("");
    app.keys("e");
    app.wait_for("not counted");
    app.expect("HP (Average), 1,");
}

#[test]
fn a_pasted_game_opens_its_review_and_a_garbled_one_says_why_not() {
    let shared = include_str!("../fixtures/v1/shared.txt").lines().next().unwrap();
    let mut app = TestApp::new("");
    app.keys("e");
    app.click("Paste a game");
    app.send_key(&shared[..shared.len() - 3], true, false);
    app.keys("Enter");
    app.expect("That cannot be read");
    app.send_key(&shared[shared.len() - 3..], true, false);
    app.keys("Enter");
    app.wait_for("Before the first");
}

#[test]
fn the_lab_settles_a_duel_and_reruns_the_authors_table() {
    let mut app = TestApp::new("");
    app.keys("l");
    app.wait_for("Games played: 200,000");
    app.click("Author's table");
    app.click("Rerun");
    app.until("every line", |driver| driver.texts().iter().all(|text| !text.contains("–, –")) && !driver.is_moving());
    let line = app.texts().into_iter().find(|text| text.starts_with("2 v 5, 68.5%")).unwrap();
    let ours: f64 = line.split(", ").nth(2).unwrap().trim_end_matches('%').parse().unwrap();
    assert!((ours - 68.45).abs() < 2.0, "{line}");
    app.click("Perfect Skunk");
    app.expect("Pass at a pot of");
}

#[test]
fn the_chances_do_not_follow_the_player_into_the_next_game() {
    let mut app = TestApp::new("play skunk --players human,average");
    app.keys("c 2 Esc");
    app.click("Restart");
    app.wait(0.5);
    assert!(!app.shows("chance"));
    let app = app.restart("");
    assert!(fs::read_to_string(app.data().join("saves/skunk.ron")).unwrap().contains("assisted: false"));
}

#[test]
fn a_lesson_taken_in_mid_game_leads_back_to_that_game() {
    let mut app = TestApp::new("play awarchi --players human,human --moves 1");
    app.keys("h");
    app.click("Take the lesson");
    app.keys("Esc");
    assert_eq!(app.moves(), "1");
}

#[test]
fn the_chances_are_shown_only_after_a_question_while_a_medal_is_at_stake() {
    let mut app = TestApp::new("play skunk --target 100 --players human,easy --seed 1 --speed instant");
    let save = app.data().join("saves/skunk.ron");
    app.keys("c");
    app.wait_for("this game would earn no medal");
    app.click("Play for the medal");
    app.wait(1.0);
    assert!(!app.shows("Your chance to win") && fs::read_to_string(save).unwrap().contains("assisted: false"));
    app.keys("c 2");
    app.wait_for("Your chance to win");
    app.play_out(play_dice);
    app.wait_for("This game earns no medal");

    let mut between_people = TestApp::new("play skunk --players human,human");
    between_people.keys("c");
    between_people.wait_for("chance to win");
}
