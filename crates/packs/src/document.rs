//! Parses a RON file one value at a time, so that a bad value is reported with its line and the others still load.

use std::fmt;
use std::ops::{Range, RangeInclusive};

use ron::error::Position;
use ron::value::RawValue;
use serde::de::{Deserialize, Deserializer, MapAccess, Visitor};

use super::problem::{Fault, OrReport, Problem};
use super::slots::{Picture, Slot};
use super::{limits, text};
use pips_store::describe_ron_error;
use pips_words::{Message, one_of};

/// The version of pack.ron, remarks.ron and scenes.
pub(super) const VERSION: u32 = 1;

pub(super) struct Document {
    file: String,
    /// Always valid RON.
    pub(super) text: String,
    line_ends: Vec<usize>,
}

impl Document {
    pub(super) fn parse(file: &str, bytes: &[u8]) -> Result<Self, Problem> {
        if bytes.len() > limits::RON_KILOBYTES * 1000 {
            let what = say!("problem-file-too-large", most = limits::RON_KILOBYTES);
            return Err(Fault::new(what, say!("fix-shorten")).at(file, None));
        }
        let text = text::prepare_ron(bytes);
        if text.trim().is_empty() {
            return Err(Fault::new(say!("problem-file-empty"), say!("fix-save-again")).at(file, Some(1)));
        }
        if text.starts_with("{\\\\rtf") {
            return Err(Fault::new(say!("problem-rich-text"), say!("fix-plain-text")).at(file, Some(1)));
        }
        // ron counts two levels for each bracket, and two for the raw value around them.
        let options = ron::Options::default().with_recursion_limit(2 * limits::BRACKET_DEPTH + 2);
        if let Err(mut error) = options.from_str::<&RawValue>(&text) {
            // In a file that ends too soon, ron stops on a line after the last, which an editor does not show.
            let last = text.lines().last().unwrap_or_default();
            error.span.end = error.span.end.min(Position { line: text.lines().count(), col: last.chars().count() + 1 });
            let line = error.span.end.line;
            return Err(Fault::new(describe_ron_error(error), say!("fix-look-for-marks")).at(file, Some(line)));
        }
        let line_ends = text.match_indices('\n').map(|(offset, _)| offset).collect();
        Ok(Self { file: file.to_owned(), text, line_ends })
    }

    pub(super) fn root(&self) -> Value<'_> {
        Value::new(self, &self.text)
    }

    /// The outermost fields, which are `version` and any of `known`.
    pub(super) fn fields(&self, known: &[&str], problems: &mut Vec<Problem>) -> Result<Fields<'_>, Problem> {
        let root = self.root();
        let mut unknown = Vec::new();
        let fields = root.fields(&[&["version"], known].concat(), &mut unknown)?;
        let fix = || say!("fix-write-version", version = VERSION);
        match fields.get("version").map(|value| (value, value.parse::<u32>(say!("fix-write-whole-number")))) {
            Some((_, Ok(VERSION))) => {}
            Some((value, Ok(newer))) if newer > VERSION => {
                let what = say!("problem-version-newer", newer, version = VERSION);
                return Err(value.problem(Fault::new(what, say!("fix-newer-game"))));
            }
            Some((value, _)) => problems.push(value.problem(Fault::new(say!("problem-no-such-version"), fix()))),
            None => problems.push(root.problem(Fault::new(say!("problem-setting-missing", name = "version"), fix()))),
        }
        problems.extend(unknown);
        Ok(fields)
    }
}

/// The slice of a document's text that holds one value.
#[derive(Clone, Copy)]
pub(super) struct Value<'a> {
    document: &'a Document,
    ron: &'a str,
}

impl<'a> Value<'a> {
    fn new(document: &'a Document, ron: &'a str) -> Self {
        let mut ron = ron.trim_start();
        while let Some((_, after_comment)) = ron.strip_prefix("//").and_then(|comment| comment.split_once('\n')) {
            ron = after_comment.trim_start();
        }
        Self { document, ron }
    }

