//! One thread's null-window search to the end of the game.

use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};

use super::bounds::Bounds;
use super::table::Table;
use crate::ai::awarchi::board::{Board, HOLES, UNBOUNDED};
use crate::ai::awarchi::rank::key;
use crate::ai::awarchi::sowing::{Sower, Step};

const REPORT_NODES: u64 = 1 << 18;

/// What the threads of one solve have in common.
pub(super) struct Shared {
    sower: Sower,
    table: Table,
    nodes: AtomicU64,
    answered: AtomicBool,
}

impl Shared {
    pub(super) fn new(sower: Sower, root: Board) -> Self {
        let table = Table::new((root.beans() as u32 / 2 + 2).min(27));
        Self { sower, table, nodes: AtomicU64::new(0), answered: AtomicBool::new(false) }
    }

    pub(super) fn begin(&self) {
        self.answered.store(false, Relaxed);
    }

    pub(super) fn nodes(&self) -> u64 {
        self.nodes.load(Relaxed)
    }
}

pub(super) struct Prover<'a> {
    shared: &'a Shared,
    report: &'a dyn Fn(),
    nodes: u64,
}

impl<'a> Prover<'a> {
    pub(super) fn new(shared: &'a Shared, report: &'a dyn Fn()) -> Self {
        Self { shared, report, nodes: 0 }
    }

    /// `None` if another thread answers first.
    pub(super) fn run(mut self, step: &Step, goal: i32) -> Option<i32> {
        let value = self.follow(step, goal);
        self.shared.answered.store(true, Relaxed);
        self.shared.nodes.fetch_add(self.nodes % REPORT_NODES, Relaxed);
        value
    }

    fn follow(&mut self, step: &Step, goal: i32) -> Option<i32> {
        Some(step.value(self.search(step.board, step.onward(goal - 1, goal).1)?))
    }

    fn search(&mut self, board: Board, goal: i32) -> Option<i32> {
        let Shared { sower, table, .. } = self.shared;
        let known = table.get(key(board)).unwrap_or(Bounds::of(board));
        if let Some(value) = known.settle(goal) {
            return Some(value);
        }
        if self.shared.answered.load(Relaxed) {
            return None;
        }
        let start = self.nodes;
        self.nodes += 1;
        if self.nodes.is_multiple_of(REPORT_NODES) {
            self.shared.nodes.fetch_add(REPORT_NODES, Relaxed);
            (self.report)();
        }
        let (mut steps, mut count) = ([Step::default(); HOLES], 0);
        for hole in board.near.filled() {
            steps[count] = sower.play(board, hole);
            table.prefetch(key(steps[count].board));
            count += 1;
        }
        steps[..count].sort_by_key(|step| (!step.again, -step.gain));
        let mut best = -UNBOUNDED;
        for step in &steps[..count] {
            best = best.max(self.follow(step, goal)?);
            if best >= goal {
                break;
            }
        }
        table.put(key(board), known.meet(Bounds::from_test(best, goal)), self.nodes - start);
        Some(best)
    }
}
