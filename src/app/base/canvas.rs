//! The window's size in points, the unit of all layout.

use bevy::prelude::*;
use bevy_egui::egui::{Pos2, Rect, Vec2, vec2};

use super::schedule::AppSystems;

/// The smallest canvas in points, for landscape and for portrait. The zoom is chosen so that it just fits.
const WIDE: Vec2 = vec2(1280.0, 720.0);
const TALL: Vec2 = vec2(390.0, 720.0);

pub(super) fn plugin(app: &mut App) {
    app.insert_resource(Canvas::fitting(WIDE, 1.0));
    app.add_systems(Update, fit_canvas.in_set(AppSystems::FitCanvas));
}

#[derive(Resource, Clone, Copy, PartialEq)]
pub(crate) struct Canvas {
    pub(crate) rect: Rect,
    /// Logical pixels per point.
    pub(crate) zoom: f32,
    /// Physical pixels per point.
    pub(crate) density: f32,
    pub(crate) tall: bool,
}

impl Canvas {
    /// How far to the right a place is: from -1 at the left edge to 1.
    pub(crate) fn across(&self, place: Pos2) -> f32 {
        ((place.x - self.rect.center().x) / self.rect.width() * 2.0).clamp(-1.0, 1.0)
    }
    fn fitting(window: Vec2, scale_factor: f32) -> Self {
        let tall = window.y > window.x;
        let zoom = (window / if tall { TALL } else { WIDE }).min_elem();
        Self { rect: Rect::from_min_size(Pos2::ZERO, window / zoom), zoom, density: zoom * scale_factor, tall }
    }
}

fn fit_canvas(mut canvas: ResMut<Canvas>, window: Single<&Window>) {
    let size = vec2(window.width(), window.height());
    if size.min_elem() >= 1.0 {
        canvas.set_if_neq(Canvas::fitting(size, window.scale_factor()));
    }
}
