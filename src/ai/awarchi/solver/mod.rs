//! Proves a position's value by searching to the end of the game, on any number of threads.

mod bounds;
mod memory;
mod prover;
mod table;

use std::thread;

use super::board::{Board, choice};
use super::sowing::{Sower, Step};
use crate::ai::Analysis;
use crate::rules::Awarchi;
use bounds::Bounds;
use prover::{Prover, Shared};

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
    let mut solver = Solver { shared: Shared::new(sower, board), threads, lead, progress, root: Bounds::of(board) };
    let steps = board.near.filled().map(|hole| (hole, sower.play(board, hole)));

    let whole = Step { board, gain: 0, again: true };
    let value = solver.narrow(&whole, solver.root, 0, true);
    let mut values: Vec<_> = if all {
        let known =
            |step: &Step| Bounds { upper: value, ..Bounds::of(board).meet(Bounds::of(step.board).before(step)) };
        steps.map(|(hole, step)| (hole, solver.narrow(&step, known(&step), value, false))).collect()
    } else {
        // The table remembers one best move, but which one is a race between threads, so ask in a fixed order.
        let mut steps: Vec<_> = steps.collect();
        steps.sort_by_key(|(_, step)| !step.again);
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
        self.shared.begin();
        let shared = &self.shared;
        let prove = |report: &dyn Fn()| Prover::new(shared, report).run(step, goal);
        thread::scope(|scope| {
            // A thread that the system refuses only makes the solve slower.
            let spawn = |_| thread::Builder::new().spawn_scoped(scope, || prove(&|| {})).ok();
            let helpers: Vec<_> = (1..self.threads).filter_map(spawn).collect();
            prove(&|| self.report())
                .or_else(|| helpers.into_iter().find_map(|helper| helper.join().expect("a prover does not panic")))
                .expect("a prover only stops once another has the answer")
        })
    }

    fn report(&self) {
        let (lower, upper) = (self.lead + self.root.lower, self.lead + self.root.upper);
        (self.progress)(Progress { nodes: self.shared.nodes(), lower, upper });
    }
}
