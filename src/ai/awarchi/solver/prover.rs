//! One thread's null-window search to the end of the game.
//!
//! All threads search the same tree. They follow a position's first move together, and then each puts off the
//! moves that another is busy with.

use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};

use super::bounds::Bounds;
use super::endgame::Endgame;
use super::memory::prefetch;
use super::merit::merit;
use super::table::Table;
use crate::ai::awarchi::board::{Board, HOLES, UNBOUNDED};
use crate::ai::awarchi::rank::{key, scatter};
use crate::ai::awarchi::sowing::{Sower, Step};

const REPORT_NODES: u64 = 1 << 18;
/// Threads divide the moves of boards that have this many beans more than the endgame table.
const MIN_DIVIDED_BEANS: i32 = 5;
const CLAIM_BITS: u32 = 12;

/// What the threads of one solve have in common.
pub(super) struct Shared {
    sower: Sower,
    table: Table,
    endgame: Endgame,
    /// The keys of boards being searched. A lost claim only costs repeated work.
    claims: Vec<AtomicU64>,
    pub(super) nodes: AtomicU64,
    /// Some thread has finished the present test.
    pub(super) answered: AtomicBool,
}

impl Shared {
    pub(super) fn new(sower: Sower, table: Table, endgame: Endgame) -> Self {
        let claims = std::iter::repeat_with(AtomicU64::default).take(1 << CLAIM_BITS).collect();
        Self { sower, table, endgame, claims, nodes: AtomicU64::new(0), answered: AtomicBool::new(false) }
    }
}

/// The moves of a board that the tables leave open.
struct Moves {
    steps: [Step; HOLES],
    /// For a board beyond the endgame table.
    keys: [u64; HOLES],
    /// Each move's merit times 8 plus its hole, or [`Self::NONE`].
    ranks: [i32; HOLES],
}

impl Moves {
    const NONE: i32 = i32::MIN;

    /// Removes the most promising move, and returns its hole.
    #[inline(always)]
    fn take(&mut self) -> Option<usize> {
        let [a, b, c, d, e, f] = self.ranks;
        let top = a.max(b).max(c.max(d)).max(e.max(f));
        let hole = (top & 7) as usize;
        self.ranks[hole] = Self::NONE;
        (top != Self::NONE).then_some(hole)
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

    /// A lower bound on the move's value if that reaches `goal`, or else an upper bound.
    ///
    /// `None` if another thread answers first.
    pub(super) fn test(mut self, step: &Step, goal: i32) -> Option<i32> {
        let endgame = &self.shared.endgame;
        if step.board.beans() <= endgame.beans {
            return Some(step.value(endgame.slot(step.board).load(Relaxed).into()));
        }
        let value = self.follow(step, key(step.board), goal);
        self.shared.answered.store(true, Relaxed);
        self.shared.nodes.fetch_add(self.nodes % REPORT_NODES, Relaxed);
        value
    }

    #[inline(always)]
    fn follow(&mut self, step: &Step, key: u64, goal: i32) -> Option<i32> {
        Some(step.value(self.search(step.board, key, step.onward(goal - 1, goal).1)?))
    }

    fn search(&mut self, board: Board, key: u64, goal: i32) -> Option<i32> {
        let Shared { table, endgame, .. } = self.shared;
        let known = table.get(key).meet(Bounds::of(board));
        if let Some(value) = known.settle(goal) {
            return Some(value);
        }
        let start = self.nodes;
        self.count_node();

        let mut moves = Moves { steps: [Step::default(); HOLES], keys: [0; HOLES], ranks: [Moves::NONE; HOLES] };
        let mut best = self.look_up_moves(board, goal, &mut moves);
        if best < goal && board.beans() >= endgame.beans + MIN_DIVIDED_BEANS {
            best = self.divide(key, goal, &mut moves, best)?;
        } else {
            while best < goal
                && let Some(hole) = moves.take()
            {
                best = best.max(self.follow(&moves.steps[hole], moves.keys[hole], goal)?);
            }
        }
        table.put(key, known.meet(Bounds::from_test(best, goal)), self.nodes - start);
        Some(best)
    }

    /// Returns the best of the moves that need no search, and puts the others in `moves`.
    #[inline(always)]
    fn look_up_moves(&self, board: Board, goal: i32, moves: &mut Moves) -> i32 {
        let Shared { sower, table, endgame, .. } = self.shared;
        let mut best = -UNBOUNDED;
        let mut slots = [None; HOLES];
        let mut addresses = [std::ptr::from_ref(self).cast(); HOLES];
        let mut open = board.near;
        for hole in board.near.filled() {
            let step = sower.play(board, hole);
            if let Some(value) = Bounds::of(step.board).before(&step).settle(goal) {
                if value >= goal {
                    return value;
                }
                (best, open) = (best.max(value), open.emptied(hole));
            } else if step.board.beans() <= endgame.beans {
                addresses[hole] = std::ptr::from_ref(*slots[hole].insert(endgame.slot(step.board))).cast();
            } else {
                moves.keys[hole] = key(step.board);
                addresses[hole] = table.address(moves.keys[hole]);
            }
            moves.steps[hole] = step;
        }
        // Asked for back to back, the entries arrive together, while the moves are ranked.
        addresses.into_iter().for_each(prefetch);
        for hole in open.filled() {
            moves.ranks[hole] = 8 * merit(board, hole, &moves.steps[hole]) + hole as i32;
        }
        for hole in open.filled() {
            let step = &moves.steps[hole];
            let settled = match slots[hole] {
                Some(slot) => Some(step.value(slot.load(Relaxed).into())),
                None => table.get(moves.keys[hole]).before(step).settle(goal),
            };
            if let Some(value) = settled {
                if value >= goal {
                    return value;
                }
                (best, moves.ranks[hole]) = (best.max(value), Moves::NONE);
            }
        }
        best
    }

    /// Searches the moves, leaving until last those that another thread has claimed.
    fn divide(&mut self, key: u64, goal: i32, moves: &mut Moves, mut best: i32) -> Option<i32> {
        const PUT_OFF: i32 = 1 << 24;
        let Shared { table, claims, answered, .. } = self.shared;
        let mut is_first = true;
        while best < goal {
            let ranks = moves.ranks;
            let Some(hole) = moves.take() else { break };
            if answered.load(Relaxed) {
                return None;
            }
            if let Some(value) = table.get(key).settle(goal) {
                return Some(value);
            }
            let next = moves.keys[hole];
            let claim = &claims[(scatter(next) >> (64 - CLAIM_BITS)) as usize];
            if !is_first && ranks[hole] > -PUT_OFF / 2 && claim.load(Relaxed) == next {
                moves.ranks[hole] = ranks[hole] - PUT_OFF;
                continue;
            }
            is_first = false;
            claim.store(next, Relaxed);
            let value = self.follow(&moves.steps[hole], next, goal);
            claim.store(0, Relaxed);
            best = best.max(value?);
        }
        Some(best)
    }

    #[inline(always)]
    fn count_node(&mut self) {
        self.nodes += 1;
        if self.nodes.is_multiple_of(REPORT_NODES) {
            self.shared.nodes.fetch_add(REPORT_NODES, Relaxed);
            (self.report)();
        }
    }
}
