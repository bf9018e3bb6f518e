//! A game's random identifiers, secrets and hashes, which are written in hexadecimal.

use std::fmt;

use pips_words::Message;
use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

macro_rules! keys {
    ($($(#[$doc:meta])* $Key:ident $length:literal,)*) => {$(
        $(#[$doc])*
        #[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
        #[serde(transparent)]
        pub struct $Key(#[serde(with = "hex")] pub(super) [u8; $length]);

        /// Prints only the type's name, so that no key can reach a log.
        impl fmt::Debug for $Key {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                f.write_str(stringify!($Key))
            }
        }
    )*};
}

keys! {
    /// Identifies a game, and is part of its link.
    Code 12,
    /// Proves that a seat is a player's own. The server stores only its hash.
    Token 16,
    /// A player's contribution to the seed of the dice.
    Salt 16,
    /// The server's contribution to the seed of the dice, which it reveals once the game is over.
    Secret 32,
    /// A SHA-256.
    Hash 32,
}

/// Random bytes from the operating system's RNG.
pub(super) fn random<const N: usize>() -> Result<[u8; N], Message> {
    let mut bytes = [0; N];
    getrandom::fill(&mut bytes).map(|()| bytes).map_err(|_| say!("line-no-chance"))
}

impl Hash {
    pub(super) fn of(bytes: &[u8]) -> Self {
        Self(Sha256::digest(bytes).into())
    }
}

impl Code {
    pub(super) fn parse(text: &str) -> Option<Self> {
        hex::FromHex::from_hex(text).ok().map(Self)
    }

    /// The id of the game's record. It is a hash of the code, so a record does not reveal the link.
    pub fn record_id(self) -> u64 {
        Hash::of(&self.0).0[..8].iter().fold(0, |id, &byte| id << 8 | u64::from(byte))
    }
}

impl fmt::Display for Code {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&hex::encode(self.0))
    }
}
