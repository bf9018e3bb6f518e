//! What the host, the relay and the phones send, as JSON.

use serde::{Deserialize, Serialize};

use crate::Code;
use crate::keys::{Hash, Secret};

/// A random number that a phone keeps, and by which it gets its seat back. No other phone learns it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(transparent)]
pub(super) struct Token(#[serde(with = "hex")] pub(super) [u8; 16]);

/// The first message on each connection to the relay.
#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum Greeting {
    Host(Secret),
    Phone { room: Code, token: Token },
}

/// Everyone in the room sees this code, but only the host knows the secret behind it.
pub(super) fn room_of(secret: Secret) -> Code {
    Code(Hash::of("room", &secret).start())
}

/// All that a phone wants. It sends this again every few seconds, so no message that is lost matters.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct Request {
    pub(super) name: String,
    /// The ballot in which its button was last pressed.
    pub(super) sit: Option<u32>,
}

/// All that a phone shows.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(super) struct View {
    pub(super) status: Status,
    pub(super) name: String,
    pub(super) score: u32,
    pub(super) pot: u32,
    /// The ballot in which it may sit now.
    pub(super) ballot: Option<u32>,
    /// The ballot of the last press that the host has heard.
    pub(super) heard: Option<u32>,
    /// Why that press did not count.
    pub(super) note: Option<Note>,
    /// The seconds left before the roll.
    pub(super) countdown: Option<u8>,
}

/// Each is written as the id of the message that the page shows.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(super) enum Status {
    /// It has no seat in this game.
    #[default]
    #[serde(rename = "phone-waiting")]
    Waiting,
    #[serde(rename = "phone-name-taken")]
    NameTaken,
    #[serde(rename = "phone-locked-out")]
    LockedOut,
    #[serde(rename = "phone-standing")]
    Standing,
    /// Its press counts, and is kept from the room until the ballot closes.
    #[serde(rename = "phone-chosen")]
    Chosen,
    #[serde(rename = "phone-seated")]
    Seated,
    #[serde(rename = "phone-won")]
    Won,
    #[serde(rename = "phone-over")]
    Over,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) enum Note {
    #[serde(rename = "phone-too-late")]
    TooLate,
    /// The host went back to before the roll that the press followed.
    #[serde(rename = "phone-taken-back")]
    TakenBack,
}
