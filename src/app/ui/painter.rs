//! The painter that every screen draws with, and its basic shapes.

use std::cell::Cell;

use bevy::ecs::system::SystemParam;
use egui::epaint::RectShape;
use egui::{Id, LayerId, Order, StrokeKind, UiBuilder};

use super::look::Look;
use super::pass::Egui;
use crate::app::pack::{Pictures, Sheet};
use crate::app::ui::prelude::*;

/// What covers the screen. The widgets of a covered screen take no input.
#[derive(Resource, Default)]
pub(crate) struct Covered {
    pub(crate) by_show: bool,
    pub(crate) by_result: bool,
}

/// From the bottom up.
#[derive(Clone, Copy)]
pub(super) enum Layer {
    Screen,
    Cover,
    Menu,
    Toast,
}

/// The system parameter for drawing without taking input.
#[derive(SystemParam)]
pub(crate) struct Drawing<'w, 's> {
    /// Mutable only so that two drawing systems conflict, and the schedule must say which draws on top.
    context: ResMut<'w, Egui>,
    look: Res<'w, Look>,
    language: Res<'w, ActiveLanguage>,
    canvas: Res<'w, Canvas>,
    nodes: Nodes<'w, 's>,
    clock: Res<'w, Clock>,
    pictures: Res<'w, Pictures>,
    menu: Res<'w, State<Menu>>,
    covered: Res<'w, Covered>,
}

pub(crate) struct Painter<'a> {
    pub(crate) look: &'a Look,
    pub(super) language: &'a ActiveLanguage,
    pub(crate) canvas: &'a Canvas,
    pub(crate) nodes: &'a Nodes<'a, 'a>,
    pub(crate) clock: &'a Clock,
    pub(crate) pictures: &'a Pictures,
    pub(super) ui: egui::Ui,
    pub(super) scope: Id,
    /// Counts the texts described to a screen reader, to give each a unique id.
    pub(super) labels: Cell<usize>,
    active: bool,
}

pub(super) fn layer_id(order: Order) -> LayerId {
    LayerId::new(order, Id::new("game"))
}

impl Drawing<'_, '_> {
    /// `scope` keeps this system's egui ids distinct from those of other systems.
    pub(crate) fn screen(&self, scope: &str) -> Painter<'_> {
        self.painter(Layer::Screen, scope)
    }

    /// Like [`Self::screen`], but draws above every menu.
    pub(crate) fn on_top(&self, scope: &str) -> Painter<'_> {
        self.painter(Layer::Toast, scope)
    }

    pub(super) fn open_menu(&self) -> Menu {
        *self.menu.get()
    }

    pub(super) fn painter(&self, layer: Layer, scope: impl egui::AsIdSalt) -> Painter<'_> {
        let under_menu = self.open_menu() != Menu::None;
        let (order, active) = match layer {
            Layer::Screen => (Order::Background, !under_menu && !self.covered.by_show && !self.covered.by_result),
            Layer::Cover => (Order::Middle, !under_menu),
            Layer::Menu => (Order::Foreground, true),
            Layer::Toast => (Order::Tooltip, true),
        };
        let Self { look, language, canvas, nodes, clock, pictures, .. } = self;
        let (scope, builder) = (layer_id(order).id.with(scope), UiBuilder::new().layer_id(layer_id(order)));
        let ui = egui::Ui::new(self.context.clone(), scope, builder.max_rect(canvas.rect));
        Painter { look, language, canvas, nodes, clock, pictures, ui, scope, labels: Cell::new(0), active }
    }
}

impl<'a> Painter<'a> {
    /// For shapes that have no method here.
    pub(crate) fn shapes(&self) -> &egui::Painter {
        self.ui.painter()
    }

    /// Only the top layer takes input and is read aloud.
    pub(crate) fn is_active(&self) -> bool {
        self.active
    }

