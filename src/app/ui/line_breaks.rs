//! Where a line of text may break.

use std::ops::Range;

use egui::text::LayoutJob;
use egui::{FontId, Galley, TextFormat};

use crate::app::base::prelude::*;

/// In characters. Longer runs are paths, links or scripts without spaces, and those may break anywhere.
const LONGEST_WORD: usize = 26;

const NARROW_SPACE: char = '\u{202f}';
/// Chinese and Japanese lines may break between any two characters, but for these. egui knows only some of them.
const NEVER_FIRST: &str = "，！？：；）％…～”’";
const NEVER_LAST: &str = "（「『《“‘";

/// Whether it is a Chinese or Japanese character, or their punctuation.
fn is_unspaced(character: char) -> bool {
    matches!(character, '\u{3000}'..='\u{30ff}' | '\u{3400}'..='\u{9fff}' | '\u{ff00}'..='\u{ff60}')
}

pub(crate) fn breaks_a_word(galley: &Galley) -> bool {
    let words = || galley.text().split(|c: char| c.is_whitespace() || is_unspaced(c)).filter(|word| !word.is_empty());
    let unspaced = galley.text().chars().filter(|&c| is_unspaced(c)).count();
    let parts = |rows: &[egui::epaint::text::PlacedRow]| match (rows[0].glyphs.last(), rows[1].glyphs.first()) {
        (Some(last), Some(next)) if !rows[0].ends_with_newline => {
            last.chr.is_alphanumeric() && !is_unspaced(last.chr) && !is_unspaced(next.chr)
        }
        _ => false,
    };
    galley.rows.len() > words().count() + unspaced
        || (galley.rows.windows(2).any(parts) && words().all(|word| word.chars().count() <= LONGEST_WORD))
}

/// Appends text so that it wraps by the rules of its language.
pub(super) fn append(job: &mut LayoutJob, text: &str, format: TextFormat, narrow: TextFormat) {
    let marks = if text.chars().any(is_unspaced) { [NEVER_FIRST, NEVER_LAST] } else { ["", ""] };
    // egui breaks neither before nor after a full stop, so an unseen one holds a mark to its neighbour.
    let tie = || TextFormat::simple(FontId::new(0.1, format.font_id.family.clone()), Color32::TRANSPARENT);
    let mut done = 0;
    for (start, mark) in text.match_indices(|c| c == NARROW_SPACE || marks.iter().any(|marks| marks.contains(c))) {
        job.append(&text[done..start], 0.0, format.clone());
        done = start + mark.len();
        let parts = match mark {
            // Our fonts lack the narrow no-break space of French, and egui would wrap at it.
            _ if mark.starts_with(NARROW_SPACE) => vec![("\u{a0}", narrow.clone())],
            _ if NEVER_FIRST.contains(mark) => vec![(".", tie()), (mark, format.clone())],
            _ => vec![(mark, format.clone()), (".", tie())],
        };
        parts.into_iter().for_each(|(part, format)| job.append(part, 0.0, format));
    }
    job.append(&text[done..], 0.0, format);
}

/// Whether a Chinese or Japanese text that is short enough to be one word or name is on more than one line.
pub(super) fn breaks_a_label(galley: &Galley) -> bool {
    const LONGEST_LABEL: usize = 8;
    galley.rows.len() > 1 && galley.text().chars().count() <= LONGEST_LABEL && galley.text().chars().any(is_unspaced)
}

/// Breaks text at spaces into lines that are at most `most` wide, unless one word is wider.
pub(super) fn wrap(text: &str, most: f32, mut width_of: impl FnMut(&str) -> f32) -> Vec<Range<usize>> {
    let (mut lines, mut line, mut width, mut start) = (Vec::new(), 0..0, 0.0, 0);
    for spaced in text.split_inclusive([' ', '\n']) {
        let word = spaced.trim_end_matches([' ', '\n']);
        if !line.is_empty() && width + width_of(word) > most {
            lines.push(std::mem::replace(&mut line, start..start));
            width = 0.0;
        }
        (line.end, width, start) = (start + word.len(), width + width_of(spaced), start + spaced.len());
        if spaced.ends_with('\n') {
            lines.push(std::mem::replace(&mut line, start..start));
            width = 0.0;
        }
    }
    lines.push(line);
    lines
}

#[cfg(test)]
mod tests {
    use egui::epaint::text::Fonts;

    use egui::text::TextWrapping;

    use super::*;

    #[test]
    fn a_chinese_line_neither_begins_with_a_comma_nor_ends_with_an_opening_bracket() {
        let (mut fonts, format) = (Fonts::new(default(), default()), TextFormat::default());
        for width in (60..200).step_by(3) {
            let mut job = LayoutJob { wrap: TextWrapping::wrap_at_width(width as f32), ..default() };
            append(&mut job, &"掷骰，再掷（两颗）或停！".repeat(3), format.clone(), format.clone());
            let galley = fonts.with_pixels_per_point(1.0).layout_job(job);
            assert!(galley.rows.len() > 1 && !breaks_a_word(&galley));
            for line in galley.rows.iter().map(|row| row.text().replace('.', "")) {
                assert!(!line.starts_with(['，', '）', '！']) && !line.ends_with('（'), "{line} at {width}");
            }
        }
    }

    #[test]
    fn wrapping_fills_each_line_and_keeps_the_written_breaks() {
        let text = "one two three\n\nfourteenth a";
        let lines = wrap(text, 7.0, |part| part.len() as f32);
        assert_eq!(
            Vec::from_iter(lines.into_iter().map(|line| &text[line])),
            ["one two", "three", "", "fourteenth", "a"]
        );
    }
}
