//! What a game's log is made of. These types are a stored format: add variants only at the end, and change no field.

use std::str::FromStr;

use serde::{Deserialize, Serialize};

use super::keys::{Hash, PublicKey, Secret, Signature};
use super::plan::Plan;
use super::version1::{Inherited, Token};
use pips_core::rules::{Choice, Seat};
use pips_words::Message;

/// One numbered step of a game. Its number and the hash of the entry before it are not written, but are signed.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Entry {
    pub(crate) seat: Seat,
    pub(crate) act: Act,
    /// The first entry has none, since the game's code vouches for it. A link leaves out any that the next one implies.
    pub(crate) signature: Option<Signature>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum Act {
    Open(Box<Opening>),
    /// `token` proves a seat in a game of protocol 1.
    Sit {
        key: PublicKey,
        name: String,
        commitment: Hash,
        token: Option<Token>,
    },
    /// Frees the seat before the start. If the seat was reserved, it calls the game off.
    Leave,
    /// The inviter frees a guest's seat before the start.
    Remove(Seat),
    /// Any choice but a roll.
    Move(Choice),
    /// One roll or, with a plan, the rest of the turn.
    Roll(Reveal, Option<Plan>),
    /// The next seat's reply to a roll, which decides the dice.
    Answer(Reveal),
    /// Gives a resignation its place among the moves, in a game that goes on without that seat.
    Drop(Statement),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Opening {
    /// As shared text: the rules, the first position, and any moves that were typed.
    pub(crate) start: String,
    /// `None` in a game by link.
    pub(crate) turn_limit: Option<TurnLimit>,
    /// The key that signs a guest's sitting down. Its secret is in the invitation's fragment, which no server sees.
    pub(crate) invitation: PublicKey,
    /// For each seat, the only key that may take it. That is the inviter's, or in a rematch everybody's.
    pub(crate) reserved: Vec<Option<PublicKey>>,
    /// The first hash of the game that this is a rematch of, so that each rematch has a code of its own.
    pub(crate) after: Option<Hash>,
    pub(crate) inherited: Option<Inherited>,
}

/// A seat's part of a roll: the value that it committed to, and its commitment to the next one.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Reveal {
    pub(crate) value: [u8; 16],
    pub(crate) next: Hash,
}

/// Something that a seat may say out of turn. It has no number, since it can cross a move.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Statement {
    pub(crate) seat: Seat,
    pub(crate) says: Says,
    pub(crate) signature: Signature,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum Says {
    Resign,
    /// The game has waited too long for `late`, since it had this many entries.
    Claim {
        late: Seat,
        entries: usize,
    },
    Rematch {
        start: String,
    },
}

/// Why an entry or a statement is refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Fault {
    Forged,
    Illegal,
    /// It belongs to another history than the one that is held.
    Rewritten,
    /// This seat has signed two entries with one number.
    Forked(Seat),
    SeatTaken,
    /// Entries before it are missing.
    Gap,
}

/// The seconds after which the player who waits may claim the win.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct TurnLimit(pub(crate) u32);

impl Entry {
    /// Whether two entries with one number are the same. One from a link may lack its signature.
    pub(crate) fn matches(&self, other: &Self) -> bool {
        let signatures = self.signature.zip(other.signature);
        (self.seat, &self.act) == (other.seat, &other.act) && signatures.is_none_or(|(one, other)| one == other)
    }

    /// Whether honest players can make such an entry at the same moment, so that a server must pick one.
    pub(crate) fn can_be_overtaken(&self) -> bool {
        matches!(self.act, Act::Sit { .. } | Act::Leave | Act::Remove(_) | Act::Drop(_))
    }
}

impl Reveal {
    /// A seat's values follow from its secret, the game and a counter, so two copies of a seat always reveal the same.
    pub(crate) fn new(secret: Secret, key: PublicKey, game: Hash, count: u32) -> Self {
        let value = Self::value(secret, game, count);
        Self { value, next: Self::commitment(key, Self::value(secret, game, count + 1)) }
    }

    pub(crate) fn value(secret: Secret, game: Hash, count: u32) -> [u8; 16] {
        Hash::of("value", &(secret, game, count)).start()
    }

    /// The key is part of it, so that no seat can copy another's.
    pub(crate) fn commitment(key: PublicKey, value: [u8; 16]) -> Hash {
        Hash::of("commitment", &(key, value))
    }
}

impl Statement {
    pub(crate) fn new(secret: Secret, game: Hash, seat: Seat, says: Says) -> Self {
        Self { seat, signature: secret.sign(Self::hash(game, seat, &says)), says }
    }

    pub(crate) fn hash(game: Hash, seat: Seat, says: &Says) -> Hash {
        Hash::of("statement", &(game, seat, says))
    }

    /// A game holds one resignation for each seat, one claim and one offer of a rematch.
    pub(crate) fn repeats(&self, other: &Self) -> bool {
        let is_alike = std::mem::discriminant(&self.says) == std::mem::discriminant(&other.says);
        is_alike && (self.says != Says::Resign || self.seat == other.seat)
    }
}

impl Fault {
    pub(crate) fn unless(self, holds: bool) -> Result<(), Self> {
        holds.then_some(()).ok_or(self)
    }

    pub(crate) fn reason(self) -> Message {
        match self {
            Self::Forged => say!("cheat-forged"),
            Self::Illegal => say!("cheat-rules"),
            Self::Rewritten => say!("cheat-history"),
            Self::Forked(seat) => say!("cheat-fork", seat = seat.number()),
            Self::SeatTaken => say!("cheat-seat-taken"),
            Self::Gap => say!("cheat-gap"),
        }
    }
}

impl TurnLimit {
    pub const MINUTE: u32 = 60;
    pub const HOUR: u32 = 60 * Self::MINUTE;
    pub const DAY: u32 = 24 * Self::HOUR;
    pub const USUAL: Self = Self(3 * Self::DAY);
    pub const OFFERED: [Self; 6] = [
        Self(2 * Self::MINUTE),
        Self(10 * Self::MINUTE),
        Self(Self::HOUR),
        Self(Self::DAY),
        Self::USUAL,
        Self(14 * Self::DAY),
    ];

    pub fn seconds(self) -> u64 {
        self.0.into()
    }

    pub(crate) fn is_allowed(self) -> bool {
        (Self::MINUTE..=30 * Self::DAY).contains(&self.0)
    }
}

impl FromStr for TurnLimit {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let text = text.trim().to_ascii_lowercase();
        let (number, unit) = text.split_at(text.find(|mark: char| !mark.is_ascii_digit()).unwrap_or(text.len()));
        let unit = match unit.trim() {
            "m" | "min" | "minute" | "minutes" => Some(Self::MINUTE),
            "h" | "hour" | "hours" => Some(Self::HOUR),
            "d" | "day" | "days" => Some(Self::DAY),
            _ => None,
        };
        let limit = unit.zip(number.parse().ok()).map(|(unit, number)| Self(unit.saturating_mul(number)));
        limit.filter(|limit| limit.is_allowed()).ok_or("a turn limit is written like 10m, 2h or 3d, from 1m to 30d")
    }
}
