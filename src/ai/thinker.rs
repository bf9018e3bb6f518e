//! The computer's choice, in any game and by any strategy.

use super::gamble::Plans;
use super::{Work, awarchi, dicegame, euclid, skunk};
use crate::rules::{Choice, Game, Position, Rules, Strategy};

/// The opponent that a player meets unless they pick another.
pub(crate) fn default_opponent(game: Game) -> Strategy {
    match game {
        Game::Skunk | Game::Euclid => Strategy::Average,
        Game::Dicegame => Strategy::Classic,
        Game::Awarchi => Strategy::Level(4),
    }
}

/// Works out one move. Only Awarchi needs more than a slice.
pub(crate) enum Thinker {
    Decided(Choice),
    Searching(Box<awarchi::Thinker>),
}

impl Thinker {
    /// `whim` seeds whatever the strategy leaves to chance. In a finished game the answer is to pass,
    /// which the rules refuse like any other move.
    pub(crate) fn new(position: Position, strategy: Strategy, whim: u64) -> Self {
        let Some(seat) = position.turn() else { return Self::Decided(Choice::Pass) };
        Self::Decided(match position {
            _ if strategy == Strategy::Random => at_random(&position, whim),
            Position::Skunk(game) => skunk::choose(&game, seat, strategy, &mut Plans::default()),
            Position::Dicegame(game) => dicegame::choose(&game, seat, strategy, &mut Plans::default()),
            Position::Euclid(game) => euclid::choose(&game, strategy, whim),
            Position::Awarchi(game) => return Self::Searching(Box::new(awarchi::Thinker::new(game, strategy, whim))),
        })
    }
}

impl Work for Thinker {
    type Answer = Choice;

    fn slice(&mut self) -> Option<Choice> {
        match self {
            Self::Decided(choice) => Some(*choice),
            Self::Searching(search) => search.slice(),
        }
    }
}

pub(super) fn at_random(game: &impl Rules, whim: u64) -> Choice {
    let choices = game.choices();
    choices[(whim % choices.len() as u64) as usize]
}

/// The record of a whole game between computers.
#[cfg(any(test, feature = "bench"))]
pub(super) fn played_out(start: Position, strategies: &[Strategy], seed: u64) -> crate::rules::Record {
    let players = strategies.iter().copied().map(crate::rules::Player::Computer).collect();
    let mut record = crate::rules::Record::new(start, players, seed).expect("a strategy for each seat");
    while let Some(seat) = record.position().turn() {
        let choice = Thinker::new(*record.position(), strategies[seat.index()], record.whim()).finish();
        record.play(record.move_for(choice)).expect("a strategy chooses legal moves");
    }
    record
}
