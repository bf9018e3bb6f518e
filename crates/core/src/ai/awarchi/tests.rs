//! The engine against a plain minimax over the rules, under every combination of house rules.

use std::collections::{BTreeSet, HashMap};

use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::board::{Board, choice};
use super::book::{Book, writing::sowings};
use super::sowing::Sower;
use super::{Analyst, Thinker};
use crate::ai::evaluation::Budget;
use crate::ai::thinker::played_out;
use crate::ai::{Analysis, Effort, Reviewer, Start, Tournament, Work, analyze};
use crate::rules::{Awarchi, Choice, Generator, HouseRules, Move, Rules, Seat, Strategy as Player, mancala};

const EMPTY_CAPTURE: HouseRules = HouseRules { empty_capture: true, ..HouseRules::KALAH };
/// Deeper than any game goes.
const TO_THE_END: u8 = u8::MAX;

fn start(rules: HouseRules, beans: u8) -> Awarchi {
    Awarchi::new(rules, beans).unwrap()
}

fn solve(position: Awarchi, all: bool, threads: usize) -> Analysis {
    crate::ai::solve(&position.into(), all, threads, &mut |_| {}).unwrap()
}

fn plays(position: Awarchi, strategy: Player, rng: u64) -> Choice {
    crate::ai::Thinker::new(position.into(), strategy, Generator::new(rng)).finish()
}

fn after(mut position: Awarchi, choice: Choice) -> Awarchi {
    position.play(Move::Plain(choice), |_| {}).unwrap();
    position
}

/// Player 1's margin, with no pruning. It remembers only whole-game values, which keeps endings affordable.
fn minimax(position: Awarchi, depth: u8, ends: &mut HashMap<([u8; 12], Seat, bool), i32>) -> i32 {
    let lead = position.lead(Seat::FIRST);
    let Some(mover) = position.turn().filter(|_| depth > 0) else { return lead };
    let name = (position.board(), mover, position.on_last_move());
    if let Some(to_come) = ends.get(&name) {
        return lead + to_come;
    }
    let deeper = if depth == TO_THE_END { depth } else { depth - 1 };
    let values = position.choices().into_iter().map(|choice| minimax(after(position, choice), deeper, ends));
    let value = if mover == Seat::FIRST { values.max() } else { values.min() }.unwrap();
    if depth == TO_THE_END {
        ends.insert(name, value - lead);
    }
    value
}

fn reference(position: Awarchi, depth: u8) -> Analysis {
    let sign = if position.turn() == Some(Seat::FIRST) { 1 } else { -1 };
    let deeper = if depth == TO_THE_END { depth } else { depth - 1 };
    let mut ends = HashMap::new();
    let value = |choice| (choice, f64::from(sign * minimax(after(position, choice), deeper, &mut ends)));
    Analysis { values: position.choices().into_iter().map(value).collect(), exact: depth == TO_THE_END }
}

pub(super) fn house_rules(switches: u8) -> HouseRules {
    HouseRules::from_switches(std::array::from_fn(|switch| switches >> switch & 1 == 1))
}

/// One unfinished board of up to `most` beans, under each of the 32 sets of rules.
fn positions(most: usize) -> impl Strategy<Value = Vec<Awarchi>> {
    let beans = prop::collection::vec(0..12_usize, 0..=most - 2);
    (beans, 1..=12_usize, 0..6_usize, 6..12_usize, any::<[bool; 2]>()).prop_map(
        |(beans, spread, near, far, [second, last_move])| {
            let mut board = [0; 12];
            // A narrow spread makes heaps that lap the board.
            for hole in beans.iter().map(|hole| (near + 5 * (hole % spread)) % 12).chain([near, far]) {
                board[hole] += 1;
            }
            let homes = [(70 - beans.len() as u8).min(3), 0];
            let turn = if second { Seat::SECOND } else { Seat::FIRST };
            let under = |switches| Awarchi::at(house_rules(switches), board, homes, turn).unwrap();
            (0..32).map(under).map(|position| if last_move { position.as_last_move() } else { position }).collect()
        },
    )
}

fn seeded(cases: u32) -> ProptestConfig {
    ProptestConfig { cases, rng_seed: RngSeed::Fixed(1997), failure_persistence: None, ..ProptestConfig::default() }
}

proptest! {
    #![proptest_config(seeded(500))]

    #[test]
    fn packed_sowing_follows_the_rules_which_conserve_beans(positions in positions(72)) {
        let beans = |at: &Awarchi| u32::from(at.board().iter().sum::<u8>())
            + at.score(Seat::FIRST) + at.score(Seat::SECOND);
        for position in positions {
            let (mover, (board, lead)) = (position.turn().unwrap(), Board::of(&position));
            prop_assert_eq!(board.near.filled().count(), position.choices().len());
            for hole in board.near.filled() {
                let (step, next) = (Sower::new(position.house_rules()).play(board, hole), after(position, choice(hole)));
                prop_assert_eq!(step.board, Board::of(&next).0);
                prop_assert_eq!(step.again, next.turn() == Some(mover));
                prop_assert_eq!(lead + step.gain, next.lead(mover));
                prop_assert_eq!(beans(&next), beans(&position));
            }
        }
    }
}

