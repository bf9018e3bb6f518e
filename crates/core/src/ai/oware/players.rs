//! The levels, Master, and the analyst behind hints, reviews and the study board.

use super::board::{State, choice};
use super::deepening::Deepening;
use super::endgame::{self, Endgame};
use super::judge::UNIT;
use super::search::Horizon;
use crate::ai::evaluation::{Budget, Deepener};
use crate::ai::{Analysis, Line, Work};
use crate::rules::{Choice, Generator, Oware};

/// Master's node budget for each bean in play beyond the small endgame table, which comes to a second at most. Endings
/// have many moves and need little search.
const MASTER_NODES: u64 = 250_000;
/// A review's node budget for each position, so that a game of a hundred sowings takes a few seconds.
const REVIEW_NODES: u64 = 300_000;
/// The study board's budget, which takes about a quarter of a minute.
const STUDY_NODES: u64 = 60_000_000;

/// Chooses a computer's move in a game that is not over.
pub(super) struct Thinker(Deepening);

impl Thinker {
    pub(super) fn level(game: &Oware, depth: u8, rng: Generator) -> Self {
        Self::with(Deepening::to_depth(game, depth), rng)
    }

    pub(super) fn master(game: &Oware, rng: Generator) -> Self {
        let beans = i32::from(game.board().iter().sum::<u8>()) - endgame::BEANS;
        Self::with(
            Deepening::within(State::of(game), Horizon::Contest, MASTER_NODES * beans.clamp(2, 38) as u64, 18),
            rng,
        )
    }

    /// The search keeps the first of its best moves, so a fair shuffle gives each the same chance.
    fn with(mut deepening: Deepening, mut rng: Generator) -> Self {
        rng.shuffle(&mut deepening.root_moves);
        deepening.every_move = false;
        Self(deepening)
    }
}

impl Work for Thinker {
    type Answer = Choice;

    fn slice(&mut self) -> Option<Choice> {
        (self.0.root_moves.len() == 1 || self.0.advance()).then(|| choice(self.0.root_moves[0].0))
    }
}

/// Values every legal move as the mover's final margin.
pub(super) struct Analyst {
    deepening: Deepening,
    /// Values are rounded to one part in this many of a bean.
    parts: i32,
}

impl Analyst {
    /// Looks exactly `depth` sowings ahead or, without one, as far as a review does.
    pub(super) fn new(game: &Oware, depth: Option<u8>) -> Self {
        let to_depth = |depth| Self { deepening: Deepening::to_depth(game, depth), parts: 1 };
        depth.map_or_else(|| Self::within(game, Budget::Review), to_depth)
    }

    pub(super) fn within(game: &Oware, budget: Budget) -> Self {
        let deepening = |nodes, table_bits| Deepening::within(State::of(game), Horizon::Judged, nodes, table_bits);
        match budget {
            Budget::Review => Self { deepening: deepening(REVIEW_NODES, 14), parts: 1 },
            Budget::Study => {
                let mut deepening = deepening(STUDY_NODES, 19);
                deepening.search.large_endgame = Endgame::large();
                Self { deepening, parts: 10 }
            }
        }
    }

    /// A search that guesses may have taken a value from a position with another history.
    fn is_exact(&self) -> bool {
        let Deepening { is_proven, settled_depth, ref search, .. } = self.deepening;
        is_proven && (search.horizon == Horizon::Lead || settled_depth == 1)
    }
}

impl Deepener for Analyst {
    fn advance(&mut self) -> bool {
        self.deepening.advance()
    }

    fn settled_depth(&self) -> u16 {
        self.deepening.settled_depth
    }

    fn analysis(&self) -> Analysis {
        // The judge's values swing by some beans between odd and even depths, so two depths are averaged.
        let Deepening { ref settled, ref earlier, ref search, settled_depth, is_proven, .. } = self.deepening;
        let earlier =
            if search.horizon == Horizon::Judged && settled_depth > 1 && !is_proven { earlier } else { settled };
        let beans = |sum: i32| f64::from((sum * self.parts + UNIT).div_euclid(2 * UNIT)) / f64::from(self.parts);
        let values = settled
            .iter()
            .zip(earlier)
            .map(|(&(hole, value), (_, other))| (choice(hole), beans(value + other)))
            .collect();
        Analysis { values, exact: self.is_exact() }
    }

    fn lines(&self) -> Vec<Line> {
        let line = |&(hole, _): &_| Line { choices: self.deepening.search.line(hole), is_estimated: !self.is_exact() };
        self.deepening.settled.iter().map(line).collect()
    }
}

impl Work for Analyst {
    type Answer = Analysis;

    fn slice(&mut self) -> Option<Analysis> {
        self.advance().then(|| self.analysis())
    }
}
