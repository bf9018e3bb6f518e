//! The levels, Master, and the analyst behind hints and reviews.

use super::board::{State, choice};
use super::endgame;
use super::judge::UNIT;
use super::search::{Horizon, Search, UNBOUNDED};
use crate::ai::{Analysis, Work};
use crate::rules::{Choice, Generator, Oware};

/// The nodes in one slice, which take a millisecond or two.
const SLICE_NODES: u64 = 15_000;
/// Master's node budget for each bean in play beyond the endgame table, which comes to a second at most. Endings have
/// many moves and need little search.
const MASTER_NODES: u64 = 250_000;
/// A review's node budget for each position, so that a game of a hundred sowings takes a few seconds.
const REVIEW_NODES: u64 = 300_000;
/// The depth at which iterative deepening stops, since going deeper adds nothing.
const DEEPEST: u16 = 120;

/// Iterative deepening over the mover's holes, a slice at a time.
struct Deepening {
    search: Search,
    /// Each hole and its value. When only the best is wanted it comes first, and the others have upper bounds.
    root_moves: Vec<(usize, i32)>,
    /// `root_moves` as it was after the last completed depth.
    settled: Vec<(usize, i32)>,
    every_move: bool,
    depth: u16,
    last_depth: u16,
    current: usize,
    most_nodes: u64,
    is_proven: bool,
}

impl Deepening {
    /// Plain minimax at this depth.
    fn to_depth(game: &Oware, depth: u8) -> Self {
        let depth = u16::from(depth.max(1));
        Self { depth, last_depth: depth, ..Self::within(game, Horizon::Lead, u64::MAX, u32::from(depth).min(16)) }
    }

    fn within(game: &Oware, horizon: Horizon, most_nodes: u64, table_bits: u32) -> Self {
        let (state, earlier) = State::of(game);
        let root_moves: Vec<_> = state.board.moves().map(|hole| (hole, state.lead * UNIT)).collect();
        Self {
            search: Search::new((state, earlier), horizon, table_bits),
            settled: root_moves.clone(),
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
    fn advance(&mut self) -> bool {
        // The fixed-depth search cannot resume from the transposition table, so it runs to its end in one slice.
        if self.search.horizon != Horizon::Lead {
            self.search.limit = self.search.nodes + SLICE_NODES;
        }
        while self.pass().is_some() {
            self.settled.clone_from(&self.root_moves);
            self.is_proven = !self.search.has_met_horizon;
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

/// Chooses a computer's move in a game that is not over.
pub(super) struct Thinker(Deepening);

impl Thinker {
    pub(super) fn level(game: &Oware, depth: u8, rng: Generator) -> Self {
        Self::with(Deepening::to_depth(game, depth), rng)
    }

    pub(super) fn master(game: &Oware, rng: Generator) -> Self {
        let beans = i32::from(game.board().iter().sum::<u8>()) - endgame::BEANS;
        Self::with(Deepening::within(game, Horizon::Contest, MASTER_NODES * beans.clamp(2, 38) as u64, 18), rng)
    }

    /// The search keeps the first of its best moves, so a fair shuffle gives each the same chance.
    fn with(mut deepening: Deepening, mut rng: Generator) -> Self {
        rng.shuffle(&mut deepening.root_moves);
        Self(Deepening { every_move: false, ..deepening })
    }

    /// The best move so far, and the positions searched.
    pub(super) fn so_far(&self) -> (Choice, u64) {
        (choice(self.0.root_moves[0].0), self.0.search.nodes)
    }
}

impl Work for Thinker {
    type Answer = Choice;

    fn slice(&mut self) -> Option<Choice> {
        (self.0.root_moves.len() == 1 || self.0.advance()).then(|| self.so_far().0)
    }
}

/// Values every legal move as the mover's final margin.
pub(super) struct Analyst(Deepening);

impl Analyst {
    /// Looks exactly `depth` sowings ahead or, without one, as far as a short, fixed amount of work allows.
    pub(super) fn new(game: &Oware, depth: Option<u8>) -> Self {
        Self(match depth {
            Some(depth) => Deepening::to_depth(game, depth),
            None => Deepening::within(game, Horizon::Judged, REVIEW_NODES, 14),
        })
    }
}

impl Work for Analyst {
    type Answer = Analysis;

    fn slice(&mut self) -> Option<Analysis> {
        let beans = |&(hole, value): &(usize, i32)| (choice(hole), f64::from((value + UNIT / 2).div_euclid(UNIT)));
        let is_done = self.0.advance();
        // A search that guesses may have taken a value from a position with another history.
        let exact = self.0.is_proven && (self.0.search.horizon == Horizon::Lead || self.0.depth == 1);
        is_done.then(|| Analysis { values: self.0.settled.iter().map(beans).collect(), exact })
    }
}
