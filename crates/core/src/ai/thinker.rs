//! The computer's choice, in any game and by any strategy.

use super::Task;
use super::gamble::Plans;
use super::game_ai::GameAi;
use crate::rules::{Choice, Generator, Position, Rules, Strategy, in_any_game};

/// The task that chooses one move. Only the games that need a search take more than one slice.
pub type Thinker = Task<Choice>;

impl Thinker {
    /// `rng` makes the strategy's random choices. In a finished game the answer is to pass, which the rules refuse
    /// like any other move.
    pub fn new(position: Position, strategy: Strategy, rng: Generator) -> Self {
        let Some(seat) = position.turn() else { return Self::Done(Choice::PASS) };
        if strategy == Strategy::RANDOM {
            return Self::Done(at_random(&position, rng));
        }
        in_any_game!(position, game => game.thinker(seat, strategy, rng, &mut Plans::default()))
    }
}

pub(super) fn at_random(game: &impl Rules, mut rng: Generator) -> Choice {
    *rng.pick(&game.choices()).expect("a game that is not over has a choice")
}

/// The record of a whole game between computers.
#[cfg(any(test, feature = "bench"))]
pub(super) fn played_out(start: Position, strategies: &[Strategy], seed: u64) -> crate::rules::Record {
    let players = strategies.iter().copied().map(crate::rules::Player::Computer).collect();
    let record = crate::rules::Record::new(start, players, seed).expect("a strategy for each seat");
    super::Work::finish(&mut super::Playout::new(record))
}
