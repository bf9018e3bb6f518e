//! Proves a position's value by searching to the end of the game, on any number of threads.

mod bounds;
mod endgame;
mod memory;
mod merit;
mod prover;
mod rows;
mod table;

use std::sync::OnceLock;
use std::sync::atomic::Ordering::Relaxed;
use std::thread;

use super::board::{Board, choice};
use super::sowing::{Sower, Step};
use crate::ai::Analysis;
use crate::rules::Awarchi;
use bounds::Bounds;
use endgame::Endgame;
use merit::merit;
use prover::{Prover, Shared};
use table::Table;

/// How far a solve has come.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Progress {
    /// Positions searched so far.
    pub(crate) nodes: u64,
    /// The mover's final margin is proven to be at least this.
    pub(crate) lower: i32,
    /// And at most this.
    pub(crate) upper: i32,
}

/// The exact final margin of every move if `all`, or else of one best move.
///
/// The answer does not depend on `threads`. `progress` is called on this thread, several times a second.
pub(crate) fn solve(position: Awarchi, all: bool, threads: usize, progress: &dyn Fn(Progress)) -> Analysis {
    let (board, lead) = Board::of(&position);
    let sower = Sower::new(position.house_rules());
    let root = Bounds::of(board);
    let report = || progress(Progress { nodes: 0, lower: lead + root.lower, upper: lead + root.upper });
    let endgame = Endgame::new(sower, endgame_beans(board, sower), threads, &report);
    let shared = Shared::new(sower, Table::new(table_bits(board)), endgame);
    let mut solver = Solver { shared, threads, lead, progress, root };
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
    Analysis {
        values: values.into_iter().map(|(hole, value)| (choice(hole), (lead + value).into())).collect(),
        exact: true,
    }
}

/// About where one more bean costs as much to tabulate as it saves in search. The table stays under 720 MB.
fn endgame_beans(root: Board, sower: Sower) -> i32 {
    let most = if sower.rules.two_move_limit { 21 } else { 22 };
    (root.beans() * 2 / 5).min(most)
}

/// Room for about every node of the search, up to 1 GiB.
fn table_bits(root: Board) -> u32 {
    (root.beans() as u32 * 3 / 8 + 6).min(27)
}

struct Solver<'a> {
    shared: Shared,
    threads: usize,
    lead: i32,
    progress: &'a dyn Fn(Progress),
    root: Bounds,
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
        (self.progress)(Progress { nodes: self.shared.nodes.load(Relaxed), lower, upper });
    }
}

/// Runs `job` on this thread, where it is given `report`, and on others up to `threads` in all.
fn on_threads(threads: usize, report: &dyn Fn(), job: impl Fn(&dyn Fn()) + Sync) {
    thread::scope(|scope| {
        for _ in 1..threads {
            // Any one thread can do the whole job, so a refusal only costs time.
            let _ = thread::Builder::new().spawn_scoped(scope, || job(&|| {}));
        }
        job(report);
    });
}
