//! Sets text so that it always fits its box: it wraps, then shrinks to 12 points, and only then is cut short.

use std::sync::Arc;

use egui::epaint::text::FontsView;
use egui::text::{LayoutJob, TextWrapping};
use egui::{FontId, Galley, TextFormat};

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

pub(crate) fn breaks_a_word(galley: &Galley) -> bool {
    let words = || galley.text().split_whitespace();
    let is_letter = |glyph: Option<&egui::epaint::text::Glyph>| glyph.is_some_and(|glyph| glyph.chr.is_alphanumeric());
    let parts = |rows: &[egui::epaint::text::PlacedRow]| {
        !rows[0].ends_with_newline && is_letter(rows[0].glyphs.last()) && !rows[1].glyphs.is_empty()
    };
    galley.rows.len() > words().count()
        || (galley.rows.windows(2).any(parts) && words().all(|word| word.chars().count() <= LONGEST_WORD))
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
                let break_anywhere = max_rows == 1;
                let cut = TextWrapping { max_rows, break_anywhere, ..TextWrapping::wrap_at_width(room.x) };
                return fonts.layout_job(self.job(text, style, size, cut));
            }
            size = (size * SHRINK_STEP).max(SMALLEST);
        }
    }

    pub(super) fn job(&self, text: &str, style: TextStyle, size: f32, wrap: TextWrapping) -> LayoutJob {
        let size = size.max(SMALLEST);
        let (mut job, format) =
            (LayoutJob::default(), |size| TextFormat::simple(self.font(style.font, size), self[style.colour]));
        // Our fonts lack the narrow no-break space of French, and egui would wrap at it, so a small U+00A0 replaces it.
        for (index, part) in text.split('\u{202f}').enumerate() {
            if index > 0 {
                job.append("\u{a0}", 0.0, format(size * 0.6));
            }
            job.append(part, 0.0, format(size));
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
