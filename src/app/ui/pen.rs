//! The pen that every screen draws with, and its plainest strokes.

use bevy::ecs::system::SystemParam;
use egui::epaint::RectShape;
use egui::{Id, LayerId, Order, Shape, Stroke, StrokeKind, UiBuilder};

use super::focus::Focus;
use super::{Egui, Look};
use crate::app::prelude::*;
use crate::app::stage::{Art, Canvas, Sheet};

/// A show or a result lies over the screen, whose widgets then take no input.
#[derive(Resource, Default)]
pub(in crate::app) struct Covered(pub(in crate::app) bool);

#[derive(SystemParam)]
pub(in crate::app) struct Gui<'w> {
    context: Res<'w, Egui>,
    look: Res<'w, Look>,
    canvas: Res<'w, Canvas>,
    places: Res<'w, Places>,
    pace: Res<'w, Pace>,
    menu: Res<'w, State<Menu>>,
    covered: Res<'w, Covered>,
    input: ResMut<'w, Input>,
    focus: ResMut<'w, Focus>,
    art: ResMut<'w, Art>,
    sounds: ResMut<'w, Sounds>,
}

pub(in crate::app) struct Pen<'a> {
    pub(super) ui: egui::Ui,
    pub(in crate::app) look: &'a Look,
    pub(in crate::app) canvas: &'a Canvas,
    pub(in crate::app) places: &'a Places,
    pub(in crate::app) pace: &'a Pace,
    pub(in crate::app) input: &'a mut Input,
    pub(in crate::app) art: &'a mut Art,
    pub(in crate::app) sounds: &'a mut Sounds,
    pub(super) focus: &'a mut Focus,
    /// Only the top layer takes input and is read aloud.
    pub(super) active: bool,
    pub(super) scope: Id,
    pub(super) labels: usize,
}

impl Gui<'_> {
    /// `scope` keeps this system's widgets apart from all others.
    pub(in crate::app) fn screen(&mut self, scope: &str) -> Pen<'_> {
        self.pen(Order::Background, Id::new(scope), *self.menu.get() == Menu::None && !self.covered.0)
    }

    pub(in crate::app) fn cover(&mut self, scope: &str) -> Pen<'_> {
        self.pen(Order::Middle, Id::new(scope), *self.menu.get() == Menu::None)
    }

    pub(in crate::app) fn menu(&mut self) -> Pen<'_> {
        self.pen(Order::Foreground, Id::new(self.menu.get()), true)
    }

    pub(super) fn topmost(&mut self, scope: &str) -> Pen<'_> {
        self.pen(Order::Tooltip, Id::new(scope), true)
    }

    fn pen(&mut self, order: Order, scope: Id, active: bool) -> Pen<'_> {
        let builder = UiBuilder::new().layer_id(LayerId::new(order, Id::new("game"))).max_rect(self.canvas.rect);
        Pen {
            ui: egui::Ui::new(self.context.0.clone(), scope, builder),
            look: &self.look,
            canvas: &self.canvas,
            places: &self.places,
            pace: &self.pace,
            input: &mut self.input,
            art: &mut self.art,
            sounds: &mut self.sounds,
            focus: &mut self.focus,
            active,
            scope,
            labels: 0,
        }
    }
}

