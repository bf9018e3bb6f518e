//! egui's pass. It is run by hand, inside `Update`, so that a press is answered in the frame that it arrives.

use bevy_egui::{
    EguiContext, EguiContextSettings, EguiFullOutput, EguiGlobalSettings, EguiInput, EguiPlugin, PrimaryEguiContext,
};

use crate::app::scene::{CloseUp, MainCamera};
use crate::app::ui::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins(EguiPlugin { bindless_mode_array_size: None });
    app.insert_resource(EguiGlobalSettings { auto_create_primary_context: false, ..default() });
    app.add_systems(PostStartup, attach_to_camera);
}

#[derive(Resource, Deref)]
pub(crate) struct Egui(egui::Context);

fn attach_to_camera(mut commands: Commands, camera: Single<Entity, With<MainCamera>>) {
    let mut context = EguiContext::default();
    commands.insert_resource(Egui(context.get_mut().clone()));
    let settings = EguiContextSettings { run_manually: true, ..default() };
    commands.entity(*camera).insert((context, PrimaryEguiContext, settings));
}

pub(super) fn begin(
    context: Res<Egui>,
    mut raw: Single<&mut EguiInput>,
    canvas: Res<Canvas>,
    mut input: ResMut<Input>,
    close_up: Res<CloseUp>,
) {
    use egui::{Event, Key};
    let mut raw = raw.take();
    raw.screen_rect = Some(canvas.rect);
    // Keys reach egui only to edit text. The focus is the game's own, since a pad moves it too.
    let typing = std::mem::take(&mut input.typing);
    raw.events.retain(|event| match event {
        Event::Key { key: Key::Tab | Key::Enter | Key::Escape | Key::ArrowUp | Key::ArrowDown, .. } => false,
        Event::Key { .. } | Event::Text(_) => typing,
        // This event arrives every frame, and any event makes egui request a repaint, so only real changes are kept.
        Event::ModifiersChanged(now) => *now != context.input(|input| input.modifiers),
        _ => true,
    });
    // A key that ends a composition, as Space does in Korean, belongs after its text. bevy_egui puts all keys first.
    raw.events.sort_by_key(|event| !matches!(event, Event::Ime(_)));
    context.options_mut(|options| {
        options.zoom_factor = canvas.zoom;
        options.zoom_with_keyboard = false;
        options.warn_on_id_clash = false;
        options.input_options.max_click_duration = f64::INFINITY;
        options.input_options.max_click_dist = 14.0;
    });
    context.set_transform_layer(super::painter::layer_id(egui::Order::Background), close_up.0);
    context.begin_pass(raw);
}

pub(super) fn end(context: Res<Egui>, mut output: Single<&mut EguiFullOutput>, clock: Res<Clock>) {
    let mut ended = context.end_pass();
    // An input method's candidates go below the caret. X11 would put them over the start of the field.
    if let Some(field) = &mut ended.platform_output.ime {
        field.rect = Rect::from_pos(field.cursor_rect.left_bottom());
    }
    output.0 = Some(ended);
    if context.has_requested_repaint() {
        clock.keep_awake();
    }
}
