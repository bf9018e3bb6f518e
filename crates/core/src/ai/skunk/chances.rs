//! Skunk, solved: the chance to win between two perfect players.
//!
//! A table holds the chance between turns while both scores are short of the destination. The last
//! turn and overtime depend only on the gap between the scores, and are worked out on first use.

use std::cmp::Ordering;
use std::sync::{LazyLock, OnceLock};

use crate::ai::gamble::{Gamble, Stakes};
use crate::ai::table::ChanceTable;
use crate::rules::{Seat, Skunk};

/// For each sum, how many rolls make it without a 1.
const GAINS: [f64; 13] = [0.0, 0.0, 0.0, 0.0, 1.0, 2.0, 3.0, 4.0, 5.0, 4.0, 3.0, 2.0, 1.0];
/// How many rolls show exactly one 1.
const SKUNKS: f64 = 10.0;

static ENDING: LazyLock<Ending> = LazyLock::new(Ending::solve);

pub(super) struct Chances {
    target: u32,
    /// The chance of a seat whose turn has just ended: a row for each seat and rival's score, a
    /// column for its own.
    table: ChanceTable,
}

impl Chances {
    pub(super) fn solved(target: u32) -> &'static Self {
        static FILES: [&[u8]; 3] = [
            include_bytes!("../tables/skunk-100.bin"),
            include_bytes!("../tables/skunk-200.bin"),
            include_bytes!("../tables/skunk-300.bin"),
        ];
        static READ: [OnceLock<Chances>; 3] = [const { OnceLock::new() }; 3];
        let index = Skunk::TARGETS.partition_point(|&known| known < target).min(FILES.len() - 1);
        READ[index].get_or_init(|| Self { target: Skunk::TARGETS[index], table: ChanceTable::embedded(FILES[index]) })
    }

    pub(super) fn stakes(&self, seat: Seat, own: u32, rival: u32, pot: u32) -> Stakes {
        let mut stakes = self.turn(seat, own, rival).stakes(pot);
        if pot == 0 && own.max(rival) < self.target {
            // Use the table's rounded value, so that a turn starts at exactly the chance at which the last one ended,
            // and a review's luck and errors add up. Rolling is always best here.
            stakes.roll = 1.0 - self.after_turn(seat.other(), rival, own);
        }
        stakes
    }

    pub(super) fn turn(&self, seat: Seat, own: u32, rival: u32) -> Gamble<impl Fn(u32) -> f64> {
        Gamble {
            gains: GAINS,
            busts: SKUNKS * self.after_turn(seat, own, rival) + self.after_turn(seat, 0, rival),
            bank: move |pot| self.after_turn(seat, own + pot, rival),
        }
    }

    /// The chance of a seat whose turn has just ended with these scores.
    #[inline]
    fn after_turn(&self, seat: Seat, own: u32, rival: u32) -> f64 {
        if own < self.target && rival < self.target {
            self.table.get(self.row(seat, rival), own as usize)
        } else {
            ENDING.after_turn(seat, own, rival)
        }
    }

    fn row(&self, seat: Seat, rival: u32) -> usize {
        seat.index() * self.target as usize + rival as usize
    }
}

/// Each cell as a seat, its score and its rival's. High scores come first, because lower scores' values depend on them.
fn cells(target: u32) -> impl Iterator<Item = (Seat, u32, u32)> {
    let scores = (0..target).rev().flat_map(move |first| (0..target).rev().map(move |second| (first, second)));
    scores.flat_map(|(first, second)| [(Seat::FIRST, first, second), (Seat::SECOND, second, first)])
}

/// Value iteration. A double skunk leads back to earlier cells, so one sweep is not enough.
pub(super) fn solve(target: u32) -> ChanceTable {
    let mut chances = Chances { target, table: ChanceTable::of_even_chances(2 * target as usize, target as usize) };
    loop {
        let mut largest_change = 0.0_f64;
        for (seat, own, rival) in cells(target) {
            let chance = 1.0 - chances.turn(seat.other(), rival, own).stakes(0).best();
            largest_change = largest_change.max((chance - chances.after_turn(seat, own, rival)).abs());
            chances.table.set(chances.row(seat, rival), own as usize, chance);
        }
        if largest_change < 1e-9 {
            return chances.table;
        }
    }
}

