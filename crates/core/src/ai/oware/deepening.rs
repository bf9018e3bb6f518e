//! Iterative deepening over the mover's holes, a slice at a time.

use super::board::{Board, State};
use super::judge::UNIT;
use super::search::{Horizon, Search, UNBOUNDED};
use crate::rules::Oware;

/// The nodes in one slice, which take a few milliseconds.
const SLICE_NODES: u64 = 15_000;
/// The depth at which iterative deepening stops, since going deeper adds nothing.
pub(super) const DEEPEST: u16 = 120;

pub(super) struct Deepening {
    pub(super) search: Search,
    /// Each hole and its value. When only the best is wanted it comes first, and the others have upper bounds.
    pub(super) root_moves: Vec<(usize, i32)>,
    /// `root_moves` as it was after the last completed depth.
    pub(super) settled: Vec<(usize, i32)>,
    /// `settled` as it was one depth earlier.
    pub(super) earlier: Vec<(usize, i32)>,
    pub(super) settled_depth: u16,
    pub(super) every_move: bool,
    depth: u16,
    pub(super) last_depth: u16,
    current: usize,
    most_nodes: u64,
    pub(super) is_proven: bool,
}

impl Deepening {
    /// Plain minimax at this depth.
    pub(super) fn to_depth(game: &Oware, depth: u8) -> Self {
        let depth = u16::from(depth.max(1));
        Self {
            depth,
            last_depth: depth,
            ..Self::within(State::of(game), Horizon::Lead, u64::MAX, u32::from(depth).min(16))
        }
    }

    pub(super) fn within(
        (state, earlier): (State, Vec<Board>),
        horizon: Horizon,
        most_nodes: u64,
        table_bits: u32,
    ) -> Self {
        let root_moves: Vec<_> = state.board.moves().map(|hole| (hole, state.lead * UNIT)).collect();
        Self {
            search: Search::new((state, earlier), horizon, table_bits),
            settled: root_moves.clone(),
            earlier: Vec::new(),
            settled_depth: 0,
            root_moves,
            every_move: true,
            depth: 1,
            last_depth: DEEPEST,
            current: 0,
            most_nodes,
            is_proven: false,
        }
    }

    /// Does one slice, and returns whether that was the last.
    pub(super) fn advance(&mut self) -> bool {
        // The fixed-depth search cannot resume from the transposition table, so it runs to its end in one slice.
        if self.search.horizon != Horizon::Lead {
            self.search.limit = self.search.nodes + SLICE_NODES;
        }
        while self.pass().is_some() {
            self.earlier = std::mem::replace(&mut self.settled, self.root_moves.clone());
            (self.settled_depth, self.is_proven) = (self.depth, !self.search.has_met_horizon);
            if self.depth >= self.last_depth || self.is_proven {
                return true;
            }
            (self.depth, self.current) = (self.depth + 1, 0);
        }
        self.search.nodes >= self.most_nodes
    }

    /// Searches the remaining lines at the present depth. `None` if the slice ends first.
    fn pass(&mut self) -> Option<()> {
        while let Some(&(hole, _)) = self.root_moves.get(self.current) {
            let to_beat = (!self.every_move && self.current > 0).then(|| self.root_moves[0].1);
            let mut value = to_beat.map_or(Some(UNBOUNDED), |top| self.search.value(hole, self.depth, top, top + 1))?;
            let floor = to_beat.unwrap_or(-UNBOUNDED);
            if value > floor {
                value = self.search.value(hole, self.depth, floor, UNBOUNDED)?;
            }
            self.root_moves[self.current].1 = value;
            if to_beat.is_some_and(|top| value > top) {
                self.root_moves[..=self.current].rotate_right(1);
            }
            self.current += 1;
        }
        Some(())
    }
}