proptest! {
    #![proptest_config(seeded(24))]

    #[test]
    fn analyst_and_levels_agree_with_minimax(positions in positions(40), depth in 1..=7_u8, rng: u64) {
        for position in positions {
            let expected = reference(position, depth);
            prop_assert_eq!(&Analyst::new(position, depth).finish().values, &expected.values);
            prop_assert!(expected.best().contains(&Thinker::new(position, mancala::level(depth), Generator::new(rng)).finish()));
        }
    }

    #[test]
    fn endings_are_played_and_solved_exactly(positions in positions(9), threads in 1..=3_usize, depth in 1..20_u8) {
        for position in positions {
            let expected = reference(position, TO_THE_END);
            prop_assert_eq!(&solve(position, true, threads), &expected);
            let one = solve(position, false, threads);
            prop_assert_eq!(one.value(), expected.value());
            prop_assert!(expected.best().contains(&one.best()[0]));
            prop_assert_eq!(&Analyst::within(position, Budget::Review).finish(), &expected);
            prop_assert!(expected.best().contains(&Thinker::new(position, mancala::MASTER, Generator::new(depth.into())).finish()));
            let limited = Analyst::new(position, depth).finish();
            prop_assert!(!limited.exact || limited == expected);
        }
    }
}

proptest! {
    #![proptest_config(seeded(6))]

    #[test]
    fn whatever_is_marked_as_proven_equals_minimax(positions in positions(13), seed: u64) {
        for position in positions {
            let expected = reference(position, TO_THE_END);
            prop_assert_eq!(&analyze(&position.into()), &expected);
            prop_assert!(expected.best().contains(&plays(position, Awarchi::PERFECT, seed)));

            let record = played_out(position.into(), &[Player::RANDOM; 2], seed);
            let review = Reviewer::new(&record, Effort::Quick).finish();
            prop_assert!(review.is_exact());
            for reviewed in review.moves {
                let crate::rules::Position::Awarchi(before) = reviewed.step.before else { unreachable!() };
                let truth = reference(before, TO_THE_END);
                let played = truth.value_of(reviewed.step.played.choice()).unwrap();
                prop_assert_eq!(reviewed.standings[reviewed.step.seat.index()], played);
                prop_assert_eq!(reviewed.error, truth.value().unwrap() - played);
                prop_assert!(truth.best().contains(&reviewed.best));
            }
        }
    }
}

#[test]
fn a_plain_analysis_proves_what_a_short_search_gets_wrong() {
    let position = Awarchi::at(HouseRules::KALAH, [1, 1, 2, 0, 5, 5, 0, 2, 0, 0, 1, 0], [11, 8], Seat::FIRST).unwrap();
    let analysis = analyze(&position.into());
    assert_eq!((analysis.exact, analysis.value(), analysis.best()), (true, Some(-2.0), vec![choice(5)]));
}

#[test]
fn the_books_open_at_the_known_values() {
    for (rules, value, hole) in [(HouseRules::KALAH, 8.0, 2), (HouseRules::AWARCHI, 1.0, 5)] {
        let analysis = analyze(&start(rules, 4).into());
        assert_eq!((analysis.exact, analysis.value()), (true, Some(value)));
        assert!(analysis.best().contains(&choice(hole)));
    }
    assert!(!analyze(&start(EMPTY_CAPTURE, 4).into()).exact);
}

#[test]
fn perfect_play_stays_in_the_book_until_a_proof_is_quick() {
    fn follow(book: Book, position: Awarchi, seat: Seat) {
        let (board, lead) = Board::of(&position);
        if board.beans() as usize <= Awarchi::QUICKLY_SOLVED {
            return;
        }
        let entry = (position.turn() == Some(seat)).then(|| book.get(board).expect("a hole in the book"));
        for (hole, next) in sowings(position).filter(|&(hole, _)| entry.is_none_or(|entry| entry.recommends(hole))) {
            if let Some((entry, onward)) = entry.zip(book.get(Board::of(&next).0)) {
                let step = Sower::new(position.house_rules()).play(board, hole);
                assert_eq!(lead + step.value(onward.value), lead + entry.value, "{position:?}");
            }
            follow(book, next, seat);
        }
    }
    for rules in [HouseRules::AWARCHI, HouseRules::KALAH] {
        Seat::all(2).for_each(|seat| follow(Book::of(rules), start(rules, 4), seat));
    }
}

