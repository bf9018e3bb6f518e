//! What a review must show, over many games.

use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::*;
use crate::ai::thinker::played_out;
use crate::ai::{Effort, Work};
use crate::rules::{
    Awarchi, Dicegame, Euclid, HouseRules, Player, Position, Record, Skunk, Strategy as Plays, mancala,
};

fn skunk(target: u32, scores: [u32; 2]) -> Position {
    Position::Skunk(Skunk::at(target, scores, 0, Seat::FIRST).unwrap())
}

fn dicegame(seats: usize) -> Position {
    Position::Dicegame(Dicegame::new(seats).unwrap())
}

fn euclid(piles: [u16; 2]) -> Position {
    Position::Euclid(Euclid::new(piles, Seat::FIRST).unwrap())
}

fn review_of(start: Position, strategies: &[Plays], seed: u64) -> Review {
    Reviewer::new(&played_out(start, strategies, seed), Effort::Quick).finish()
}

fn typed(start: Position, moves: &str) -> Review {
    let mut record = Record::new(start, vec![Player::human(""); start.seats()], 0).unwrap();
    record.play_text(moves).unwrap();
    Reviewer::new(&record, Effort::Quick).finish()
}

/// A start whose values are exact, a fallible strategy for it, and the perfect one.
fn solved_games() -> impl Strategy<Value = (Position, Plays, Plays)> {
    let late_kalah = |board| Position::Awarchi(Awarchi::at(HouseRules::KALAH, board, [9, 9], Seat::FIRST).unwrap());
    let wide_lead = |lead| Position::Dicegame(Dicegame::at(7, &[lead, 0], Seat::FIRST, None, 0).unwrap());
    let race = |hundreds: u32| skunk(100 * hundreds, [0, 0]);
    prop_oneof![
        (1..=3_u32, 1..6_u8).prop_map(move |(n, rolls)| (race(n), Skunk::ROLLS.with(rolls), Skunk::CHALLENGING)),
        Just((skunk(100, [120, 120]), Plays::RANDOM, Skunk::CHALLENGING)),
        Just((dicegame(2), Dicegame::CLASSIC, Dicegame::EXPERT)),
        (0..3_000_u32).prop_map(move |lead| (wide_lead(lead), Plays::RANDOM, Dicegame::EXPERT)),
        [1..=999_u16, 1..=999_u16].prop_map(|piles| (euclid(piles), Plays::RANDOM, Euclid::PERFECT)),
        prop::array::uniform12(0..2_u8).prop_map(move |board| (late_kalah(board), Plays::RANDOM, mancala::MASTER)),
    ]
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 120,
        rng_seed: RngSeed::Fixed(9),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn luck_and_errors_add_up_to_the_result((start, fallible, _) in solved_games(), seed: u64) {
        let review = review_of(start, &[fallible; 2], seed);
        let [first, second] = [Seat::FIRST, Seat::SECOND].map(|seat| review.account(seat));
        let result = review.moves.last().map_or(&review.opening, |last| &last.standings)[0];
        let explained = review.opening[0] + first.luck - second.luck - first.errors + second.errors;
        prop_assert!(review.is_exact());
        prop_assert!((result - explained).abs() < 1e-8, "{result} against {explained}");
    }

    #[test]
    fn a_perfect_player_has_no_errors((start, fallible, perfect) in solved_games(), seed: u64) {
        prop_assert_eq!(review_of(start, &[perfect, fallible], seed).account(Seat::FIRST).errors, 0.0);
        prop_assert_eq!(review_of(start, &[fallible, perfect], seed).account(Seat::SECOND).errors, 0.0);
    }
}

#[test]
fn luck_averages_zero() {
    let late = Position::Dicegame(Dicegame::at(9, &[240, 250, 230], Seat::FIRST, None, 0).unwrap());
    let tables =
        [(skunk(100, [0, 0]), Skunk::AVERAGE, 1_500), (dicegame(2), Skunk::EASY, 300), (late, Skunk::EASY, 300)];
    for (start, strategy, games) in tables {
        let strategies = vec![strategy; start.seats()];
        let luck: Vec<f64> =
            (0..games).map(|seed| review_of(start, &strategies, seed).account(Seat::FIRST).luck).collect();
        let (sum, spread) = (luck.iter().sum::<f64>(), luck.iter().map(|luck| luck * luck).sum::<f64>().sqrt());
        assert!(sum.abs() < 3.0 * spread, "{start:?}: {sum} is too far from zero for a deviation of {spread}");
    }
}

#[test]
fn a_larger_table_is_an_estimate_whose_chances_add_up_to_one() {
    let review = review_of(dicegame(4), &[Dicegame::CLASSIC; 4], 1);
    assert!(!review.is_exact());
    assert!(review.verdict(Seat::FIRST, None).english().contains("about"));
    for reviewed in &review.moves {
        assert!((reviewed.standings.iter().sum::<f64>() - 1.0).abs() < 1e-9, "{reviewed:?}");
    }
}

