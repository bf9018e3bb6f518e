//! Buttons, each showing its key.

use crate::app::pack::Words;
use crate::app::ui::prelude::*;

/// The height of a button in a form, which is also enough for a finger.
pub(super) const ROW: f32 = 50.0;
const GAP: f32 = 10.0;

#[derive(Clone, Copy, PartialEq)]
enum Weight {
    Primary,
    Plain,
    Quiet,
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Icon {
    Left,
    Right,
    First,
    Last,
    Close,
    Menu,
}

pub(crate) struct Button<'a> {
    id: &'a str,
    label: Message,
    key: Option<Action>,
    first: bool,
    enabled: bool,
    weight: Weight,
    icon: Option<Icon>,
    advised: bool,
    size: f32,
}

impl<'a> Button<'a> {
    pub(crate) fn new(id: &'a str, label: Message) -> Self {
        let weight = Weight::Plain;
        Self { id, label, key: None, first: false, enabled: true, weight, icon: None, advised: false, size: 18.0 }
    }

    pub(crate) fn quiet(id: &'a str, label: Message) -> Self {
        Self { weight: Weight::Quiet, size: 16.0, ..Self::new(id, label) }
    }

    /// The highlighted button for the usual next step. It has the focus to begin with.
    pub(crate) fn primary(id: &'a str, label: Message) -> Self {
        Self::new(id, label).bright(true).first(true)
    }

    /// The label is for a screen reader.
    pub(crate) fn icon(id: &'a str, icon: Icon, label: Message) -> Self {
        Self { icon: Some(icon), ..Self::quiet(id, label) }
    }

    pub(crate) fn id(&self) -> &'a str {
        self.id
    }

    pub(crate) fn bright(self, bright: bool) -> Self {
        Self { weight: if bright { Weight::Primary } else { self.weight }, ..self }
    }

    pub(crate) fn first(self, first: bool) -> Self {
        Self { first, ..self }
    }

    pub(crate) fn key(self, key: Action) -> Self {
        Self { key: Some(key), ..self }
    }

    pub(crate) fn enabled(self, enabled: bool) -> Self {
        Self { enabled, ..self }
    }

    /// Marks the button as the hint's choice.
    pub(crate) fn advised(self, advised: bool) -> Self {
        Self { advised, ..self }
    }
}

