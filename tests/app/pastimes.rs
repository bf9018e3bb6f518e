//! The ladder, the cup and the puzzles, played through.

use pips_core::ai::analyze;
use pips_core::rules::{Choice, Position, Rules};

use crate::sitting::Sitting;

fn choose(sitting: &mut Sitting, choice: Choice) {
    let is_dicegame = matches!(sitting.position(), Position::Dicegame(_));
    sitting.keys(&match choice {
        Choice::Roll => "a".into(),
        Choice::Pass if is_dicegame => "Enter".into(),
        Choice::Pass => "f".into(),
        Choice::Take(multiple) => {
            format!("{} Space", Vec::from_iter(multiple.to_string().chars().map(String::from)).join(" "))
        }
        other => other.to_string(),
    });
}

fn play_well(sitting: &mut Sitting, position: Position) {
    choose(sitting, analyze(&position).best()[0]);
}

fn open(arguments: &str, page: &str) -> Sitting {
    let mut sitting = Sitting::new(arguments);
    sitting.click(page);
    sitting.wait(0.5);
    sitting
}

/// Plays the best moves until the puzzle says that it is solved.
fn solve(sitting: &mut Sitting) {
    for _ in 0..1000 {
        if sitting.shows("Solved!") {
            return;
        }
        sitting.wait(0.5);
        if sitting.phase() == "Choosing" && !sitting.shows("Solved!") {
            let position = sitting.position();
            play_well(sitting, position);
            sitting.wait(1.0);
        }
    }
    panic!("the puzzle is never solved: {:#?}", sitting.texts());
}

#[test]
fn beating_a_rival_earns_both_medals_and_introduces_the_next() {
    let mut sitting = open("--speed instant --seed 1", "Rivals");
    sitting.click("Euclid");
    sitting.expect("Computer (Timid). Beat Computer (Greedy) first.");
    sitting.click("Computer (Greedy). Always takes the most");
    sitting.wait_for("I start");
    let position = sitting.position();
    sitting.keys(if analyze(&position).value() == Some(1.0) { "1" } else { "2" });
    sitting.play_out(play_well);
    sitting.wait_for("You beat Computer (Greedy)");
    sitting.click("Next rival: Computer (Timid)");
    sitting.wait_for("Your skill: 100 of 100");
    sitting.expect("Won 1, lost 0. Medal: Beaten. Medal: Well played");

    let mut sitting = sitting.restart("");
    sitting.keys("r");
    sitting.click("Euclid");
    sitting.control("Computer (Timid). Always takes the fewest");
}

#[test]
fn the_days_puzzles_are_solved_one_after_another_and_begin_a_streak() {
    let mut sitting = open("--speed instant", "Daily puzzles");
    sitting.click("Skunk: New");
    for way_on in ["Next", "Next", "Next", "Next", "Done"] {
        sitting.wait_for("'s puzzle");
        solve(&mut sitting);
        sitting.click(way_on);
    }
    sitting.wait_for("Streak: 1 day");
    assert_eq!(sitting.texts().iter().filter(|text| text.ends_with("Solved at the first try")).count(), 5);
    assert!(!sitting.data().join("saves").exists() && !sitting.data().join("games").exists());
    sitting.restart("").expect("streak 1");
}

#[test]
fn a_wrong_hole_is_not_played_and_the_puzzle_can_be_explained_and_tried_again() {
    let mut sitting = open("--speed instant", "Daily puzzles");
    sitting.tap("Awarchi: New");
    sitting.wait_for("only one move does it");
    let position = sitting.position();
    let best = analyze(&position).best()[0];
    choose(&mut sitting, position.choices().into_iter().find(|&choice| choice != best).unwrap());
    sitting.wait_for("lets the win go");
    assert_eq!(sitting.moves(), "");
    sitting.step();
    assert!(!sitting.shows("Your turn"), "{:#?}", sitting.texts());
    sitting.tap("Explain");
    sitting.wait_for("you can win by");
    sitting.tap("Try again");
    solve(&mut sitting);
    sitting.keys("Esc");
    sitting.wait_for("Awarchi: Solved at try 2");
}

