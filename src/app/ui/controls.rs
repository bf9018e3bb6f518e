//! The interaction that all widgets share: hovering, focus, clicks, keys and screen readers.

use egui::Sense;
use egui::accesskit::{self, Role};

use super::focus::FocusTarget;
use super::text::bounds;
use crate::app::ui::prelude::*;

/// Describes a widget that can be focused and activated.
#[derive(Clone, Copy)]
pub(crate) struct Control<'a> {
    /// Unique within its scope, and the same in every language.
    pub(crate) id: &'a str,
    pub(crate) label: &'a Message,
    pub(crate) role: Role,
    pub(crate) key: Option<Action>,
    /// Takes the focus when nothing has it.
    pub(crate) first: bool,
    pub(crate) enabled: bool,
}

#[derive(Clone, Copy, Default)]
pub(crate) struct ControlState {
    pub(crate) chosen: bool,
    pub(crate) focused: bool,
    /// Whether to draw the focus ring: the widget has the focus, and the player is using a keyboard or a pad.
    pub(crate) has_focus_ring: bool,
    pub(crate) held: bool,
    /// Where the pointer is, while it is over the control or dragging from it.
    pub(crate) pointer: Option<Pos2>,
    /// Whether a click or a tap activated it.
    pub(crate) clicked: bool,
    /// Whether a screen reader activated it.
    pub(crate) by_reader: bool,
}

impl<'a> Control<'a> {
    pub(crate) fn new(id: &'a str, label: &'a Message) -> Self {
        Self { id, label, role: Role::Button, key: None, first: false, enabled: true }
    }
}

impl Gui<'_> {
    pub(crate) fn spot(&mut self, rect: Rect, control: Control) -> ControlState {
        if !self.is_active() {
            return ControlState::default();
        }
        let id = self.scope.with(control.id);
        let (is_slider, by_touch) = (control.role == Role::Slider, self.input.device == Device::Touch);
        // Touch drags are left to the enclosing list, since the player may be scrolling.
        let sense = if is_slider && !by_touch { Sense::CLICK | Sense::DRAG } else { Sense::CLICK };
        let response = self.ui.interact(rect, id, sense);
        let is_stray = self.input.is_stray_tap();
        let clicked = response.clicked() && !is_stray;
        self.focus.targets.push(FocusTarget { id, rect, visible: self.painter.ui.clip_rect(), first: control.first });
        let asked = self.focus.asked.filter(|(node, _)| *node == id.accesskit_id()).map(|(_, action)| action);
        if asked == Some(accesskit::Action::Focus) || (clicked && self.focus.current().is_some()) {
            self.focus.set(Some(id));
        }
        let focused = self.focus.current() == Some(id);
        // While any widget has the focus, Space and Enter activate that one, and are not shortcuts.
        let by_key = match self.input.is_confirm() && self.focus.current().is_some() {
            true => focused,
            false => control.key.is_some_and(|key| self.input.is(key)),
        };
        let by_reader = asked == Some(accesskit::Action::Click);
        let chosen = control.enabled && (clicked || by_reader || (by_key && self.input.take_any()));
        if chosen {
            self.clock.keep_awake();
        }
        self.ui.ctx().accesskit_node_builder(id, |node| {
            node.set_role(control.role);
            node.set_label(self.say(control.label));
            node.set_bounds(bounds(rect));
            node.add_action(accesskit::Action::Focus);
            if control.enabled { node.add_action(accesskit::Action::Click) } else { node.set_disabled() }
        });
        let slid_to = (is_slider && by_touch).then(|| self.finger_sliding_along(response.interact_rect));
        let is_down = slid_to.map_or_else(|| response.is_pointer_button_down_on(), |finger| finger.is_some());
        let held = is_down && control.enabled && !is_stray;
        let hovered = response.hover_pos().filter(|_| self.input.device == Device::Mouse);
        let by_pointer = matches!(self.input.device, Device::Mouse | Device::Touch);
        let pointer = slid_to.flatten().or(response.interact_pointer_pos()).or(hovered);
        let has_focus_ring = focused && !by_pointer;
        ControlState { chosen, focused, has_focus_ring, held, pointer, clicked: chosen && clicked, by_reader }
    }

    /// The position of a touch that began in `rect` and has moved mostly sideways.
    fn finger_sliding_along(&self, rect: Rect) -> Option<Pos2> {
        const LEAST_SLIDE: f32 = 8.0;
        let (origin, now) = self.ui.input(|input| input.pointer.press_origin().zip(input.pointer.latest_pos()))?;
        let moved = (now - origin).abs();
        (rect.contains(origin) && moved.x > LEAST_SLIDE.max(2.0 * moved.y)).then_some(now)
    }

    /// A part of a control that only a pointer uses, such as a stepper's arrow.
    pub(crate) fn pointer_area(&mut self, rect: Rect, id: impl egui::AsIdSalt) -> ControlState {
        if !self.is_active() {
            return ControlState::default();
        }
        let response = self.ui.interact(rect, self.scope.with(id), Sense::CLICK);
        let hovered = response.hover_pos().filter(|_| self.input.device == Device::Mouse);
        let (clicked, held) = (response.clicked() && !self.input.is_stray_tap(), response.is_pointer_button_down_on());
        ControlState {
            chosen: clicked,
            clicked,
            held,
            pointer: response.interact_pointer_pos().or(hovered),
            ..default()
        }
    }

    /// Whether the control was chosen, which makes a click.
    pub(crate) fn click_if_chosen(&mut self, spot: ControlState) -> bool {
        if spot.chosen {
            self.sounds.play(Sound::CLICK);
        }
        spot.chosen
    }

    pub(crate) fn focus_on(&mut self, id: Option<&str>) {
        if self.is_active() {
            self.focus.set(id.map(|id| self.painter.scope.with(id)));
        }
    }

    /// Gives this control the focus if nothing has it.
    pub(crate) fn start_on(&mut self, id: &str) {
        if !self.has_focus() {
            self.focus_on(Some(id));
        }
    }

    /// Moves the focus as Tab would, once all of this frame's controls are known.
    pub(crate) fn focus_next(&mut self) {
        self.focus.moves_on = true;
    }

    pub(crate) fn is_focused(&self, id: &str) -> bool {
        self.is_active() && self.focus.current() == Some(self.scope.with(id))
    }

    pub(crate) fn has_focus(&self) -> bool {
        self.focus.current().is_some()
    }

    /// Draws the background of a control that draws its own contents. `edge` is the outline's colour when not hovered.
    pub(crate) fn tile(&self, rect: Rect, spot: ControlState, edge: Colour) {
        let rounding = self.rounding(rect);
        self.fill(rect, rounding, Colour::Quiet);
        let edge = if spot.pointer.is_some() && edge == Colour::Edge { Colour::Muted } else { edge };
        self.outline(rect, rounding, 2.0, edge);
        if spot.has_focus_ring {
            self.focus_ring(rect, rounding);
        }
    }

    pub(crate) fn focus_ring(&self, rect: Rect, rounding: f32) {
        self.outline(rect.expand(4.0), if rounding > 0.0 { rounding + 4.0 } else { 0.0 }, 2.5, Colour::Accent);
    }
}
