//! Changes one setting in the text of a RON file, and leaves the comments and the layout around it as they are.

use std::iter::zip;
use std::ops::Range;

use super::document::{Document, Value};
use super::problem::Problem;
use super::text;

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

    /// Where this step's name stands, in the text that leads up to its value. An item of a list has none.
    fn start_of_entry(self, before_value: &str) -> Option<usize> {
        before_value.rfind(&self.written()).filter(|_| !matches!(self, Self::Item(_)))
    }

    fn brackets(self) -> [char; 2] {
        if matches!(self, Self::Key(_)) { ['{', '}'] } else { ['(', ')'] }
    }
}

/// The text with the value at `path` replaced by `ron` or, for `None`, removed. What the path lacks is added.
pub(super) fn rewrite(file: &str, bytes: &[u8], path: &[Step], ron: Option<&str>) -> Result<String, Problem> {
    let document = Document::parse(file, bytes)?;
    let edited = edit(&document, path, ron)?;
    // A document's text has been tidied for the parser. The lines that the edit left alone go back as they were typed.
    let typed = text::decode(bytes);
    let [typed, tidy, edited] = [&typed, &document.text, &edited].map(|text| Vec::from_iter(text.lines()));
    let before = zip(&tidy, &edited).take_while(|(old, new)| old == new).count();
    let after =
        zip(tidy[before..].iter().rev(), edited[before..].iter().rev()).take_while(|(old, new)| old == new).count();
    let lines = [&typed[..before], &edited[before..edited.len() - after], &typed[typed.len() - after..]].concat();
    let line_end = if bytes.windows(2).any(|pair| pair == b"\r\n") { "\r\n" } else { "\n" };
    Ok(lines.join(line_end) + line_end)
}

fn edit(document: &Document, path: &[Step], ron: Option<&str>) -> Result<String, Problem> {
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
    let span = value.span();
    let start = path.last().and_then(|step| step.start_of_entry(&text[..span.start])).unwrap_or(span.start);
    // The comments inside the old value move above its entry.
    let line = start_of_line(&text, start);
    let indent = String::from_iter(text[line..].chars().take_while(|&mark| mark == ' ' || mark == '\t'));
    let comments =
        String::from_iter(comments_in(&text[span.clone()]).into_iter().map(|comment| format!("{comment}\n{indent}")));
    text.insert_str(start, &comments);
    let [start, value_start, end] = [start, span.start, span.end].map(|at| at + comments.len());
    match ron {
        Some(ron) => text.replace_range(value_start..end, ron),
        None => remove(&mut text, start..end),
    }
    Ok(text)
}

fn comments_in(ron: &str) -> Vec<&str> {
    let (mut comments, mut rest, mut is_in_string) = (Vec::new(), ron, false);
    while let Some(mark) = rest.chars().next() {
        let comment = comment_at_start(rest).filter(|_| !is_in_string);
        comments.extend(comment.map(str::trim_end));
        is_in_string ^= mark == '"';
        let is_escape = rest.starts_with("\\\\") || rest.starts_with("\\\"");
        rest = &rest[comment.map_or(if is_escape { 2 } else { mark.len_utf8() }, str::len)..];
    }
    comments
}

fn comment_at_start(text: &str) -> Option<&str> {
    let length = |[open, close]: [&str; 2]| Some(text.len() - text.strip_prefix(open)?.split_once(close)?.1.len());
    [["//", "\n"], ["/*", "*/"]].into_iter().find_map(length).map(|length| &text[..length])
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
fn remove(text: &mut String, Range { start, end }: Range<usize>) {
    let comma = text.len() - after_comments(&text[end..]).len();
    if text[comma..].starts_with(',') {
        text.remove(comma);
    }
    text.replace_range(start..end, "");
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
    while let Some(comment) = comment_at_start(rest) {
        rest = rest[comment.len()..].trim_start();
    }
    rest
}
