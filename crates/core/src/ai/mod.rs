//! Opponents, solvers, review and simulation.

mod analysis;
mod analyst;
pub(crate) mod awarchi;
mod best_line;
mod dicegame;
pub(crate) mod euclid;
mod explain;
mod gamble;
mod game_ai;
mod memory;
pub(crate) mod oware;
mod playout;
mod proving;
mod puzzle;
mod review;
pub(crate) mod skunk;
mod styles;
mod table;
#[cfg(not(target_family = "wasm"))]
pub(crate) mod tables;
mod thinker;
mod threads;
mod tournament;
mod work;

pub use analysis::Analysis;
pub use analyst::analyze;

pub(crate) use analyst::{Analyst, solve, standings};
pub(crate) use best_line::{BestLine, Line};
pub(crate) use explain::{explain, fine_worth_text, worth_text};
pub(crate) use game_ai::{deal, is_dealt, new_game};
pub(crate) use memory::{FreeMemory, MEGABYTE, ShortOfMemory};
pub(crate) use playout::Playout;
pub(crate) use proving::{Effort, Progress};
pub(crate) use puzzle::{daily, proven_answer};
pub(crate) use review::{Account, Grade, Review, Reviewed, Reviewer};
pub(crate) use thinker::{Thinker, default_opponent};
pub(crate) use tournament::{Start, Tally, Tournament};
pub(crate) use work::{Task, Work};

#[cfg(feature = "bench")]
pub mod workloads;
