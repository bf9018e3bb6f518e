//! Changes one setting in the text of a RON file, and leaves the comments and the layout around it as they are.

use std::ops::Range;

use super::document::{Document, Value};
use super::problem::Problem;

/// One step from a value to one inside it.
#[derive(Clone, Copy)]
pub(super) enum Step<'a> {
    /// A setting between round brackets.
    Field(&'a str),
    /// A quoted name between curly brackets.
    Key(&'a str),
    /// An item of a list.
    Item(usize),
}

impl Step<'_> {
    fn written(self) -> String {
        match self {
            Self::Field(name) => name.into(),
            Self::Key(name) => format!("{name:?}"),
            Self::Item(index) => index.to_string(),
        }
    }

    fn brackets(self) -> [char; 2] {
        if matches!(self, Self::Key(_)) { ['{', '}'] } else { ['(', ')'] }
    }
}

/// The text with the value at `path` replaced by `ron` or, for `None`, removed. What the path lacks is added.
pub(super) fn rewrite(file: &str, text: &[u8], path: &[Step], ron: Option<&str>) -> Result<String, Problem> {
    let document = Document::parse(file, text)?;
    let (mut text, mut value) = (document.text.clone(), document.root());
    for (depth, &step) in path.iter().enumerate() {
        let entries = match step {
            Step::Item(_) => Vec::from_iter(value.items()?.into_iter().map(|item| (String::new(), item))),
            _ => value
                .entries(say!("fix-write-settings", example = format!("({}: …)", step.written())), &mut Vec::new())?,
        };
        let found = match step {
            Step::Item(index) => entries.get(index),
            Step::Field(name) | Step::Key(name) => entries.iter().find(|entry| entry.0 == name),
        };
        match (found, ron) {
            (Some(&(_, inner)), _) => value = inner,
            (None, None) => return Ok(text),
            (None, Some(ron)) => {
                let last = entries.iter().map(|entry| entry.1).max_by_key(|value| value.span().end);
                insert(&mut text, value, last, &new_entry(&path[depth..], ron));
                return Ok(text);
            }
        }
    }
    match (ron, path.last()) {
        (Some(ron), _) => text.replace_range(value.span(), ron),
        (None, Some(step)) => remove(&mut text, &step.written(), value.span()),
        (None, None) => {}
    }
    Ok(text)
}

/// Such as `sprites: {"die": "a.png"}`, for a path of two steps.
fn new_entry(path: &[Step], ron: &str) -> String {
    let [step, inner @ ..] = path else { return ron.into() };
    match inner.first().map(|next| next.brackets()) {
        Some([open, close]) => format!("{}: {open}\n        {},\n    {close}", step.written(), new_entry(inner, ron)),
        None => format!("{}: {ron}", step.written()),
    }
}

/// Adds an entry after the `last` one, on a line of its own if the closing bracket has one.
fn insert(text: &mut String, owner: Value, last: Option<Value>, entry: &str) {
    let bracket = owner.span().end - 1;
    let needs_comma = last.map(|last| last.span().end).filter(|&end| !after_comments(&text[end..]).starts_with(','));
    let indent = text[start_of_line(text, bracket)..bracket].to_owned();
    match indent.trim().is_empty() {
        true => text.insert_str(bracket, &format!("    {entry},\n{indent}")),
        false => text.insert_str(bracket, &format!("{}{entry}", if last.is_some() { " " } else { "" })),
    }
    if let Some(end) = needs_comma {
        text.insert(end, ',');
    }
}

/// Removes an entry with its comma, and its line if nothing else is on it.
fn remove(text: &mut String, key: &str, value: Range<usize>) {
    let start = text[..value.start].rfind(key).unwrap_or(value.start);
    let comma = text.len() - after_comments(&text[value.end..]).len();
    if text[comma..].starts_with(',') {
        text.remove(comma);
    }
    text.replace_range(start..value.end, "");
    let line = start_of_line(text, start)..text[start..].find('\n').map_or(text.len(), |end| start + end + 1);
    if text[line.clone()].trim().is_empty() {
        text.replace_range(line, "");
    }
}

fn start_of_line(text: &str, at: usize) -> usize {
    text[..at].rfind('\n').map_or(0, |end| end + 1)
}

fn after_comments(text: &str) -> &str {
    let mut rest = text.trim_start();
    let after =
        |text: &str, [open, close]: [&str; 2]| Some(text.len() - text.strip_prefix(open)?.split_once(close)?.1.len());
    while let Some(end) = [["//", "\n"], ["/*", "*/"]].into_iter().find_map(|marks| after(rest, marks)) {
        rest = rest[end..].trim_start();
    }
    rest
}
