//! Fades each screen in once its pictures are ready, so that nothing pops in.

use crate::app::prelude::*;
use crate::app::stage::Staging;
use crate::packs::Stage;

const SECONDS: f32 = 0.22;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, draw_curtain.in_set(Beat::Overlays));
}

#[derive(Default)]
struct Curtain {
    over: (Screen, Option<Stage>),
    frames: u32,
    lifted: f32,
}

fn draw_curtain(mut gui: Gui, mut curtain: Local<Curtain>, screen: Res<State<Screen>>, staging: Res<Staging>) {
    let over = (*screen.get(), staging.stage);
    if curtain.over != over {
        *curtain = Curtain { over, ..default() };
    }
    if curtain.lifted >= 1.0 {
        return;
    }
    let mut pen = gui.cover("curtain");
    // The first frame only finds out which pictures the screen needs.
    if curtain.frames > 0 && over.0 != Screen::Loading && (curtain.lifted > 0.0 || !pen.art.is_loading()) {
        curtain.lifted += pen.pace.real / SECONDS;
    }
    curtain.frames += 1;
    pen.pace.stir();
    pen.faded((1.0 - curtain.lifted).max(0.0), |pen| pen.fill(pen.canvas.rect, 0.0, Colour::Background));
}
