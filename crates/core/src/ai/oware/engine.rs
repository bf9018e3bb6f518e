//! The engine at full strength, for other programs: it has no budget of its own, and uses the large endgame table.

use super::board::{State, choice};
use super::book;
use super::deepening::Deepening;
use super::endgame::Endgame;
use super::judge::UNIT;
use super::search::{Horizon, without_bonus};
use super::table::TranspositionTable;
use crate::rules::{Choice, Generator, Oware};

/// 16 MB.
const TABLE_BITS: u32 = 19;

/// Keeps its transposition table from one move to the next.
pub struct Engine(Deepening);

/// What a search has found at its last completed depth.
pub struct Report {
    pub depth: u16,
    /// The mover's expected final margin, in beans.
    pub margin: f64,
    pub nodes: u64,
    pub line: Vec<Choice>,
}

impl Default for Engine {
    fn default() -> Self {
        // Built now, so that it takes no time from the first search.
        Endgame::small();
        Self(Deepening::within(State::of(&Oware::new()), Horizon::Contest, u64::MAX, TABLE_BITS))
    }
}

impl Engine {
    pub const DEEPEST: u16 = super::deepening::DEEPEST;
    pub fn book_move(game: &Oware, rng: &mut Generator) -> Option<Choice> {
        book::pick(State::of(game).0, rng).map(choice)
    }

    /// Begins a search, which goes on as long as [`Self::advance`] is called, or until `depth`. The game must
    /// not be over.
    pub fn start(&mut self, game: &Oware, depth: Option<u16>) {
        let mut deepening = Deepening::within(State::of(game), Horizon::Contest, u64::MAX, 0);
        deepening.search.table = std::mem::replace(&mut self.0.search.table, TranspositionTable::new(0));
        deepening.search.large_endgame = Endgame::large();
        (deepening.every_move, deepening.last_depth) = (false, depth.unwrap_or(deepening.last_depth));
        self.0 = deepening;
    }

    /// Searches for a few milliseconds, and returns whether the search is over.
    pub fn advance(&mut self) -> bool {
        self.0.advance()
    }

    /// The best move so far, counting what an unfinished depth has found.
    pub fn best(&self) -> Choice {
        choice(self.0.root_moves[0].0)
    }

    pub fn report(&self) -> Report {
        let (hole, value) = self.0.settled[0];
        let margin = f64::from(without_bonus(value)) / f64::from(UNIT);
        Report { depth: self.0.settled_depth, margin, nodes: self.0.search.nodes, line: self.0.search.line(hole) }
    }
}