    /// A painter whose opacity is multiplied by `opacity`.
    pub(crate) fn faded(&self, opacity: f32) -> Painter<'a> {
        self.labels.set(self.labels.get() + 1);
        let scope = self.scope.with(("faded", self.labels.get()));
        let builder = UiBuilder::new().layer_id(self.ui.layer_id()).max_rect(self.ui.clip_rect());
        let mut ui = egui::Ui::new(self.ui.ctx().clone(), scope, builder);
        ui.set_opacity(self.ui.opacity() * opacity);
        Painter { ui, scope, labels: Cell::new(0), ..*self }
    }

    /// This painter, with its strokes cut off outside `rect`.
    pub(crate) fn clipped(mut self, rect: Rect) -> Self {
        self.ui.shrink_clip_rect(rect);
        self
    }

    /// A value that moves to `target` over `seconds`, whenever the target changes.
    pub(crate) fn eased(&self, key: impl egui::AsIdSalt, target: f32, seconds: f32) -> f32 {
        let seconds = if self.clock.instant { 0.0 } else { seconds };
        self.ui.ctx().animate_value_with_time(self.scope.with(key), target, seconds)
    }

    /// A number that counts its way to `target`.
    pub(crate) fn counted(&self, key: impl egui::AsIdSalt, target: u32, seconds: f32) -> u32 {
        self.eased(key, target as f32, seconds).round() as u32
    }

    /// The pack's corner radius, as far as it suits a shape of this size.
    pub(crate) fn rounding(&self, rect: Rect) -> f32 {
        self.look.theme.rounding.min(rect.size().min_elem() * 0.3)
    }

    /// Fully round ends, unless the pack's corners are square.
    pub(crate) fn pill_rounding(&self, rect: Rect) -> f32 {
        (self.look.theme.rounding * 1.5).min(rect.size().min_elem() / 2.0)
    }

    pub(crate) fn fill(&self, rect: Rect, rounding: f32, colour: Colour) {
        self.fill_with(rect, rounding, self.look[colour]);
    }

    pub(super) fn fill_with(&self, rect: Rect, rounding: f32, colour: Color32) {
        if rounding == 0.0 || !self.nine_slice(rect, Picture::PLATE, Frame::Nth(0), colour) {
            self.shapes().rect_filled(rect, rounding, colour);
        }
    }

    pub(crate) fn outline(&self, rect: Rect, rounding: f32, width: f32, colour: Colour) {
        let edge = |rect| self.nine_slice(rect, Picture::PLATE_EDGE, Frame::Nth(0), self.look[colour]);
        if rounding == 0.0 || !edge(rect) {
            self.shapes().rect_stroke(rect, rounding, Stroke::new(width, self.look[colour]), StrokeKind::Middle);
        } else if width > self.look.theme.outline {
            edge(rect.expand(self.look.theme.outline));
        }
    }

    /// A raised card, plate or dialog.
    pub(crate) fn card(&self, rect: Rect) {
        let (theme, rounding) = (self.look.theme, self.rounding(rect));
        let shadow = rect.translate(vec2(0.0, theme.depth * 1.2));
        if !self.nine_slice(shadow, Picture::PLATE, Frame::Nth(0), self.look[Colour::Shade]) {
            let shadow = RectShape::filled(shadow, rounding, self.look[Colour::Shade]);
            self.shapes().add(shadow.with_blur_width(theme.depth * rounding / 5.0));
        }
        self.fill(rect, rounding, Colour::Panel);
        if !self.nine_slice(rect, Picture::PANEL_EDGE, Frame::Nth(0), self.look[Colour::Edge]) {
            self.outline(rect, rounding, theme.outline, Colour::Edge);
        }
    }

    /// A bar filled to each share in turn, longest first.
    pub(crate) fn bar(&self, rect: Rect, fills: &[(f32, Color32)]) {
        let rounding = self.pill_rounding(rect);
        self.fill(rect, rounding, Colour::Track);
        self.outline(rect, rounding, 1.0, Colour::Edge);
        for &(share, colour) in fills.iter().filter(|(share, _)| *share > 0.0) {
            let width = (rect.width() * share.min(1.0)).max(rect.height());
            self.fill_with(rect.with_max_x(rect.left() + width), rounding, colour);
        }
    }

    /// A note at the foot of the window on work that is under way, with a bar if its share is known. It takes no input.
    pub(crate) fn progress_note(&self, text: &Message, share: Option<f32>) {
        let (screen, style) = (self.canvas.rect, TextStyle::bold(15.0));
        let words = self.measure(text, style, screen.width() - 60.0);
        let size = words + vec2(32.0, if share.is_some() { 34.0 } else { 16.0 });
        let rect = egui::Align2::CENTER_BOTTOM.align_size_within_rect(size, screen.shrink(8.0));
        self.card(rect);
        let mut room = rect.shrink2(vec2(14.0, 8.0));
        if let Some(share) = share {
            self.bar(room.cut_bottom(10.0), &[(share, self.look[Colour::Accent])]);
        }
        self.text(room, text, style);
    }

    /// A frame of a picture, as large as fits.
    pub(crate) fn picture(&self, rect: Rect, picture: Picture, frame: Frame) {
        if let Some(sheet) = self.pictures.for_egui_within(picture, rect.size() * self.canvas.density) {
            let uv = sheet.uv(sheet.index(frame, self.clock));
            self.shapes().image(sheet.egui_texture, sheet.fit(rect), uv, Color32::WHITE);
        }
    }

    /// Whether any of `rect` is in view, in a list that scrolls.
    pub(crate) fn is_in_view(&self, rect: Rect) -> bool {
        self.ui.clip_rect().intersects(rect)
    }

    /// A picture cropped to fill a rounded rectangle.
    pub(crate) fn cover_picture(&self, rect: Rect, corners: egui::CornerRadius, picture: Picture) {
        if let Some(sheet) = self.pictures.for_egui(picture) {
            self.shapes().add(cropped(sheet, sheet.index(Frame::Looping, self.clock), rect, corners));
        }
    }
}

pub(crate) fn cropped(sheet: &Sheet, frame: u32, rect: Rect, corners: egui::CornerRadius) -> Shape {
    let stretch = rect.size() / sheet.shape();
    let uv = sheet.uv(frame).scale_from_center2(stretch / stretch.max_elem());
    RectShape::filled(rect, corners, Color32::WHITE).with_texture(sheet.egui_texture, uv).into()
}
