//! The mancala engine.

#[cfg(feature = "bench")]
pub mod workloads;
