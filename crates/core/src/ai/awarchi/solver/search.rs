//! One thread's null-window search to the end of the game.
//!
//! All threads search the same tree, as in ABDADA: they search a position's first move together, and then each defers
//! the moves that another thread is searching. A search that is stopped keeps only its transposition table entries,
//! which let the next one resume quickly.

use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};

use super::bounds::Bounds;
use super::endgame::Endgame;
use super::memory::prefetch;
use super::table::TranspositionTable;
use crate::ai::awarchi::board::{Board, HOLES, Holes, UNBOUNDED};
use crate::ai::awarchi::guide::{Guide, TRAINED_ENDGAME, UNIT};
use crate::ai::awarchi::rank::{key, scatter};
use crate::ai::awarchi::sowing::{Sower, Step};

/// Smaller searches are quicker to repeat than to look up. A size is the base-2 logarithm of the predicted nodes, in
/// [`UNIT`]s.
const MIN_TABLED_SIZE: i32 = 3 * UNIT;
/// Threads share out the moves of searches of at least this size.
const MIN_DIVIDED_SIZE: i32 = 7 * UNIT;
/// How much a search's size shrinks for each further bean that the endgame table covers.
const SIZE_A_BEAN: i32 = UNIT / 2;
const CLAIM_BITS: u32 = 12;

/// What the threads of a solver have in common.
pub(super) struct Shared {
    pub(super) sower: Sower,
    pub(super) guide: &'static Guide,
    pub(super) endgame: Endgame,
    table: TranspositionTable,
    /// The keys of the boards that threads are searching now. If one is overwritten, some work is merely repeated.
    claims: Vec<AtomicU64>,
    /// Set when any thread has found the answer or used up its node budget.
    pub(super) has_stopped: AtomicBool,
}

impl Shared {
    pub(super) fn new(sower: Sower, table: TranspositionTable, endgame: Endgame) -> Self {
        let claims = std::iter::repeat_with(AtomicU64::default).take(1 << CLAIM_BITS).collect();
        Self { sower, guide: Guide::of(sower.rules), endgame, table, claims, has_stopped: AtomicBool::new(false) }
    }
}

/// The moves of a board that have to be searched.
struct Moves {
    steps: [Step; HOLES],
    sizes: [i32; HOLES],
    /// Each move's promise times 8 plus its hole, or [`Self::NONE`].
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

pub(super) struct Search<'a> {
    shared: &'a Shared,
    /// Subtracted from the guide's predicted sizes, to allow for an endgame table of another size than in training.
    size_saved: i32,
    node_limit: u64,
    pub(super) nodes: u64,
}

impl<'a> Search<'a> {
    pub(super) fn new(shared: &'a Shared, node_limit: u64) -> Self {
        let size_saved = (shared.endgame.beans() as i32 - TRAINED_ENDGAME as i32) * SIZE_A_BEAN;
        Self { shared, size_saved, node_limit, nodes: 0 }
    }

    /// A lower bound on the move's value if that reaches `goal`, or else an upper bound.
    ///
    /// `None` if the node budget runs out, or another thread stops first.
    pub(super) fn test(&mut self, step: &Step, goal: i32) -> Option<i32> {
        let value = match self.shared.endgame.find(step.board) {
            Some(slot) => Some(step.value(slot.value())),
            None => self.follow(step, MIN_DIVIDED_SIZE, goal),
        };
        self.shared.has_stopped.store(true, Relaxed);
        value
    }

    #[inline(always)]
    fn follow(&mut self, step: &Step, size: i32, goal: i32) -> Option<i32> {
        Some(step.value(self.search(step.board, size, step.onward_goal(goal))?))
    }

