//! The messages of one language.

use std::sync::LazyLock;

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};

use super::english_files;
use super::message::{Form, Message};

/// A placeholder for the decimal mark, since Fluent's formatter callback cannot look up the language's own. It is a
/// Unicode noncharacter, so no text contains it.
const MARK: &str = "\u{fdd0}";

#[derive(Clone)]
pub struct File {
    /// The file's name in error messages.
    pub name: String,
    pub text: String,
}

pub struct Catalogue {
    bundle: FluentBundle<FluentResource>,
    /// Messages that are said in other words than the language's own, as when a pack renames a rival.
    pub replacements: Vec<(Message, String)>,
}

impl Catalogue {
    /// Keeps every message that parses. If two have the same id, the later one wins.
    pub fn read(language: &str, files: &[File]) -> Self {
        let mut bundle = FluentBundle::new_concurrent(language.parse().into_iter().collect());
        // Bidi isolation marks around each variable would reach the command line, files and the clipboard.
        bundle.set_use_isolating(false);
        bundle.add_builtins().expect("a new bundle has no functions to clash with");
        bundle.set_formatter(Some(|value, _| match value {
            FluentValue::Number(number) => Some(number.as_string().replace('.', MARK)),
            _ => None,
        }));
        for file in files {
            bundle.add_resource_overriding(FluentResource::try_new(file.text.clone()).unwrap_or_else(|(read, _)| read));
        }
        Self { bundle, replacements: Vec::new() }
    }

    pub fn english() -> &'static Self {
        static ENGLISH: LazyLock<Catalogue> = LazyLock::new(|| Catalogue::read("en", &english_files()));
        &ENGLISH
    }

    /// Puts a message into this language. A part that the language lacks, or has got wrong, is said in English.
    pub fn say(&self, message: &Message) -> String {
        self.say_with(message, str::to_owned)
    }

    /// As [`Self::say`], and passes each part that belongs to no language, such as a name, through `verbatim`.
    pub fn say_with(&self, message: &Message, verbatim: fn(&str) -> String) -> String {
        let say = |part| self.say_with(part, verbatim);
        match &*message.0 {
            _ if let Some((_, text)) = self.replacements.iter().find(|(replaced, _)| replaced == message) => {
                verbatim(text)
            }
            Form::Text(text) => verbatim(text),
            Form::Number(digits) => digits.clone(),
            Form::Edited(inner, edit) => edit(&say(inner)),
            Form::Combined(parts, combine) => combine(&Vec::from_iter(parts.iter().map(say))),
            Form::Id(id, variables, otherwise) => {
                let arguments = variables.iter().map(|(name, value)| (*name, self.argument(value, verbatim))).collect();
                let own = self.format(id, &arguments).and_then(Result::ok);
                // Fluent writes a variable that is missing as `{$name}`, which says more than an error would.
                let text = own.or_else(|| Some(Self::english().format(id, &arguments)?.unwrap_or_else(|text| text)));
                text.or_else(|| otherwise.as_ref().map(say)).unwrap_or_else(|| id.clone())
            }
        }
    }

    /// Fluent's numbers are `f64`s, and its plural rules panic on very long ones, so those stay text.
    fn argument(&self, value: &Message, verbatim: fn(&str) -> String) -> FluentValue<'static> {
        const MOST_DIGITS: usize = 15;
        let Form::Number(digits) = &*value.0 else { return self.say_with(value, verbatim).into() };
        match digits.parse::<f64>() {
            Ok(number) if number.is_finite() && digits.len() <= MOST_DIGITS => number.into(),
            _ => digits.clone().into(),
        }
    }

    /// `None` if there is no such message. `Err` holds the text of one that refers to a missing variable or message.
    fn format(&self, id: &str, arguments: &FluentArgs) -> Option<Result<String, String>> {
        let (pattern, mut errors) = (self.bundle.get_message(id)?.value()?, Vec::new());
        let mut text = self.bundle.format_pattern(pattern, Some(arguments), &mut errors).into_owned();
        if text.contains(MARK) {
            let mark = (id != "number-decimal-mark").then(|| self.format("number-decimal-mark", arguments)?.ok());
            text = text.replace(MARK, mark.flatten().as_deref().unwrap_or("."));
        }
        Some(if errors.is_empty() { Ok(text) } else { Err(text) })
    }
}
