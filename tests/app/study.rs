//! The study board, from setting up a position to playing on from it.

use crate::app::TestApp;

const KALAH: &str = "study ?study=kalah&position=1-1-2-0-5-5-0-2-0-0-1-0-11-8-S --speed instant";

fn at_the_board(arguments: &str) -> TestApp {
    let mut app = TestApp::new(arguments);
    await_board(&mut app);
    app
}

fn await_board(app: &mut TestApp) {
    app.until("the board", |driver| driver.screen() == "Table");
    app.wait(0.5);
}

fn copied_ogn(app: &mut TestApp) -> String {
    app.keys("h");
    let button = app.control("Copy as OGN");
    let text = app.copied(|driver| driver.activate(&button)).unwrap();
    app.keys("Esc");
    text
}

#[test]
fn a_position_is_entered_with_digits_and_an_impossible_one_says_why() {
    let mut app = TestApp::new("--speed instant");
    app.keys("b Enter");
    app.click("Clear");
    app.expect("Player 1's row is empty, so the game is already over.");
    app.keys("1 0 0 0 2 3 9 2 1 2 0 0 0 9");
    app.expect("Beans in all: 29. No game of Oware has that many");
    app.click("Player 1, home");
    app.click("Player 1, home");
    app.expect("Player 1, home: 10 beans");
    app.paste("4 4 4 4 4 4 4 4 4 4 4 40");
    app.expect("72 beans at most");
    app.paste("3,2S,1S,2S/1S,3,2S,3S 20 17 S 50");
    app.click("Study");
    await_board(&mut app);
    assert_eq!(app.position().holes(), Some([1, 0, 0, 0, 2, 3, 2, 1, 2, 0, 0, 0]));
    assert!(app.table_agrees_with_record());
}

#[test]
fn each_hole_shows_its_proven_value_and_a_line_can_be_followed() {
    let mut app = at_the_board(KALAH);
    app.wait_for("Hole 6: -2. Proven. 6");
    app.expect("Hole 3: -");
    app.click("Hole 6: -2. Proven");
    app.wait(0.3);
    assert_eq!(app.moves(), "6");
    app.wait_for(": +2. Proven");
}

#[test]
fn variations_branch_and_are_promoted_commented_deleted_and_saved() {
    let mut app = at_the_board(KALAH);
    app.keys("6 1 u u 3");
    app.click("Comment");
    app.type_text("a slip");
    app.keys("Enter");
    assert!(copied_ogn(&mut app).ends_with("1. F ( 1. C {a slip} ) 1... a *\n"), "{}", copied_ogn(&mut app));
    app.click("Make main line");
    assert!(copied_ogn(&mut app).ends_with("1. C {a slip} ( 1. F a ) *\n"));
    app.click("Delete from here");
    assert!(app.move_count() == 0 && copied_ogn(&mut app).ends_with("1. F a *\n"));
    app.click("Undo delete");
    let text = copied_ogn(&mut app);
    assert!(text.ends_with("1. C {a slip} ( 1. F a ) *\n") && app.table_agrees_with_record());

    let mut app = app.restart("study");
    app.wait_for("Your studies");
    app.click("Kalah");
    await_board(&mut app);
    assert_eq!(copied_ogn(&mut app), text);
    app.keys("h");
    app.click("Delete");
    app.keys("2");
    app.wait(0.5);
    assert!(app.screen() == "Studies" && !app.shows("Your studies"));
    assert_eq!(std::fs::read_dir(app.quit().path().join("studies")).unwrap().count(), 0);
}

#[test]
fn a_game_goes_on_from_the_study_and_counts_as_helped() {
    let mut app = at_the_board(KALAH);
    app.keys("6 h");
    app.click("Play from here");
    app.click("Start");
    assert!(app.await_turn());
    assert_eq!((app.turn(), app.move_count(), app.position().beans_in_play()), (Some(2), 0, Some(16)));
    app.expect("Your turn");
}

#[test]
fn a_file_of_thousands_of_games_is_listed_and_searched() {
    let mut app = TestApp::new("--speed instant");
    let game = |number| {
        format!("[Variant \"Kalah\"]\n[South \"Zoë {number}\"]\n[North \"Bo\"]\n\n1. C F {{good}} (1. A) b *\n\n")
    };
    let file = app.data().join("club.pgn");
    std::fs::write(&file, String::from_iter((1..=5000).map(game))).unwrap();
    app.drop_file(&file);
    app.wait_for("Games: 5,000");
    app.click("Search");
    app.type_text("4321");
    app.expect("Games: 1");
    app.click("4321. Zoë 4321 – Bo");
    await_board(&mut app);
    app.keys("r r");
    app.expect("good");
    app.expect("Zoë 4321");
    assert_eq!(app.moves(), "3 6");
}

#[test]
fn what_cannot_be_opened_says_why() {
    for (text, why) in [("1. F f {open", "line 1"), ("1. F F", "move 2"), ("?study=oware&position=4-4", "2 numbers")] {
        let mut app = TestApp::new("study");
        app.paste(text);
        app.wait_for("This could not be opened");
        app.expect(why);
    }
}

#[test]
fn a_phone_reaches_every_part_by_tapping() {
    let mut app = at_the_board(&format!("{KALAH} --size 390x844"));
    let hole = app.node("hole_1_6");
    app.touch(hole, 0.0);
    app.tap("Moves");
    app.expect("Moves: 1. Player 1 sowed hole 6");
    app.tap("Notes");
    app.tap("Delete from here");
    app.wait(0.2);
    assert_eq!(app.move_count(), 0);
}

#[test]
fn pasted_numbers_go_to_the_form_where_their_game_is_chosen() {
    let mut app = TestApp::new("study");
    app.paste("1 0 0 0 2 3 2 1 2 0 0 0 20 17 S");
    app.wait_for("Player 1, home: 20 beans");
}
