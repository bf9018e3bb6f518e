//! Opponents, solvers, review and simulation.

mod analysis;
pub(crate) mod awarchi;
mod work;

pub use analysis::Analysis;
pub(crate) use work::Work;

#[cfg(feature = "bench")]
pub mod workloads;
