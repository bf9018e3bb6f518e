//! The ladder, the cup and the puzzles, played through.

use pips_core::ai::analyze;
use pips_core::rules::{Choice, Position, Rules};

use crate::app::TestApp;

fn choose(app: &mut TestApp, choice: Choice) {
    let is_dicegame = matches!(app.position(), Position::Dicegame(_));
    let is_euclid = matches!(app.position(), Position::Euclid(_));
    app.keys(&match choice {
        Choice::ROLL => "a".into(),
        Choice::PASS if is_dicegame => "Enter".into(),
        Choice::PASS => "f".into(),
        take if is_euclid => format!("{} Space", Vec::from_iter(take.to_string().chars().map(String::from)).join(" ")),
        other => other.to_string(),
    });
}

fn play_well(app: &mut TestApp, position: Position) {
    choose(app, analyze(&position).best()[0]);
}

fn open(arguments: &str, page: &str) -> TestApp {
    let mut app = TestApp::new(arguments);
    app.click("Contests");
    app.click(page);
    app.wait(0.5);
    app
}

/// Plays the best moves until the puzzle says that it is solved.
fn solve(app: &mut TestApp) {
    for _ in 0..1000 {
        if app.shows("Solved!") {
            return;
        }
        app.wait(0.5);
        if app.phase() == "Choosing" && !app.shows("Solved!") {
            let position = app.position();
            play_well(app, position);
            app.wait(1.0);
        }
    }
    panic!("the puzzle is never solved: {:#?}", app.texts());
}

#[test]
fn beating_a_rival_earns_both_medals_and_introduces_the_next() {
    let mut app = open("--speed instant --seed 1", "Rivals");
    app.click("Euclid");
    app.expect("Computer (Timid). Beat Computer (Greedy) first.");
    app.click("Computer (Greedy). Always takes the most");
    app.wait_for("I start");
    let position = app.position();
    app.keys(if analyze(&position).value() == Some(1.0) { "1" } else { "2" });
    app.play_out(play_well);
    app.wait_for("You beat Computer (Greedy)");
    app.click("Next rival: Computer (Timid)");
    app.wait_for("I start");
    app.keys("Esc");
    app.click("All games");
    app.keys("r");
    app.click("Euclid");
    app.wait_for("Your skill: 100 of 100");
    app.expect("Won 1, lost 0. Medal: Beaten. Medal: Well played");

    let mut app = app.restart("");
    app.keys("r");
    app.click("Euclid");
    app.control("Computer (Timid). Always takes the fewest");
}

#[test]
fn the_days_puzzles_are_solved_one_after_another_and_begin_a_streak() {
    let mut app = open("--speed instant", "Daily puzzles");
    app.click("Skunk: New");
    for way_on in ["Next", "Next", "Next", "Next", "Next", "Done"] {
        app.wait_for("'s puzzle");
        solve(&mut app);
        app.click(way_on);
    }
    app.wait_for("Streak: 1 day");
    assert_eq!(app.texts().iter().filter(|text| text.ends_with("Solved at the first try")).count(), 6);
    assert!(!app.data().join("saves").exists() && !app.data().join("games").exists());
    let mut app = app.restart("");
    app.click("Contests");
    app.expect("Streak: 1 day");
}

#[test]
fn a_wrong_hole_is_not_played_and_the_puzzle_can_be_explained_and_tried_again() {
    let mut app = open("--speed instant", "Daily puzzles");
    app.tap("Awarchi: New");
    app.wait_for("only one move does it");
    let position = app.position();
    let best = analyze(&position).best()[0];
    choose(&mut app, position.choices().into_iter().find(|&choice| choice != best).unwrap());
    app.wait_for("lets the win go");
    assert_eq!(app.moves(), "");
    app.step();
    assert!(!app.shows("Your turn"), "{:#?}", app.texts());
    app.tap("Explain");
    app.wait_for("you can win by");
    app.tap("Try again");
    solve(&mut app);
    app.keys("Esc");
    app.wait_for("Awarchi: Solved at try 2");
}

