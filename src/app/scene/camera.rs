//! Keeps the cameras fitted to the canvas.

use bevy::camera::ScalingMode;
use bevy::camera::visibility::RenderLayers;
use bevy::core_pipeline::tonemapping::{DebandDither, Tonemapping};

use super::spawn::arrange_scene;
use crate::app::base::prelude::*;

const OVERLAY: RenderLayers = RenderLayers::layer(1);

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Startup, |mut commands: Commands| {
        commands.spawn((MainCamera, canvas_camera()));
        let overlay = Camera { order: 1, is_active: false, clear_color: ClearColorConfig::None, ..default() };
        commands.spawn((canvas_camera(), overlay, OVERLAY));
    });
    app.init_resource::<CloseUp>();
    let fit = fit_cameras.run_if(resource_changed::<Canvas>.or_eager(resource_changed::<CloseUp>));
    app.add_systems(Update, fit.in_set(AppSystems::Layout).before(arrange_scene));
}

/// Marks the camera that renders the scene. egui paints over it.
#[derive(Component)]
pub(crate) struct MainCamera;

/// Marks a sprite that is drawn above egui's panels and buttons.
#[derive(Component, Default)]
#[require(RenderLayers = OVERLAY)]
pub(crate) struct Overlay;

/// Enlarges the table and its widgets for a moment. It maps a place on the canvas to where it is then seen.
#[derive(Resource, Default, PartialEq)]
pub(crate) struct CloseUp(pub(crate) egui::emath::TSTransform);

/// A camera whose unit is one point, with the origin at the canvas's top left.
fn canvas_camera() -> impl Bundle {
    (Camera2d, Msaa::Off, Tonemapping::None, DebandDither::Disabled)
}

fn fit_cameras(
    mut cameras: Query<(&mut Projection, &mut Transform), With<Camera>>,
    canvas: Res<Canvas>,
    close_up: Res<CloseUp>,
) {
    let seen = close_up.0.inverse() * canvas.rect;
    for (mut projection, mut transform) in &mut cameras {
        if let Projection::Orthographic(view) = &mut *projection {
            view.scaling_mode = ScalingMode::Fixed { width: seen.width(), height: seen.height() };
        }
        transform.translation = Vec3::new(seen.center().x, -seen.center().y, 0.0);
    }
}
