use pips_core::rules::{Player, Record, Variant};

use crate::app::TestApp;

/// The review of a finished game in which the computer made the second and the fourth of five moves.
fn reviewing() -> TestApp {
    let mut app = TestApp::new("play euclid --players human,easy --piles 17,5 --moves 2,1,1,1 --speed instant");
    app.keys("2 Enter");
    app.wait_for("Play again");
    app.click("Review");
    app.wait_for("Exact");
    app
}

#[test]
fn play_at_the_last_move_starts_over() {
    let mut app = reviewing();
    app.keys("r r r r r");
    assert_eq!(app.move_count(), 5);
    app.click("Play");
    assert!(app.move_count() < 5);
    app.until("the end again", |driver| driver.game().unwrap().0.split(' ').count() == 5);
}

#[test]
fn retry_on_a_computers_move_goes_back_to_the_players_own() {
    let mut app = reviewing();
    app.keys("r r r r");
    app.click("Retry move 3");
    assert!(app.await_turn());
    assert_eq!(app.moves(), "2 1");
}

#[test]
fn a_missed_line_is_played_out_and_the_game_comes_back() {
    let start = "kalah --players human,skill:1 --board 1,1,2,0,5,5,0,2,0,0,1,0 --scores 11,8 --seed 1";
    let mut app = TestApp::new(&format!("play {start} --moves 3 --speed instant"));
    while app.await_turn() {
        app.keys("1 2 3 4 5 6");
    }
    let game = app.moves();
    app.wait_for("Play again");
    app.click("Review");
    app.wait_for("Exact");
    app.click("Next error");
    app.wait_for("hole 6 was better");
    assert_eq!(app.moves(), "", "the board is the one before the error");
    ["Hole 3: Played", "Hole 6: Best"].into_iter().for_each(|mark| app.expect(mark));
    app.click("Show me");
    app.until("the reason's line", |driver| !driver.game().unwrap().0.is_empty());
    app.click("Back to the game");
    app.click("Show best");
    app.wait_for("(-2)");
    assert!(app.moves().starts_with("6 "), "{}", app.moves());

    let best = app.move_count();
    app.keys("u u r");
    assert_eq!(app.move_count(), best - 1);

    app.click("Back to the game");
    assert_eq!(app.moves(), "");
    app.click("Play");
    app.until("the game's own end", |driver| driver.game().unwrap().0 == game);

    app.click("Moves");
    let list = app.control("Moves: ").bounds;
    app.mouse([list[0] + 60.0, list[1] + 27.0], true);
    app.expect("hole 6 was better");
    app.click("Study");
    app.wait_for("Hole 6: -2. Proven");
    app.click("To the end");
    assert_eq!(app.moves(), game);
}

#[test]
fn the_sender_of_a_game_is_not_called_you() {
    for shared in include_str!("../fixtures/v1/shared.txt").lines() {
        let mut app = TestApp::new("--speed instant");
        app.keys("e");
        app.click("Paste a game");
        app.paste(shared);
        app.until("the verdicts", |driver| {
            driver.texts().iter().any(|text| ["choices", "mistakes", " slip"].iter().any(|word| text.contains(word)))
        });
        for _ in 0..3 {
            let texts = app.texts();
            let mut words = texts.iter().flat_map(|text| text.split(|letter: char| !letter.is_alphabetic()));
            assert!(!words.any(|word| ["you", "your"].contains(&word.to_lowercase().as_str())), "{texts:#?}");
            app.keys("r");
        }
        app.keys("Esc");
        assert_eq!(app.screen(), "Records");
    }
}

#[test]
fn a_review_of_several_people_gives_each_their_own_figures() {
    let players = "--players human:Ann,human:Bo,human:Cy --round 10 --scores 100,120,110";
    let mut app =
        TestApp::new(&format!("play dicegame {players} --moves 3-4,pass,2-2,6-6,1-3,5-6,6-6 --speed instant"));
    app.keys("Enter");
    for name in ["Ann", "Bo", "Cy"] {
        app.wait_for(&format!("{name}'s choices cost"));
    }
    app.click("Review");
    app.wait_for("Turning points");
    let texts = app.texts();
    let bust = texts.iter().find(|text| text.starts_with("5. Bo rolled 1-3")).unwrap_or_else(|| panic!("{texts:#?}"));
    let (_, swing) = bust.split_once("Bo: ").unwrap();
    let figures =
        Vec::from_iter(swing.split(" to ").map(|figure| figure.trim_matches(['~', '<', '%']).parse::<u32>().unwrap()));
    assert!(figures[0] > figures[1], "a bust is a loss: {bust}");
    for name in ["Ann: ", "Bo: ", "Cy: "] {
        assert!(texts.iter().any(|text| text.starts_with(name) && text.ends_with('%')), "no line for {name}");
    }
}

#[test]
fn a_last_move_that_is_an_error_is_played_by_one_more_step() {
    let start = Variant::named("kalah").unwrap().start();
    let mut record = Record::new(start, vec![Player::human(""); 2], 0).unwrap();
    record.play_text("1").unwrap();
    let mut app = TestApp::new("--speed instant");
    app.keys("e");
    app.click("Paste a game");
    app.paste(&pips_store::share::to_text(&record));
    app.keys("r");
    app.wait_for("Hole 1: Played");
    app.keys("r");
    assert_eq!(app.moves(), "1");
}
