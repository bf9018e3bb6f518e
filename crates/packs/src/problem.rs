//! Errors in a pack: what is wrong, where, and how to fix it.

use std::io;

use pips_words::{Message, Value, message, reason};

/// Something wrong with a pack or a scene, worded for its author.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Problem {
    pub file: String,
    /// Counted from 1; `None` when the whole file or pack is at fault.
    pub line: Option<usize>,
    pub what: Message,
    pub fix: Message,
}

impl Problem {
    pub fn place(&self) -> String {
        self.line.map_or_else(|| self.file.clone(), |line| format!("{}:{line}", self.file))
    }

    pub fn advice(&self) -> Message {
        say!("problem-and-fix", problem = self.what, fix = self.fix)
    }

    pub fn message(&self) -> Message {
        say!("problem-at", place = self.place(), advice = self.advice())
    }
}

/// A problem that has no file and line yet.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Fault {
    what: Message,
    fix: Message,
}

impl Fault {
    /// `what` is a clause with no full stop, and `fix` a whole sentence.
    pub(super) fn new(what: Message, fix: Message) -> Self {
        Self { what, fix }
    }

    pub(super) fn unreadable(error: io::Error) -> Self {
        Self::new(say!("problem-unreadable", why = reason(&error)), say!("fix-check-file"))
    }

    /// A fault for a name that is not in `known`. `kind` ends the id of a message, such as "sprite" for `kind-sprite`.
    pub(super) fn unknown<'a>(kind: &str, name: &str, known: impl IntoIterator<Item = &'a str>) -> Self {
        const WORTH_LISTING: usize = 12;
        let kind = message(&format!("kind-{kind}"), &[]);
        let known: Vec<_> = known.into_iter().collect();
        // The web build has no docs folder to refer the author to, so it always lists the names.
        let lists_them = known.len() <= WORTH_LISTING || cfg!(target_family = "wasm");
        let fix = did_you_mean(name, known.iter().copied()).unwrap_or_else(|| match lists_them {
            true => say!("fix-choose-from", names = known.join(", ")),
            false => say!("fix-see-list", kind),
        });
        Self::new(say!("problem-unknown-name", kind, name = format!("{name:?}")), fix)
    }

    /// Puts the subject before a clause such as "is cut short".
    pub(super) fn about(self, subject: impl Value) -> Self {
        self.within(|problem| say!("problem-about", subject, problem))
    }

    /// Wraps the fault's clause in a longer message, whose translation decides the word order.
    pub(super) fn within(self, longer: impl FnOnce(Message) -> Message) -> Self {
        Self { what: longer(self.what), ..self }
    }

    /// The fault and its fix, for a message that names the place itself.
    pub(super) fn advice(self) -> Message {
        self.at("", None).advice()
    }

    /// Adds a clause that says how the game works around the fault.
    pub(super) fn but(self, outcome: Message) -> Self {
        self.within(|problem| say!("problem-but", problem, outcome))
    }

    pub(super) fn at(self, file: impl Into<String>, line: Option<usize>) -> Problem {
        Problem { file: plain(&file.into()), line, what: self.what.map(plain), fix: self.fix.map(plain) }
    }
}

/// Messages quote text from the pack, so control characters are removed to keep escape codes out of a terminal.
fn plain(text: &str) -> String {
    text.replace(char::is_control, " ")
}

/// Suggests the most similar name in `known`, if any is similar enough.
pub(super) fn did_you_mean<'a>(name: &str, known: impl IntoIterator<Item = &'a str>) -> Option<Message> {
    const LONGEST_TYPO: usize = 200;
    let name: String = name.to_lowercase().chars().take(LONGEST_TYPO).collect();
    let likeness = |other: &str| strsim::normalized_damerau_levenshtein(&name, &other.to_lowercase());
    let (likeness, nearest) =
        known.into_iter().map(|other| (likeness(other), other)).max_by(|a, b| a.0.total_cmp(&b.0))?;
    (likeness >= 0.6).then(|| say!("fix-did-you-mean", name = format!("{nearest:?}")))
}

/// Turns an error into `None` and adds it to a list, so that one pass can find every problem.
pub(super) trait OrReport<T> {
    fn or_report(self, problems: &mut Vec<Problem>) -> Option<T>;
}

impl<T> OrReport<T> for Result<T, Problem> {
    fn or_report(self, problems: &mut Vec<Problem>) -> Option<T> {
        self.map_err(|problem| problems.push(problem)).ok()
    }
}
