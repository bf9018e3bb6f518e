//! Oware's engine: a packed board, one search, a learnt evaluation function, endgame tables and a book.
//! See docs/contributors/oware-engine.md.

mod board;
mod book;
mod deepening;
mod endgame;
mod engine;
mod hints;
mod judge;
mod players;
mod proof;
mod puzzle;
mod retrograde;
mod search;
mod table;
#[cfg(test)]
mod tests;

pub use self::endgame::{Endgame, LARGE_TABLE_BEANS};
pub use self::engine::{Engine, Report};
use self::players::{Analyst, Thinker};
pub use self::retrograde::Retrograde;
use super::evaluation::NewDeepener;
use super::explain::{self, Advice};
use super::gamble::Plans;
use super::game_ai::GameAi;
use super::proving::NewProver;
use super::puzzle::Day;
use super::reasons::{Error, Reason};
use super::{Analysis, Task, styles};
use crate::rules::{Choice, Generator, Oware, Position, Seat, Strategy, Variant, mancala};
use pips_words::Message;

impl GameAi for Oware {
    const PROVER: Option<NewProver<Self>> = Some(|_, effort| Ok(Box::new(proof::Solver::new(effort))));

    const DEEPENER: Option<NewDeepener<Self>> = Some(|game, budget| Box::new(Analyst::within(game, budget)));

    const HAS_LARGE_ENDGAME: bool = true;

    fn analyst(&self, _: Seat, depth: Option<u8>) -> Task<Analysis> {
        Task::running(Analyst::new(self, depth))
    }

    fn thinker(&self, _: Seat, strategy: Strategy, mut rng: Generator, _: &mut Plans) -> Task<Choice> {
        match strategy.kind() {
            mancala::LEVEL => Task::running(Thinker::level(self, strategy.number(), rng)),
            _ if let Some(choice) = styles::choose(self, strategy, rng) => Task::Done(choice),
            _ if let Some(choice) = Engine::book_move(self, &mut rng) => Task::Done(choice),
            _ => Task::running(Thinker::master(self, rng)),
        }
    }

    fn hint(&self, advice: Advice) -> Message {
        let Some(hole) = advice.best.get() else { return Message::default() };
        explain::sowing(self, hints::purpose(self, hole), advice)
    }

    fn reason(&self, error: &Error) -> Reason {
        super::reasons::mancala::reason(error)
    }

    fn puzzle(_: Variant, day: Day) -> Task<Position> {
        Task::Done(puzzle::of(day).into())
    }

    fn only_win(&self) -> Option<Choice> {
        puzzle::answer(self).map(board::choice)
    }

    fn megabytes(strategy: Strategy) -> u64 {
        if strategy == mancala::MASTER { 32 } else { 0 }
    }

    fn make_table(name: &str, _: usize) -> Option<Result<Vec<u8>, super::ShortOfMemory>> {
        match name {
            "oware-book" => Some(Ok(book::writing::write())),
            "oware-judge" => Some(Ok(judge::training::train())),
            "oware-puzzles" => Some(Ok(puzzle::writing::write())),
            _ => None,
        }
    }
}
