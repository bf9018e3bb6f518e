//! Keeps the cameras and the backdrop fitted to the canvas.

use bevy::camera::ScalingMode;
use bevy::camera::visibility::RenderLayers;
use bevy::core_pipeline::tonemapping::{DebandDither, Tonemapping};

use super::spawn::arrange_scene;
use crate::app::animation::Figure;
use crate::app::base::prelude::*;

const OVERLAY: RenderLayers = RenderLayers::layer(1);

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Startup, |mut commands: Commands| {
        commands.spawn((MainCamera, canvas_camera()));
        let overlay = Camera { order: 1, is_active: false, clear_color: ClearColorConfig::None, ..default() };
        commands.spawn((canvas_camera(), overlay, OVERLAY));
        commands.spawn((Backdrop, Figure::unplaced(Picture::BACKDROP)));
    });
    let fit = (fit_cameras, fit_backdrop).run_if(resource_changed::<Canvas>);
    app.add_systems(Update, fit.in_set(AppSystems::Layout).before(arrange_scene));
}

/// Marks the camera that renders the scene. egui paints over it.
#[derive(Component)]
pub(crate) struct MainCamera;

/// Marks a sprite that is drawn above egui's panels and buttons.
#[derive(Component, Default)]
#[require(RenderLayers = OVERLAY)]
pub(crate) struct Overlay;

#[derive(Component)]
struct Backdrop;

/// A camera whose unit is one point, with the origin at the canvas's top left.
fn canvas_camera() -> impl Bundle {
    (Camera2d, Msaa::Off, Tonemapping::None, DebandDither::Disabled)
}

fn fit_cameras(mut cameras: Query<(&mut Projection, &mut Transform), With<Camera>>, canvas: Res<Canvas>) {
    for (mut projection, mut transform) in &mut cameras {
        if let Projection::Orthographic(view) = &mut *projection {
            view.scaling_mode = ScalingMode::Fixed { width: canvas.rect.width(), height: canvas.rect.height() };
        }
        transform.translation = Vec3::new(canvas.rect.center().x, -canvas.rect.center().y, 0.0);
    }
}

fn fit_backdrop(mut backdrop: Single<&mut Figure, With<Backdrop>>, canvas: Res<Canvas>) {
    **backdrop = Figure { stretch: true, depth: -1.0, ..Figure::new(Picture::BACKDROP, canvas.rect) };
}
