//! The mancala engine: one packed board, a search to a given depth, and a solver that searches to the end.
//!
//! Inside the engine a position's value is the margin that its mover has *yet to gain*. The homes play no part
//! in that, so positions that differ only in their homes are one position.

mod board;
mod book;
mod cache;
mod deepening;
mod guide;
mod hints;
mod lookahead;
mod players;
mod rank;
mod skills;
mod solver;
mod sowing;
#[cfg(test)]
mod tests;

#[cfg(feature = "bench")]
pub mod workloads;

use self::players::{Analyst, Thinker};
use self::solver::Solver;
use super::evaluation::{Budget, NewDeepener};
use super::explain::{self, Advice};
use super::gamble::Plans;
use super::game_ai::GameAi;
use super::proving::NewProver;
use super::puzzle::{self, Day};
use super::reasons::{Error, Reason};
use super::{Analysis, Task, styles};
use crate::rules::{Awarchi, Choice, Generator, Position, Seat, Strategy, Variant, mancala};
use pips_words::Message;

/// The beans in play in each weekday's puzzle, starting with Monday.
const PUZZLE_BEANS: [u8; 7] = [11, 13, 15, 17, 18, 20, 21];

impl GameAi for Awarchi {
    const PROVER: Option<NewProver<Self>> = Some(|largest, effort| Ok(Box::new(Solver::new(largest, effort)?)));

    const DEEPENER: Option<NewDeepener<Self>> = Some(|game, budget| Box::new(Analyst::within(*game, budget)));

    fn analyst(&self, _: Seat, depth: Option<u8>) -> Task<Analysis> {
        Task::running(depth.map_or_else(|| Analyst::within(*self, Budget::Review), |depth| Analyst::new(*self, depth)))
    }

    fn thinker(&self, _: Seat, strategy: Strategy, rng: Generator, _: &mut Plans) -> Task<Choice> {
        match strategy.kind() {
            Self::SKILL => Task::running(skills::Skilled { position: *self, skill: strategy.number(), rng }),
            Self::PERFECT => players::perfect(*self, rng),
            _ if let Some(choice) = styles::choose(self, strategy, rng) => Task::Done(choice),
            _ => Task::running(Thinker::new(*self, strategy, rng)),
        }
    }

    fn hint(&self, advice: Advice) -> Message {
        let Some(hole) = advice.best.get() else { return Message::default() };
        explain::sowing(self, hints::purpose(self, hole), advice)
    }

    fn reason(&self, error: &Error) -> Reason {
        super::reasons::mancala::reason(error)
    }

    fn puzzle(variant: Variant, day: Day) -> Task<Position> {
        puzzle::of_mancala(day, variant.start(), PUZZLE_BEANS[day.level()])
    }

    fn megabytes(strategy: Strategy) -> u64 {
        match strategy {
            Self::PERFECT => 96,
            mancala::MASTER => 32,
            _ => 0,
        }
    }

    fn make_table(name: &str, threads: usize) -> Option<Result<Vec<u8>, super::ShortOfMemory>> {
        use crate::rules::HouseRules;
        let (rules, kind) = match name.split_once('-')? {
            ("awarchi", kind) => (HouseRules::AWARCHI, kind),
            ("kalah", kind) => (HouseRules::KALAH, kind),
            _ => return None,
        };
        match kind {
            "guide" => Some(guide::training::train(rules)),
            "book" => Some(book::writing::write(rules, threads)),
            _ => None,
        }
    }
}
