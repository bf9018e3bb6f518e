//! Sets text so that it always fits its box: it wraps, then shrinks to 12 points, and only then is cut short.

use std::sync::Arc;

use egui::epaint::text::FontsView;
use egui::text::{ByteIndex, LayoutJob, LayoutSection, TextWrapping};
use egui::{FontId, Galley, TextFormat};

use super::bidi;
use super::line_breaks::{self, breaks_a_label, breaks_a_word};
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

impl Look {
    pub(crate) fn fit_text(&self, fonts: &mut FontsView, room: Vec2, text: &str, style: TextStyle) -> Arc<Galley> {
        let mut size = (style.size * self.size).min(room.y * 0.95).min(self.largest_text);
        loop {
            let galley = self.lay_out(fonts, text, style, size, TextWrapping::wrap_at_width(room.x + 0.5));
            let is_broken = || breaks_a_word(&galley) || (size > SMALLEST && breaks_a_label(&galley));
            if galley.rows.len() <= 1 || (galley.size().y <= room.y + 2.0 && !is_broken()) {
                return galley;
            }
            if size <= SMALLEST {
                let max_rows = ((room.y / galley.size().y * galley.rows.len() as f32) as usize).max(1);
                if bidi::has_right_to_left(text) {
                    return self.shortened(fonts, text, style, room.x, max_rows);
                }
                let break_anywhere = max_rows == 1;
                let cut = TextWrapping { max_rows, break_anywhere, ..TextWrapping::wrap_at_width(room.x) };
                return self.lay_out(fonts, text, style, size, cut);
            }
            size = (size * SHRINK_STEP).max(SMALLEST);
        }
    }

    /// Cuts the text at its end. egui would cut at the right, where a right-to-left name begins.
    fn shortened(&self, fonts: &mut FontsView, text: &str, style: TextStyle, width: f32, rows: usize) -> Arc<Galley> {
        let mut up_to = |end: usize| {
            self.lay_out(fonts, &format!("{}…", &text[..end]), style, SMALLEST, TextWrapping::wrap_at_width(width))
        };
        let ends = Vec::from_iter(text.char_indices().map(|(start, _)| start));
        let fitting = ends.partition_point(|&end| {
            let galley = up_to(end);
            galley.rows.len() <= rows && galley.rows.iter().rev().skip(1).all(|row| row.ends_with_newline)
        });
        let mut galley = up_to(ends[fitting.saturating_sub(1)]);
        Arc::make_mut(&mut galley).elided = true;
        galley
    }

    pub(super) fn lay_out(
        &self,
        fonts: &mut FontsView,
        text: &str,
        style: TextStyle,
        size: f32,
        wrap: TextWrapping,
    ) -> Arc<Galley> {
        self.typeset.note(text);
        let size = size.max(SMALLEST);
        let format = |size| TextFormat::simple(self.font(style.font, size), self[style.colour]);
        let append = |job: &mut LayoutJob, text: &str| line_breaks::append(job, text, format(size), format(size * 0.6));
        let mut job = LayoutJob::default();
        if bidi::has_right_to_left(text) {
            // Lines are broken in the order of reading, and only then is each put in the order of drawing.
            let lines = line_breaks::wrap(text, wrap.max_width, |words| {
                let mut job = LayoutJob::default();
                append(&mut job, &bidi::without_marks(words));
                fonts.layout_job(job).intrinsic_size().x
            });
            for piece in bidi::pieces(text, lines) {
                // `LayoutJob::append` would merge it into the section before, and the shaper would get both together.
                let byte_range = ByteIndex(job.text.len())..ByteIndex(job.text.len());
                job.sections.push(LayoutSection { leading_space: 0.0, byte_range, format: format(size) });
                append(&mut job, &piece.text);
            }
        } else {
            append(&mut job, text);
        }
        (job.wrap, job.break_on_newline) = (wrap, true);
        job.halign = match style.align {
            Align::Left => egui::Align::LEFT,
            Align::Centre => egui::Align::Center,
            Align::Right => egui::Align::RIGHT,
        };
        fonts.layout_job(job)
    }

    /// Sizes are rounded to half a point, since each distinct size takes its own room in the font atlas.
    pub(super) fn font(&self, font: Font, size: f32) -> FontId {
        let size = size.min(self.largest_text) * self.theme.text_scale;
        FontId::new(((size * 2.0).round() / 2.0).max(1.0), family(font))
    }
}