/// The game once a score has reached the destination.
struct Ending {
    /// Player 2's chance to overturn each gap in the last turn.
    chase: Vec<f64>,
    /// Player 1's chance at the start of overtime.
    overtime: f64,
}

impl Ending {
    /// The chance to overturn this gap is below 10⁻¹⁹.
    const WIDEST_GAP: usize = 1_000;

    fn solve() -> Self {
        // With the scores level, one more roll is better than overtime, so player 2 stops only when ahead.
        let mut chase: Vec<f64> = Vec::with_capacity(Self::WIDEST_GAP);
        for gap in 0..Self::WIDEST_GAP {
            let after = |sum: usize| gap.checked_sub(sum).map_or(1.0, |gap| chase[gap]);
            chase.push((4..GAINS.len()).map(|sum| GAINS[sum] * after(sum)).sum::<f64>() / 36.0);
        }
        let mut ending = Self { chase, overtime: 0.5 };
        // Overtime can follow overtime, so this iterates to a fixed point. Each pass gains more than a digit of
        // precision.
        for _ in 0..16 {
            let bank = |pot| ending.after_turn(Seat::FIRST, pot, 0);
            ending.overtime = Gamble { gains: GAINS, busts: SKUNKS * bank(0), bank }.stakes(0).best();
        }
        ending
    }

    fn after_turn(&self, seat: Seat, own: u32, rival: u32) -> f64 {
        match (own.cmp(&rival), seat == Seat::FIRST) {
            (Ordering::Less, _) => 0.0,
            (Ordering::Greater, true) => 1.0 - self.chase.get((own - rival) as usize).unwrap_or(&0.0),
            (Ordering::Greater, false) => 1.0,
            // Player 2 rolls once: a skunk means overtime again, and a double skunk loses.
            (Ordering::Equal, true) => (SKUNKS * self.overtime + 1.0) / 36.0,
            (Ordering::Equal, false) => 1.0 - self.overtime,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_bellman_sweep_leaves_every_table_as_it_is() {
        for target in Skunk::TARGETS {
            let chances = Chances::solved(target);
            for (seat, own, rival) in cells(target) {
                let Stakes { roll, pass } = chances.turn(seat, own, rival).stakes(0);
                let stored = chances.stakes(seat, own, rival, 0).roll;
                assert!((roll - stored).abs() < 5e-6, "{target}: seat {seat}, {own} to {rival}: {roll}, not {stored}");
                assert!(roll.min(stored) > pass, "{target}: seat {seat} stalls at {own} to {rival}");
            }
        }
    }

    #[test]
    fn the_ending_agrees_with_its_turns_played_out() {
        let chances = Chances::solved(100);
        let last_turns = (100..300).flat_map(|rival| [0, 60, 99, rival].map(|own| (Seat::SECOND, own, rival)));
        for (seat, own, rival) in last_turns.chain([(Seat::FIRST, 120, 120), (Seat::SECOND, 120, 0)]) {
            let played_out = chances.turn(seat, own, rival).stakes(0).best();
            let known = 1.0 - ENDING.after_turn(seat.other(), rival, own);
            assert!((played_out - known).abs() < 1e-12, "seat {seat}, {own} to {rival}: {played_out}, not {known}");
        }
    }

    #[test]
    fn the_solver_gives_the_embedded_table() {
        let (solved, embedded) = (Chances { target: 100, table: solve(100) }, Chances::solved(100));
        for (seat, own, rival) in cells(100) {
            assert!((solved.after_turn(seat, own, rival) - embedded.after_turn(seat, own, rival)).abs() < 2e-6);
        }
    }
}
