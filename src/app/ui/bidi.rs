//! Puts text that has right-to-left parts, such as an Arabic or a Hebrew name, into the order in which it is drawn.
//!
//! egui's shaper turns each right-to-left word round, but egui sets the words themselves from left to right.

use std::ops::Range;

use unicode_bidi::{BidiClass, Level, ParagraphBidiInfo, bidi_class};

pub(super) const ISOLATE: char = '\u{2068}';
const END_ISOLATE: char = '\u{2069}';
const BRACKETS: [(char, char); 5] = [('(', ')'), ('[', ']'), ('{', '}'), ('<', '>'), ('«', '»')];

/// A part of a text that must be shaped by itself.
pub(super) struct Piece {
    /// Where it is in the text, in bytes.
    pub(super) range: Range<usize>,
    pub(super) is_right_to_left: bool,
    /// What to give the shaper.
    pub(super) text: String,
}

pub(super) fn has_right_to_left(text: &str) -> bool {
    // Persian digits have the class of European ones, but the shaper goes by their script.
    let is_persian_digit = |c| matches!(c, '۰'..='۹');
    let is_turned = |c| matches!(bidi_class(c), BidiClass::R | BidiClass::AL | BidiClass::AN) || is_persian_digit(c);
    !text.is_ascii() && text.chars().any(is_turned)
}

/// Marks off a player's text, so that its direction does not spread to the numbers and punctuation around it.
pub(super) fn isolated(text: &str) -> String {
    if has_right_to_left(text) { format!("{ISOLATE}{text}{END_ISOLATE}") } else { text.into() }
}

/// Takes out what [`isolated`] puts in, which our fonts would draw as boxes.
pub(super) fn without_marks(text: &str) -> String {
    text.replace([ISOLATE, END_ISOLATE], "")
}

/// The pieces of each line from left to right, as every language of the interface runs, with newlines between.
pub(super) fn pieces(text: &str, lines: impl IntoIterator<Item = Range<usize>>) -> Vec<Piece> {
    let info = ParagraphBidiInfo::new(text, Some(Level::ltr()));
    let mut pieces = Vec::new();
    for (number, line) in lines.into_iter().enumerate() {
        if number > 0 {
            pieces.push(Piece { range: line.start..line.start, is_right_to_left: false, text: "\n".into() });
        }
        let (levels, runs) = if line.is_empty() { Default::default() } else { info.visual_runs(line) };
        for run in runs {
            let is_right_to_left = levels[run.start].is_rtl();
            let mut ranges = split(text, run);
            if is_right_to_left {
                ranges.reverse();
            }
            pieces.extend(ranges.into_iter().map(|range| {
                let text = without_marks(&text[range.clone()]);
                let text = if is_right_to_left { text.chars().map(mirrored).collect() } else { text };
                Piece { range, is_right_to_left, text }
            }));
        }
    }
    pieces
}

/// Splits a run of one direction into words, and the single characters between them. Arabic digits are single too,
/// since the shaper would turn a number round as it does a word.
fn split(text: &str, run: Range<usize>) -> Vec<Range<usize>> {
    use BidiClass::{AL, BN, L, NSM, R};
    let (mut ranges, mut is_in_word) = (Vec::<Range<usize>>::new(), false);
    for (offset, character) in text[run.clone()].char_indices() {
        let (start, class) = (run.start + offset, bidi_class(character));
        let (is_letter, is_mark) = (matches!(class, L | R | AL), matches!(class, NSM | BN));
        match ranges.last_mut() {
            Some(last) if is_mark || (is_letter && is_in_word) => last.end = start + character.len_utf8(),
            _ => ranges.push(start..start + character.len_utf8()),
        }
        is_in_word = is_letter || (is_mark && is_in_word);
    }
    ranges
}

fn mirrored(character: char) -> char {
    match BRACKETS.into_iter().find(|&(open, close)| character == open || character == close) {
        Some((open, close)) if character == open => close,
        Some((open, _)) => open,
        None => character,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn from_the_left(text: &str) -> Vec<String> {
        let lines = crate::app::ui::line_breaks::wrap(text, 20.0, |words| words.chars().count() as f32);
        pieces(text, lines).into_iter().map(|piece| piece.text).filter(|text| !text.is_empty()).collect()
    }

    #[test]
    fn a_name_reads_from_the_right_and_the_sentence_around_it_from_the_left() {
        let (first, last) = ("محمد", "علي");
        let sentence = format!("{}: 12", isolated(&format!("{first} {last}")));
        assert_eq!(from_the_left(&sentence), [last, " ", first, ":", " ", "1", "2"]);
    }

    #[test]
    fn two_names_in_a_list_keep_their_places() {
        let (first, second) = ("דוד", "שרה");
        assert_eq!(from_the_left(&[first, second].map(isolated).join(", ")), [first, ",", " ", second]);
    }

    #[test]
    fn within_a_name_numbers_run_from_the_left_and_brackets_are_mirrored() {
        let name = "علي";
        assert_eq!(from_the_left(&isolated(&format!("{name} (١٢)"))), ["(", "١", "٢", ")", " ", name]);
    }

    #[test]
    fn vowel_marks_and_the_persian_non_joiner_stay_in_their_word() {
        for word in ["مُحَمَّد", "علی\u{200c}رضا"] {
            assert_eq!(from_the_left(&isolated(word)), [word]);
        }
    }

    #[test]
    fn a_long_text_begins_at_the_right_of_its_top_line() {
        let words = ["הראשונה", "השנייה", "השלישית", "הרביעית"];
        let [first, second, third, fourth] = words;
        assert_eq!(from_the_left(&isolated(&words.join(" "))), [second, " ", first, "\n", fourth, " ", third]);
    }
}
