//! Text that always fits its box: it wraps, then shrinks, and only then is cut short.

use std::sync::Arc;

use egui::accesskit::Role;
use egui::text::{LayoutJob, TextWrapping};
use egui::{FontId, Galley};

use super::look::family;
use crate::app::prelude::*;
use crate::packs::{Align, Font};

const SHRINK_STEP: f32 = 0.92;
const SMALLEST: f32 = 11.0;

/// How text is set.
#[derive(Clone, Copy)]
pub(in crate::app) struct Type {
    font: Font,
    size: f32,
    colour: Colour,
    align: Align,
}

impl Type {
    pub(in crate::app) const BODY: Self = Self::text(17.0).left();
    pub(in crate::app) const SMALL: Self = Self::text(14.0).left().colour(Colour::Muted);

    pub(in crate::app) const fn text(size: f32) -> Self {
        Self { font: Font::Text, size, colour: Colour::Text, align: Align::Centre }
    }

    pub(in crate::app) const fn bold(size: f32) -> Self {
        Self { font: Font::Bold, ..Self::text(size) }
    }

    pub(in crate::app) const fn title(size: f32) -> Self {
        Self { font: Font::Title, ..Self::text(size) }
    }

    pub(in crate::app) const fn colour(self, colour: Colour) -> Self {
        Self { colour, ..self }
    }

    pub(in crate::app) const fn aligned(self, align: Align) -> Self {
        Self { align, ..self }
    }

    pub(in crate::app) const fn left(self) -> Self {
        self.aligned(Align::Left)
    }

    pub(in crate::app) const fn right(self) -> Self {
        self.aligned(Align::Right)
    }

    pub(in crate::app) const fn centred(self) -> Self {
        self.aligned(Align::Centre)
    }
}

impl Pen<'_> {
    /// Draws text in the middle of the box's height, and returns the part that it covers.
    pub(in crate::app) fn text(&mut self, rect: Rect, text: &str, style: Type) -> Rect {
        let covered = self.unread_text(rect, text, style);
        self.describe(covered, text);
        covered
    }

    /// Text at a place of the scene, which gives its size and alignment.
    pub(in crate::app) fn text_at(&mut self, name: &str, text: &str, font: fn(f32) -> Type, colour: Colour) -> Rect {
        let place = self.places.get(name);
        self.text(place.rect, text, font(place.text).aligned(place.align).colour(colour))
    }

    /// Text that a screen reader hears in another form.
    pub(in crate::app) fn unread_text(&self, rect: Rect, text: &str, style: Type) -> Rect {
        let galley = self.fitted(rect.size(), text, style);
        let x = match style.align {
            Align::Left => rect.left(),
            Align::Centre => rect.center().x,
            Align::Right => rect.right(),
        };
        let anchor = pos2(x, rect.center().y - galley.size().y / 2.0);
        let covered = galley.rect.translate(anchor.to_vec2());
        self.painter().galley(anchor, galley, Color32::PLACEHOLDER);
        covered
    }

    /// Text scaled about its centre. Setting it anew at each size would fill the font atlas.
    pub(in crate::app) fn swollen_text(&mut self, rect: Rect, text: &str, style: Type, scale: f32) {
        let galley = self.fitted(rect.size(), text, style.centred());
        let mut shape = egui::Shape::galley(pos2(0.0, -galley.size().y / 2.0), galley, Color32::PLACEHOLDER);
        shape.transform(egui::emath::TSTransform::new(rect.center().to_vec2(), scale.max(0.01)));
        self.painter().add(shape);
        self.describe(rect, text);
    }

    /// The next row of a form: as many lines as the text needs.
    pub(in crate::app) fn paragraph(&mut self, text: &str, style: Type) {
        let height = self.measure(text, style, self.ui.available_width()).y;
        let (_, rect) = self.ui.allocate_space(vec2(self.ui.available_width(), height));
        self.text(rect, text, style);
        self.gap(8.0);
    }

    pub(in crate::app) fn heading(&mut self, text: &str) {
        self.gap(6.0);
        self.paragraph(text, Type::title(21.0).left());
    }

    pub(in crate::app) fn measure(&self, text: &str, style: Type, width: f32) -> Vec2 {
        self.set(text, style, style.size * self.look.size, TextWrapping::wrap_at_width(width)).size()
    }

    /// The largest type, up to `style`, in which each text fits `width` on one line. A row then has one size.
    pub(in crate::app) fn evenly<'a>(&self, texts: impl Iterator<Item = &'a str>, width: f32, style: Type) -> Type {
        let widest = texts.map(|text| self.measure(text, style, f32::INFINITY).x).fold(width, f32::max);
        // Sizes are rounded to a half, which must not push the widest over.
        let size = if widest > width { (style.size * width / widest - 0.3).floor() } else { style.size };
        Type { size: size.max(SMALLEST / self.look.size).min(style.size), ..style }
    }

    /// Tells a screen reader what is drawn here.
    pub(in crate::app) fn describe(&mut self, rect: Rect, text: &str) {
        self.labels += 1;
        if self.active && !text.is_empty() {
            self.ui.ctx().accesskit_node_builder(self.scope.with(self.labels), |node| {
                node.set_role(Role::Label);
                node.set_value(text);
                node.set_bounds(super::focus::bounds(rect));
            });
        }
    }

    pub(super) fn font(&self, style: Type) -> FontId {
        FontId::new(style.size * self.look.size * self.look.theme.text_scale, family(style.font))
    }

    fn fitted(&self, room: Vec2, text: &str, style: Type) -> Arc<Galley> {
        let mut size = (style.size * self.look.size).min(room.y * 0.95);
        let smallest = SMALLEST.min(size);
        loop {
            let galley = self.set(text, style, size, TextWrapping::wrap_at_width(room.x + 0.5));
            let breaks_a_word = galley.rows.len() > text.split_whitespace().count();
            if galley.rows.len() <= 1 || (galley.size().y <= room.y + 2.0 && !breaks_a_word) {
                return galley;
            }
            if size <= smallest {
                let max_rows = ((room.y / galley.size().y * galley.rows.len() as f32) as usize).max(1);
                let cut =
                    TextWrapping { max_rows, break_anywhere: max_rows == 1, ..TextWrapping::wrap_at_width(room.x) };
                return self.set(text, style, size, cut);
            }
            size = (size * SHRINK_STEP).max(smallest);
        }
    }

    fn set(&self, text: &str, style: Type, size: f32, wrap: TextWrapping) -> Arc<Galley> {
        let font = FontId::new(((size * self.look.theme.text_scale * 2.0).round() / 2.0).max(1.0), family(style.font));
        let mut job = LayoutJob::simple_singleline(text.to_owned(), font, self.look[style.colour]);
        (job.wrap, job.break_on_newline) = (wrap, true);
        job.halign = match style.align {
            Align::Left => egui::Align::LEFT,
            Align::Centre => egui::Align::Center,
            Align::Right => egui::Align::RIGHT,
        };
        self.painter().layout_job(job)
    }
}
