//! The computer players, and the analyst behind hints and reviews.

use super::board::{Board, choice};
use super::book::Book;
use super::deepening::{Deepening, Plan};
use super::lookahead::CacheUse;
use crate::ai::evaluation::{Budget, Deepener};
use crate::ai::proving::{Effort, ProofOr, Question};
use crate::ai::{Analysis, Line, Task, Work};
use crate::rules::mancala::MASTER;
use crate::rules::{Awarchi, Choice, Generator, Strategy};

/// Master's budget for one move, which takes about a second.
const MASTER_SLICES: u32 = 1000;
/// A review's budget for each position, so that a game of a hundred sowings takes under five seconds.
const REVIEW_SLICES: u32 = 40;
const STUDY_SLICES: u32 = 10_000;

/// Chooses a computer's move in a game that is not over.
pub(crate) struct Thinker(Deepening);

impl Thinker {
    /// `rng` decides between equally good moves. Any strategy but Master is a level.
    pub(crate) fn new(position: Awarchi, strategy: Strategy, mut rng: Generator) -> Self {
        let level = |depth| Plan { every_move: false, depth, slices: u32::MAX, cache_use: CacheUse::Nothing };
        let plan = match strategy.kind() {
            MASTER => Plan { slices: MASTER_SLICES, cache_use: CacheUse::Everything, ..level(u8::MAX) },
            _ => level(strategy.number().max(1)),
        };
        // The search keeps the first of its best moves, so a fair shuffle gives each the same chance.
        let mut holes = std::array::from_fn(|hole| hole);
        rng.shuffle(&mut holes);
        Self(Deepening::new(&position, plan, holes))
    }
}

impl Work for Thinker {
    type Answer = Choice;

    fn slice(&mut self) -> Option<Choice> {
        (self.0.root_moves().len() <= 1 || self.0.advance()).then(|| choice(self.0.best_hole()))
    }
}

/// Chooses a proven best move. It falls back on Master only if there is too little memory for the solver's tables.
pub(super) fn perfect(position: Awarchi, mut rng: Generator) -> Task<Choice> {
    let (board, _) = Board::of(&position);
    let entry = Book::of(position.house_rules()).get(board);
    let only = board.near.filled().only();
    let is_known = |&hole: &usize| only == Some(hole) || entry.is_some_and(|entry| entry.recommends(hole));
    if let Some(&hole) = rng.pick(&Vec::from_iter(board.near.filled().filter(is_known))) {
        return Task::Done(choice(hole));
    }
    let master = Task::running(Thinker::new(position, MASTER, rng));
    Task::running(ProofOr::new((position.into(), Question::Best, Effort::Patient), |proof| proof.best()[0], master))
}

/// Values every legal move as the mover's final margin, homes included.
pub(crate) struct Analyst(Deepening);

impl Analyst {
    /// Looks exactly `depth` sowings ahead, and at least one.
    pub(crate) fn new(position: Awarchi, depth: u8) -> Self {
        Self::with(position, Plan { every_move: true, depth, slices: u32::MAX, cache_use: CacheUse::SameDepth })
    }

    /// Looks as far as a fixed amount of work allows.
    pub(super) fn within(position: Awarchi, budget: Budget) -> Self {
        let slices = if budget == Budget::Review { REVIEW_SLICES } else { STUDY_SLICES };
        let plan = Plan { every_move: true, depth: u8::MAX, slices, cache_use: CacheUse::Everything };
        Self::with(position, plan)
    }

    fn with(position: Awarchi, plan: Plan) -> Self {
        Self(Deepening::new(&position, plan, std::array::from_fn(|hole| hole)))
    }
}

impl Deepener for Analyst {
    fn advance(&mut self) -> bool {
        self.0.advance()
    }

    fn settled_depth(&self) -> u16 {
        self.0.settled_depth.into()
    }

    fn analysis(&self) -> Analysis {
        let root_moves = self.0.root_moves();
        let values = root_moves.iter().map(|root_move| (choice(root_move.hole), root_move.margin.into())).collect();
        Analysis { values, exact: root_moves.iter().all(|root_move| root_move.proven) }
    }

    fn lines(&self) -> Vec<Line> {
        let line =
            |root_move| Line { choices: self.0.line(root_move).map(choice).collect(), is_estimated: !root_move.proven };
        self.0.root_moves().iter().map(line).collect()
    }
}

impl Work for Analyst {
    type Answer = Analysis;

    fn slice(&mut self) -> Option<Analysis> {
        self.advance().then(|| self.analysis())
    }
}
