//! With `?inspect` in the address, tells the page what is on the canvas, so that browser tests know where to click.

use bevy_egui::{EguiOutput, EguiPostUpdateSet};
use egui::accesskit;
use serde_json::json;

use super::page;
use crate::app::base::prelude::*;
use crate::app::pack::ActivePack;
use crate::app::turns::{Match, Phase};
use crate::app::ui::reading_order;

pub(super) fn plugin(app: &mut App) {
    if page::option("inspect").is_some() {
        app.add_systems(PostUpdate, publish.after(EguiPostUpdateSet::ProcessOutput));
    }
}

fn publish(
    (output, canvas): (Single<&EguiOutput>, Res<Canvas>),
    (screen, menu, phase): (Res<State<Screen>>, Res<State<Menu>>, Option<Res<State<Phase>>>),
    (table, pack, storage): (Option<Single<&Match>>, Res<ActivePack>, Res<Storage>),
    mut frame: Local<u64>,
) {
    *frame += 1;
    let widget = |(_, node, text): (_, &accesskit::Node, &str)| {
        let centre = node.bounds().map(|b| vec2((b.x0 + b.x1) as f32, (b.y0 + b.y1) as f32) / 2.0);
        // As shares of the canvas, which the page may have stretched.
        let share = centre.unwrap_or_default() / canvas.rect.size();
        let enabled = node.supports_action(accesskit::Action::Click);
        json!({ "text": text, "x": share.x, "y": share.y, "enabled": enabled })
    };
    let nodes = output.platform_output.accesskit_update.iter().flat_map(reading_order);
    let inspection = json!({
        "frame": *frame,
        "screen": format!("{:?}", screen.get()),
        "menu": format!("{:?}", menu.get()),
        "phase": phase.map(|phase| format!("{:?}", phase.get())),
        "moves": table.map(|table| table.record().moves_text()),
        "pack": pack.name(),
        "saving": storage.is_busy(),
        "widgets": nodes.map(widget).collect::<Vec<_>>(),
    });
    page::publish(&inspection.to_string());
}
