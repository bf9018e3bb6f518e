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

pub(crate) use players::{Analyst, Thinker};
#[cfg(not(target_family = "wasm"))]
pub(crate) use solver::{Progress, solve};
