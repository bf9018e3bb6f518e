//! The binary form in which values are hashed, and the text in which they travel.
//!
//! The form is postcard's, in which the order of fields and variants matters. A test pins it.

use std::sync::LazyLock;

use data_encoding::{Encoding, Specification};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

/// Base 32, which has no punctuation for a chat app to take as markup, and survives a change of case.
pub(super) static BASE32: LazyLock<Encoding> = LazyLock::new(|| {
    let mut letters = Specification::new();
    letters.symbols.push_str("abcdefghijklmnopqrstuvwxyz234567");
    letters.encoding().expect("these are 32 different symbols")
});

pub(super) fn to_bytes(value: &(impl Serialize + ?Sized)) -> Vec<u8> {
    postcard::to_allocvec(&value).expect("every length is known")
}

/// A value that JSON and RON hold as one short string.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Packed<T>(pub(crate) T);

impl<T: Serialize> Serialize for Packed<T> {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(&BASE32.encode(&to_bytes(&self.0)))
    }
}

impl<'de, T: DeserializeOwned> Deserialize<'de> for Packed<T> {
    fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        use serde::de::Error;
        let bytes = BASE32.decode(String::deserialize(deserializer)?.as_bytes()).map_err(D::Error::custom)?;
        postcard::from_bytes(&bytes).map(Self).map_err(D::Error::custom)
    }
}
