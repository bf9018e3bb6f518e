//! The messages between a player and a server. Each is one WebSocket text message, in JSON.

use serde::{Deserialize, Serialize};

use super::keys::{Code, Salt, Token};
use super::table::GameState;
use pips_core::rules::Seat;
use pips_words::Message;

pub(super) const VERSION: u32 = 1;
#[cfg_attr(target_family = "wasm", expect(dead_code, reason = "only the server needs it"))]
pub(super) const MAX_MESSAGE_BYTES: usize = 4096;

/// Any of these may arrive twice without harm.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "kebab-case")]
pub(super) enum ToServer {
    /// The first message of a connection. The client sends it again to get the whole state after a missed update.
    Hello {
        version: u32,
        code: Code,
        token: Token,
        /// The revision that the player has seen.
        #[serde(default)]
        known: u32,
        /// A game as shared text, which the server creates if it has no game with this code.
        start: Option<String>,
    },
    /// Takes the seat `wish` if it is free, or else the first free seat.
    Sit {
        name: String,
        salt: Salt,
        wish: Option<Seat>,
    },
    /// `number` counts the game's moves from 1.
    Move {
        number: usize,
        seat: Seat,
        choice: String,
    },
    Resign,
    React {
        reaction: Reaction,
    },
    /// Starts another game for the same players, unless one of them has already started it.
    Rematch {
        code: Code,
        start: String,
    },
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "kebab-case")]
pub(super) enum ToPlayer {
    /// The whole state of the game, with the receiver's own seat and the seats that are connected.
    Table {
        table: GameState,
        seat: Option<Seat>,
        present: Vec<Seat>,
    },
    /// One move, and the revision after it. The last move of a game is sent as the whole state instead.
    Moved {
        revision: u32,
        played: String,
    },
    /// A heartbeat, which lets a client notice a missed update or a dead connection. It is sent at intervals, and when
    /// a player connects or disconnects.
    Beat {
        revision: u32,
        present: Vec<Seat>,
    },
    Reacted {
        seat: Seat,
        reaction: Reaction,
    },
    /// `why` is the reason in English, for whoever writes another client.
    Refused {
        reason: Refusal,
        why: String,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Reaction {
    Hello,
    WellPlayed,
    Thinking,
    Ouch,
    Thanks,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(super) enum Refusal {
    Protocol,
    Malformed,
    Oversized,
    TooFast,
    Busy,
    TooManyGames,
    Storage,
    UnknownLink,
    BadStart,
    Behind,
    NoSeatLeft,
    NotSeated,
    NotBegun,
    Over,
    NotOver,
    OtherSeat,
    OutOfTurn,
    Repeated,
    Early,
    Illegal,
    TooLong,
    #[serde(other)]
    Unknown,
}

pub(super) fn to_text(message: &impl Serialize) -> String {
    serde_json::to_string(message).expect("the protocol holds only what JSON can write")
}

/// An enum variant's name in the protocol, which is also the last part of its Fluent message id.
fn name_of(variant: &impl Serialize) -> String {
    to_text(variant).trim_matches('"').to_owned()
}

impl ToServer {
    /// Checks the version first, since a message of a newer protocol may otherwise look malformed.
    #[cfg_attr(target_family = "wasm", expect(dead_code, reason = "only the server needs it"))]
    pub(super) fn read(text: &str) -> Result<Self, Refusal> {
        #[derive(Deserialize)]
        struct Versioned {
            version: u64,
        }
        if serde_json::from_str(text).is_ok_and(|Versioned { version }| version != u64::from(VERSION)) {
            return Err(Refusal::Protocol);
        }
        serde_json::from_str(text).map_err(|_| Refusal::Malformed)
    }
}

impl Reaction {
    pub const ALL: [Self; 5] = [Self::Hello, Self::WellPlayed, Self::Thinking, Self::Ouch, Self::Thanks];

    pub fn text(self) -> Message {
        pips_words::message(&format!("reaction-{}", name_of(&self)), &[])
    }
}

impl Refusal {
    pub(super) fn why(self) -> Message {
        pips_words::message(&format!("refusal-{}", name_of(&self)), &[])
    }

    #[cfg_attr(target_family = "wasm", expect(dead_code, reason = "only the server needs it"))]
    pub(super) fn message(self) -> ToPlayer {
        ToPlayer::Refused { reason: self, why: self.why().english() }
    }

    /// Whether asking again can never help.
    pub(super) fn is_final(self) -> bool {
        matches!(self, Self::Protocol | Self::UnknownLink | Self::BadStart | Self::Behind)
    }

    /// Whether the server closes the connection after sending this refusal.
    pub(super) fn ends_the_connection(self) -> bool {
        self.is_final()
            || matches!(self, Self::Malformed | Self::Oversized | Self::TooFast | Self::Busy | Self::Storage)
    }
}
