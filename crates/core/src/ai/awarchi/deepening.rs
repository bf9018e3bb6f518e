//! Iterative deepening at the root of the depth-limited search, a slice at a time.

use super::board::{Board, HOLES, UNBOUNDED};
use super::lookahead::{CacheUse, Lookahead, Score};
use super::sowing::{Sower, Step};
use crate::ai::evaluation::LONGEST_LINE;
use crate::rules::Awarchi;

/// About a millisecond's work.
pub(super) const SLICE_NODES: i32 = 8_000;

/// What to find out, and how hard to try.
#[derive(Clone, Copy)]
pub(super) struct Plan {
    /// Value every move, rather than only find the best.
    pub(super) every_move: bool,
    pub(super) depth: u8,
    pub(super) slices: u32,
    /// With [`CacheUse::Nothing`] there is no cache for shallower passes to fill, so the search starts at full depth.
    pub(super) cache_use: CacheUse,
}

/// One of the mover's holes, and what the last finished search of it found.
#[derive(Clone, Copy, Default)]
pub(super) struct RootMove {
    pub(super) hole: usize,
    /// The final margin, homes included. When only the best move is wanted, an upper bound for the others.
    pub(super) margin: i32,
    pub(super) proven: bool,
    step: Step,
}

/// The bounds found so far on the move being searched.
#[derive(Clone, Copy)]
struct Bracket {
    lower: Score,
    upper: Score,
}

impl Bracket {
    const OPEN: Self =
        Self { lower: Score { value: -UNBOUNDED, proof_depth: 0 }, upper: Score { value: UNBOUNDED, proof_depth: 0 } };
}

pub(super) struct Deepening {
    plan: Plan,
    lookahead: Lookahead,
    lead: i32,
    /// When only the best move is wanted, the best so far is kept first.
    root_moves: [RootMove; HOLES],
    count: usize,
    /// `root_moves` as it was after the last completed depth.
    settled: [RootMove; HOLES],
    pub(super) settled_depth: u8,
    depth: u8,
    current: usize,
    bracket: Bracket,
}

impl Deepening {
    /// Of equally good moves, the one that comes first in `holes` is found best.
    pub(super) fn new(position: &Awarchi, plan: Plan, holes: [usize; HOLES]) -> Self {
        let sower = Sower::new(position.house_rules());
        let (board, lead) = Board::of(position);
        let (mut root_moves, mut count) = ([RootMove::default(); HOLES], 0);
        for hole in holes.into_iter().filter(|&hole| board.near.hole(hole) > 0) {
            root_moves[count] = RootMove { hole, margin: lead, proven: false, step: sower.play(board, hole) };
            count += 1;
        }
        let depth = if plan.cache_use == CacheUse::Nothing { plan.depth } else { 1 };
        let lookahead = Lookahead::new(sower, plan.cache_use);
        let (settled, bracket) = (root_moves, Bracket::OPEN);
        Self { plan, lookahead, lead, root_moves, count, settled, settled_depth: 0, depth, current: 0, bracket }
    }

    /// Every legal move, all valued at one depth.
    pub(super) fn root_moves(&self) -> &[RootMove] {
        &self.settled[..self.count]
    }

    /// The holes of the line that begins with this move, as far as the cache remembers it.
    pub(super) fn line(&self, first: &RootMove) -> impl Iterator<Item = usize> {
        let moves =
            std::iter::successors(Some((first.hole, first.step)), |(_, step)| self.lookahead.best_move(step.board));
        moves.take(LONGEST_LINE).map(|(hole, _)| hole)
    }

    /// The best hole, counting what an unfinished pass has found.
    pub(super) fn best_hole(&self) -> usize {
        self.root_moves[0].hole
    }

    /// Does one slice, and returns whether the plan is carried out.
    pub(super) fn advance(&mut self) -> bool {
        self.lookahead.start_slice(SLICE_NODES);
        while self.pass().is_some() {
            (self.settled, self.settled_depth) = (self.root_moves, self.depth);
            if self.depth >= self.plan.depth || self.root_moves().iter().all(|root_move| root_move.proven) {
                return true;
            }
            // Deep searches are mostly of endings, where one more sowing adds little, so the step grows with the depth.
            self.depth = self.depth.saturating_add(1 + self.depth / 12).min(self.plan.depth);
            self.current = 0;
        }
        self.plan.slices = self.plan.slices.saturating_sub(1);
        self.plan.slices == 0
    }

    /// Searches the remaining moves at the current depth. `None` if the node budget runs out.
    fn pass(&mut self) -> Option<()> {
        while self.current < self.count {
            let has_rival = !self.plan.every_move && self.current > 0;
            let to_beat = if has_rival { self.root_moves[0].margin - self.lead } else { -UNBOUNDED };
            self.narrow(to_beat)?;
            let Bracket { lower, upper } = std::mem::replace(&mut self.bracket, Bracket::OPEN);
            let root_move = &mut self.root_moves[self.current];
            root_move.margin = self.lead + upper.value;
            root_move.proven = upper.is_proven() && (upper.value <= to_beat || lower.is_proven());
            if has_rival && upper.value > to_beat {
                self.root_moves[..=self.current].rotate_right(1);
            }
            self.current += 1;
        }
        Some(())
    }

    /// Searches the current line until its value is known, or known not to exceed `to_beat`.
    fn narrow(&mut self, to_beat: i32) -> Option<()> {
        let root_move = self.root_moves[self.current];
        loop {
            let (floor, ceiling) = (self.bracket.lower.value.max(to_beat), self.bracket.upper.value);
            if floor >= ceiling {
                return Some(());
            }
            // As in MTD(f): null windows prune the most, but need repeated searches, which are only cheap with a cache.
            let (alpha, beta) = match self.plan.cache_use {
                CacheUse::Nothing => (floor, ceiling),
                _ if floor > -UNBOUNDED => (floor, floor + 1),
                _ if ceiling < UNBOUNDED => (ceiling - 1, ceiling),
                _ => (root_move.margin - self.lead - 1, root_move.margin - self.lead),
            };
            let score = self.lookahead.follow(&root_move.step, self.depth, alpha, beta)?;
            if score.value > alpha {
                self.bracket.lower = score;
            }
            if score.value < beta {
                self.bracket.upper = score;
            }
        }
    }
}
