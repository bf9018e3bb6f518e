//! Opponents, solvers, review and simulation.

mod analysis;
mod analyst;
pub mod awarchi;
mod best_line;
mod dicegame;
pub mod euclid;
mod evaluation;
mod explain;
mod gamble;
mod game_ai;
mod live_analysis;
mod memory;
pub mod oware;
pub mod party;
mod playout;
mod proven_lines;
mod proving;
mod puzzle;
mod reasons;
mod review;
pub mod skunk;
mod styles;
mod table;
pub mod tables;
mod thinker;
mod threads;
mod tournament;
mod work;

pub use analysis::Analysis;
pub use analyst::{Analyst, analyze, solve, standings};
pub use best_line::{BestLine, Line};
pub use evaluation::{Estimates, Evaluation};
pub use explain::{explain, fine_worth_text, worth_text};
pub use game_ai::{deal, has_large_endgame, is_dealt, megabytes_for, new_game};
pub use live_analysis::LiveAnalysis;
pub use memory::{FreeMemory, MEGABYTE, ShortOfMemory};
pub use playout::Playout;
pub use proving::{Effort, Progress};
pub use puzzle::{daily, proven_answer};
pub use reasons::Reason;
pub use review::{Account, Grade, Review, Reviewed, Reviewer};
pub use thinker::Thinker;
pub use tournament::{Start, Tally, Tournament};
pub use work::{Task, Work};

#[cfg(feature = "bench")]
pub mod workloads;
