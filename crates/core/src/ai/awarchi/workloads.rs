//! What the benchmarks run.

use super::{Analyst, Thinker};
use crate::ai::Work;
use crate::rules::{Awarchi, Choice, Generator, HouseRules, mancala};

/// A level's first move in Awarchi.
pub fn level_opening(level: u8) -> Choice {
    Thinker::new(opening(HouseRules::AWARCHI, 4), mancala::level(level), Generator::new(1)).finish()
}

/// Master's first move in Awarchi, which takes its whole budget.
pub fn master_opening() -> Choice {
    master().finish()
}

/// Does one slice of Master's thinking at each call.
pub fn master_slices() -> impl FnMut() {
    let mut thinker = master();
    move || {
        if thinker.slice().is_some() {
            thinker = master();
        }
    }
}

/// The opening's value in Awarchi, searched `depth` sowings deep.
pub fn analyse_opening(depth: u8) -> Option<f64> {
    Analyst::new(opening(HouseRules::AWARCHI, 4), depth).finish().value()
}

/// The opening's proven value.
pub fn solve_opening(rules: HouseRules, beans: u8, threads: usize) -> Option<f64> {
    crate::ai::solve(&opening(rules, beans).into(), false, threads, &mut |_| {}).ok()?.value()
}

fn master() -> Thinker {
    Thinker::new(opening(HouseRules::AWARCHI, 4), mancala::MASTER, Generator::new(1))
}

fn opening(rules: HouseRules, beans: u8) -> Awarchi {
    Awarchi::new(rules, beans).expect("the benchmarks use 1 to 6 beans")
}
