//! Settings, saves and finished games.

#[cfg(feature = "bench")]
pub mod workloads;