#[test]
fn a_mistake_comes_back_until_it_is_put_right_at_the_first_try() {
    let save = r#"(version: 1, id: 5, date: "2026-12-25T18:40:00Z", start: Euclid(piles: (17, 5), turn: 1),
        players: ["human", "perfect"], seed: 1, assisted: false, counts: true, moves: "")"#;
    let mut app = TestApp::with_files(&[("saves/euclid.ron", save.as_bytes())], "play euclid --speed instant");
    app.keys("1 3 Space");
    app.play_out(play_well);
    app.until("the review", |driver| !driver.texts().iter().any(|text| text.starts_with("Going over")));
    app.wait(0.5);
    let mut app = app.restart("--speed instant");
    app.keys("d");
    for (tries, left) in [(&[3, 2][..], "Your mistakes (1)"), (&[2], "Your mistakes (0)")] {
        app.click("Your mistakes (1)");
        for &multiple in tries {
            app.wait_for("You went wrong here");
            choose(&mut app, Choice::numbered(multiple));
            app.wait_for("Try again");
            app.click(if multiple == 2 { "Done" } else { "Try again" });
        }
        app.wait_for(left);
    }
}

#[test]
fn a_cup_for_four_is_played_to_its_trophy_through_a_restart_and_leaves_a_save_alone() {
    let mut app = TestApp::new("play skunk --players human,easy --moves 4-4").restart("--speed fast --seed 2");
    app.keys("c");
    app.click("Start");
    let mut has_restarted = false;
    while !app.shows("the cup!") {
        app.until("a game for the player", |driver| {
            driver.widgets().iter().any(|widget| widget.is_enabled && ["Play", "Continue"].contains(&&*widget.text))
        });
        app.keys("Enter");
        app.until("the table", |driver| driver.screen() == "Table");
        if !std::mem::replace(&mut has_restarted, true) {
            app.await_turn();
            app.keys("a");
            app = app.restart("--speed fast");
            app.keys("c");
            continue;
        }
        let (mut saw_trophy, mut patience) = (false, 0..5000);
        while app.phase() != "Over" {
            saw_trophy |= app.show_kind() == Some("trophy");
            let position = app.position();
            if app.phase() == "Choosing" {
                play_well(&mut app, position)
            } else {
                app.wait(0.2)
            }
            assert!(patience.next().is_some(), "the game never ends: {:#?}", app.texts());
        }
        let game = app.position().game().title();
        app.wait_for("Cup points: ");
        assert!(!app.shows("Games, Total"), "a group's totals leave the cup out");
        app.click("Standings");
        app.wait_for("Place 1: ");
        app.until("the rivals' next game", |driver| {
            driver.widgets().iter().any(|widget| widget.is_enabled && ["Play", "Done"].contains(&&*widget.text))
        });
        assert!(app.texts().iter().any(|text| text.starts_with(game) && text.contains("You")), "{:#?}", app.texts());
        assert_eq!(saw_trophy, app.shows("the cup!"));
    }
    app.click("Done");
    app.wait_for("Continue · 0");
    app.keys("e");
    app.wait_for("No game counts here yet");
    assert!(app.shows(" · cup") && app.shows("v Pip (Terribly easy)") && !app.shows("HP"), "{:#?}", app.texts());
}

#[test]
fn an_export_that_is_dropped_on_the_window_is_imported() {
    let mut old = TestApp::new("play dicegame --players human,easy --moves 4-4").restart("");
    old.wait(1.0);
    let file = old.data().join("all.zip");
    let mut export = std::process::Command::new(env!("CARGO_BIN_EXE_pips-and-pebbles"));
    assert!(export.arg("export").arg(&file).arg("--data-dir").arg(old.data()).output().unwrap().status.success());

    let mut app = TestApp::new("");
    app.drop_file(&file);
    app.wait_for("and 1 in progress");
    app.expect("Continue · ");
}

