//! A place at the table.

use std::fmt;

use serde::{Deserialize, Deserializer, Serialize, de};

use super::RuleError;
use pips_words::Message;

/// A place at the table. Players count seats from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize)]
#[serde(into = "usize")]
pub struct Seat(u8);

impl Seat {
    /// Player 1.
    pub const FIRST: Self = Self(0);
    /// Player 2.
    pub const SECOND: Self = Self(1);
    pub const MAX: usize = 40;
    /// The most seats of a game that is played in turns.
    pub const MAX_IN_TURNS: usize = 4;

    /// The seat's number, from 1.
    pub fn number(self) -> usize {
        self.index() + 1
    }

    /// The name shown for a player who gave none, such as "Player 1".
    pub fn title(self) -> Message {
        say!("player-numbered", number = self.number())
    }

    pub fn index(self) -> usize {
        self.0.into()
    }

    pub fn all(seats: usize) -> impl Iterator<Item = Self> {
        (0..seats.min(Self::MAX) as u8).map(Self)
    }

    pub fn next(self, seats: usize) -> Self {
        if self.number() < seats { Self(self.0 + 1) } else { Self::FIRST }
    }

    /// This seat once another has left the table. `None` for that seat itself.
    pub fn without(self, gone: Self) -> Option<Self> {
        (self != gone).then(|| Self(self.0 - u8::from(self > gone)))
    }

    /// The opponent, at a table of two.
    pub fn other(self) -> Self {
        self.next(2)
    }

    pub(super) fn require_within(self, seats: usize) -> Result<(), RuleError> {
        super::require(self.index() < seats, || say!("rule-bad-turn", seats, seat = self.number()))
    }
}

impl TryFrom<usize> for Seat {
    type Error = RuleError;

    /// The seat with this number, from 1.
    fn try_from(number: usize) -> Result<Self, RuleError> {
        super::require((1..=Self::MAX).contains(&number), || say!("rule-no-seat", number))?;
        Ok(Self(number as u8 - 1))
    }
}

impl<'de> Deserialize<'de> for Seat {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Self::try_from(usize::deserialize(deserializer)?).map_err(|why| de::Error::custom(why.reason.english()))
    }
}

impl From<Seat> for usize {
    fn from(seat: Seat) -> Self {
        seat.number()
    }
}

impl fmt::Display for Seat {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.number().fmt(f)
    }
}