#[test]
fn a_mistake_comes_back_until_it_is_put_right_at_the_first_try() {
    let save = r#"(version: 1, id: 5, date: "2026-12-25T18:40:00Z", start: Euclid(piles: (17, 5), turn: 1),
        players: ["human", "perfect"], seed: 1, assisted: false, counts: true, moves: "")"#;
    let mut sitting = Sitting::with_files(&[("saves/euclid.ron", save.as_bytes())], "play euclid --speed instant");
    sitting.keys("1 3 Space");
    sitting.play_out(play_well);
    sitting.until("the review", |driver| !driver.texts().iter().any(|text| text.starts_with("Going over")));
    sitting.wait(0.5);
    let mut sitting = sitting.restart("--speed instant");
    sitting.keys("d");
    for (tries, left) in [(&[3, 2][..], "Your mistakes (1)"), (&[2], "Your mistakes (0)")] {
        sitting.click("Your mistakes (1)");
        for &multiple in tries {
            sitting.wait_for("You went wrong here");
            choose(&mut sitting, Choice::Take(multiple));
            sitting.wait_for("Try again");
            sitting.click(if multiple == 2 { "Done" } else { "Try again" });
        }
        sitting.wait_for(left);
    }
}

#[test]
fn a_cup_for_four_is_played_to_its_trophy_through_a_restart_and_leaves_a_save_alone() {
    let mut sitting = Sitting::new("play skunk --players human,easy --moves 4-4").restart("--speed fast --seed 2");
    sitting.keys("c");
    sitting.click("Start");
    let mut has_restarted = false;
    while !sitting.shows("the cup!") {
        sitting.until("a game for the player", |driver| {
            driver.widgets().iter().any(|widget| widget.is_enabled && ["Play", "Continue"].contains(&&*widget.text))
        });
        sitting.keys("Enter");
        sitting.until("the table", |driver| driver.screen() == "Table");
        if !std::mem::replace(&mut has_restarted, true) {
            sitting.await_turn();
            sitting.keys("a");
            sitting = sitting.restart("--speed fast");
            sitting.click("Resume cup");
            continue;
        }
        let (mut saw_trophy, mut patience) = (false, 0..5000);
        while sitting.phase() != "Over" {
            saw_trophy |= sitting.show_kind() == Some("trophy");
            let position = sitting.position();
            if sitting.phase() == "Choosing" {
                play_well(&mut sitting, position)
            } else {
                sitting.wait(0.2)
            }
            assert!(patience.next().is_some(), "the game never ends: {:#?}", sitting.texts());
        }
        let game = sitting.position().game().title();
        sitting.wait_for("Cup points: ");
        assert!(!sitting.shows("Games, Total"), "a group's totals leave the cup out");
        sitting.click("Standings");
        sitting.wait_for("Place 1: ");
        sitting.until("the rivals' next game", |driver| {
            driver.widgets().iter().any(|widget| widget.is_enabled && ["Play", "Done"].contains(&&*widget.text))
        });
        assert!(
            sitting.texts().iter().any(|text| text.starts_with(game) && text.contains("You")),
            "{:#?}",
            sitting.texts()
        );
        assert_eq!(saw_trophy, sitting.shows("the cup!"));
    }
    sitting.click("Done");
    sitting.wait_for("Continue · 0");
    sitting.click("Records");
    sitting.wait_for("No game counts here yet");
    assert!(
        sitting.shows(" · cup") && sitting.shows("v Pip (Terribly easy)") && !sitting.shows("HP"),
        "{:#?}",
        sitting.texts()
    );
}

#[test]
fn an_export_that_is_dropped_on_the_window_is_imported() {
    let mut old = Sitting::new("play dicegame --players human,easy --moves 4-4").restart("");
    old.wait(1.0);
    let file = old.data().join("all.zip");
    let mut export = std::process::Command::new(env!("CARGO_BIN_EXE_pips-and-pebbles"));
    assert!(export.arg("export").arg(&file).arg("--data-dir").arg(old.data()).output().unwrap().status.success());

    let mut sitting = Sitting::new("");
    sitting.drop_file(&file);
    sitting.wait_for("and 1 in progress");
    sitting.expect("Continue · ");
}

