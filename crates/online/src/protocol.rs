//! The messages between a player and a server. Each is one WebSocket text message, in JSON.

use serde::{Deserialize, Serialize};

use super::entry::{Entry, Statement};
use super::keys::{Code, Hash, PublicKey, Signature};
use super::packed::{Packed, to_bytes};
use pips_core::rules::Seat;
use pips_words::Message;

pub(super) const VERSION: u32 = 2;
/// The limit on a message to a server.
pub(super) const MAX_MESSAGE_BYTES: usize = 16 << 10;

/// Any of these may arrive twice without harm.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "kebab-case")]
pub(super) enum ToServer {
    /// The first message of a connection. It asks for the entries after the first `known`, and may be sent again.
    Hello {
        version: u32,
        code: Code,
        known: usize,
    },
    /// Shows which seat is connected, by signing [`Status::challenge`].
    Prove {
        key: Packed<PublicKey>,
        signature: Packed<Signature>,
    },
    /// Entries from number `from` on. A game's first entry creates it.
    Append {
        from: usize,
        entries: Packed<Vec<Entry>>,
    },
    Declare {
        statement: Packed<Statement>,
    },
    React {
        reaction: Reaction,
    },
    /// The player has seen the game end.
    Seen,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "kebab-case")]
pub(super) enum ToPlayer {
    Entries {
        from: usize,
        entries: Packed<Vec<Entry>>,
    },
    /// It is sent on any change but a move, and as a heartbeat.
    Status(Status),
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

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Status {
    /// How many entries the server has: 0 for a game that it does not know.
    pub(super) total: usize,
    pub(super) statements: Packed<Vec<Statement>>,
    /// The seats that are connected.
    pub(super) present: Vec<Seat>,
    /// The seats that have seen the game end.
    pub(super) seen: Vec<Seat>,
    /// What this connection has yet to sign.
    pub(super) challenge: Option<Packed<Hash>>,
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

/// The server closes the connection after any of these.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Refusal {
    Protocol,
    Malformed,
    Oversized,
    TooFast,
    Busy,
    TooManyGames,
    Quota,
    Storage,
    Damaged,
    Removed,
    BadEntry,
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

/// As many of the first entries as fit one message, and at least one.
pub(super) fn batch(entries: &[Entry]) -> Packed<Vec<Entry>> {
    let mut bytes = 0;
    let fits = |(index, entry): &(usize, &Entry)| {
        bytes += to_bytes(entry).len();
        *index == 0 || bytes < MAX_MESSAGE_BYTES / 2
    };
    Packed(entries.iter().enumerate().take_while(fits).map(|(_, entry)| entry.clone()).collect())
}

/// What a player signs to answer a challenge.
pub(super) fn proof(challenge: Hash) -> Hash {
    Hash::of("presence", &challenge)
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

    /// Whether asking again soon cannot help.
    pub(super) fn is_final(self) -> bool {
        !matches!(self, Self::Malformed | Self::TooFast | Self::Busy | Self::Storage)
    }
}
