//! Sets text so that it always fits its box: it wraps, then shrinks to 12 points, and only then is cut short.

use std::sync::Arc;

use egui::epaint::text::FontsView;
use egui::text::{ByteIndex, LayoutJob, LayoutSection, TextWrapping};
use egui::{FontId, Galley, TextFormat};

use super::bidi;
use super::look::{Look, family};
use crate::app::base::prelude::*;
use pips_packs::{Align, Font};

const SHRINK_STEP: f32 = 0.92;
/// No text is set smaller than this many points.
pub(crate) const SMALLEST: f32 = 12.0;

/// How text is set.
#[derive(Clone, Copy)]
pub(crate) struct TextStyle {
    pub(crate) font: Font,
    pub(crate) size: f32,
    pub(crate) colour: Colour,
    pub(crate) align: Align,
}

impl TextStyle {
    pub(crate) const BODY: Self = Self::text(17.0).left();
    pub(crate) const SMALL: Self = Self::text(14.0).left().colour(Colour::Muted);

    pub(crate) const fn text(size: f32) -> Self {
        Self { font: Font::Text, size, colour: Colour::Text, align: Align::Centre }
    }

    pub(crate) const fn bold(size: f32) -> Self {
        Self { font: Font::Bold, ..Self::text(size) }
    }

    pub(crate) const fn title(size: f32) -> Self {
        Self { font: Font::Title, ..Self::text(size) }
    }

    pub(crate) const fn colour(self, colour: Colour) -> Self {
        Self { colour, ..self }
    }

    pub(crate) const fn aligned(self, align: Align) -> Self {
        Self { align, ..self }
    }

    pub(crate) const fn left(self) -> Self {
        self.aligned(Align::Left)
    }

    pub(crate) const fn right(self) -> Self {
        self.aligned(Align::Right)
    }

    pub(crate) const fn centred(self) -> Self {
        self.aligned(Align::Centre)
    }
}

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
fn append_left_to_right(job: &mut LayoutJob, text: &str, format: TextFormat, narrow: TextFormat) {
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

/// Appends text in a section of its own, which `LayoutJob::append` would merge with the one before.
fn append_apart(job: &mut LayoutJob, text: &str, format: TextFormat) {
    let byte_range = ByteIndex(job.text.len())..ByteIndex(job.text.len() + text.len());
    job.text += text;
    job.sections.push(LayoutSection { leading_space: 0.0, byte_range, format });
}

impl Look {
    pub(crate) fn fit_text(&self, fonts: &mut FontsView, room: Vec2, text: &str, style: TextStyle) -> Arc<Galley> {
        let mut size = (style.size * self.size).min(room.y * 0.95).min(self.largest_text);
        loop {
            let galley = fonts.layout_job(self.job(text, style, size, TextWrapping::wrap_at_width(room.x + 0.5)));
            if galley.rows.len() <= 1 || (galley.size().y <= room.y + 2.0 && !breaks_a_word(&galley)) {
                return galley;
            }
            if size <= SMALLEST {
                let max_rows = ((room.y / galley.size().y * galley.rows.len() as f32) as usize).max(1);
                if bidi::has_right_to_left(text) {
                    return self.shortened(fonts, room.x, text, style);
                }
                let break_anywhere = max_rows == 1;
                let cut = TextWrapping { max_rows, break_anywhere, ..TextWrapping::wrap_at_width(room.x) };
                return fonts.layout_job(self.job(text, style, size, cut));
            }
            size = (size * SHRINK_STEP).max(SMALLEST);
        }
    }

    /// One line, cut at the end of the text. egui cuts at the right, where a right-to-left name begins.
    fn shortened(&self, fonts: &mut FontsView, width: f32, text: &str, style: TextStyle) -> Arc<Galley> {
        let mut up_to =
            |end: usize| fonts.layout_job(self.job(&format!("{}…", &text[..end]), style, SMALLEST, default()));
        let ends = Vec::from_iter(text.char_indices().map(|(start, _)| start));
        let fitting = ends.partition_point(|&end| up_to(end).size().x <= width);
        up_to(ends[fitting.saturating_sub(1)])
    }

    pub(super) fn job(&self, text: &str, style: TextStyle, size: f32, wrap: TextWrapping) -> LayoutJob {
        let size = size.max(SMALLEST);
        let (mut job, format) =
            (LayoutJob::default(), |size| TextFormat::simple(self.font(style.font, size), self[style.colour]));
        self.typeset.note(text);
        if bidi::has_right_to_left(text) {
            bidi::pieces(text).iter().for_each(|piece| append_apart(&mut job, &piece.text, format(size)));
        } else {
            append_left_to_right(&mut job, text, format(size), format(size * 0.6));
        }
        (job.wrap, job.break_on_newline) = (wrap, true);
        job.halign = match style.align {
            Align::Left => egui::Align::LEFT,
            Align::Centre => egui::Align::Center,
            Align::Right => egui::Align::RIGHT,
        };
        job
    }

    /// Sizes are rounded to half a point, since each distinct size takes its own room in the font atlas.
    pub(super) fn font(&self, font: Font, size: f32) -> FontId {
        let size = size.min(self.largest_text) * self.theme.text_scale;
        FontId::new(((size * 2.0).round() / 2.0).max(1.0), family(font))
    }
}

#[cfg(test)]
mod tests {
    use egui::epaint::text::Fonts;

    use super::*;

    #[test]
    fn a_chinese_line_neither_begins_with_a_comma_nor_ends_with_an_opening_bracket() {
        let (mut fonts, format) = (Fonts::new(default(), default()), TextFormat::default());
        for width in (60..200).step_by(3) {
            let mut job = LayoutJob { wrap: TextWrapping::wrap_at_width(width as f32), ..default() };
            append_left_to_right(&mut job, &"掷骰，再掷（两颗）或停！".repeat(3), format.clone(), format.clone());
            let galley = fonts.with_pixels_per_point(1.0).layout_job(job);
            assert!(galley.rows.len() > 1 && !breaks_a_word(&galley));
            for line in galley.rows.iter().map(|row| row.text().replace('.', "")) {
                assert!(!line.starts_with(['，', '）', '！']) && !line.ends_with('（'), "{line} at {width}");
            }
        }
    }
}
