//! Indices for the pits of a mancala board.

use super::{Choice, Move, RuleError, Seat, require};

/// One of the mover's six holes, in sowing order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, serde::Serialize, serde::Deserialize)]
pub struct Hole(u8);

impl Hole {
    /// # Errors
    /// The number must be 1 to 6.
    pub fn new(number: u8) -> Result<Self, RuleError> {
        require((1..=6).contains(&number), || say!("rule-bad-hole", number))?;
        Ok(Self(number - 1))
    }

    /// The six holes.
    pub fn all() -> impl Iterator<Item = Self> {
        (0..6).map(Self)
    }

    /// The hole's number, from 1.
    pub fn number(self) -> u8 {
        self.0 + 1
    }

    pub fn index(self) -> usize {
        self.0.into()
    }
}

impl From<Hole> for Choice {
    fn from(hole: Hole) -> Self {
        Self::numbered(hole.number().into())
    }
}

impl From<Hole> for Move {
    fn from(hole: Hole) -> Self {
        Self::Plain(hole.into())
    }
}

/// Any of the fourteen pits: a hole in either row, or a home.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Pit(u8);

impl Pit {
    pub const COUNT: usize = 14;

    /// Every pit in sowing order, from player 1's first hole.
    pub fn all() -> impl Iterator<Item = Self> {
        (0..Self::COUNT as u8).map(Self)
    }

    pub fn of(seat: Seat, hole: Hole) -> Self {
        Self(Self::home(seat).0 - 6 + hole.0)
    }

    /// A seat's holes, in sowing order.
    pub fn row(seat: Seat) -> impl DoubleEndedIterator<Item = Self> + Clone {
        (0..6).map(move |hole| Self::of(seat, Hole(hole)))
    }

    pub fn home(seat: Seat) -> Self {
        Self(if seat == Seat::FIRST { 6 } else { 13 })
    }

    /// Whose row or home this is.
    pub fn owner(self) -> Seat {
        if self.0 < 7 { Seat::FIRST } else { Seat::SECOND }
    }

    /// Which of its owner's holes this is; `None` for a home.
    pub fn hole(self) -> Option<Hole> {
        (self.0 % 7 < 6).then_some(Hole(self.0 % 7))
    }

    /// The hole across the board; `None` for a home.
    pub fn opposite(self) -> Option<Self> {
        self.hole().map(|_| Self(12 - self.0))
    }

    pub fn index(self) -> usize {
        self.0.into()
    }

    /// The next pit in sowing order.
    pub fn next(self) -> Self {
        Self((self.0 + 1) % Self::COUNT as u8)
    }
}
