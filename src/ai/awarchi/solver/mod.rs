//! Proves a position's value by searching to the end of the game, on any number of threads.

mod bounds;
mod endgame;
mod memory;
mod merit;
mod prover;
mod rows;
mod sizes;
mod table;

use std::sync::OnceLock;
use std::sync::atomic::Ordering::Relaxed;

use super::board::{Board, choice};
use super::sowing::{Sower, Step};
use crate::ai::analyst::Proof;
use crate::ai::threads::on_threads;
use crate::ai::{Analysis, FreeMemory, Progress};
use crate::rules::Awarchi;
use bounds::Bounds;
use endgame::Endgame;
use merit::merit;
use prover::{Prover, Shared};
use sizes::Sizes;
use table::Table;

/// The exact final margin of every move if `all`, or else of one best move.
///
/// The answer does not depend on `threads`, nor on how much memory there is. `progress` is called on this thread,
/// several times a second.
pub(super) fn solve(position: Awarchi, all: bool, threads: usize, progress: &dyn Fn(Progress)) -> Proof {
    solve_within(FreeMemory::now(), position, all, threads, progress)
}

fn solve_within(free: FreeMemory, position: Awarchi, all: bool, threads: usize, progress: &dyn Fn(Progress)) -> Proof {
    let (board, lead) = Board::of(&position);
    let sower = Sower::new(position.house_rules());
    let root = Bounds::of(board);
    let Sizes { threads, endgame_beans, table_bits, is_cramped } = Sizes::within(free, board, sower, threads)?;
    let report = || progress(Progress { nodes: 0, lower: lead + root.lower, upper: lead + root.upper, is_cramped });
    let endgame = Endgame::new(sower, endgame_beans, threads, &report)?;
    let shared = Shared::new(sower, Table::new(table_bits)?, endgame);
    let mut solver = Solver { shared, threads, lead, progress, root, is_cramped };
    let steps = board.near.filled().map(|hole| (hole, sower.play(board, hole)));

    let whole = Step { board, gain: 0, again: true };
    let value = solver.narrow(&whole, solver.root, 0, true);
    let mut values: Vec<_> = if all {
        let known =
            |step: &Step| Bounds { upper: value, ..Bounds::of(board).meet(Bounds::of(step.board).before(step)) };
        steps.map(|(hole, step)| (hole, solver.narrow(&step, known(&step), value, false))).collect()
    } else {
        // Which best move was proven first is a race between threads, so ask in a fixed order.
        let mut steps: Vec<_> = steps.collect();
        steps.sort_by_key(|(hole, step)| -merit(board, *hole, step));
        steps
            .iter()
            .find(|(_, step)| solver.test(step, value) >= value)
            .map(|&(hole, _)| (hole, value))
            .into_iter()
            .collect()
    };
    values.sort_unstable();
    Ok(Analysis {
        values: values.into_iter().map(|(hole, value)| (choice(hole), (lead + value).into())).collect(),
        exact: true,
    })
}

struct Solver<'a> {
    shared: Shared,
    threads: usize,
    lead: i32,
    progress: &'a dyn Fn(Progress),
    root: Bounds,
    is_cramped: bool,
}

impl Solver<'_> {
    /// Closes in on a move's value with one test after another, the first at `guess`.
    fn narrow(&mut self, step: &Step, mut known: Bounds, mut guess: i32, is_root: bool) -> i32 {
        while known.lower < known.upper {
            let goal = guess.clamp(known.lower + 1, known.upper);
            guess = self.test(step, goal);
            known = known.meet(Bounds::from_test(guess, goal));
            if is_root {
                self.root = known;
            }
            self.report();
        }
        known.lower
    }

    /// A lower bound on the move's value if that reaches `goal`, or else an upper bound.
    fn test(&self, step: &Step, goal: i32) -> i32 {
        let (shared, answer) = (&self.shared, OnceLock::new());
        shared.answered.store(false, Relaxed);
        on_threads(self.threads, &|| self.report(), |report| {
            if let Some(value) = Prover::new(shared, report).test(step, goal) {
                answer.get_or_init(|| value);
            }
        });
        answer.into_inner().expect("a prover only gives up once another has the answer")
    }

    fn report(&self) {
        let (lower, upper) = (self.lead + self.root.lower, self.lead + self.root.upper);
        (self.progress)(Progress { nodes: self.shared.nodes.load(Relaxed), lower, upper, is_cramped: self.is_cramped });
    }
}

#[cfg(test)]
mod tests {
    use std::cell::Cell;

    use super::*;
    use crate::ai::MEGABYTE;
    use crate::rules::HouseRules;

    #[test]
    fn smaller_tables_prove_the_same_values() {
        let (position, was_cramped) = (Awarchi::new(HouseRules::AWARCHI, 3).unwrap(), Cell::new(false));
        let free = FreeMemory { address_space: 20 * MEGABYTE, resident: u64::MAX };
        let proof = solve_within(free, position, false, 256, &|progress| was_cramped.set(progress.is_cramped)).unwrap();
        assert_eq!((proof.value(), proof.best()[0].to_string(), was_cramped.get()), (Some(3.0), "4".into(), true));
    }
}
