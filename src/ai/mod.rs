//! Opponents, solvers, review and simulation.

mod analysis;
mod work;

pub use analysis::Analysis;
pub(crate) use work::Work;
