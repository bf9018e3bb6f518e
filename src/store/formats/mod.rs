//! The files' formats, and what they share: encodings, limits and a version.
//!
//! These types are apart from the rules' own, so that no renaming there can change a file.

pub(super) mod index;
pub(super) mod record;
pub(super) mod retired;
pub(super) mod settings;
pub(super) mod start;

use ron::extensions::Extensions;
use ron::ser::PrettyConfig;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

const VERSION: u32 = 1;
pub(super) const MAX_RECORD_BYTES: usize = 1 << 20;
pub(super) const MAX_SETTINGS_BYTES: usize = 64 << 10;
pub(super) const MAX_INDEX_BYTES: usize = 128 << 20;
const MAX_NESTING: usize = 32;
/// A reason may quote the file, which may hold anything.
const MAX_REASON: usize = 240;

/// What every format of every version has.
#[derive(Deserialize)]
struct Versioned {
    version: u32,
}

fn check_version(version: u32) -> Result<(), String> {
    match version {
        VERSION => Ok(()),
        0 => Err("there is no format 0".into()),
        newer => Err(format!("it is in format {newer}, from a newer version of the game")),
    }
}

/// The text of a file in UTF-8 or, as Notepad can save it, in UTF-16 with a byte-order mark.
pub(super) fn decode(bytes: &[u8], limit: usize) -> Result<String, String> {
    check_size(bytes, limit)?;
    let wide = |bytes: &[u8], unit: fn([u8; 2]) -> u16| {
        let (units, odd) = bytes.as_chunks();
        String::from_utf16(&units.iter().copied().map(unit).collect::<Vec<_>>()).ok().filter(|_| odd.is_empty())
    };
    let text = match bytes {
        [0xff, 0xfe, rest @ ..] => wide(rest, u16::from_le_bytes),
        [0xfe, 0xff, rest @ ..] => wide(rest, u16::from_be_bytes),
        _ => String::from_utf8(bytes.to_vec()).ok(),
    };
    let text = text.filter(|text| !text.contains('\0')).ok_or("it is not text in UTF-8")?;
    match text.trim_start_matches('\u{feff}') {
        blank if blank.trim().is_empty() => Err("it is empty".into()),
        text => Ok(text.replace("\r\n", "\n").replace('\r', "\n")),
    }
}

fn check_size(bytes: &[u8], limit: usize) -> Result<(), String> {
    if bytes.len() > limit { Err(format!("it is larger than the limit of {} KiB", limit >> 10)) } else { Ok(()) }
}

/// One short line, whatever the reason quotes.
pub(super) fn shorten(reason: impl ToString) -> String {
    let reason = reason.to_string();
    let mut short: String = reason.chars().take(MAX_REASON).map(|c| if c.is_control() { ' ' } else { c }).collect();
    if reason.chars().nth(MAX_REASON).is_some() {
        short.push_str("...");
    }
    short
}

fn ron_options() -> ron::Options {
    ron::Options::default().with_default_extension(Extensions::IMPLICIT_SOME).with_recursion_limit(MAX_NESTING)
}

/// Checks the version first, since a newer format may look like damage.
fn from_ron<T: DeserializeOwned>(bytes: &[u8], limit: usize) -> Result<T, String> {
    let text = decode(bytes, limit)?;
    let explain = |error: ron::error::SpannedError| match error.code {
        ron::Error::ExceededRecursionLimit => format!("it is nested deeper than the limit of {MAX_NESTING}"),
        code => shorten(format!("line {}, column {}: {code}", error.span.end.line, error.span.end.col)),
    };
    check_version(ron_options().from_str::<Versioned>(&text).map_err(explain)?.version)?;
    ron_options().from_str(&text).map_err(explain)
}

fn to_ron(file: &impl Serialize) -> String {
    let layout = PrettyConfig::new().new_line("\n").compact_arrays(true).escape_strings(false);
    ron_options().to_string_pretty(file, layout).expect("the formats hold only what RON can write") + "\n"
}