    /// Where it is in the document's text, without the comments around it.
    pub(super) fn span(self) -> Range<usize> {
        let ron = RawValue::from_ron(self.ron).map_or(self.ron, |raw| raw.trim().get_ron());
        let start = ron.as_ptr().addr() - self.document.text.as_ptr().addr();
        start..start + ron.len()
    }

    pub(super) fn line(self) -> usize {
        let offset = self.ron.as_ptr().addr() - self.document.text.as_ptr().addr();
        self.document.line_ends.partition_point(|&end| end < offset) + 1
    }

    pub(super) fn problem(self, fault: Fault) -> Problem {
        fault.at(&self.document.file, Some(self.line()))
    }

    /// A problem which says that this value is wrong here. `fix` tells the author what to write instead.
    pub(super) fn instead(self, fix: Message) -> Problem {
        const SHOWN: usize = 40;
        let shown: String = self.ron.lines().next().unwrap_or_default().trim().chars().take(SHOWN).collect();
        self.problem(Fault::new(say!("problem-wrong-value", text = shown), fix))
    }

    pub(super) fn parse<T: Deserialize<'a>>(self, fix: Message) -> Result<T, Problem> {
        ron::from_str(self.ron).map_err(|_| self.instead(fix))
    }

    /// Parses an unquoted keyword. `names` are the valid ones, for the error message.
    pub(super) fn choice<T: Deserialize<'a>>(self, names: &[&str]) -> Result<T, Problem> {
        self.parse(say!("fix-write-choice", choices = one_of(names)))
    }

    pub(super) fn flag(self) -> Result<bool, Problem> {
        self.choice(&["true", "false"])
    }

    pub(super) fn text(self) -> Result<String, Problem> {
        self.parse(say!("fix-write-text"))
    }

    pub(super) fn number<T>(self, range: RangeInclusive<T>) -> Result<T, Problem>
    where
        T: Deserialize<'a> + PartialOrd + fmt::Display,
    {
        // The bounds are passed as strings to keep them from being localised: RON always uses a decimal point.
        let fix = say!("fix-write-number", least = range.start().to_string(), most = range.end().to_string());
        self.parse(fix.clone()).ok().filter(|number| range.contains(number)).ok_or_else(|| self.instead(fix))
    }

    pub(super) fn pair<T>(self, range: RangeInclusive<T>) -> Result<[T; 2], Problem>
    where
        T: Deserialize<'a> + PartialOrd + fmt::Display,
    {
        let fix = say!("fix-write-pair", least = range.start().to_string(), most = range.end().to_string());
        let pair = self.parse::<[T; 2]>(fix.clone()).ok();
        pair.filter(|pair| pair.iter().all(|number| range.contains(number))).ok_or_else(|| self.instead(fix))
    }

    /// Parses a pair of numbers, or a single number that is used for both.
    pub(super) fn one_or_two<T>(self, range: RangeInclusive<T>) -> Result<[T; 2], Problem>
    where
        T: Deserialize<'a> + PartialOrd + fmt::Display + Copy,
    {
        match self.parse::<f64>(Message::default()) {
            Ok(_) => self.number(range).map(|both| [both; 2]),
            Err(_) => self.pair(range),
        }
    }

    /// The slot called `name`, or a problem on this value's line. `kind` names the type of slot in the message.
    pub(super) fn slot_named<S: Slot>(self, kind: &str, name: &str) -> Result<S, Problem> {
        S::named(name).ok_or_else(|| self.problem(Fault::unknown(kind, name, S::all().iter().map(|slot| slot.name()))))
    }

    /// The sprite that this value names: one of those that the pack has `added`, or a slot.
    pub(super) fn sprite(self, added: &[Picture]) -> Result<Picture, Problem> {
        let (name, known) = (self.text()?, || Picture::all().iter().chain(added).copied());
        let unknown = || self.problem(Fault::unknown("sprite", &name, known().map(Slot::name)));
        known().find(|picture| picture.name() == name).ok_or_else(unknown)
    }

    pub(super) fn items(self) -> Result<Vec<Self>, Problem> {
        let items: Vec<&RawValue> = self.parse(say!("fix-write-list"))?;
        Ok(items.into_iter().map(|item| Self::new(self.document, item.get_ron())).collect())
    }

    /// The named values of a struct or a map. A repeated name keeps its last value, and is reported as a problem.
    pub(super) fn entries(self, fix: Message, problems: &mut Vec<Problem>) -> Result<Vec<(String, Self)>, Problem> {
        let Entries(entries) = self.parse(fix)?;
        let mut distinct: Vec<(String, Self)> = Vec::new();
        for (Key(name), raw) in entries {
            let value = Self::new(self.document, raw.get_ron());
            let Some(name) = name else {
                problems.push(value.problem(Fault::new(say!("problem-name-unquoted"), say!("fix-quote-name"))));
                continue;
            };
            if let Some(index) = distinct.iter().position(|earlier| earlier.0 == name) {
                let what =
                    say!("problem-set-twice", name = format!("{name:?}"), line = distinct.remove(index).1.line());
                problems.push(value.problem(Fault::new(what, say!("fix-remove-one-of-two"))));
            }
            distinct.push((name, value));
        }
        Ok(distinct)
    }

    /// The fields of a struct. A field that is not in `known` is reported as a problem.
    pub(super) fn fields(self, known: &[&str], problems: &mut Vec<Problem>) -> Result<Fields<'a>, Problem> {
        let fix = say!("fix-write-settings", example = format!("({}: …)", known[0]));
        let entries = self.entries(fix, problems)?;
        for (name, value) in entries.iter().filter(|entry| !known.contains(&entry.0.as_str())) {
            problems.push(value.problem(Fault::unknown("setting", name, known.iter().copied())));
        }
        Ok(Fields { owner: self, entries })
    }
}

