//! Expected final scores in Party Skunk, for a player who plays for points. No other player affects them.

use std::sync::LazyLock;

use crate::rules::{Party, Roll};

/// From this score on, a player sits after any first roll. A round's value is then a straight line in the score.
const CAUTIOUS_FROM: usize = 200;
/// Nobody stays for a pot this large.
const LARGE_POT: u32 = 24;

/// The values under one set of rules.
pub(super) struct Values {
    /// For each round and each banked score up to `CAUTIOUS_FROM + 1`.
    rounds: [Vec<Round>; Party::ROUNDS.len()],
}

#[derive(Clone, Copy)]
struct Round {
    /// The value before its first roll.
    opening: f64,
    /// The smallest pot at which sitting is as good as staying.
    sit_at: u32,
}

impl Values {
    pub(super) fn of(has_safe_start: bool) -> &'static Self {
        static SOLVED: [LazyLock<Values>; 2] =
            [LazyLock::new(|| Values::solve(false)), LazyLock::new(|| Values::solve(true))];
        &SOLVED[usize::from(has_safe_start)]
    }

    /// Backward induction, from the last round to the first.
    fn solve(has_safe_start: bool) -> Self {
        let mut values = Self { rounds: Default::default() };
        for round in (1..=Party::ROUNDS.len() as u8).rev() {
            let solved = (0..=CAUTIOUS_FROM as u32 + 1).map(|banked| {
                let stay = values.staying(round, banked, 0);
                let sits = |&pot: &u32| values.sit(round, banked, pot) >= stay[pot as usize] - 1e-9;
                let sit_at = (1..LARGE_POT).find(sits).unwrap_or(LARGE_POT);
                // A safe start draws the first roll from the 25 that have no 1.
                let opening =
                    if has_safe_start { (36.0 * stay[0] - values.after_ones(round, banked)) / 25.0 } else { stay[0] };
                Round { opening, sit_at }
            });
            values.rounds[usize::from(round - 1)] = solved.collect();
        }
        values
    }

    /// The value before a round's first roll. After the last round it is the score itself.
    pub(super) fn opening(&self, round: u8, banked: u32) -> f64 {
        let Some(solved) = self.rounds.get(usize::from(round - 1)) else { return banked.into() };
        let known = (banked as usize).min(CAUTIOUS_FROM);
        let slope = solved[known + 1].opening - solved[known].opening;
        solved[known].opening + slope * f64::from(banked - known as u32)
    }

    pub(super) fn sit_at(&self, round: u8, banked: u32) -> u32 {
        self.rounds[usize::from(round - 1)][(banked as usize).min(CAUTIOUS_FROM)].sit_at
    }

    pub(super) fn sit(&self, round: u8, banked: u32, pot: u32) -> f64 {
        self.opening(round + 1, banked + pot)
    }

    pub(super) fn stay(&self, round: u8, banked: u32, pot: u32) -> f64 {
        if pot == 0 { self.opening(round, banked) } else { self.staying(round, banked, pot)[0] }
    }

    /// The value of staying, at each pot from `least` up to the first that is large.
    fn staying(&self, round: u8, banked: u32, least: u32) -> Vec<f64> {
        let mut stay = vec![0.0; LARGE_POT.saturating_sub(least) as usize + 1];
        for more in (0..stay.len()).rev() {
            let after = |roll: Roll| {
                let more = more + usize::from(roll.sum());
                self.sit(round, banked, least + more as u32).max(stay.get(more).copied().unwrap_or(0.0))
            };
            let safe: f64 = Roll::all().filter(|roll| !roll.faces().contains(&1)).map(after).sum();
            stay[more] = (safe + self.after_ones(round, banked)) / 36.0;
        }
        stay
    }

    /// The values after the eleven rolls that have a 1, added up.
    fn after_ones(&self, round: u8, banked: u32) -> f64 {
        10.0 * self.opening(round + 1, banked) + self.opening(round + 1, 0)
    }
}
