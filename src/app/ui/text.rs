//! Paints text, and tells a screen reader of it.

use std::sync::Arc;

use egui::Galley;
use egui::accesskit::{self, Role};
use egui::text::TextWrapping;

use super::line_breaks::breaks_a_word;
use super::typesetting::SMALLEST;
use crate::app::pack::Words;
use crate::app::ui::prelude::*;
use pips_packs::Align;

impl ActiveLanguage {
    /// As `say`, with unseen marks around any right-to-left name. Only typesetting may get these.
    pub(crate) fn for_drawing(&self, words: impl Words) -> String {
        self.catalogue.say_with(&words.into(), super::bidi::isolated)
    }
}

impl Painter<'_> {
    pub(crate) fn say(&self, words: impl Words) -> String {
        self.language.say(words)
    }

    /// Draws text in the middle of the box's height, and returns the part that it covers.
    pub(crate) fn text(&self, rect: Rect, text: impl Words, style: TextStyle) -> Rect {
        let covered = self.silent_text(rect, text, style);
        self.describe(covered, text);
        covered
    }

    /// Text at a node of the scene, which gives its size and alignment.
    pub(crate) fn text_at(&self, node: &str, text: impl Words, font: fn(f32) -> TextStyle, colour: Colour) -> Rect {
        let place = self.nodes.get(node);
        self.text(place.rect, text, font(place.text).aligned(place.align).colour(colour))
    }

    /// Draws text without telling a screen reader, for when a control's label or a description already covers it.
    pub(crate) fn silent_text(&self, rect: Rect, text: impl Words, style: TextStyle) -> Rect {
        let galley = self.fitted(rect.size(), text, style);
        let anchor = pos2(aligned_x(rect, style), rect.center().y - galley.size().y / 2.0);
        let covered = galley.rect.translate(anchor.to_vec2());
        self.shapes().galley(anchor, galley, Color32::PLACEHOLDER);
        covered
    }

    /// Text scaled about the point that it is aligned to. Setting it anew at each size would fill the font atlas.
    pub(crate) fn scaled_text(&self, rect: Rect, text: impl Words, style: TextStyle, scale: f32) {
        let galley = self.fitted(rect.size(), text, style);
        let mut shape = egui::Shape::galley(pos2(0.0, -galley.size().y / 2.0), galley, Color32::PLACEHOLDER);
        shape.transform(egui::emath::TSTransform::new(vec2(aligned_x(rect, style), rect.center().y), scale.max(0.01)));
        self.shapes().add(shape);
        self.describe(rect, text);
    }

    pub(crate) fn measure(&self, text: impl Words, style: TextStyle, width: f32) -> Vec2 {
        self.laid_out(&self.language.for_drawing(text), style, width).size()
    }

    pub(super) fn laid_out(&self, text: &str, style: TextStyle, width: f32) -> Arc<Galley> {
        let (size, wrap) = (style.size * self.look.size, TextWrapping::wrap_at_width(width));
        self.ui.ctx().fonts_mut(|fonts| self.look.lay_out(fonts, text, style, size, wrap))
    }

    /// Whether the text can be set whole in a box of this size, at the smallest type if need be.
    pub(crate) fn fits(&self, room: Vec2, text: impl Words, style: TextStyle) -> bool {
        let galley = self.fitted(room, text, style);
        !galley.elided && !breaks_a_word(&galley)
    }

    /// `rect`, or if the text would be cut short in it, a box around the same centre that holds it in the smallest type.
    pub(crate) fn room_for(&self, rect: Rect, text: impl Words, style: TextStyle) -> Rect {
        if self.fits(rect.size(), text, style) {
            return rect;
        }
        let window = self.canvas.rect.x_range().shrink(16.0);
        let widest = 2.0 * (rect.center().x - window.min).min(window.max - rect.center().x);
        let needed = self.measure(text, self.smallest(style), widest.max(rect.width()));
        Rect::from_center_size(rect.center(), rect.size().max(needed + vec2(2.0, 0.0)))
    }

    /// The style at the smallest size that text is ever set in.
    pub(crate) fn smallest(&self, style: TextStyle) -> TextStyle {
        TextStyle { size: SMALLEST / self.look.size, ..style }
    }

    /// The width of the text on one line, in the smallest type.
    pub(crate) fn least_width(&self, text: impl Words, style: TextStyle) -> f32 {
        self.measure(text, self.smallest(style), f32::INFINITY).x
    }

    /// The largest type, up to `style`, in which each text fits `width` on one line. A row then has one size.
    pub(crate) fn uniform_style(
        &self,
        texts: impl IntoIterator<Item: Words>,
        width: f32,
        style: TextStyle,
    ) -> TextStyle {
        let widest = texts.into_iter().map(|text| self.measure(text, style, f32::INFINITY).x).fold(width, f32::max);
        // Sizes are rounded to a half, which must not push the widest over.
        let size = if widest > width { (style.size * width / widest - 0.3).floor() } else { style.size };
        TextStyle { size: size.max(SMALLEST / self.look.size).min(style.size), ..style }
    }

    /// Tells a screen reader what is drawn here.
    pub(crate) fn describe(&self, rect: Rect, text: impl Words) {
        self.labels.set(self.labels.get() + 1);
        if let Some(text) = self.is_active().then(|| self.say(text)).filter(|text| !text.is_empty()) {
            self.ui.ctx().accesskit_node_builder(self.scope.with(self.labels.get()), |node| {
                node.set_role(Role::Label);
                node.set_value(text);
                node.set_bounds(bounds(rect));
            });
        }
    }

    fn fitted(&self, room: Vec2, text: impl Words, style: TextStyle) -> Arc<Galley> {
        self.ui.ctx().fonts_mut(|fonts| self.look.fit_text(fonts, room, &self.language.for_drawing(text), style))
    }
}

pub(super) fn bounds(rect: Rect) -> accesskit::Rect {
    accesskit::Rect::new(rect.left().into(), rect.top().into(), rect.right().into(), rect.bottom().into())
}

fn aligned_x(rect: Rect, style: TextStyle) -> f32 {
    match style.align {
        Align::Left => rect.left(),
        Align::Centre => rect.center().x,
        Align::Right => rect.right(),
    }
}