#[test]
fn a_win_thrown_away_is_a_blunder_and_a_turning_point() {
    let review = typed(skunk(100, [84, 95]), "6-6 2-2 pass 2-2 6-6 2-3 1-4");
    assert_eq!(review.comment(6).english(), "Blunder: passing had 31% more chance to win. Bad luck cost 69%");
    assert_eq!(review.moves[6].standings, [1.0, 0.0]);
    assert_eq!(review.turning_points().len(), 3);
    assert_eq!(review.turning_points().last(), Some(&6));
    let verdict = review.verdict(Seat::SECOND, Some(&"Ann".into())).english();
    assert!(verdict.ends_with("off Ann's chance to win; Ann's choices cost 61%"));
}

#[test]
fn a_verdict_has_no_empty_amount_and_runs_no_number_into_a_name() {
    let verdict = |moves| typed(skunk(100, [84, 95]), moves).verdict(Seat::FIRST, Some(&"Player 1".into())).english();
    assert_eq!(
        verdict("6-6 2-2 pass 2-2 6-6 2-3 1-4"),
        "Good luck added 16% to Player 1's chance to win; Player 1's choices cost 8%"
    );
    assert_eq!(verdict(""), "The dice neither helped nor hurt Player 1; Player 1's choices cost nothing");
    assert!(verdict("pass").starts_with("The dice neither") && verdict("pass").ends_with("% of their chance to win"));

    let mut estimate = typed(dicegame(3), "3-4");
    for (luck, error, said) in [
        (-0.01, 0.0001, "Bad luck took about 1% off your chance to win; your choices cost under 0.1%"),
        (1e-17, 0.0001, "The dice neither helped nor hurt you; your choices cost under 0.1% of your chance to win"),
        (0.0005, 0.0, "Good luck added about 0.1% to your chance to win; your choices cost nothing"),
    ] {
        (estimate.moves[0].luck, estimate.moves[0].error) = (luck, error);
        assert_eq!(estimate.verdict(Seat::FIRST, None).english(), said);
    }
}

#[test]
fn a_game_without_dice_is_judged_on_its_choices_alone() {
    let review = typed(euclid([5, 17]), "3 1 1 1 1");
    let grades: Vec<Grade> = review.moves.iter().map(|reviewed| reviewed.grade).collect();
    assert_eq!(grades, [Grade::Blunder, Grade::Best, Grade::Forced, Grade::Blunder, Grade::Forced]);
    assert_eq!(review.comment(0).english(), "Blunder: taking 2 groups was a sure win");
    assert_eq!(review.verdict(Seat::FIRST, None).english(), "You let 1 sure win slip");
}

#[test]
fn a_mancala_is_estimated_and_then_proven_from_its_last_move_back() {
    let record = played_out(Awarchi::new(HouseRules::KALAH, 3).unwrap().into(), &[mancala::level(2); 2], 5);
    let (mut reviewer, mut is_done, mut proven) = (Reviewer::new(&record, Effort::Patient), false, Vec::new());
    while !is_done {
        is_done = reviewer.slice().is_some();
        let Some(review) = reviewer.news().filter(|review| review.is_whole) else { continue };
        let [first, second] = [Seat::FIRST, Seat::SECOND].map(|seat| review.account(seat).errors);
        assert_eq!(review.opening[0] - first + second, review.standing(review.moves.len(), Seat::FIRST));
        for (index, reviewed) in review.moves.iter().enumerate().filter(|(_, move_)| move_.grade != Grade::Forced) {
            let comment = review.comment(index).english();
            assert_eq!(comment.ends_with("(estimate)"), !review.is_move_exact(index), "{reviewed:?}");
            assert_eq!(review.standing_text(index, Seat::FIRST).english().starts_with('~'), !review.proven[index]);
        }
        proven.push(review.proven.iter().rev().take_while(|&&proven| proven).count());
    }
    assert!(proven.len() > 5 && proven.is_sorted(), "{proven:?}");
    assert_eq!((reviewer.so_far().is_exact(), reviewer.so_far().opening[0]), (true, 2.0));
}

#[test]
fn a_review_fills_in_as_it_goes() {
    let record = played_out(skunk(200, [0, 0]), &[Skunk::AVERAGE; 2], 3);
    let mut reviewer = Reviewer::new(&record, Effort::Quick);
    assert!(reviewer.slice().is_none());
    assert!((1..record.moves().len()).contains(&reviewer.so_far().moves.len()));
    assert_eq!(reviewer.finish().moves.len(), record.moves().len());
}
