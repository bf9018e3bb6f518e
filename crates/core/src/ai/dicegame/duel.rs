//! Dicegame for two, solved: the chance to win between turns, by the turns left and the lead.

use std::sync::LazyLock;

use super::before_first_roll;
use crate::ai::table::ChanceTable;
use crate::rules::Dicegame;

const TURNS: usize = 2 * Dicegame::ROUNDS as usize;
/// The widest lead in the table. Fewer than one game in a thousand is turned round from there.
const WIDEST: i64 = 2_000;
/// The decay rate of the trailing player's chance, per point of lead beyond the table. From there only one long run on
/// a point of 2 can catch up.
const FADE: f64 = 0.0039;

/// A row for each number of turns left, from 1, and a column for each lead.
pub(super) struct Duel(ChanceTable);

impl Duel {
    pub(super) fn solved() -> &'static Self {
        static SOLVED: LazyLock<Duel> =
            LazyLock::new(|| Duel(ChanceTable::embedded(include_bytes!("../tables/dicegame.bin"))));
        &SOLVED
    }

    /// The winning chance of the seat that has just played, with `turns` turns left for both seats together. A tie
    /// counts as half a win.
    #[inline]
    pub(super) fn after_turn(&self, turns: usize, lead: i64) -> f64 {
        if turns == 0 {
            return (lead.signum() + 1) as f64 / 2.0;
        }
        let nearest = self.0.get(turns - 1, column(lead));
        let beyond = lead.abs() - WIDEST;
        if beyond <= 0 {
            return nearest;
        }
        let fade = (-FADE * beyond as f64).exp();
        if lead < 0 { nearest * fade } else { 1.0 - (1.0 - nearest) * fade }
    }

    /// Computes [`Self::after_turn`] from the table's row for one turn fewer.
    fn after_playing_out(&self, turns: usize, lead: i64) -> f64 {
        1.0 - before_first_roll(|pot| self.after_turn(turns - 1, i64::from(pot) - lead))
    }
}

fn column(lead: i64) -> usize {
    (lead.clamp(-WIDEST, WIDEST) + WIDEST) as usize
}

/// Backward induction, from the last turn to the first.
pub(super) fn solve() -> ChanceTable {
    let mut duel = Duel(ChanceTable::of_even_chances(TURNS, column(WIDEST) + 1));
    for turns in 1..=TURNS {
        for lead in -WIDEST..=WIDEST {
            let chance = duel.after_playing_out(turns, lead);
            duel.0.set(turns - 1, column(lead), chance);
        }
    }
    duel.0
}

#[cfg(test)]
mod tests {
    use super::*;

    fn assert_sweep_within(tolerance: f64, leads: impl Iterator<Item = i64>) {
        let duel = Duel::solved();
        for (turns, lead) in leads.flat_map(|lead| (1..=TURNS).map(move |turns| (turns, lead))) {
            let (swept, stored) = (duel.after_playing_out(turns, lead), duel.after_turn(turns, lead));
            assert!((swept - stored).abs() < tolerance, "{turns} turns left, lead {lead}: {swept}, not {stored}");
        }
    }

    /// Wide leads take long to play out, so they are sampled. Each cell is stored as a difference
    /// from its neighbours, so damage to one would spread to the rest.
    #[test]
    fn a_bellman_sweep_leaves_the_table_as_it_is() {
        assert_sweep_within(5e-6, (-WIDEST..=WIDEST).filter(|lead| lead.abs() <= 200 || lead % 50 == 0));
    }

    #[test]
    fn chances_beyond_the_table_nearly_satisfy_the_same_equation() {
        assert_sweep_within(2e-5, [-5_000, -2_300, -2_001, 2_001, 2_300, 5_000].into_iter());
    }
}
