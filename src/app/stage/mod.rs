//! The stage: a canvas measured in points, the scene laid on it, and the sprites that stand there.

mod art;
mod figure;
mod flight;
mod places;
mod reel;
mod sheet;
mod texture;

use bevy::camera::ScalingMode;
use bevy::core_pipeline::tonemapping::{DebandDither, Tonemapping};

pub(super) use art::Art;
#[cfg(not(target_family = "wasm"))]
pub(super) use art::LongestSide;
pub(super) use figure::{Figure, Frame};
pub(super) use flight::Flight;
pub(super) use places::{Place, Places, Staging, clear_stage};
pub(super) use sheet::Sheet;
pub(super) use texture::empty_texture;

use super::prelude::*;
use super::wardrobe::Dressing;

/// The least room, in points, that a window offers in landscape and in portrait.
const WIDE: Vec2 = vec2(1280.0, 720.0);
const TALL: Vec2 = vec2(390.0, 720.0);

pub(super) fn plugin(app: &mut App) {
    app.insert_resource(Canvas::fitting(WIDE));
    app.add_systems(Startup, spawn_camera);
    app.add_systems(Update, fit_canvas.in_set(Beat::Lay).before(Dressing));
    app.add_plugins((art::plugin, places::plugin, figure::plugin, reel::plugin));
}

/// The window, in the points of a layout.
#[derive(Resource, Clone, Copy, PartialEq)]
pub(super) struct Canvas {
    pub(super) rect: Rect,
    /// Logical pixels to a point.
    pub(super) zoom: f32,
    pub(super) tall: bool,
}

impl Canvas {
    fn fitting(window: Vec2) -> Self {
        let tall = window.y > window.x;
        let zoom = (window / if tall { TALL } else { WIDE }).min_elem();
        Self { rect: Rect::from_min_size(Pos2::ZERO, window / zoom), zoom, tall }
    }
}

fn spawn_camera(mut commands: Commands) {
    commands.spawn((Camera2d, Msaa::Off, Tonemapping::None, DebandDither::Disabled));
}

fn fit_canvas(
    mut canvas: ResMut<Canvas>,
    window: Single<&Window>,
    camera: Single<(&mut Projection, &mut Transform), With<Camera>>,
) {
    let size = vec2(window.width(), window.height());
    if size.min_elem() >= 1.0 {
        canvas.set_if_neq(Canvas::fitting(size));
    }
    let (mut projection, mut transform) = camera.into_inner();
    if canvas.is_changed()
        && let Projection::Orthographic(view) = &mut *projection
    {
        view.scaling_mode = ScalingMode::Fixed { width: canvas.rect.width(), height: canvas.rect.height() };
        transform.translation = Vec3::new(canvas.rect.center().x, -canvas.rect.center().y, 0.0);
    }
}
