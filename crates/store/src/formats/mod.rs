//! The files' formats, and what they share: encodings, limits and a version.
//!
//! These types are separate from the types in `rules`, so that a rename there cannot change a file format. The one
//! exception is `HouseRules`.

pub(super) mod cup;
pub(super) mod faults;
pub(super) mod index;
pub(super) mod progress;
pub(super) mod record;
pub(super) mod retired;
pub(super) mod settings;
mod start;
pub(super) mod study;

use pips_words::Message;
use ron::extensions::Extensions;
use ron::ser::PrettyConfig;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

/// The version of every format except the files of a game and of a seat, which have their own.
const VERSION: u32 = 1;
pub(super) const MAX_RECORD_BYTES: usize = 1 << 20;
pub(super) const MAX_SETTINGS_BYTES: usize = 64 << 10;
pub(super) const MAX_SEAT_BYTES: usize = 8 << 20;
pub(super) const MAX_INDEX_BYTES: usize = 128 << 20;
/// The limit of a file of games that a player opens, which is room for some 20,000 games of Oware.
pub const MAX_TEXT_BYTES: usize = 16 << 20;
const MAX_NESTING: usize = 32;
/// The most characters of an error message. It needs a limit because it may quote the file, which may hold anything.
const MAX_REASON: usize = 240;

/// The one field that every version of every format has.
#[derive(Deserialize)]
struct Versioned {
    version: u32,
}

fn check_version(version: u32, newest: u32) -> Result<(), Message> {
    match version {
        0 => Err(say!("file-format-zero")),
        known if known <= newest => Ok(()),
        newer => Err(say!("file-format-newer", format = newer)),
    }
}

/// The text of a file, whatever encoding and line endings an editor saved it with.
pub(super) fn decode(bytes: &[u8], limit: usize) -> Result<String, Message> {
    check_size(bytes, limit)?;
    match pips_words::text::decode(bytes).trim_start_matches('\u{feff}') {
        binary if binary.contains('\0') => Err(say!("file-not-text")),
        text => Ok(text.replace("\r\n", "\n").replace('\r', "\n")),
    }
}

/// The text of a file of games.
pub fn decode_text(bytes: &[u8]) -> Result<String, Message> {
    decode(bytes, MAX_TEXT_BYTES)
}

fn check_size(bytes: &[u8], limit: usize) -> Result<(), Message> {
    if bytes.len() > limit { Err(say!("file-too-large", kibibytes = limit >> 10)) } else { Ok(()) }
}

/// Cuts an error message down to one short line, whatever text it quotes.
pub(super) fn shorten(reason: impl Into<Message>) -> Message {
    reason.into().map(|reason| {
        let short: String = reason.chars().take(MAX_REASON).map(|c| if c.is_control() { ' ' } else { c }).collect();
        if reason.chars().nth(MAX_REASON).is_some() { short + "..." } else { short }
    })
}

fn ron_options() -> ron::Options {
    // `UNWRAP_VARIANT_NEWTYPES` writes a start as `Euclid(piles: …)`, without a second pair of brackets.
    let extensions = Extensions::IMPLICIT_SOME | Extensions::UNWRAP_VARIANT_NEWTYPES;
    ron::Options::default().with_default_extension(extensions).with_recursion_limit(MAX_NESTING)
}

/// Parses a small versioned RON file whose type belongs to another part of the program.
pub fn read_versioned<T: DeserializeOwned>(bytes: &[u8]) -> Result<T, Message> {
    from_ron(bytes, MAX_SETTINGS_BYTES)
}

/// Parses the file of a distant game, which holds every entry and may be large.
pub fn read_seat<T: DeserializeOwned>(newest_version: u32, bytes: &[u8]) -> Result<T, Message> {
    from_ron_up_to(newest_version, bytes, MAX_SEAT_BYTES)
}

/// The text of a file for [`read_versioned`] or [`read_seat`].
pub fn write_versioned(file: &impl Serialize) -> String {
    to_ron(file)
}

fn from_ron<T: DeserializeOwned>(bytes: &[u8], limit: usize) -> Result<T, Message> {
    from_ron_up_to(VERSION, bytes, limit)
}

/// Checks the version first, since a file in a newer format may otherwise look damaged.
fn from_ron_up_to<T: DeserializeOwned>(newest: u32, bytes: &[u8], limit: usize) -> Result<T, Message> {
    let text = decode(bytes, limit)?;
    if text.trim().is_empty() {
        return Err(say!("file-empty"));
    }
    check_version(ron_options().from_str::<Versioned>(&text).map_err(faults::in_ron)?.version, newest)?;
    ron_options().from_str(&text).map_err(faults::in_ron)
}

fn to_ron(file: &impl Serialize) -> String {
    let layout = PrettyConfig::new().new_line("\n").compact_arrays(true).escape_strings(false);
    ron_options().to_string_pretty(file, layout).expect("the formats hold only what RON can write") + "\n"
}
