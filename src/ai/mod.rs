//! Opponents, solvers, review and simulation.

mod analysis;
mod analyst;
pub(crate) mod awarchi;
mod dicegame;
pub(crate) mod euclid;
mod explain;
mod gamble;
mod game_ai;
mod memory;
mod review;
pub(crate) mod skunk;
mod table;
mod thinker;
mod threads;
mod tournament;
mod work;

pub use analysis::Analysis;
pub use analyst::analyze;

pub(crate) use analyst::{Analyst, Progress, analyze_to_depth, solve, standings};
pub(crate) use explain::{explain, fine_worth_text, worth_text};
pub(crate) use game_ai::{deal, is_dealt};
pub(crate) use memory::{FreeMemory, MEGABYTE, ShortOfMemory};
pub(crate) use review::{Account, Grade, Review, Reviewed, Reviewer};
pub(crate) use thinker::{Thinker, default_opponent};
pub(crate) use tournament::{Start, Tally, Tournament};
pub(crate) use work::{Task, Work};

#[cfg(feature = "bench")]
pub mod workloads;

/// Solves the dice games afresh, and gives the name and bytes of each file in `src/ai/tables`.
#[cfg(not(target_family = "wasm"))]
pub(crate) fn solve_tables() -> impl Iterator<Item = (String, Vec<u8>)> {
    let skunk =
        crate::rules::Skunk::TARGETS.into_iter().map(|target| (format!("skunk-{target}"), skunk::solve(target)));
    let dicegame = std::iter::once_with(|| ("dicegame".to_owned(), dicegame::solve()));
    skunk.chain(dicegame).map(|(name, table)| (name + ".bin", table.encode()))
}
