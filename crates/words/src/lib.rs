//! The text that players read, from the Fluent files in `assets/languages`. English is the fallback language.

mod branches;
mod catalogue;
mod check;
mod columns;
mod message;
pub mod text;

use std::io::{self, ErrorKind};

pub use catalogue::{Catalogue, File};
pub use check::{Flaw, FlawKind, check};
pub use columns::columns;
pub use message::{Message, Value, join, message};

/// The message with this id, given its variables: `say!("dice-gave", name = player.name(), points = 7)`.
///
/// As in a struct, `points` is short for `points = points`. A test checks every call against the catalogue.
#[macro_export]
macro_rules! say {
    ($id:literal $(, $name:ident $(= $value:expr)?)* $(,)?) => {
        $crate::message($id, &[$((stringify!($name), &$crate::say!(@value $name $($value)?))),*])
    };
    (@value $name:ident) => { $name };
    (@value $name:ident $value:expr) => { $value };
}

// The tests use the macro, so they are declared after it.
#[cfg(test)]
mod tests;

/// The name and the text of each English file, as `build.rs` found them.
const ENGLISH_FILES: &[(&str, &str)] = include!(concat!(env!("OUT_DIR"), "/english.rs"));

pub fn english_files() -> Vec<File> {
    ENGLISH_FILES.iter().map(|&(name, text)| File { name: name.into(), text: text.into() }).collect()
}

/// One of our own messages as the cause of an I/O error, from which [`reason`] takes it back untranslated.
#[derive(Debug, thiserror::Error)]
#[error("{}", .0.english())]
pub struct Cause(pub Message);

/// Why an I/O operation failed. The system's own text is left only for the rarer kinds of error.
pub fn reason(error: &io::Error) -> Message {
    let text = error.to_string();
    // An error from `tempfile` only wraps an OS error, so it goes by its kind.
    match error.get_ref().map(|inner| inner.downcast_ref()) {
        Some(Some(Cause(message))) => return message.clone(),
        Some(None) if !text.contains("(os error ") => return text.into(),
        _ => {}
    }
    match error.kind() {
        ErrorKind::NotFound => say!("system-not-found"),
        ErrorKind::PermissionDenied => say!("system-permission-denied"),
        ErrorKind::StorageFull => say!("system-storage-full"),
        ErrorKind::ReadOnlyFilesystem => say!("system-read-only"),
        ErrorKind::QuotaExceeded => say!("system-quota-exceeded"),
        ErrorKind::FileTooLarge => say!("system-file-too-large"),
        ErrorKind::IsADirectory => say!("system-is-a-folder"),
        ErrorKind::NotADirectory => say!("system-not-a-folder"),
        ErrorKind::ConnectionRefused => say!("system-connection-refused"),
        ErrorKind::ConnectionReset => say!("system-connection-reset"),
        ErrorKind::TimedOut => say!("system-timed-out"),
        ErrorKind::HostUnreachable => say!("system-host-unreachable"),
        ErrorKind::NetworkUnreachable => say!("system-network-unreachable"),
        _ => text.into(),
    }
}

/// Such as "a, b or c".
pub fn one_of(items: &[impl Value]) -> Message {
    match items {
        [others @ .., last] if !others.is_empty() => say!("list-or", others = join(others, say!("list-comma")), last),
        _ => join(items, ""),
    }
}

/// Formats a number with this many decimal places, using the language's decimal mark.
pub fn decimal(number: f64, places: usize) -> Message {
    let parts = [format!("{number:.places$}").into(), say!("number-decimal-mark")];
    Message::combined(parts, |texts| texts[0].replace('.', &texts[1]))
}

/// A share from 0 to 1, such as "58%".
pub fn percentage(share: f64, places: usize) -> Message {
    say!("chance-percent", percent = decimal(share * 100.0, places))
}

/// Such as "12,000".
pub fn in_thousands(count: u64) -> Message {
    match count / 1000 {
        0 => count.to_string().into(),
        more => say!("number-thousands", thousands = in_thousands(more), rest = format!("{:03}", count % 1000)),
    }
}

/// Capitalises the first letter, for a phrase that is written for mid-sentence but here begins a sentence.
pub fn capitalised(text: &Message) -> Message {
    text.clone().map(|text| text.chars().take(1).flat_map(char::to_uppercase).chain(text.chars().skip(1)).collect())
}
