//! Fades each screen in once its pictures are ready, so that nothing pops in.

use super::painter::{Drawing, Layer};
use crate::app::base::prelude::*;
use crate::app::scene::CurrentScene;

const SECONDS: f32 = 0.22;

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
    painter.faded((1.0 - transition.progress).max(0.0)).fill(painter.canvas.rect, 0.0, Colour::Background);
}