    fn search(&mut self, board: Board, size: i32, goal: i32) -> Option<i32> {
        let (table, start) = (&self.shared.table, self.nodes);
        let key = (size >= MIN_TABLED_SIZE).then(|| key(board));
        let known = key.map_or(Bounds::of(board), |key| table.get(key).meet(Bounds::of(board)));
        if let Some(value) = known.settle(goal) {
            return Some(value);
        }
        if self.nodes >= self.node_limit {
            return None;
        }
        self.nodes += 1;

        let mut moves = Moves { steps: [Step::default(); HOLES], sizes: [size; HOLES], ranks: [Moves::NONE; HOLES] };
        let mut best = self.look_up_moves(board, goal, &mut moves);
        let Some(key) = key else {
            // This search stores no entry, so an interruption would lose all its work. Let it run to its end.
            let node_limit = std::mem::replace(&mut self.node_limit, u64::MAX);
            let found = self.try_in_turn(goal, &mut moves, best);
            self.node_limit = node_limit;
            return found;
        };
        best = match size >= MIN_DIVIDED_SIZE {
            true => self.divide(key, goal, &mut moves, best)?,
            false => self.try_in_turn(goal, &mut moves, best)?,
        };
        // The count misses nodes searched in earlier slices, so the predicted size serves as a minimum.
        let effort = ((self.nodes - start).ilog2() as i32).max(size / UNIT);
        table.put(key, known.meet(Bounds::from_test(best, goal)), effort);
        Some(best)
    }

    #[inline(always)]
    fn try_in_turn(&mut self, goal: i32, moves: &mut Moves, mut best: i32) -> Option<i32> {
        while best < goal
            && let Some(hole) = moves.take()
        {
            best = best.max(self.follow(&moves.steps[hole], moves.sizes[hole], goal)?);
        }
        Some(best)
    }

    /// Returns the best of the moves that need no search, and puts the others in `moves`.
    #[inline(always)]
    fn look_up_moves(&self, board: Board, goal: i32, moves: &mut Moves) -> i32 {
        let Shared { sower, endgame, guide, .. } = self.shared;
        let (mut best, mut slots) = (-UNBOUNDED, [None; HOLES]);
        let (mut ending, mut open) = (Holes::NONE, Holes::NONE);
        for hole in board.near.filled() {
            let step = sower.play(board, hole);
            if let Some(value) = Bounds::of(step.board).before(&step).settle(goal) {
                if value >= goal {
                    return value;
                }
                best = best.max(value);
            } else if let Some(slot) = endgame.find(step.board) {
                // Prefetch all the values before reading any, so that the cache misses overlap.
                prefetch(slot.address());
                (slots[hole], ending) = (Some(slot), ending.with(hole));
            } else {
                open = open.with(hole);
            }
            moves.steps[hole] = step;
        }
        for hole in ending {
            best = best.max(slots[hole].map_or(best, |slot| moves.steps[hole].value(slot.value())));
        }
        if best >= goal {
            return best;
        }
        if let Some(hole) = open.only() {
            moves.ranks[hole] = hole as i32;
            return best;
        }
        for hole in open {
            let guess = guide.guess(&moves.steps[hole], goal);
            (moves.sizes[hole], moves.ranks[hole]) = (guess.size - self.size_saved, 8 * guess.promise + hole as i32);
        }
        best
    }

    /// Searches the moves, leaving until last those that another thread has claimed.
    fn divide(&mut self, own_key: u64, goal: i32, moves: &mut Moves, mut best: i32) -> Option<i32> {
        const PUT_OFF: i32 = 1 << 24;
        let Shared { table, claims, has_stopped, .. } = self.shared;
        let mut is_first = true;
        while best < goal {
            let ranks = moves.ranks;
            let Some(hole) = moves.take() else { break };
            if self.node_limit < u64::MAX && has_stopped.load(Relaxed) {
                return None;
            }
            if let Some(value) = table.get(own_key).settle(goal) {
                return Some(value);
            }
            let next = key(moves.steps[hole].board);
            let claim = &claims[(scatter(next) >> (64 - CLAIM_BITS)) as usize];
            if !is_first && ranks[hole] > -PUT_OFF / 2 && claim.load(Relaxed) == next {
                moves.ranks[hole] = ranks[hole] - PUT_OFF;
                continue;
            }
            is_first = false;
            claim.store(next, Relaxed);
            // Force a table entry, because that is how the other threads learn that this move is done.
            let value = self.follow(&moves.steps[hole], moves.sizes[hole].max(MIN_TABLED_SIZE), goal);
            claim.store(0, Relaxed);
            best = best.max(value?);
        }
        Some(best)
    }
}
