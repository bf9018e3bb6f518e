use std::fs;

use pips_core::rules::Rules;

use crate::sitting::{Sitting, play_dice};

#[test]
fn each_lesson_is_offered_once_and_plays_through_to_the_set_up() {
    let mut sitting = Sitting::new("--speed instant");
    for (key, game) in [("1", "Skunk"), ("2", "Euclid"), ("3", "Dicegame"), ("4", "Awarchi"), ("5", "Oware")] {
        sitting.keys(&format!("{key} 1"));
        for _ in 0..12 {
            if sitting.screen() == "Table" {
                sitting.until("the next line", |driver| driver.phase() != "Animating");
                sitting.wait(0.2);
                let is_wanted =
                    |text: &str| ["Next", "Play", "Roll", "Pass", "Take"].iter().any(|start| text.starts_with(start));
                let wanted = sitting
                    .widgets()
                    .into_iter()
                    .find(|widget| widget.is_enabled && (is_wanted(&widget.text) || widget.text.contains("beans. ")));
                sitting.activate(&wanted.unwrap());
            }
        }
        assert_eq!(sitting.screen(), format!("Setup({game})"));
        sitting.keys(&format!("Esc {key}"));
        assert_eq!(sitting.screen(), format!("Setup({game})"));
        sitting.keys("Esc");
    }
    assert!(!sitting.shows("Continue"));
}

#[test]
fn every_lesson_can_be_followed_with_the_keyboard() {
    let lessons = [
        ("1", "a a f Space Space a f Space"),
        ("2", "Enter Enter Enter Enter Enter"),
        ("3", "Space Space Space Enter Space Space"),
        ("4", "Enter Enter Enter Enter"),
        ("5", "Enter Enter Enter"),
    ];
    for (game, keys) in lessons {
        let mut sitting = Sitting::new("--speed instant");
        sitting.keys(&format!("{game} 1 {keys}"));
        assert_eq!(sitting.move_count(), keys.split(' ').count(), "{game}");
        sitting.keys("Space");
        assert!(sitting.screen().starts_with("Setup"));
    }
}

#[test]
fn a_hint_gives_its_reason_and_marks_the_game() {
    let mut sitting = Sitting::new("play skunk --players human,average --scores 112,131 --pot 40");
    assert!(!sitting.shows("to win") && !sitting.shows("chance"));
    sitting.keys("i");
    sitting.wait_for("if you roll");
    sitting.expect("Pass: ");
    sitting.keys("c");
    sitting.expect("Your chance to win");
    let sitting = sitting.restart("");
    assert!(fs::read_to_string(sitting.data().join("saves/skunk.ron")).unwrap().contains("assisted: true"));
}

#[test]
fn an_estimate_says_that_it_is_one() {
    let mut sitting = Sitting::new("play awarchi --players human,level:1 --beans 5");
    sitting.keys("c 2");
    sitting.wait_for("Your expected lead (estimate)");

    let mut sitting = Sitting::new("play kalah --players human,level:1");
    sitting.keys("i");
    sitting.wait_for("Hole 3 gives another move: you can win by 8.");
    assert!(!sitting.texts().concat().contains("estimate"));
}

#[test]
fn a_review_steps_through_the_game_and_hands_it_back_uncounted() {
    let mut sitting = Sitting::new("play skunk --target 100 --players human,average --seed 1 --speed instant");
    let played = sitting.play_out(play_dice);
    let first: Vec<&str> = played.split(' ').take(3).collect();
    sitting.click("Review");
    sitting.wait_for("Turning points");
    assert_eq!(sitting.moves(), "");
    sitting.keys("Right Right Right");
    assert_eq!(sitting.moves(), first.join(" "));
    sitting.expect(&format!("3. You rolled {}", first[2]));
    sitting.click("Play");
    sitting.until("the end", |driver| driver.game().unwrap().1.turn().is_none());
    assert_eq!(sitting.moves(), played);
    sitting.keys("u");

    let retry = sitting.control("Retry").text;
    let length = retry.strip_prefix("Retry move ").map_or(sitting.move_count(), |number| number.parse().unwrap());
    sitting.click("Retry");
    sitting.wait_for("This game does not count");
    sitting.await_turn();
    assert!(sitting.moves().starts_with(&played.split(' ').take(length - 1).collect::<Vec<_>>().join(" ")));
    sitting.play_out(play_dice);
    let mut sitting = sitting.restart("");
    sitting.keys("e");
    sitting.wait_for("not counted");
    sitting.expect("HP (Average), 1,");
}

#[test]
fn a_pasted_game_opens_its_review_and_a_garbled_one_says_why_not() {
    let shared = include_str!("../fixtures/v1/shared.txt").lines().next().unwrap();
    let mut sitting = Sitting::new("");
    sitting.keys("e");
    sitting.click("Paste a game");
    sitting.send_key(&shared[..shared.len() - 3], true, false);
    sitting.keys("Enter");
    sitting.expect("That cannot be read");
    sitting.send_key(&shared[shared.len() - 3..], true, false);
    sitting.keys("Enter");
    sitting.wait_for("Before the first");
}

#[test]
fn the_lab_settles_a_duel_and_reruns_the_authors_table() {
    let mut sitting = Sitting::new("");
    sitting.keys("l");
    sitting.wait_for("Games played: 200,000");
    sitting.click("Author's table");
    sitting.click("Rerun");
    sitting
        .until("every line", |driver| driver.texts().iter().all(|text| !text.contains("–, –")) && !driver.is_moving());
    let line = sitting.texts().into_iter().find(|text| text.starts_with("2 v 5, 68.5%")).unwrap();
    let ours: f64 = line.split(", ").nth(2).unwrap().trim_end_matches('%').parse().unwrap();
    assert!((ours - 68.45).abs() < 2.0, "{line}");
    sitting.click("Perfect Skunk");
    sitting.expect("Pass at a pot of");
}

#[test]
fn the_chances_do_not_follow_the_player_into_the_next_game() {
    let mut sitting = Sitting::new("play skunk --players human,average");
    sitting.keys("c 2 Esc");
    sitting.click("Restart");
    sitting.wait(0.5);
    assert!(!sitting.shows("chance"));
    let sitting = sitting.restart("");
    assert!(fs::read_to_string(sitting.data().join("saves/skunk.ron")).unwrap().contains("assisted: false"));
}

#[test]
fn a_lesson_taken_in_mid_game_leads_back_to_that_game() {
    let mut sitting = Sitting::new("play awarchi --players human,human --moves 1");
    sitting.keys("h");
    sitting.click("Take the lesson");
    sitting.keys("Esc Enter");
    assert_eq!(sitting.moves(), "1");
}

#[test]
fn the_chances_are_shown_only_after_a_question_while_a_medal_is_at_stake() {
    let mut sitting = Sitting::new("play skunk --target 100 --players human,easy --seed 1 --speed instant");
    let save = sitting.data().join("saves/skunk.ron");
    sitting.keys("c");
    sitting.wait_for("this game would earn no medal");
    sitting.click("Play for the medal");
    sitting.wait(1.0);
    assert!(!sitting.shows("Your chance to win") && fs::read_to_string(save).unwrap().contains("assisted: false"));
    sitting.keys("c 2");
    sitting.wait_for("Your chance to win");
    sitting.play_out(play_dice);
    sitting.wait_for("This game earns no medal");

    let mut between_people = Sitting::new("play skunk --players human,human");
    between_people.keys("c");
    between_people.wait_for("chance to win");
}
