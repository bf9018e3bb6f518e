//! Hashes, secrets, keys and signatures.

use std::fmt;

use ed25519_dalek::{Signer, SigningKey, VerifyingKey};
use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

use super::packed::to_bytes;
use pips_words::Message;

/// Names a game. It is the start of the hash of the game's first entry, so whoever knows it can check that entry.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Code(#[serde(with = "hex")] pub(super) [u8; 12]);

/// A SHA-256.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Hash(pub(super) [u8; 32]);

/// Random bytes, from which a key pair and a seat's values for the dice are derived.
#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Secret(pub(super) [u8; 16]);

/// An Ed25519 public key.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct PublicKey([u8; 32]);

/// It is in two halves, since serde handles arrays of 32 items at most.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Signature([u8; 32], [u8; 32]);

impl Hash {
    /// Each use has its own `purpose`, so that a signature for one can never pass for another.
    pub(super) fn of(purpose: &str, value: &impl Serialize) -> Self {
        Self::of_bytes(&to_bytes(&(purpose, value)))
    }

    pub(super) fn of_bytes(bytes: &[u8]) -> Self {
        Self(Sha256::digest(bytes).into())
    }

    pub(super) fn start<const N: usize>(self) -> [u8; N] {
        std::array::from_fn(|at| self.0[at])
    }
}

impl Secret {
    pub(super) fn random() -> Result<Self, Message> {
        let mut bytes = [0; _];
        getrandom::fill(&mut bytes).map(|()| Self(bytes)).map_err(|_| say!("line-no-chance"))
    }

    fn signing_key(self) -> SigningKey {
        SigningKey::from_bytes(&Hash::of("key", &self).0)
    }

    pub(super) fn public_key(self) -> PublicKey {
        PublicKey(self.signing_key().verifying_key().to_bytes())
    }

    pub(super) fn sign(self, hash: Hash) -> Signature {
        let signature = self.signing_key().sign(&hash.0);
        Signature(*signature.r_bytes(), *signature.s_bytes())
    }
}

/// Prints no bytes, so that a secret cannot reach a log.
impl fmt::Debug for Secret {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("Secret")
    }
}

impl PublicKey {
    pub(super) fn has_signed(self, hash: Hash, Signature(r, s): Signature) -> bool {
        let signature = ed25519_dalek::Signature::from_components(r, s);
        VerifyingKey::from_bytes(&self.0).and_then(|key| key.verify_strict(&hash.0, &signature)).is_ok()
    }
}

impl Code {
    pub fn parse(text: &str) -> Option<Self> {
        hex::FromHex::from_hex(text).ok().map(Self)
    }

    /// The id of the game's record. It is a hash of the code, so a record does not reveal the link.
    pub fn record_id(self) -> u64 {
        u64::from_be_bytes(Hash::of_bytes(&self.0).start())
    }
}

impl fmt::Display for Code {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&hex::encode(self.0))
    }
}