/// Kalah's first seat is worth eight beans, so a step is measured against what the one below does in that seat.
#[test]
fn each_skill_does_better_than_the_one_below_in_both_seats_and_the_first_loses_to_chance() {
    let skill = |number| Awarchi::SKILL.with(number);
    let ladder: Vec<Player> = [skill(1), Player::RANDOM].into_iter().chain((2..=7).map(skill)).collect();
    for rules in [HouseRules::AWARCHI, HouseRules::KALAH] {
        let first_seats_lead = |players: [Player; 2]| {
            let wins = Tournament::new(Start::From(start(rules, 4).into()), players.into(), 200, 1).finish().wins;
            wins[0] as i64 - wins[1] as i64
        };
        for &[lower, higher] in ladder.array_windows() {
            let leads = [[lower, higher], [lower, lower], [higher, lower]].map(first_seats_lead);
            assert!(leads.is_sorted_by(|a, b| a < b) && leads[0] + 60 < leads[2], "{higher}, {rules:?}: {leads:?}");
        }
    }
}

#[test]
fn every_skill_varies_its_opening() {
    for skill in 1..=8 {
        let opening = |seed| played_out(start(HouseRules::AWARCHI, 4).into(), &[Awarchi::SKILL.with(skill); 2], seed);
        let lines: BTreeSet<_> = (0..12).map(|seed| opening(seed).moves_text()[..12].to_owned()).collect();
        assert!(lines.len() >= 4, "skill {skill}: {lines:?}");
    }
}

#[test]
fn move_sequences_are_counted_as_published() {
    fn count(sower: &Sower, board: Board, depth: usize) -> u32 {
        let onward = |hole| count(sower, sower.play(board, hole).board, depth - 1);
        if depth == 0 { 1 } else { board.near.filled().map(onward).sum() }
    }
    for (rules, counts) in [
        (HouseRules::AWARCHI, [6, 35, 184, 918, 4410, 20883, 97254]),
        (HouseRules::KALAH, [6, 35, 185, 942, 4690, 23233, 114430]),
        (EMPTY_CAPTURE, [6, 35, 185, 942, 4685, 23169, 113959]),
    ] {
        let board = Board::of(&start(rules, 4)).0;
        assert_eq!(std::array::from_fn(|depth| count(&Sower::new(rules), board, depth + 1)), counts);
    }
}

#[test]
fn kalah_solves_to_its_published_values() {
    for (rules, values) in [(HouseRules::KALAH, [2.0, 6.0, 2.0]), (EMPTY_CAPTURE, [2.0, 10.0, 2.0])] {
        for (beans, value) in (1..).zip(values) {
            assert_eq!(solve(start(rules, beans), false, 2).value(), Some(value), "{beans} beans");
        }
    }
}

#[test]
fn awarchi_solves_as_the_lookahead_does_on_any_number_of_threads() {
    let position = start(HouseRules::AWARCHI, 2);
    let expected = Analyst::new(position, TO_THE_END).finish();
    for threads in [1, 4] {
        assert_eq!(solve(position, true, threads), expected);
    }
}

#[test]
fn progress_closes_in_on_the_value() {
    let mut seen = Vec::new();
    crate::ai::solve(&start(HouseRules::KALAH, 2).into(), false, 2, &mut |progress| seen.push(progress)).unwrap();
    assert!(seen.is_sorted_by(|a, b| a.nodes <= b.nodes && a.lower <= b.lower && a.upper >= b.upper));
    assert_eq!(seen.last().map(|last| (last.lower, last.upper, last.nodes > 0)), Some((6, 6, true)));
}

#[test]
fn a_search_cut_into_slices_still_agrees_with_minimax() {
    let position = start(HouseRules::KALAH, 4);
    let mut analyst = Analyst::new(position, 10);
    assert!(analyst.slice().is_none());
    assert_eq!(analyst.finish(), reference(position, 10));
}

#[test]
fn a_level_picks_each_of_its_equally_best_moves() {
    let position = start(HouseRules::KALAH, 4);
    let picked: BTreeSet<_> = (0..100)
        .map(|rng| Thinker::new(position, mancala::level(1), Generator::new(rng)).finish().to_string())
        .collect();
    assert_eq!(Vec::from_iter(picked), ["3", "4", "5", "6"]);
}

#[test]
fn a_finished_game_has_no_values() {
    let over = Awarchi::at(HouseRules::AWARCHI, [0, 0, 0, 0, 0, 0, 1, 2, 0, 0, 0, 0], [5, 4], Seat::FIRST).unwrap();
    let nothing = Analysis { values: Vec::new(), exact: true };
    assert_eq!(Analyst::new(over, 10).finish(), nothing);
    assert_eq!(Analyst::within(over, Budget::Review).finish(), nothing);
    assert_eq!(solve(over, false, 1), nothing);
}
