//! What players read, from the Fluent files in `assets/languages/en`.

mod value;

use std::sync::LazyLock;

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource};

pub(crate) use value::Value;

/// The message with this id, given its variables: `say!("dice-gave", name = player.name(), points = 7)`.
///
/// As in a struct, `points` is short for `points = points`. A test checks every call against the catalogue.
macro_rules! say {
    ($id:literal $(, $name:ident $(= $value:expr)?)* $(,)?) => {
        $crate::words::message($id, &[$((stringify!($name), &say!(@value $name $($value)?))),*])
    };
    (@value $name:ident) => { $name };
    (@value $name:ident $value:expr) => { $value };
}

// After the macro, which they use.
#[cfg(test)]
mod tests;

/// The name and the text of each English file, as `build.rs` found them.
const ENGLISH_FILES: &[(&str, &str)] = include!(concat!(env!("OUT_DIR"), "/english.rs"));

static ENGLISH: LazyLock<Catalogue> = LazyLock::new(|| Catalogue::read("en", ENGLISH_FILES).0);

/// [`say!`] for an id that is only known at run time. An id that has no message is shown as it is.
///
/// The test of the catalogue counts a message as used when its id stands in quotes in `src` or `scenes`, or fits a
/// format string there that starts with a word and a hyphen, such as `"speed-{name}"`.
pub(crate) fn message(id: &str, variables: &[(&str, &dyn Value)]) -> String {
    message_if_any(id, variables).unwrap_or_else(|| id.to_owned())
}

/// As [`message`], for words that only some things have.
pub(crate) fn message_if_any(id: &str, variables: &[(&str, &dyn Value)]) -> Option<String> {
    ENGLISH.message(id, variables)
}

/// Such as "a, b or c".
pub(crate) fn one_of(items: &[String]) -> String {
    match items {
        [others @ .., last] if !others.is_empty() => say!("list-or", others = others.join(", "), last),
        _ => items.concat(),
    }
}

/// The messages of one language.
struct Catalogue(FluentBundle<FluentResource>);

impl Catalogue {
    /// Keeps every message that can be read, and lists the faults of the rest.
    fn read(language: &str, files: &[(&str, &str)]) -> (Self, Vec<String>) {
        let mut bundle = FluentBundle::new_concurrent(language.parse().into_iter().collect());
        // Our fonts would draw the marks around each variable as boxes.
        bundle.set_use_isolating(false);
        bundle.add_builtins().expect("a new bundle has no functions to clash with");
        let mut faults = Vec::new();
        for &(name, text) in files {
            let resource = FluentResource::try_new(text.to_owned()).unwrap_or_else(|(readable, errors)| {
                faults.extend(errors.iter().map(|error| {
                    let line = text.bytes().take(error.pos.start).filter(|&byte| byte == b'\n').count() + 1;
                    format!("{name}:{line}: {error}")
                }));
                readable
            });
            let repeated = bundle.add_resource(resource).err().unwrap_or_default();
            faults.extend(repeated.iter().map(|error| format!("{name}: {error}")));
        }
        (Self(bundle), faults)
    }

    fn message(&self, id: &str, variables: &[(&str, &dyn Value)]) -> Option<String> {
        let pattern = self.0.get_message(id)?.value()?;
        let arguments: FluentArgs = variables.iter().map(|&(name, value)| (name, value.to_fluent())).collect();
        // Fluent writes a variable that is missing as `{$name}`, which says more than an error would.
        Some(self.0.format_pattern(pattern, Some(&arguments), &mut Vec::new()).into_owned())
    }
}