impl Pen<'_> {
    pub(in crate::app) fn painter(&self) -> &egui::Painter {
        self.ui.painter()
    }

    pub(in crate::app) fn is_active(&self) -> bool {
        self.active
    }

    /// Takes this frame's press if it is this action and nothing lies over the pen's layer.
    pub(in crate::app) fn take(&mut self, action: Action) -> bool {
        self.active && self.input.take(action)
    }

    pub(in crate::app) fn copy(&self, text: String) {
        self.ui.ctx().copy_text(text);
    }

    /// Follows `target` over `seconds`.
    pub(in crate::app) fn eased(&self, key: impl egui::AsIdSalt, target: f32, seconds: f32) -> f32 {
        let seconds = if self.pace.instant { 0.0 } else { seconds };
        self.ui.ctx().animate_value_with_time(self.scope.with(key), target, seconds)
    }

    /// A number that counts its way to `target`.
    pub(in crate::app) fn counted(&self, key: impl egui::AsIdSalt, target: u32, seconds: f32) -> u32 {
        self.eased(key, target as f32, seconds).round() as u32
    }

    pub(in crate::app) fn faded<T>(&mut self, opacity: f32, draw: impl FnOnce(&mut Self) -> T) -> T {
        let before = self.ui.opacity();
        self.ui.multiply_opacity(opacity);
        let drawn = draw(self);
        self.ui.set_opacity(before);
        drawn
    }

    /// The pack's corner radius, as far as it suits a shape of this size.
    pub(in crate::app) fn rounding(&self, rect: Rect) -> f32 {
        self.look.theme.rounding.min(rect.size().min_elem() * 0.3)
    }

    /// Fully round ends, unless the pack's corners are square.
    pub(in crate::app) fn pill_rounding(&self, rect: Rect) -> f32 {
        (self.look.theme.rounding * 1.5).min(rect.size().min_elem() / 2.0)
    }

    pub(in crate::app) fn fill(&self, rect: Rect, rounding: f32, colour: Colour) {
        self.painter().rect_filled(rect, rounding, self.look[colour]);
    }

    pub(in crate::app) fn outline(&self, rect: Rect, rounding: f32, width: f32, colour: Colour) {
        self.painter().rect_stroke(rect, rounding, Stroke::new(width, self.look[colour]), StrokeKind::Middle);
    }

    /// A raised card, plate or dialog.
    pub(in crate::app) fn card(&self, rect: Rect) {
        let (theme, rounding) = (self.look.theme, self.rounding(rect));
        let shadow =
            RectShape::filled(rect.translate(vec2(0.0, theme.depth * 1.2)), rounding, self.look[Colour::Shade]);
        self.painter().add(shadow.with_blur_width(theme.depth * rounding / 5.0));
        self.fill(rect, rounding, Colour::Panel);
        self.outline(rect, rounding, theme.outline, Colour::Edge);
    }

    /// A bar filled to each share in turn, longest first.
    pub(in crate::app) fn bar(&self, rect: Rect, fills: &[(f32, Color32)]) {
        let rounding = self.pill_rounding(rect);
        self.fill(rect, rounding, Colour::Track);
        self.outline(rect, rounding, 1.0, Colour::Edge);
        for &(share, colour) in fills.iter().filter(|(share, _)| *share > 0.0) {
            let width = (rect.width() * share.min(1.0)).max(rect.height());
            self.painter().rect_filled(rect.with_max_x(rect.left() + width), rounding, colour);
        }
    }

    /// A frame of a picture, as large as fits.
    pub(in crate::app) fn picture(&mut self, rect: Rect, picture: Picture, frame: Frame) {
        if let Some(sheet) = self.art.for_egui(picture) {
            let uv = sheet.uv(frame.of(sheet, self.pace));
            self.ui.painter().image(sheet.texture, sheet.fit(rect), uv, Color32::WHITE);
        }
    }

    /// Likewise for a show, of which only one frame can be on screen.
    pub(in crate::app) fn show_picture(&mut self, rect: Rect, picture: Picture, frame: Frame) {
        if let Some(sheet) = self.art.for_show(picture) {
            let uv = sheet.turn_to(frame.of(sheet, self.pace));
            self.ui.painter().image(sheet.texture, sheet.fit(rect), uv, Color32::WHITE);
        }
    }

    /// A picture cropped to fill a rounded rectangle.
    pub(in crate::app) fn cover_picture(&mut self, rect: Rect, corners: egui::CornerRadius, picture: Picture) {
        if let Some(sheet) = self.art.for_egui(picture) {
            self.ui.painter().add(cropped(sheet, Frame::Looping.of(sheet, self.pace), rect, corners));
        }
    }
}

pub(in crate::app) fn cropped(sheet: &Sheet, frame: u32, rect: Rect, corners: egui::CornerRadius) -> Shape {
    let stretch = rect.size() / sheet.shape();
    let uv = sheet.uv(frame).scale_from_center2(stretch / stretch.max_elem());
    RectShape::filled(rect, corners, Color32::WHITE).with_texture(sheet.texture, uv).into()
}
