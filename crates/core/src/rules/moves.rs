//! What a player chooses, the move that it becomes, and what then happens.

use std::fmt;

use super::{Game, Hole, Pit, Roll, RuleError, Seat};

/// What a player decides, before any dice fall.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, serde::Serialize, serde::Deserialize)]
pub enum Choice {
    /// Throw the dice.
    Roll,
    /// Bank the pot.
    Pass,
    /// Take this multiple of the smaller pile from the larger.
    Take(u16),
    /// Sow one of the mover's holes.
    Sow(Hole),
}

/// A choice together with its random outcome: a roll includes the faces thrown.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, serde::Serialize, serde::Deserialize)]
pub enum Move {
    /// A throw that showed these faces.
    Roll(Roll),
    /// Bank the pot.
    Pass,
    /// Take this multiple of the smaller pile from the larger.
    Take(u16),
    /// Sow one of the mover's holes.
    Sow(Hole),
}

/// An event that a move causes. One move may cause several.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Happening {
    /// The dice came to rest.
    Rolled(Roll),
    /// The roll joined the pot, which now holds `pot`.
    PotGrew { pot: u32 },
    /// A pot went to its owner's score.
    Banked { seat: Seat, pot: u32 },
    /// One 1: the pot is lost.
    Skunked { seat: Seat, pot: u32 },
    /// Two 1s: the pot and the whole score are lost.
    DoubleSkunked { seat: Seat, pot: u32, score: u32 },
    /// Player 1 has reached the destination, and player 2 has one turn to answer.
    LastTurn,
    /// Both have reached the destination with equal scores.
    Overtime,
    /// The first roll of a turn set the sum to avoid.
    PointSet(u8),
    /// The point came up again: the pot is lost.
    Busted { seat: Seat, pot: u32 },
    /// Everyone has played, and this round begins.
    RoundBegan(u8),
    /// Stones left the pile with this index.
    Took { pile: usize, stones: u16 },
    /// This seat is left with a single legal move, and it does not win.
    Forced(Seat),
    /// Every bean left a hole.
    Lifted { from: Pit, beans: u8 },
    /// One bean landed.
    Sowed(Pit),
    /// `beans` went to the mover's home: in Awarchi the last bean and those opposite it, and in Oware one hole of a
    /// chain.
    Captured { seat: Seat, landed: Pit, beans: u8 },
    /// The last bean landed at home, and the mover goes again.
    ExtraMove(Seat),
    /// The last bean landed at home, but the mover has had two moves already.
    MoveLimit(Seat),
    /// This seat's row is empty, which ends the game.
    RowEmptied(Seat),
    /// The beans left in a seat's row went to its home.
    Swept { seat: Seat, beans: u8 },
    /// A sowing came round to the hole that it began in, and passed over it.
    Skipped(Pit),
    /// This seat's move would have captured the whole of the other row, and so captures nothing.
    GrandSlam(Seat),
    /// This seat must sow into the other row, which is empty.
    MustFeed(Seat),
    /// This seat's home holds more than half of the beans, which ends the game.
    Majority(Seat),
    /// The position has come up before, which ends the game.
    Recurred,
    /// Nobody has captured for a hundred sowings, which ends the game.
    Stalled,
}

impl Choice {
    /// The move that this choice makes. Only a roll calls `throw`.
    pub fn into_move(self, throw: impl FnOnce() -> Roll) -> Move {
        match self {
            Self::Roll => Move::Roll(throw()),
            Self::Pass => Move::Pass,
            Self::Take(multiple) => Move::Take(multiple),
            Self::Sow(hole) => Move::Sow(hole),
        }
    }
}

impl Move {
    /// The choice behind this move.
    pub fn choice(self) -> Choice {
        match self {
            Self::Roll(_) => Choice::Roll,
            Self::Pass => Choice::Pass,
            Self::Take(multiple) => Choice::Take(multiple),
            Self::Sow(hole) => Choice::Sow(hole),
        }
    }

    /// The faces, if this move is a roll.
    pub fn roll(self) -> Option<Roll> {
        match self {
            Self::Roll(roll) => Some(roll),
            Self::Pass | Self::Take(_) | Self::Sow(_) => None,
        }
    }

    /// Reads one move as [`Display`](fmt::Display) writes it, in any letter case.
    ///
    /// # Errors
    /// Says how this game's moves are written.
    pub fn parse(game: Game, word: &str) -> Result<Self, RuleError> {
        game.traits().notation.parse(game, word)
    }
}

impl fmt::Display for Choice {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Roll => f.pad("roll"),
            Self::Pass => f.pad("pass"),
            Self::Take(multiple) => multiple.fmt(f),
            Self::Sow(hole) => hole.number().fmt(f),
        }
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Roll(roll) => roll.fmt(f),
            other => other.choice().fmt(f),
        }
    }
}
