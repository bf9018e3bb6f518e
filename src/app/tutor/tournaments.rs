//! Tournaments whose tally can be watched as it grows.

use crate::app::base::prelude::*;
use crate::app::base::task_requests::PlayOff;
use pips_core::ai::{Start, Tally};
use pips_core::rules::fresh_seed;

pub(crate) fn run_tournament(start: Start, strategies: impl Into<Vec<Strategy>>, games: u64) -> Job<Tally> {
    Job::new(PlayOff { start, strategies: strategies.into(), games, seed: fresh_seed() })
}

/// Formats a rate from 0 to 1 as a percentage with one decimal, without the percent sign.
pub(crate) fn percent(rate: f64) -> Message {
    pips_words::decimal(rate * 100.0, 1)
}
