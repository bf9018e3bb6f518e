//! What a player chooses, the move that it becomes, and what then happens, in a form that names no game.
//!
//! Each game has its own types for these. Shared code holds a choice as text, and an event as a [`Happening`].

use std::any::Any;
use std::fmt;
use std::sync::Arc;

use serde::{Deserialize, Serialize};
use tinystr::{ParseError, TinyAsciiStr};

use super::{Game, Notation, Registered, Roll, RuleError, for_game};

/// What a player decides before any dice fall, as it is written: `pass`, `3` or `b2`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Choice(TinyAsciiStr<8>);

/// A choice together with its random outcome.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Move {
    /// A throw that showed these faces.
    Roll(Roll),
    /// Any other choice.
    Plain(Choice),
}

/// Something that a move causes. Any plain type is an event, so each game and each family of games declares its own.
pub trait GameEvent: Any + fmt::Debug + Send + Sync {
    fn to_happening(&self) -> Happening;
}

/// An event of any game.
pub type Happening = Arc<dyn GameEvent>;

impl<E: Any + Copy + fmt::Debug + Send + Sync> GameEvent for E {
    fn to_happening(&self) -> Happening {
        Arc::new(*self)
    }
}

impl dyn GameEvent {
    /// The event, if it is of this type.
    pub fn get<E: Any + Copy>(&self) -> Option<E> {
        (self as &dyn Any).downcast_ref().copied()
    }
}

impl Choice {
    /// Throwing the dice, which is the one choice whose outcome is left to chance.
    pub const ROLL: Self = Self::written("roll");

    /// A choice is written in eight ASCII characters at most.
    pub const fn written(text: &str) -> Self {
        Self(TinyAsciiStr::from_utf8_lossy(text.as_bytes(), b'?'))
    }

    /// A choice that is written as a number.
    pub fn numbered(number: u16) -> Self {
        Self(TinyAsciiStr::new_unsigned_decimal(number.into()).expect("five digits fit"))
    }

    /// The choice as a game's own type of move. `None` for a roll, whose faces are not yet known.
    pub fn get<Own: Notation>(self) -> Option<Own> {
        Own::parse(&self.0)
    }

    /// As [`Notation::name`].
    pub fn name(self, game: Game) -> String {
        for_game!(game, G => <G as Registered>::Move::name(self))
    }

    /// The move that this choice makes. Only a roll calls `throw`.
    #[inline]
    pub fn into_move(self, throw: impl FnOnce() -> Roll) -> Move {
        if self == Self::ROLL { Move::Roll(throw()) } else { Move::Plain(self) }
    }
}

impl Move {
    /// The choice behind this move.
    pub fn choice(self) -> Choice {
        match self {
            Self::Roll(_) => Choice::ROLL,
            Self::Plain(choice) => choice,
        }
    }

    /// The faces, if this move is a roll.
    pub fn roll(self) -> Option<Roll> {
        if let Self::Roll(roll) = self { Some(roll) } else { None }
    }

    /// The move as this game's own type.
    pub(super) fn own<Own: Notation>(self, game: Game) -> Result<Own, RuleError> {
        self.choice().get().ok_or_else(|| RuleError::foreign(self, game))
    }

    /// Reads one move as [`Display`](fmt::Display) writes it, in any letter case.
    ///
    /// # Errors
    /// Says how this game's moves are written.
    pub fn parse(game: Game, word: &str) -> Result<Self, RuleError> {
        for_game!(game, G => <G as Registered>::Move::read(game, word).map(Into::into))
    }
}

impl TryFrom<String> for Choice {
    type Error = ParseError;

    fn try_from(text: String) -> Result<Self, ParseError> {
        text.parse().map(Self)
    }
}

impl From<Choice> for String {
    fn from(choice: Choice) -> Self {
        choice.to_string()
    }
}

impl fmt::Display for Choice {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.0)
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Roll(roll) => roll.fmt(f),
            Self::Plain(choice) => choice.fmt(f),
        }
    }
}
