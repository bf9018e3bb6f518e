//! What can be pointed at, and the focus that keys, pads and screen readers move among those things.

use bevy::a11y::ActionRequest;
use egui::accesskit::{self, Role};
use egui::{Id, Sense};

use crate::app::input::Device;
use crate::app::nav::Trail;
use crate::app::prelude::*;

/// Where the next control is further out of sight than this, a press scrolls by as much instead.
const SCROLL_STEP: f32 = 110.0;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Focus>().add_message::<ActionRequest>();
    app.add_systems(Update, follow_menus.in_set(Beat::Sense));
    app.add_systems(Update, move_focus.in_set(Beat::Leftovers));
}

#[derive(Resource, Default)]
pub(super) struct Focus {
    /// One for the screen and each open menu, so that closing a menu returns to where it was opened.
    layers: Vec<Option<Id>>,
    /// This frame's controls, in the order drawn.
    stops: Vec<Stop>,
    /// Scrolling that the focus owes to the list on top.
    pub(super) scroll: f32,
    moves_on: bool,
    asked: Option<(accesskit::NodeId, accesskit::Action)>,
}

struct Stop {
    id: Id,
    rect: Rect,
    visible: Rect,
    first: bool,
}

/// Anything that can be focused and chosen.
#[derive(Clone, Copy)]
pub(in crate::app) struct Control<'a> {
    /// Keeps the focus when the label changes.
    pub(in crate::app) id: &'a str,
    pub(in crate::app) label: &'a str,
    pub(in crate::app) role: Role,
    pub(in crate::app) key: Option<Action>,
    /// Takes the focus when nothing has it.
    pub(in crate::app) first: bool,
    pub(in crate::app) enabled: bool,
}

#[derive(Clone, Copy, Default)]
pub(in crate::app) struct Spot {
    pub(in crate::app) chosen: bool,
    pub(in crate::app) focused: bool,
    /// Focused by someone who needs to see it.
    pub(in crate::app) ringed: bool,
    pub(in crate::app) held: bool,
    /// Where the pointer is, while it is over the control or dragging from it.
    pub(in crate::app) pointer: Option<Pos2>,
    /// Whether it was the pointer that chose.
    pub(in crate::app) clicked: bool,
}

impl<'a> Control<'a> {
    pub(in crate::app) fn new(label: &'a str) -> Self {
        Self { id: label, label, role: Role::Button, key: None, first: false, enabled: true }
    }
}

impl Focus {
    pub(super) fn current(&self) -> Option<Id> {
        self.layers.last().copied().flatten()
    }

    fn set(&mut self, id: Option<Id>) {
        if let Some(top) = self.layers.last_mut() {
            *top = id;
        }
    }
}

pub(super) fn bounds(rect: Rect) -> accesskit::Rect {
    accesskit::Rect::new(rect.left().into(), rect.top().into(), rect.right().into(), rect.bottom().into())
}

impl Pen<'_> {
    pub(in crate::app) fn spot(&mut self, rect: Rect, control: Control) -> Spot {
        if !self.active {
            return Spot::default();
        }
        let id = self.scope.with(control.id);
        let sense = if control.role == Role::Slider { Sense::CLICK | Sense::DRAG } else { Sense::CLICK };
        let response = self.ui.interact(rect, id, sense);
        self.focus.stops.push(Stop { id, rect, visible: self.ui.clip_rect(), first: control.first });
        let asked = self.focus.asked.filter(|(node, _)| *node == id.accesskit_id()).map(|(_, action)| action);
        if asked == Some(accesskit::Action::Focus) || (response.clicked() && self.focus.current().is_some()) {
            self.focus.set(Some(id));
        }
        let focused = self.focus.current() == Some(id);
        // Space and Enter belong to the focus wherever there is one.
        let by_key = match self.input.is_confirm() && self.focus.current().is_some() {
            true => focused,
            false => control.key.is_some_and(|key| self.input.is(key)),
        };
        let by_reader = asked == Some(accesskit::Action::Click);
        let chosen = control.enabled && (response.clicked() || by_reader || (by_key && self.input.take_any()));
        if chosen {
            self.pace.stir();
        }
        self.ui.ctx().accesskit_node_builder(id, |node| {
            node.set_role(control.role);
            node.set_label(control.label);
            node.set_bounds(bounds(rect));
            node.add_action(accesskit::Action::Focus);
            if control.enabled { node.add_action(accesskit::Action::Click) } else { node.set_disabled() }
        });
        let held = response.is_pointer_button_down_on() && control.enabled;
        let hovered = response.hover_pos().filter(|_| self.input.device == Device::Mouse);
        let by_pointer = matches!(self.input.device, Device::Mouse | Device::Touch);
        let pointer = response.interact_pointer_pos().or(hovered);
        Spot { chosen, focused, ringed: focused && !by_pointer, held, pointer, clicked: chosen && response.clicked() }
    }

    /// A part of a control that only a pointer uses, such as a stepper's arrow.
    pub(in crate::app) fn pointed(&mut self, rect: Rect, id: impl egui::AsIdSalt) -> Spot {
        if !self.active {
            return Spot::default();
        }
        let response = self.ui.interact(rect, self.scope.with(id), Sense::CLICK);
        let hovered = response.hover_pos().filter(|_| self.input.device == Device::Mouse);
        let (clicked, held) = (response.clicked(), response.is_pointer_button_down_on());
        Spot { chosen: clicked, clicked, held, pointer: response.interact_pointer_pos().or(hovered), ..default() }
    }

    pub(in crate::app) fn focus_on(&mut self, id: Option<&str>) {
        if self.active {
            self.focus.set(id.map(|id| self.scope.with(id)));
        }
    }

    /// Gives this control the focus if nothing has it.
    pub(in crate::app) fn start_on(&mut self, id: &str) {
        if !self.has_focus() {
            self.focus_on(Some(id));
        }
    }

    /// Moves on as Tab would, once the frame's controls are all known.
    pub(in crate::app) fn focus_next(&mut self) {
        self.focus.moves_on = true;
    }

    pub(in crate::app) fn is_focused(&self, id: &str) -> bool {
        self.active && self.focus.current() == Some(self.scope.with(id))
    }

    pub(in crate::app) fn has_focus(&self) -> bool {
        self.focus.current().is_some()
    }

    pub(in crate::app) fn focus_ring(&self, rect: Rect, rounding: f32) {
        self.outline(rect.expand(4.0), if rounding > 0.0 { rounding + 4.0 } else { 0.0 }, 2.5, Colour::Accent);
    }
}

