//! The mancala engine: one packed board, a search to a given depth, and a solver that searches to the end.
//!
//! Inside the engine a position's value is the margin that its mover has *yet to gain*. The homes play no part
//! in that, so positions that differ only in their homes are one position.

mod board;
mod cache;
mod deepening;
mod lookahead;
mod players;
mod rank;
#[cfg(not(target_family = "wasm"))]
mod solver;
mod sowing;
#[cfg(test)]
mod tests;

#[cfg(feature = "bench")]
pub mod workloads;

use self::players::{Analyst, Thinker};
#[cfg(not(target_family = "wasm"))]
use self::solver::solve;
use super::explain::{self, Advice};
use super::gamble::Plans;
use super::game_ai::{GameAi, Solver};
use super::{Analysis, Task};
use crate::rules::{Awarchi, Choice, Generator, Seat, Setup, Strategy};

impl GameAi for Awarchi {
    #[cfg(not(target_family = "wasm"))]
    const SOLVER: Option<Solver<Self>> = Some(solve);
    #[cfg(target_family = "wasm")]
    const SOLVER: Option<Solver<Self>> = None;
    const DEALER: Option<fn(&mut Setup, Strategy, u64)> = None;
    const PROSPECTS: Option<fn(&Self, Seat) -> f64> = None;

    fn analyst(&self, _: Seat, depth: Option<u8>) -> Task<Analysis> {
        Task::running(depth.map_or_else(|| Analyst::for_review(*self), |depth| Analyst::new(*self, depth)))
    }

    fn thinker(&self, _: Seat, strategy: Strategy, whim: Generator, _: &mut Plans) -> Task<Choice> {
        Task::running(Thinker::new(*self, strategy, whim))
    }

    fn hint(&self, advice: Advice) -> String {
        explain::sowing(self, advice)
    }
}
