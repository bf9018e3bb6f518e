//! A figure is a frame of a pack's picture at a place. Tables move figures; this turns them into sprites.

use super::{Art, Sheet};
use crate::app::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, dress_figures.in_set(Beat::Finish).after(super::art::load_sheets));
}

/// Packs choose their own frame counts and rates, so a frame is named without knowing them.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(in crate::app) enum Frame {
    /// Wraps round.
    Nth(usize),
    /// From 0 for the first frame to 1 for the last.
    Share(f32),
    /// Loops at the pack's rate, and rests on the first frame.
    Looping,
}

impl Frame {
    pub(in crate::app) fn of(self, sheet: &Sheet, pace: &Pace) -> u32 {
        match self {
            _ if sheet.frames == 1 => 0,
            Self::Nth(n) => n as u32 % sheet.frames,
            Self::Share(share) => ((share * sheet.frames as f32) as u32).min(sheet.frames - 1),
            Self::Looping => pace.fidget().map_or(0, |clock| (clock * f64::from(sheet.fps)) as u32 % sheet.frames),
        }
    }
}

#[derive(Component, Clone, Copy, Debug, PartialEq)]
#[require(Sprite, Visibility::Hidden)]
pub(in crate::app) struct Figure {
    pub(in crate::app) picture: Picture,
    pub(in crate::app) frame: Frame,
    pub(in crate::app) rect: Rect,
    /// Whether it fills `rect`, or keeps its shape inside it.
    pub(in crate::app) stretch: bool,
    /// Radians clockwise.
    pub(in crate::app) turn: f32,
    /// A further turn that pixel art does without, since it would break the grid.
    pub(in crate::app) tilt: f32,
    pub(in crate::app) opacity: f32,
    /// Scenery lies below [`Self::PIECES`].
    pub(in crate::app) depth: f32,
}

impl Figure {
    pub(in crate::app) const PIECES: f32 = 100.0;

    pub(in crate::app) fn new(picture: Picture, rect: Rect) -> Self {
        let (frame, depth) = (Frame::Looping, Self::PIECES);
        Self { picture, frame, rect, stretch: false, turn: 0.0, tilt: 0.0, opacity: 1.0, depth }
    }

    /// For a piece that its own system will place.
    pub(in crate::app) fn unplaced(picture: Picture) -> Self {
        Self { opacity: 0.0, ..Self::new(picture, Rect::ZERO) }
    }
}

fn dress_figures(
    mut figures: Query<(&Figure, &mut Sprite, &mut Transform, &mut Visibility)>,
    mut art: ResMut<Art>,
    pace: Res<Pace>,
) {
    for (figure, mut sprite, mut transform, mut visibility) in &mut figures {
        let sheet = art.for_sprite(figure.picture, figure.rect.size()).filter(|_| figure.opacity > 0.0);
        visibility.set_if_neq(if sheet.is_some() { Visibility::Visible } else { Visibility::Hidden });
        let Some(sheet) = sheet else { continue };
        let uv = sheet.uv(figure.frame.of(sheet, &pace));
        let (min, max) = (uv.min.to_vec2() * sheet.size, uv.max.to_vec2() * sheet.size);
        let size = if figure.stretch { figure.rect.size() } else { sheet.fit(figure.rect).size() };
        let rect = Some(bevy::math::Rect::new(min.x, min.y, max.x, max.y));
        let (custom_size, color) = (Some([size.x, size.y].into()), Color::WHITE.with_alpha(figure.opacity));
        if (&sprite.image, sprite.rect, sprite.custom_size, sprite.color) != (&sheet.image, rect, custom_size, color) {
            *sprite = Sprite { image: sheet.image.clone(), rect, custom_size, color, ..default() };
        }
        let turn = figure.turn + if sheet.pixelated { 0.0 } else { figure.tilt };
        let centre = figure.rect.center();
        transform.set_if_neq(
            Transform::from_xyz(centre.x, -centre.y, figure.depth).with_rotation(Quat::from_rotation_z(-turn)),
        );
    }
}
