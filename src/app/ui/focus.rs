//! The focus that keys, pads and screen readers move among the controls.

use bevy::a11y::ActionRequest;
use bevy_egui::EguiFullOutput;
use egui::{Id, accesskit};

use crate::app::base::OpenMenus;
use crate::app::ui::prelude::*;

/// If the next control is far out of view, a press scrolls by this many points instead of moving the focus.
const SCROLL_STEP: f32 = 110.0;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Focus>().add_message::<ActionRequest>();
    app.add_systems(Update, follow_menus.in_set(AppSystems::ChooseScene));
    app.add_systems(Update, move_focus.in_set(AppSystems::MoveFocus));
}

#[derive(Resource, Default)]
pub(super) struct Focus {
    /// The focused control of the screen and of each open menu, so that closing a menu restores the focus under it.
    layers: Vec<Option<Id>>,
    /// This frame's controls, in the order drawn.
    pub(super) targets: Vec<FocusTarget>,
    /// How far the topmost list must scroll to follow the focus.
    pub(super) scroll: f32,
    pub(super) moves_on: bool,
    /// What a screen reader asks of a control in this frame.
    pub(super) asked: Option<(accesskit::NodeId, accesskit::Action)>,
}

pub(super) struct FocusTarget {
    pub(super) id: Id,
    pub(super) rect: Rect,
    pub(super) visible: Rect,
    pub(super) first: bool,
}

impl Focus {
    pub(super) fn current(&self) -> Option<Id> {
        self.layers.last().copied().flatten()
    }

    pub(super) fn set(&mut self, id: Option<Id>) {
        if let Some(top) = self.layers.last_mut() {
            *top = id;
        }
    }
}

fn follow_menus(
    mut focus: ResMut<Focus>,
    mut input: ResMut<Input>,
    mut requests: MessageReader<ActionRequest>,
    open_menus: Res<OpenMenus>,
) {
    if open_menus.depth() + 1 < focus.layers.len() {
        input.note_dialog_closed();
    }
    focus.layers.resize(open_menus.depth() + 1, None);
    focus.targets.clear();
    focus.asked = requests.read().next().map(|request| (request.target_node, request.action));
    if focus.asked.is_some() {
        input.forget_mashing();
    }
}

/// Puts the game's focus into the accessibility tree. egui would report its own, which only a text field ever has.
pub(super) fn report_focus(mut output: Single<&mut EguiFullOutput>, focus: Res<Focus>) {
    let tree = output.0.as_mut().and_then(|output| output.platform_output.accesskit_update.as_mut());
    if let Some((tree, focused)) = tree.zip(focus.current())
        && tree.nodes.iter().any(|(id, _)| *id == focused.accesskit_id())
    {
        tree.focus = focused.accesskit_id();
    }
}

fn move_focus(mut focus: ResMut<Focus>, mut input: ResMut<Input>, mut sounds: ResMut<Sounds>, clock: Res<Clock>) {
    let focus = &mut *focus;
    focus.scroll = 0.0;
    let first = focus.targets.iter().position(|stop| stop.first);
    let current = focus.targets.iter().position(|stop| Some(stop.id) == focus.current());
    if current.is_none() && !focus.targets.is_empty() {
        focus.set(first.map(|first| focus.targets[first].id));
    }
    let ways =
        [(Action::Up, Vec2::UP), (Action::Down, Vec2::DOWN), (Action::Left, Vec2::LEFT), (Action::Right, Vec2::RIGHT)];
    let way = ways.into_iter().find(|&(action, _)| input.take(action)).map(|(_, way)| way);
    let tab = [(Action::Next, 1), (Action::Previous, -1)].into_iter().find(|&(action, _)| input.take(action));
    let tab = tab.or(std::mem::take(&mut focus.moves_on).then_some((Action::Next, 1)));
    let targets = &focus.targets;
    let next = match (current.or(first), way, tab) {
        (_, None, None) => return,
        _ if targets.is_empty() => return,
        // With no focus yet, start from the main buttons, which are lowest.
        (None, ..) => (0..targets.len()).min_by_key(|&stop| -targets[stop].rect.bottom() as i32),
        (Some(from), Some(way), _) => nearest(targets, from, way).or_else(|| next_column(targets, from, way)),
        (Some(from), _, Some((_, step))) => Some((from as isize + step).rem_euclid(targets.len() as isize) as usize),
    };
    clock.keep_awake();
    let hidden = |stop: &FocusTarget| {
        let (rect, visible) = (stop.rect.expand(10.0), stop.visible);
        (rect.bottom() - visible.bottom()).max(0.0) + (rect.top() - visible.top()).min(0.0)
    };
    let down = way.map_or(0.0, |way| way.y);
    match next.map(|next| (targets[next].id, hidden(&targets[next]))) {
        Some((id, hidden)) if hidden * down <= SCROLL_STEP * 1.5 => {
            focus.scroll = hidden;
            focus.set(Some(id));
            sounds.play(Sound::FOCUS);
        }
        _ => focus.scroll = down * SCROLL_STEP,
    }
}

/// Down from the bottom of one column goes to the top of the next, since a form's rows use Left and Right themselves.
fn next_column(targets: &[FocusTarget], from: usize, way: Vec2) -> Option<usize> {
    let (here, next) = (&targets[from], targets.get(from + 1)?);
    let is_head = next.rect.left() > here.rect.right() && next.rect.bottom() < here.rect.top();
    (way == Vec2::DOWN && is_head && next.visible == here.visible).then_some(from + 1)
}

/// The closest control in that direction. It prefers those in line, and those in the same scrolling list.
fn nearest(targets: &[FocusTarget], from: usize, way: Vec2) -> Option<usize> {
    let (here, list) = (targets[from].rect, targets[from].visible);
    let cost = |stop: &FocusTarget| {
        let offset = stop.rect.center() - here.center();
        let reach = (stop.rect.size() + here.size()) / 2.0;
        let (ahead, aside) = (offset.dot(way), offset.dot(way.rot90()).abs());
        let clearance = ahead - reach.dot(way.abs());
        let out_of_line = (aside - reach.dot(way.rot90().abs())).max(0.0);
        let elsewhere = if list.contains_rect(stop.visible) { 0.0 } else { 1000.0 };
        // Sideways, a control far up or down the screen is not what was meant.
        let is_meant = way.x == 0.0 || out_of_line < clearance.max(0.0) + 40.0;
        // A control in another row is no nearer for overlapping this one.
        let gap = if out_of_line > 0.0 { clearance.max(0.0) } else { clearance };
        (is_meant && clearance > -0.3 * reach.dot(way.abs()))
            .then_some(gap + 3.0 * out_of_line + 0.1 * aside + elsewhere)
    };
    let costs = targets.iter().enumerate().filter_map(|(index, stop)| Some((index, cost(stop)?)));
    costs.min_by(|a, b| a.1.total_cmp(&b.1)).map(|(index, _)| index)
}
