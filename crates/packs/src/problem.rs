//! What is wrong with a pack, where, and how to mend it.

use std::{fmt, io};

use pips_words::{message, reason};

/// Something wrong with a pack or a scene, worded for its author.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Problem {
    pub file: String,
    /// Counted from 1; `None` when the whole file or pack is at fault.
    pub line: Option<usize>,
    pub what: String,
    pub fix: String,
}

impl Problem {
    pub fn place(&self) -> String {
        self.line.map_or_else(|| self.file.clone(), |line| format!("{}:{line}", self.file))
    }

    pub fn advice(&self) -> String {
        say!("problem-and-fix", problem = self.what, fix = self.fix)
    }
}

impl fmt::Display for Problem {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(&say!("problem-at", place = self.place(), advice = self.advice()))
    }
}

/// A problem that has yet to be given its place.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(super) struct Fault {
    what: String,
    fix: String,
}

impl Fault {
    /// `what` is a clause with no full stop, and `fix` a whole sentence.
    pub(super) fn new(what: impl Into<String>, fix: impl Into<String>) -> Self {
        Self { what: what.into(), fix: fix.into() }
    }

    pub(super) fn unreadable(error: io::Error) -> Self {
        Self::new(say!("problem-unreadable", why = reason(&error)), say!("fix-check-file"))
    }

    /// A name that is none of `known`, which are each a `kind`: the end of a message's id, such as `kind-sprite`.
    pub(super) fn unknown<'a>(kind: &str, name: &str, known: impl IntoIterator<Item = &'a str>) -> Self {
        const WORTH_LISTING: usize = 12;
        let kind = message(&format!("kind-{kind}"), &[]);
        let known: Vec<_> = known.into_iter().collect();
        // A page has no docs beside it.
        let lists_them = known.len() <= WORTH_LISTING || cfg!(target_family = "wasm");
        let fix = did_you_mean(name, known.iter().copied()).unwrap_or_else(|| match lists_them {
            true => say!("fix-choose-from", names = known.join(", ")),
            false => say!("fix-see-list", kind),
        });
        Self::new(say!("problem-unknown-name", kind, name = format!("{name:?}")), fix)
    }

    /// Puts the subject before a clause such as "is cut short".
    pub(super) fn about(self, subject: String) -> Self {
        self.within(|problem| say!("problem-about", subject, problem))
    }

    /// Makes the clause part of a longer one, whose message decides where it goes.
    pub(super) fn within(self, longer: impl FnOnce(String) -> String) -> Self {
        Self { what: longer(self.what), ..self }
    }

    /// The fault and its fix, for a message that names the place itself.
    pub(super) fn advice(self) -> String {
        self.at("", None).advice()
    }

    /// Adds what the game does about it.
    pub(super) fn but(self, outcome: String) -> Self {
        self.within(|problem| say!("problem-but", problem, outcome))
    }

    pub(super) fn at(self, file: impl Into<String>, line: Option<usize>) -> Problem {
        // Messages quote the pack, which should not get to steer a terminal.
        let [file, what, fix] = [file.into(), self.what, self.fix].map(|text| text.replace(char::is_control, " "));
        Problem { file, line, what, fix }
    }
}

/// Offers the nearest of `known`, if any is near.
pub(super) fn did_you_mean<'a>(name: &str, known: impl IntoIterator<Item = &'a str>) -> Option<String> {
    const LONGEST_TYPO: usize = 200;
    let name: String = name.to_lowercase().chars().take(LONGEST_TYPO).collect();
    let likeness = |other: &str| strsim::normalized_damerau_levenshtein(&name, &other.to_lowercase());
    let (likeness, nearest) =
        known.into_iter().map(|other| (likeness(other), other)).max_by(|a, b| a.0.total_cmp(&b.0))?;
    (likeness >= 0.6).then(|| say!("fix-did-you-mean", name = format!("{nearest:?}")))
}

/// Carries on past a problem, so that one reading finds them all.
pub(super) trait OrNote<T> {
    fn or_note(self, problems: &mut Vec<Problem>) -> Option<T>;
}

impl<T> OrNote<T> for Result<T, Problem> {
    fn or_note(self, problems: &mut Vec<Problem>) -> Option<T> {
        self.map_err(|problem| problems.push(problem)).ok()
    }
}
