//! Oware's engine: a packed board, one search, a learnt evaluation function and an endgame table.
//! See docs/contributors/oware-engine.md.

mod board;
mod endgame;
mod judge;
mod players;
mod proof;
mod puzzle;
mod reasons;
mod search;
mod table;
#[cfg(test)]
mod tests;

use self::players::{Analyst, Thinker};
use super::explain::{self, Advice};
use super::gamble::Plans;
use super::game_ai::GameAi;
use super::proving::NewProver;
use super::puzzle::Day;
use super::{Analysis, Task, styles};
use crate::rules::{Choice, Generator, Oware, Position, Seat, Strategy, Variant, mancala};
use pips_words::Message;

impl GameAi for Oware {
    const PROVER: Option<NewProver<Self>> = Some(|_, effort| Ok(Box::new(proof::Solver::new(effort))));

    fn analyst(&self, _: Seat, depth: Option<u8>) -> Task<Analysis> {
        Task::running(Analyst::new(self, depth))
    }

    fn thinker(&self, _: Seat, strategy: Strategy, rng: Generator, _: &mut Plans) -> Task<Choice> {
        match strategy.kind() {
            mancala::LEVEL => Task::running(Thinker::level(self, strategy.number(), rng)),
            _ if let Some(choice) = styles::choose(self, strategy, rng) => Task::Done(choice),
            _ => Task::running(Thinker::master(self, rng)),
        }
    }

    fn hint(&self, advice: Advice) -> Message {
        let Some(hole) = advice.best.get() else { return Message::default() };
        explain::sowing(self, reasons::purpose(self, hole), advice)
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
            "oware-endgame" => Some(Ok(endgame::solve(endgame::BEANS as u8))),
            "oware-judge" => Some(Ok(judge::training::train())),
            "oware-puzzles" => Some(Ok(puzzle::writing::write())),
            _ => None,
        }
    }
}

/// Master's best move after searching for `time`, and the number of nodes that it searched.
#[cfg(feature = "bench")]
pub fn master_within(game: &Oware, time: std::time::Duration) -> (Choice, u64) {
    let (start, mut master) = (std::time::Instant::now(), Thinker::master(game, Generator::new(0)));
    while super::Work::slice(&mut master).is_none() && start.elapsed() < time {}
    master.so_far()
}
