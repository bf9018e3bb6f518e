//! One turn of either dice game: roll on and risk the pot, or bank it.

use std::collections::HashMap;

use super::Analysis;
use crate::rules::Choice;

/// The highest sum of two dice.
const TOP_SUM: usize = 12;

/// A turn, in terms of the mover's chance to win once it has ended.
pub(super) struct Gamble<Bank> {
    /// For each sum, how many of the 36 rolls add it to the pot.
    pub(super) gains: [f64; TOP_SUM + 1],
    /// The winning chance after each roll that loses the pot, summed over those rolls.
    pub(super) busts: f64,
    /// The chance after banking a pot. It must rise with the pot, towards 1.
    pub(super) bank: Bank,
}

/// The chance to win after either choice.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Stakes {
    pub(super) roll: f64,
    pub(super) pass: f64,
}

impl Stakes {
    pub(super) fn best(self) -> f64 {
        self.roll.max(self.pass)
    }

    /// Whether to pass. If the chances are equal the player passes, unless passing is a certain loss.
    pub(super) fn favours_passing(self) -> bool {
        self.pass > 0.0 && self.pass >= self.roll * (1.0 - 1e-11)
    }

    pub(super) fn into_analysis(self, exact: bool) -> Analysis {
        Analysis { values: vec![(Choice::ROLL, self.roll), (Choice::PASS, self.pass)], exact }
    }
}

impl<Bank: Fn(u32) -> f64> Gamble<Bank> {
    pub(super) fn stakes(&self, pot: u32) -> Stakes {
        self.work_back_to(pot, |_, _| {})
    }

    pub(super) fn plan(&self) -> Plan {
        let (mut changes, mut passing) = (Vec::new(), true);
        self.work_back_to(0, |pot, stakes| {
            if stakes.favours_passing() != passing {
                changes.push(pot + 1);
                passing = !passing;
            }
        });
        if passing {
            changes.push(0);
        }
        changes.reverse();
        Plan { changes }
    }

    /// Backward induction, from a pot so large that a roll is worse even if surviving it wins.
    fn work_back_to(&self, pot: u32, mut visit: impl FnMut(u32, Stakes)) -> Stakes {
        let roll_at_best = (self.busts + self.gains.iter().sum::<f64>()) / 36.0 - 1e-12;
        let mut worth = Vec::with_capacity(512);
        while worth.last().is_none_or(|&banked| banked < roll_at_best) {
            worth.push((self.bank)(pot + worth.len() as u32));
        }
        let open = worth.len();
        worth.extend((open..open + TOP_SUM).map(|more| (self.bank)(pot + more as u32)));

        let mut stakes = Stakes::default();
        for more in (0..open).rev() {
            let ahead = &worth[more..=more + TOP_SUM];
            let total = (2..TOP_SUM + 1).rfold(self.busts, |total, sum| total + self.gains[sum] * ahead[sum]);
            stakes = Stakes { roll: total / 36.0, pass: worth[more] };
            worth[more] = stakes.best();
            visit(pot + more as u32, stakes);
        }
        stakes
    }
}

/// The best choice at every pot of one turn.
///
/// A single threshold would not do: a pot worth banking can be worth risking again near the finish.
pub(super) struct Plan {
    /// The pots at which the choice changes, in rising order. The first change is to passing.
    changes: Vec<u32>,
}

impl Plan {
    pub(super) fn first_pass(&self) -> u32 {
        self.changes[0]
    }

    fn passes(&self, pot: u32) -> bool {
        self.changes.partition_point(|&change| change <= pot) % 2 == 1
    }
}

/// The cache key of a turn: the numbers that its plan depends on.
pub(super) type TurnKey = [u32; 6];

/// A cache of plans, since a simulation meets the same turns again and again.
#[derive(Default)]
pub(super) struct Plans(HashMap<TurnKey, Plan>);

impl Plans {
    /// About what a full cache takes.
    pub(super) const MEGABYTES: u64 = 32;
    /// Room for every turn of Skunk to 300.
    const MOST: usize = 200_000;

    pub(super) fn passes(&mut self, turn: TurnKey, pot: u32, plan: impl FnOnce() -> Plan) -> bool {
        if self.0.len() >= Self::MOST {
            self.0.clear();
        }
        self.0.entry(turn).or_insert_with(plan).passes(pot)
    }
}

pub(super) fn pass_if(passes: bool) -> Choice {
    if passes { Choice::PASS } else { Choice::ROLL }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_plan_can_bank_a_middling_pot_and_risk_a_larger_one() {
        let mut gains = [0.0; 13];
        gains[2] = 18.0;
        let bank = |pot| [(4, 0.0), (18, 0.3)].iter().find(|step| pot < step.0).map_or(1.0, |step| step.1);
        let plan = Gamble { gains, busts: 0.0, bank }.plan();
        assert_eq!(plan.changes, [4, 16, 18]);
        assert_eq!([3, 4, 15, 16, 18, 500].map(|pot| plan.passes(pot)), [false, true, true, false, true, true]);
    }
}