impl Gui<'_> {
    /// A button at the scene node whose name is the button's id.
    pub(crate) fn placed_button(&mut self, button: Button) -> bool {
        let place = self.nodes.get(button.id);
        self.button(place.rect, Button { size: place.text, ..button })
    }

    pub(crate) fn button(&mut self, rect: Rect, button: Button) -> bool {
        self.with_opacity(if button.enabled { 1.0 } else { 0.65 }, |gui| gui.draw_button(rect, &button))
    }

    fn draw_button(&mut self, rect: Rect, button: &Button) -> bool {
        let Button { id, key, first, enabled, .. } = *button;
        let control = Control { key, first, enabled, ..Control::new(id, &button.label) };
        let spot = self.spot(rect, control);

        let quiet = button.weight == Weight::Quiet;
        let (fill, ink) = match button.weight {
            _ if !control.enabled => (Colour::Quiet, Colour::Muted),
            Weight::Primary => (Colour::Accent, Colour::OnAccent),
            Weight::Plain => (Colour::Button, Colour::OnButton),
            Weight::Quiet => (Colour::Quiet, Colour::Text),
        };
        // A quiet button is drawn smaller than its touch target.
        let body = if quiet { rect.shrink2(vec2(if button.icon.is_some() { 4.0 } else { 0.0 }, 4.0)) } else { rect };
        let rounding = if quiet { self.pill_rounding(body) } else { self.rounding(body) };
        let depth = if quiet { 0.0 } else { self.look.theme.depth };
        let pressed = spot.held || spot.chosen || !control.enabled;
        let sunk = self.eased((control.id, "sunk"), f32::from(pressed), if pressed { 0.0 } else { 0.12 });
        let lit = self.eased((control.id, "lit"), f32::from(spot.pointer.is_some() && control.enabled), 0.1);

        let colour =
            self.look[fill].lerp_to_gamma(self.look[ink], if fill == Colour::Accent { 0.0 } else { 0.12 * lit });
        let face = body.with_max_y(body.bottom() - depth).translate(vec2(0.0, depth * (sunk * 0.8 - lit * 0.3)));
        let side = colour.lerp_to_gamma(self.look[Colour::Shade].to_opaque(), 0.38);
        let is_raised = !quiet && control.enabled;
        if !(is_raised && self.nine_slice(body, Picture::BUTTON, Frame::Share(sunk.round()), colour)) {
            if depth > 0.0 {
                self.fill_with(body.with_min_y(face.top() + 1.0), rounding, side);
            }
            self.fill_with(face, rounding, colour);
        }
        if quiet || !control.enabled {
            self.outline(face, rounding, self.look.theme.outline, Colour::Edge);
        }
        if button.advised {
            self.outline(body.expand(5.0), rounding * 1.25, 4.0, Colour::Advice);
        }
        if spot.has_focus_ring {
            self.focus_ring(body, rounding);
        }
        match button.icon {
            Some(icon) => self.icon(face, icon, ink),
            None => self.caption(face, button, ink),
        }
        self.click_if_chosen(spot)
    }

    /// A row of buttons, or a column where a row would be cramped. Returns the id of the one chosen.
    pub(crate) fn buttons<'a>(&mut self, buttons: impl IntoIterator<Item = Button<'a>>) -> Option<&'a str> {
        let buttons: Vec<Button> = buttons.into_iter().collect();
        let needs = |button: &Button| {
            let badge = if button.key.is_some() { 50.0 } else { 0.0 };
            self.measure(&button.label, TextStyle::bold(button.size), f32::INFINITY).x + badge + 24.0 + GAP
        };
        let fitting = (self.ui.available_width() + GAP) / buttons.iter().map(needs).fold(1.0, f32::max);
        let rows = buttons.len().div_ceil((fitting as usize).max(1));
        let mut cells = Vec::new();
        for row in buttons.chunks(buttons.len().div_ceil(rows.max(1)).max(1)) {
            cells.extend(self.row(ROW).columns(row.len(), GAP));
            self.gap(GAP);
        }
        let mut chosen = None;
        for (cell, button) in cells.into_iter().zip(buttons) {
            let id = button.id;
            chosen = self.button(cell, button).then_some(id).or(chosen);
        }
        chosen
    }

    /// A button that shows or hides the rest of a form. It is shut whenever the form opens.
    pub(crate) fn disclosure(&mut self, id: &str, show: Message, hide: Message) -> bool {
        let (context, key) = (self.ui.ctx().clone(), self.scope.with(id));
        let pass = context.cumulative_pass_nr();
        let was_open = context.data(|data| data.get_temp::<u64>(key)).is_some_and(|last| last + 1 == pass);
        let is_open = was_open != self.buttons([Button::new(id, if was_open { hide } else { show })]).is_some();
        if is_open {
            context.data_mut(|data| data.insert_temp(key, pass));
        }
        is_open
    }

    /// Draws the action's key at the right of `room`, and takes its width from there.
    pub(crate) fn badge(&self, room: &mut Rect, action: Action, ink: Colour) {
        if let Some(name) = self.input.badge(action) {
            self.key_cap(room, &name, ink);
        }
    }

    /// Draws a key cap with any short text at the right of `room`, and takes its width from there.
    pub(crate) fn key_cap(&self, room: &mut Rect, name: impl Words, ink: Colour) {
        let name = &self.say(name);
        let (size, style) = self.key_cap_shape(*room, name);
        let key = Rect::from_center_size(room.cut_right(size.x).center(), size);
        let stroke = Stroke::new(1.5, self.look[ink].gamma_multiply(0.6));
        if !self.nine_slice(key, Picture::PLATE_EDGE, Frame::Nth(0), stroke.color) {
            self.shapes().rect_stroke(key, self.rounding(key) * 0.8, stroke, egui::StrokeKind::Inside);
        }
        self.silent_text(key, name, style.colour(ink));
        room.cut_right(6.0);
    }

    fn key_cap_shape(&self, room: Rect, name: &str) -> (Vec2, TextStyle) {
        let height = (room.height() * 0.6).clamp(18.0, 30.0).min(room.height());
        let style = TextStyle::bold(height * if name.len() > 1 { 0.48 } else { 0.55 });
        (vec2((self.measure(name, style, f32::INFINITY).x + height * 0.45).max(height), height), style)
    }

    pub(crate) fn icon(&self, rect: Rect, icon: Icon, ink: Colour) {
        let unit = rect.size().min_elem() * 0.19;
        let lines: &[&[[f32; 2]]] = match icon {
            Icon::Left => &[&[[0.4, -1.0], [-0.6, 0.0], [0.4, 1.0]]],
            Icon::Right => &[&[[-0.4, -1.0], [0.6, 0.0], [-0.4, 1.0]]],
            Icon::First => &[&[[0.9, -1.0], [-0.1, 0.0], [0.9, 1.0]], &[[-0.8, -1.0], [-0.8, 1.0]]],
            Icon::Last => &[&[[-0.9, -1.0], [0.1, 0.0], [-0.9, 1.0]], &[[0.8, -1.0], [0.8, 1.0]]],
            Icon::Close => &[&[[-0.85, -0.85], [0.85, 0.85]], &[[-0.85, 0.85], [0.85, -0.85]]],
            Icon::Menu => &[&[[-1.1, -0.8], [1.1, -0.8]], &[[-1.1, 0.0], [1.1, 0.0]], &[[-1.1, 0.8], [1.1, 0.8]]],
        };
        for line in lines {
            let points = line.iter().map(|&point| rect.center() + Vec2::from(point) * unit).collect();
            self.shapes().add(Shape::line(points, Stroke::new(2.5, self.look[ink])));
        }
    }

    fn caption(&self, face: Rect, button: &Button, ink: Colour) {
        let mut room = face.shrink2(vec2((face.height() * 0.33).min(face.width() * 0.09), 2.0));
        let (whole, style) = (room.width(), TextStyle::bold(button.size).colour(ink));
        let focus_is_elsewhere = self.is_active() && self.has_focus() && !self.is_focused(button.id);
        let works = |key: &Action| !(focus_is_elsewhere && self.input.goes_to_the_focus(*key));
        // If the label would be cut short, the key cap is dropped first, and then the margins.
        let has_room = |name: &Message| {
            let beside_key = room.size() - vec2(self.key_cap_shape(room, &self.say(name)).0.x + 6.0, 0.0);
            whole > 70.0 && self.fits(beside_key, &button.label, style)
        };
        if let Some(name) = button.key.filter(works).and_then(|key| self.input.badge(key)).filter(has_room) {
            self.key_cap(&mut room, &name, ink);
        }
        let room = if self.fits(room.size(), &button.label, style) { room } else { face.shrink(2.0) };
        self.silent_text(room, &button.label, if room.width() < whole { style.left() } else { style });
    }
}
