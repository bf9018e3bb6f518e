//! Proofs, in a game whose analysis may only be an estimate.

use super::game_ai::GameAi;
use super::{Analysis, ShortOfMemory, Task, Work};
use crate::rules::{Choice, Position, in_any_game};

/// How much time and memory a prover may take.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Effort {
    /// About a second in all. It gives up at the same place on every machine.
    Quick,
    /// One thread and small tables, so that it can run while the window renders a game.
    Patient,
    /// However long it takes.
    Full { threads: usize },
    /// As `Full`, but without the opening book, so that timings measure the solver alone.
    Cold { threads: usize },
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Question {
    /// The worth of every choice.
    Every,
    /// One best choice, and its worth.
    Best,
    /// As `Best`, given a choice whose worth is already proven. That choice is the answer if none is better.
    BestBesides(Choice, f64),
}

impl Question {
    /// Whether a choice belongs in the answer, given whether it is the one that was found best.
    pub(super) fn asks_about(self, choice: Choice, is_best: bool) -> bool {
        match self {
            Self::Every => true,
            Self::Best => is_best,
            Self::BestBesides(played, _) => is_best || choice == played,
        }
    }
}

/// How far a proof has come.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Progress {
    /// Positions searched so far.
    pub nodes: u64,
    /// The mover's final margin is proven to be at least this.
    pub lower: i32,
    /// The mover's final margin is proven to be at most this.
    pub upper: i32,
    /// Whether the tables were shrunk to fit in memory, which slows the solver.
    pub is_cramped: bool,
}

pub(super) enum Outcome {
    Working(Progress),
    Proven(Analysis),
    /// It would take more than the effort allows.
    OutOfReach,
}

/// Proves one position after another, and may reuse its tables between them.
pub(super) trait Prover: Send + Sync {
    fn ask(&mut self, position: &Position, question: Question);

    fn slice(&mut self) -> Outcome;

    fn prove(&mut self, position: &Position, question: Question, report: &mut dyn FnMut(Progress)) -> Option<Analysis> {
        self.ask(position, question);
        loop {
            match self.slice() {
                Outcome::Working(progress) => report(progress),
                Outcome::Proven(analysis) => return Some(analysis),
                Outcome::OutOfReach => return None,
            }
        }
    }
}

/// A prover's constructor. It takes the position with the most beans that the prover will be asked about.
pub(super) type NewProver<G> = fn(&G, Effort) -> Result<Box<dyn Prover>, ShortOfMemory>;

/// Tries a proof, and falls back on another task if the proof would take too long.
pub(super) struct ProofOr<T> {
    /// Held until the first slice, which creates the prover and allocates its tables.
    request: Option<(Position, Question, Effort)>,
    prover: Option<Box<dyn Prover>>,
    read: fn(Analysis) -> T,
    otherwise: Task<T>,
}

impl<T> ProofOr<T> {
    pub(super) fn new(request: (Position, Question, Effort), read: fn(Analysis) -> T, otherwise: Task<T>) -> Self {
        Self { request: Some(request), prover: None, read, otherwise }
    }
}

impl<T: Clone + Send + Sync + 'static> Work for ProofOr<T> {
    type Answer = T;

    fn slice(&mut self) -> Option<T> {
        if let Some((position, question, effort)) = self.request.take() {
            self.prover = prover(&position, effort).ok().flatten();
            self.prover.iter_mut().for_each(|prover| prover.ask(&position, question));
        }
        let Some(prover) = &mut self.prover else { return self.otherwise.slice() };
        match prover.slice() {
            Outcome::Proven(analysis) => return Some((self.read)(analysis)),
            Outcome::OutOfReach => self.prover = None,
            Outcome::Working(_) => {}
        }
        None
    }
}

/// A prover for this position and those that follow from it, if its game has one.
pub(super) fn prover(largest: &Position, effort: Effort) -> Result<Option<Box<dyn Prover>>, ShortOfMemory> {
    fn of<G: GameAi>(game: &G, effort: Effort) -> Result<Option<Box<dyn Prover>>, ShortOfMemory> {
        G::PROVER.map(|new| new(game, effort)).transpose()
    }
    in_any_game!(largest, game => of(game, effort))
}
