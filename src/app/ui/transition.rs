//! Opens each screen from its centre once its pictures are ready, so that nothing pops in.

use super::painter::Layer;
use crate::app::ui::prelude::*;

const SECONDS: f32 = 0.3;

#[derive(Default)]
pub(super) struct Transition {
    to: (Screen, Option<SceneId>),
    frames: u32,
    progress: f32,
}

pub(super) fn fade_in(
    drawing: Drawing,
    mut transition: Local<Transition>,
    screen: Res<State<Screen>>,
    scene: Res<CurrentScene>,
) {
    let to = (*screen.get(), scene.id());
    if transition.to != to {
        *transition = Transition { to, ..default() };
    }
    if transition.progress >= 1.0 {
        return;
    }
    let painter = drawing.painter(Layer::Cover, "transition");
    // The first frame only finds out which pictures the screen needs.
    let is_ready = transition.frames > 0 && to.0 != Screen::Loading && !painter.pictures.is_loading();
    if is_ready || transition.progress > 0.0 {
        transition.progress += painter.clock.delta / SECONDS;
    }
    transition.frames += 1;
    painter.clock.keep_awake();
    let (window, left) = (painter.canvas.rect, (1.0 - transition.progress).max(0.0));
    painter.faded(left).fill(window, 0.0, Colour::Background);
    // An iris wipe: the hole of a ring widens, and the ring is thick enough to cover the window's corners.
    let reach = window.size().length() / 2.0;
    let radius = reach * (0.5 + ease(EaseFunction::QuadraticOut, transition.progress));
    let ring = egui::Stroke::new(reach * painter.clock.motion(), painter.look[Colour::Background]);
    painter.shapes().circle_stroke(window.center(), radius - reach / 2.0, ring);
}
