use std::collections::HashMap;

use super::*;
use crate::ai::thinker::played_out;
use crate::ai::{Effort, Reviewer, Start, Tournament, Work};
use crate::rules::Player;

fn alone(round: u8, banked: u32, pot: u32, has_safe_start: bool) -> Party {
    Party::at(round, &[banked], pot, &[Seat::FIRST], has_safe_start).unwrap()
}

fn values(game: Party) -> Vec<f64> {
    analyze(&game, Seat::FIRST).values.into_iter().map(|(_, value)| (value * 1e4).round() / 1e4).collect()
}

#[test]
fn the_values_are_the_known_ones() {
    assert_eq!(values(alone(1, 0, 0, false)), [36.2915]);
    assert_eq!(values(alone(1, 0, 17, false)), [43.7193, 43.3937]);
    assert_eq!(values(alone(3, 40, 18, false)), [66.8764, 67.8029]);
    assert_eq!(values(alone(5, 90, 10, false)), [100.0, 100.0]);
    assert_eq!([0, 30, 60].map(|banked| sit_at(&alone(1, 0, 0, false), banked)), [19, 16, 13]);
}

/// Tries every roll by the rules themselves, with no table, no straight line and a far higher limit on the pot.
fn by_the_rules(game: Party, known: &mut HashMap<(u8, u32, u32), f64>) -> f64 {
    let key = (game.round(), game.score(Seat::FIRST), game.pot());
    if game.turn().is_none() {
        return key.1.into();
    } else if let Some(&value) = known.get(&key) {
        return value;
    }
    let after = |played| {
        let mut next = game;
        next.play(played, |_| {}).ok().map(|()| next).filter(|&next| next != game)
    };
    let rolls = Vec::from_iter(Roll::all().filter(|_| game.pot() < 40).filter_map(|roll| after(Move::Roll(roll))));
    let stay = rolls.iter().map(|&next| by_the_rules(next, known)).sum::<f64>() / rolls.len().max(1) as f64;
    let value = after(PartyMove::Sit(Seat::FIRST).into()).map_or(stay, |next| stay.max(by_the_rules(next, known)));
    known.insert(key, value);
    value
}

#[test]
fn the_table_agrees_with_trying_every_roll_and_best_plays_by_it() {
    for has_safe_start in [false, true] {
        let known = &mut HashMap::new();
        for (round, banked) in [(1, 0), (2, 77), (4, 150), (1, 199), (3, 900), (5, 30)] {
            for game in (0..40).map(|pot| alone(round, banked, pot, has_safe_start)) {
                let (analysis, sits) = (analyze(&game, Seat::FIRST), sits(&game, Seat::FIRST, Party::BEST, 0));
                assert!((analysis.value().unwrap() - by_the_rules(game, known)).abs() < 1e-8, "{game:?}");
                assert!(analysis.best().contains(&if sits { PartyMove::sit(Seat::FIRST) } else { Choice::ROLL }));
            }
        }
    }
}

#[test]
fn each_final_score_is_the_average_plus_luck_less_errors() {
    let strategies = [Party::BEST, Strategy::RANDOM, Party::HOLD.with(35), Party::ROLLS.with(1)];
    let mut errors = [0.0; 4];
    for seed in 0..40 {
        let record = played_out(Party::new(4, seed % 2 == 0).unwrap().into(), &strategies, seed);
        let review = Reviewer::new(&record, Effort::Quick).finish();
        for seat in Seat::all(4) {
            let account = review.account(seat);
            let score = review.standing(0, seat) + account.luck - account.errors;
            assert!((score - f64::from(record.position().score(seat))).abs() < 1e-6, "{}", record.moves_text());
            errors[seat.index()] += account.errors;
        }
    }
    assert!(errors[0] == 0.0 && errors[1..].iter().all(|&errors| errors > 40.0), "{errors:?}");
}

#[test]
fn a_seat_averages_the_same_whoever_else_plays() {
    let crowd = [vec![Party::BEST, Strategy::RANDOM], vec![Party::ROLLS.with(2); 6]].concat();
    let mean = |strategies: Vec<Strategy>, seat| {
        let start = Start::From(Party::new(strategies.len(), false).unwrap().into());
        Tournament::new(start, strategies, 20_000, 5).finish().mean_score(seat)
    };
    assert!((mean(crowd.clone(), Seat::FIRST) - 36.2915).abs() < 0.6);
    assert!((mean(crowd, Seat::SECOND) - mean(vec![Strategy::RANDOM], Seat::FIRST)).abs() < 0.8);
}

#[test]
fn what_if_uses_the_same_dice_and_says_where_they_ran_out() {
    let mut record = Record::new(Party::new(1, false).unwrap().into(), vec![Player::human("")], 0).unwrap();
    record.play_text("6-6 5-5 1-3  2-2 sit:1  6-6 1-2  1-6  6-6 4-4 3-3 sit:1").unwrap();
    let sitting_at = |pot| WhatIf::of(&record, Party::HOLD.with(pot)).map(|it| (it.score, it.rounds_cut_short));
    assert_eq!([4, 20, 30].map(sitting_at), [Some((40, 0)), Some((46, 1)), Some((30, 2))]);
}