fn follow_menus(
    mut focus: ResMut<Focus>,
    mut input: ResMut<Input>,
    mut requests: MessageReader<ActionRequest>,
    trail: Res<Trail>,
) {
    focus.layers.resize(trail.depth() + 1, None);
    focus.stops.clear();
    focus.asked = requests.read().next().map(|request| (request.target_node, request.action));
    if focus.asked.is_some() {
        input.forget_mashing();
    }
}

fn move_focus(mut focus: ResMut<Focus>, mut input: ResMut<Input>, mut sounds: ResMut<Sounds>, pace: Res<Pace>) {
    let focus = &mut *focus;
    focus.scroll = 0.0;
    let first = focus.stops.iter().position(|stop| stop.first);
    let current = focus.stops.iter().position(|stop| Some(stop.id) == focus.current());
    if current.is_none() && !focus.stops.is_empty() {
        focus.set(first.map(|first| focus.stops[first].id));
    }
    let ways =
        [(Action::Up, Vec2::UP), (Action::Down, Vec2::DOWN), (Action::Left, Vec2::LEFT), (Action::Right, Vec2::RIGHT)];
    let way = ways.into_iter().find(|&(action, _)| input.take(action)).map(|(_, way)| way);
    let tab = [(Action::Next, 1), (Action::Previous, -1)].into_iter().find(|&(action, _)| input.take(action));
    let tab = tab.or(std::mem::take(&mut focus.moves_on).then_some((Action::Next, 1)));
    let stops = &focus.stops;
    let next = match (current.or(first), way, tab) {
        (_, None, None) => return,
        _ if stops.is_empty() => return,
        // With no focus yet, start from the main buttons, which are lowest.
        (None, ..) => (0..stops.len()).min_by_key(|&stop| -stops[stop].rect.bottom() as i32),
        (Some(from), Some(way), _) => nearest(stops, from, way).or_else(|| next_column(stops, from, way)),
        (Some(from), _, Some((_, step))) => Some((from as isize + step).rem_euclid(stops.len() as isize) as usize),
    };
    pace.stir();
    let hidden = |stop: &Stop| {
        let (rect, visible) = (stop.rect.expand(10.0), stop.visible);
        (rect.bottom() - visible.bottom()).max(0.0) + (rect.top() - visible.top()).min(0.0)
    };
    let down = way.map_or(0.0, |way| way.y);
    match next.map(|next| (stops[next].id, hidden(&stops[next]))) {
        Some((id, hidden)) if hidden * down <= SCROLL_STEP * 1.5 => {
            focus.scroll = hidden;
            focus.set(Some(id));
            sounds.play(Sound::Focus);
        }
        _ => focus.scroll = down * SCROLL_STEP,
    }
}

/// Down from the foot of one column leads to the head of the next, since a form's rows keep Left and Right.
fn next_column(stops: &[Stop], from: usize, way: Vec2) -> Option<usize> {
    let (here, next) = (&stops[from], stops.get(from + 1)?);
    let is_head = next.rect.left() > here.rect.right() && next.rect.bottom() < here.rect.top();
    (way == Vec2::DOWN && is_head && next.visible == here.visible).then_some(from + 1)
}

/// The closest control in that direction, preferring those in line, and leaving a list last.
fn nearest(stops: &[Stop], from: usize, way: Vec2) -> Option<usize> {
    let (here, list) = (stops[from].rect, stops[from].visible);
    let cost = |stop: &Stop| {
        let offset = stop.rect.center() - here.center();
        let reach = (stop.rect.size() + here.size()) / 2.0;
        let (ahead, aside) = (offset.dot(way), offset.dot(way.rot90()).abs());
        let clearance = ahead - reach.dot(way.abs());
        let out_of_line = (aside - reach.dot(way.rot90().abs())).max(0.0);
        let elsewhere = if list.contains_rect(stop.visible) { 0.0 } else { 1000.0 };
        // Sideways, a control far up or down the screen is not what was meant.
        let is_meant = way.x == 0.0 || out_of_line < clearance.max(0.0) + 40.0;
        (is_meant && clearance > -0.3 * reach.dot(way.abs()))
            .then_some(clearance + 3.0 * out_of_line + 0.1 * aside + elsewhere)
    };
    let costs = stops.iter().enumerate().filter_map(|(index, stop)| Some((index, cost(stop)?)));
    costs.min_by(|a, b| a.1.total_cmp(&b.1)).map(|(index, _)| index)
}
