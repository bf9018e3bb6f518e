//! The messages of one language.

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};

use super::Value;

/// A placeholder for the decimal mark, since Fluent's formatter callback cannot look up the language's own. It is a
/// Unicode noncharacter, so no text contains it.
const MARK: &str = "\u{fdd0}";

#[derive(Clone)]
pub struct File {
    /// The file's name in error messages.
    pub name: String,
    pub text: String,
}

pub struct Catalogue(FluentBundle<FluentResource>);

impl Catalogue {
    /// Keeps every message that parses. If two have the same id, the later one wins.
    pub fn read(language: &str, files: &[File]) -> Self {
        let mut bundle = FluentBundle::new_concurrent(language.parse().into_iter().collect());
        // Our fonts would draw the bidi isolation marks around each variable as boxes.
        bundle.set_use_isolating(false);
        bundle.add_builtins().expect("a new bundle has no functions to clash with");
        bundle.set_formatter(Some(|value, _| match value {
            FluentValue::Number(number) => Some(number.as_string().replace('.', MARK)),
            _ => None,
        }));
        for file in files {
            bundle.add_resource_overriding(FluentResource::try_new(file.text.clone()).unwrap_or_else(|(read, _)| read));
        }
        Self(bundle)
    }

    /// `None` if there is no such message. `Err` holds the text of one that refers to a missing variable or message.
    pub fn message(&self, id: &str, variables: &[(&str, &dyn Value)]) -> Option<Result<String, String>> {
        let pattern = self.0.get_message(id)?.value()?;
        let arguments: FluentArgs = variables.iter().map(|&(name, value)| (name, value.to_fluent())).collect();
        let mut errors = Vec::new();
        let mut text = self.0.format_pattern(pattern, Some(&arguments), &mut errors).into_owned();
        if text.contains(MARK) {
            let mark = (id != "number-decimal-mark").then(|| self.message("number-decimal-mark", &[])?.ok()).flatten();
            text = text.replace(MARK, mark.as_deref().unwrap_or("."));
        }
        Some(if errors.is_empty() { Ok(text) } else { Err(text) })
    }
}
