use crate::sitting::Sitting;

/// The review of a finished game in which the computer made the second and the fourth of five moves.
fn reviewing() -> Sitting {
    let mut sitting = Sitting::new("play euclid --players human,easy --piles 17,5 --moves 2,1,1,1 --speed instant");
    sitting.keys("2 Enter");
    sitting.wait_for("Play again");
    sitting.click("Review");
    sitting.wait_for("Exact");
    sitting
}

#[test]
fn play_at_the_last_move_starts_over() {
    let mut sitting = reviewing();
    sitting.keys("r r r r r");
    assert_eq!(sitting.move_count(), 5);
    sitting.click("Play");
    assert!(sitting.move_count() < 5);
    sitting.until("the end again", |driver| driver.game().unwrap().0.split(' ').count() == 5);
}

#[test]
fn retry_on_a_computers_move_goes_back_to_the_players_own() {
    let mut sitting = reviewing();
    sitting.keys("r r r r");
    sitting.click("Retry move 3");
    assert!(sitting.await_turn());
    assert_eq!(sitting.moves(), "2 1");
}

#[test]
fn the_sender_of_a_game_is_not_called_you() {
    for shared in include_str!("../fixtures/v1/shared.txt").lines() {
        let mut sitting = Sitting::new("--speed instant");
        sitting.keys("5");
        sitting.click("Paste a game");
        sitting.paste(shared);
        sitting.wait_for("Before the first move. ");
        for _ in 0..3 {
            let texts = sitting.texts();
            let mut words = texts.iter().flat_map(|text| text.split(|letter: char| !letter.is_alphabetic()));
            assert!(!words.any(|word| ["you", "your"].contains(&word.to_lowercase().as_str())), "{texts:#?}");
            sitting.keys("r");
        }
        sitting.keys("Esc");
        assert_eq!(sitting.screen(), "Records");
    }
}