#[test]
fn a_pad_and_a_finger_reach_the_calendars_days() {
    let mut sitting = open("--size 360x640", "Puzzles");
    let pad = sitting.plug_in_pad();
    for _ in 0..30 {
        if !sitting.focused().is_some_and(|text| text.contains(". Solved: ")) {
            sitting.pad(pad, "Down", 0.0);
            sitting.wait(0.4);
        }
    }
    let day = sitting.focused().unwrap();
    let [left, top, right, bottom] = sitting.control(&day).bounds;
    assert!((right - left).min(bottom - top) >= 44.0, "{day}: {left} to {right}, {top} to {bottom}");
    sitting.pad(pad, "A", 0.0);
    sitting.wait(0.4);
    assert!(sitting.texts().contains(&day.replace(". Solved: 0", "")), "{day}: {:#?}", sitting.texts());
}

#[test]
fn a_puzzle_names_its_game_and_goal_and_leads_to_the_rules_and_back_from_their_lesson() {
    let mut sitting = open("", "Daily puzzles");
    sitting.click("Skunk: New");
    sitting.wait_for("Skunk · First to ");
    sitting.click("Rules");
    sitting.click("Take the lesson");
    sitting.click("Skip");
    sitting.wait(0.5);
    assert_eq!(sitting.screen(), "Puzzles");
}

/// A cup of four whose last game, of Dicegame, is at its very last choice: the player's, with a pot of 7.
fn last_choice_of_a_cup(scores: &str) -> Sitting {
    let cup = format!(
        r#"(version: 1, seed: 1, entrants: [Rival(0), Rival(1), Rival(2), Person("")], games: ["dicegame"], results: [],
            playing: (version: 1, id: 9, date: "2026-12-25T18:40:00Z", seed: 1, assisted: false, counts: false, moves: "",
                start: Dicegame(round: 10, scores: [{scores}], turn: 4, point: 7, pot: 7),
                players: ["hold:12", "easy", "hold:45", "human"]))"#
    );
    let mut sitting = Sitting::with_files(&[("cup.ron", cup.as_bytes())], "--speed instant");
    sitting.click("Resume cup");
    sitting.wait_for("each place earns points: 3, 2, 1 and 0");
    sitting.click("Continue");
    sitting.await_turn();
    sitting
}

#[test]
fn in_the_cup_only_a_pass_that_comes_last_is_questioned() {
    let mut sitting = last_choice_of_a_cup("200, 100, 50, 150");
    sitting.expect("Four players");
    sitting.keys("Enter");
    sitting.wait_for("Cup points: Pip +3, Clover +1, Bramble +0 and You +2");

    let mut sitting = last_choice_of_a_cup("200, 100, 50, 20");
    sitting.keys("Enter");
    sitting.wait_for("Pass, and come last?");
}

#[test]
fn a_lesson_taken_in_the_cup_leads_back_to_the_cup() {
    let mut sitting = last_choice_of_a_cup("200, 100, 50, 150");
    sitting.keys("h");
    sitting.click("Take the lesson");
    sitting.click("Skip");
    sitting.wait(0.5);
    assert_eq!(sitting.screen(), "Cup");
}

#[test]
fn a_cup_of_three_introduces_its_guest() {
    let mut sitting = open("", "Cup");
    assert!(!sitting.shows("guest"));
    sitting.click("Players: 4");
    sitting.click("Players: 2");
    sitting.wait_for("Bramble joins the games for two as a guest");
    sitting.click("Start");
    sitting.wait_for("Next is Skunk");
    sitting.expect("Bramble joins the games for two as a guest");
}

#[test]
fn an_import_that_was_cut_short_is_announced_at_the_next_start_and_only_then() {
    let mut sitting = Sitting::with_files(&[("importing.ron", b"(version: 1)")], "play skunk");
    sitting.wait_for("An import was cut short");
    sitting.click("Not now");
    sitting.wait(0.5);
    assert_eq!(sitting.screen(), "Setup(Skunk)");
    assert_eq!(sitting.restart("").screen(), "Launcher");
}
