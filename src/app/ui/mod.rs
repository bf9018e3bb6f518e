//! The game's own widgets, painted and hit-tested by egui and styled by the pack.

mod atlas;
mod buttons;
mod charts;
mod curtain;
mod focus;
mod forms;
mod look;
mod panels;
mod pen;
mod speech;
mod split;
mod text;
mod toasts;

use bevy_egui::{
    EguiContext, EguiContextSettings, EguiFullOutput, EguiGlobalSettings, EguiInput, EguiPlugin, PrimaryEguiContext,
};

pub(super) use buttons::{Button, Icon};
pub(super) use charts::Series;
pub(super) use focus::Control;
pub(super) use look::Look;
pub(super) use pen::{Covered, Gui, Pen, cropped};
pub(super) use speech::Speech;
pub(super) use split::Split;
pub(super) use text::Type;
pub(super) use toasts::Toasts;

use super::prelude::*;
use super::stage::Canvas;
use super::wardrobe::Dressing;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins(EguiPlugin { bindless_mode_array_size: None });
    app.insert_resource(EguiGlobalSettings { auto_create_primary_context: false, ..default() });
    app.init_resource::<Look>().init_resource::<Covered>();
    app.add_plugins((atlas::plugin, curtain::plugin, focus::plugin, speech::plugin, toasts::plugin));
    app.add_systems(PostStartup, attach_to_camera);
    app.add_systems(Update, (look::follow_pack, begin_pass).chain().in_set(Beat::Lay).after(Dressing));
    app.add_systems(Update, end_pass.in_set(Beat::Finish));
}

#[derive(Resource, Deref)]
pub(super) struct Egui(egui::Context);

fn attach_to_camera(mut commands: Commands, camera: Single<Entity, With<Camera>>) {
    let mut context = EguiContext::default();
    commands.insert_resource(Egui(context.get_mut().clone()));
    commands.entity(*camera).insert((
        context,
        PrimaryEguiContext,
        EguiContextSettings { run_manually: true, ..default() },
    ));
}

/// The pass is run by hand, inside `Update`, so that a press is answered in the frame that it arrives.
fn begin_pass(context: Res<Egui>, mut raw: Single<&mut EguiInput>, canvas: Res<Canvas>, mut input: ResMut<Input>) {
    use egui::{Event, Key};
    let mut raw = raw.take();
    raw.screen_rect = Some(canvas.rect);
    // Keys reach egui only to edit text. The focus is the game's own, since a pad moves it too.
    let typing = std::mem::take(&mut input.typing);
    raw.events.retain(|event| match event {
        Event::Key { key: Key::Tab | Key::Enter | Key::Escape | Key::ArrowUp | Key::ArrowDown, .. } => false,
        Event::Key { .. } | Event::Text(_) => typing,
        // It comes every frame, and any event makes egui ask for another.
        Event::ModifiersChanged(now) => *now != context.input(|input| input.modifiers),
        _ => true,
    });
    context.options_mut(|options| {
        options.zoom_factor = canvas.zoom;
        options.zoom_with_keyboard = false;
        options.warn_on_id_clash = false;
        options.input_options.max_click_duration = f64::INFINITY;
        options.input_options.max_click_dist = 14.0;
    });
    context.begin_pass(raw);
}

fn end_pass(context: Res<Egui>, mut slot: Single<&mut EguiFullOutput>, focus: Res<focus::Focus>, pace: Res<Pace>) {
    let mut output = context.end_pass();
    if let Some((tree, focused)) = output.platform_output.accesskit_update.as_mut().zip(focus.current())
        && tree.nodes.iter().any(|(id, _)| *id == focused.accesskit_id())
    {
        tree.focus = focused.accesskit_id();
    }
    if context.has_requested_repaint() {
        pace.stir();
    }
    slot.0 = Some(output);
}
