//! The text that players read, from the Fluent files in `assets/languages`. English is the fallback language.

mod branches;
mod catalogue;
mod check;
mod columns;
pub mod text;
mod value;

use std::borrow::Borrow;
use std::io::{self, ErrorKind};
use std::sync::{LazyLock, PoisonError, RwLock};

pub use catalogue::{Catalogue, File};
pub use check::{Flaw, FlawKind, check};
pub use columns::columns;
pub use value::Value;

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

static ENGLISH: LazyLock<Catalogue> = LazyLock::new(|| Catalogue::read("en", &english_files()));

/// The current language. It is a global, since the rules and the store make messages too.
/// The command line never sets it.
static SPOKEN: RwLock<Option<Catalogue>> = RwLock::new(None);

pub fn english_files() -> Vec<File> {
    ENGLISH_FILES.iter().map(|&(name, text)| File { name: name.into(), text: text.into() }).collect()
}

pub fn speak(catalogue: Catalogue) {
    *SPOKEN.write().unwrap_or_else(PoisonError::into_inner) = Some(catalogue);
}

/// [`say!`] for an id that is only known at run time. An id that has no message is shown as it is.
///
/// The test of the catalogue counts a message as used when its id stands in quotes in `src`, `scenes` or `web`, or fits
/// a format string there such as `"speed-{name}"` or `"{}-tagline"`.
pub fn message(id: &str, variables: &[(&str, &dyn Value)]) -> String {
    message_if_any(id, variables).unwrap_or_else(|| id.to_owned())
}

/// As [`message`], but `None` if the id has no message.
pub fn message_if_any(id: &str, variables: &[(&str, &dyn Value)]) -> Option<String> {
    let spoken = SPOKEN.read().unwrap_or_else(PoisonError::into_inner);
    let sound = spoken.as_ref().and_then(|spoken| spoken.message(id, variables)?.ok());
    // Fluent writes a variable that is missing as `{$name}`, which says more than an error would.
    sound.or_else(|| ENGLISH.message(id, variables).map(|english| english.unwrap_or_else(|flawed| flawed)))
}

/// The text of an I/O error, in the player's language if it is one of the common kinds.
pub fn reason(error: &io::Error) -> String {
    let text = error.to_string();
    // Our own errors are translated already. An error from `tempfile` only wraps an OS error, so it is not.
    if error.get_ref().is_some() && !text.contains("(os error ") {
        return text;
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
        _ => text,
    }
}

/// Such as "a, b or c".
pub fn one_of<Text: Borrow<str>>(items: &[Text]) -> String {
    match items {
        [others @ .., last] if !others.is_empty() => say!("list-or", others = others.join(", "), last = last.borrow()),
        _ => items.concat(),
    }
}

/// Formats a number with this many decimal places, using the language's decimal mark.
pub fn decimal(number: f64, places: usize) -> String {
    format!("{number:.places$}").replace('.', &say!("number-decimal-mark"))
}

/// A share from 0 to 1, such as "58%".
pub fn percentage(share: f64, places: usize) -> String {
    say!("chance-percent", percent = decimal(share * 100.0, places))
}

/// Such as "12,000".
pub fn in_thousands(count: u64) -> String {
    match count / 1000 {
        0 => count.to_string(),
        more => say!("number-thousands", thousands = in_thousands(more), rest = format!("{:03}", count % 1000)),
    }
}

/// Capitalises the first letter, for a phrase that is written for mid-sentence but here begins a sentence.
pub fn capitalised(text: &str) -> String {
    let mut letters = text.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}