pub(super) struct Fields<'a> {
    owner: Value<'a>,
    entries: Vec<(String, Value<'a>)>,
}

impl<'a> Fields<'a> {
    pub(super) fn get(&self, name: &str) -> Option<Value<'a>> {
        self.entries.iter().find(|entry| entry.0 == name).map(|entry| entry.1)
    }

    pub(super) fn required(&self, name: &str) -> Result<Value<'a>, Problem> {
        let missing = || Fault::new(say!("problem-setting-missing", name), say!("fix-add-setting", name));
        self.get(name).ok_or_else(|| self.owner.problem(missing()))
    }

    /// Parses a field if it is present. An invalid one gives `None`, and is added to `problems`.
    pub(super) fn read<T>(
        &self,
        name: &str,
        problems: &mut Vec<Problem>,
        read: impl FnOnce(Value<'a>) -> Result<T, Problem>,
    ) -> Option<T> {
        read(self.get(name)?).or_report(problems)
    }
}

/// An entry's name. It is `None` for an unquoted map key, because the RON parser does not give that key's text.
struct Key(Option<String>);

impl<'de> Deserialize<'de> for Key {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let key = ron::Value::deserialize(deserializer)?;
        Ok(Self(if let ron::Value::String(name) = key { Some(name) } else { None }))
    }
}

struct Entries<'a>(Vec<(Key, &'a RawValue)>);

impl<'de> Deserialize<'de> for Entries<'de> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_any(Entries(Vec::new()))
    }
}

impl<'de> Visitor<'de> for Entries<'de> {
    type Value = Self;

    fn expecting(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str("a struct or a map")
    }

    fn visit_unit<E>(self) -> Result<Self, E> {
        Ok(self)
    }

    fn visit_map<A: MapAccess<'de>>(mut self, mut map: A) -> Result<Self, A::Error> {
        while let Some(entry) = map.next_entry()? {
            self.0.push(entry);
        }
        Ok(self)
    }
}