#[test]
fn a_pad_and_a_finger_reach_the_calendars_days() {
    let mut app = open("--size 360x640", "Daily puzzles");
    let pad = app.plug_in_pad();
    for _ in 0..30 {
        if !app.focused().is_some_and(|text| text.contains(". Solved: ")) {
            app.pad(pad, "Down", 0.0);
            app.wait(0.4);
        }
    }
    let day = app.focused().unwrap();
    let [left, top, right, bottom] = app.control(&day).bounds;
    assert!((right - left).min(bottom - top) >= 44.0, "{day}: {left} to {right}, {top} to {bottom}");
    app.pad(pad, "A", 0.0);
    app.wait(0.4);
    assert!(app.texts().contains(&day.replace(". Solved: 0", "")), "{day}: {:#?}", app.texts());
}

#[test]
fn a_puzzle_names_its_game_and_goal_and_leads_to_the_rules_and_back_from_their_lesson() {
    let mut app = open("", "Daily puzzles");
    app.click("Skunk: New");
    app.wait_for("Skunk · First to ");
    app.click("Rules");
    app.click("Take the lesson");
    app.click("Skip");
    app.wait(0.5);
    assert_eq!(app.screen(), "Puzzles");
}

/// A cup of four whose last game, of Dicegame, is at its very last choice: the player's, with a pot of 7.
fn last_choice_of_a_cup(scores: &str) -> TestApp {
    let cup = format!(
        r#"(version: 1, seed: 1, entrants: [Rival(0), Rival(1), Rival(2), Person("")], games: ["dicegame"], results: [],
            playing: (version: 1, id: 9, date: "2026-12-25T18:40:00Z", seed: 1, assisted: false, counts: false, moves: "",
                start: Dicegame(round: 10, scores: [{scores}], turn: 4, point: 7, pot: 7),
                players: ["hold:12", "easy", "hold:45", "human"]))"#
    );
    let mut app = TestApp::with_files(&[("cup.ron", cup.as_bytes())], "--speed instant");
    app.keys("c");
    app.wait_for("each place earns points: 3, 2, 1 and 0");
    app.click("Continue");
    app.await_turn();
    app
}

#[test]
fn in_the_cup_only_a_pass_that_comes_last_is_questioned() {
    let mut app = last_choice_of_a_cup("200, 100, 50, 150");
    app.expect("Four players");
    app.keys("Enter");
    app.wait_for("Cup points: Pip +3, Clover +1, Bramble +0 and You +2");

    let mut app = last_choice_of_a_cup("200, 100, 50, 20");
    app.keys("Enter");
    app.wait_for("Pass, and come last?");
}

#[test]
fn a_lesson_taken_in_the_cup_leads_back_to_the_cup() {
    let mut app = last_choice_of_a_cup("200, 100, 50, 150");
    app.keys("h");
    app.click("Take the lesson");
    app.click("Skip");
    app.wait(0.5);
    assert_eq!(app.screen(), "Cup");
}

#[test]
fn a_cup_of_three_introduces_its_guest() {
    let mut app = open("", "Cup");
    assert!(!app.shows("guest"));
    app.click("Players: 4");
    app.click("Players: 2");
    app.wait_for("Bramble joins the games for two as a guest");
    app.click("Start");
    app.wait_for("Next is Skunk");
    app.expect("Bramble joins the games for two as a guest");
}

#[test]
fn an_import_that_was_cut_short_is_announced_at_the_next_start_and_only_then() {
    let mut app = TestApp::with_files(&[("importing.ron", b"(version: 1)")], "play skunk");
    app.wait_for("An import was cut short");
    app.click("Not now");
    app.wait(0.5);
    assert_eq!(app.screen(), "Setup(Skunk)");
    assert_eq!(app.restart("").screen(), "Launcher");
}
