//! A figure is a frame of a pack's picture at a place. Games and shows move figures, and this module keeps their
//! sprites in step.

use crate::app::base::prelude::*;
use crate::app::pack::{Frame, Pictures};

pub(crate) fn plugin(app: &mut App) {
    app.add_systems(Update, (preload_sheets, step_sheets, place_figures).chain().in_set(AppSystems::Sprites));
}

#[derive(Component, Clone, Copy, Debug, PartialEq)]
#[require(Sprite, Visibility::Hidden)]
pub(crate) struct Figure {
    pub(crate) picture: Picture,
    pub(crate) frame: Frame,
    /// Relative to the centre of its parent.
    pub(crate) rect: Rect,
    /// Whether it fills `rect`, or keeps its shape inside it.
    pub(crate) stretch: bool,
    /// Radians clockwise.
    pub(crate) turn: f32,
    /// An extra rotation that pixel art ignores, since it would break the pixel grid.
    pub(crate) tilt: f32,
    pub(crate) opacity: f32,
    /// The z order. Scenery lies below [`Self::PIECES`].
    pub(crate) depth: f32,
}

/// Marks a parent whose figures are mirrored left to right.
#[derive(Component)]
pub(crate) struct Flipped;

/// The pictures that a figure may change to, which are kept in the cache.
#[derive(Component)]
pub(crate) struct Preload(pub(crate) &'static [Picture]);

impl Figure {
    pub(crate) const PIECES: f32 = 100.0;
    pub(crate) const SHOWS: f32 = 200.0;

    pub(crate) fn new(picture: Picture, rect: Rect) -> Self {
        let (frame, depth) = (Frame::Looping, Self::PIECES);
        Self { picture, frame, rect, stretch: false, turn: 0.0, tilt: 0.0, opacity: 1.0, depth }
    }

    /// Adds a slight idle sway, so that a character moves smoothly however few frames its sheet has.
    pub(crate) fn swaying(self, clock: &Clock) -> Self {
        let sway = clock.idle_loop().map_or(0.0, |seconds| (seconds * 1.9).sin() as f32 * 0.022 * clock.liveliness());
        Self { tilt: self.tilt + sway, ..self }
    }

    /// An invisible figure, for a piece that its own system will place.
    pub(crate) fn unplaced(picture: Picture) -> Self {
        Self { opacity: 0.0, ..Self::new(picture, Rect::ZERO) }
    }
}

fn preload_sheets(lists: Query<&Preload>, pictures: Res<Pictures>) {
    lists.iter().flat_map(|list| list.0).for_each(|&picture| pictures.preload(picture));
}

/// Updates each sprite's texture, atlas frame, size and rotation from its figure.
fn step_sheets(
    mut figures: Query<(&Figure, &mut Sprite, &mut Transform, &mut Visibility, Option<&ChildOf>)>,
    flipped: Query<(), With<Flipped>>,
    pictures: Res<Pictures>,
    clock: Res<Clock>,
) {
    for (figure, mut sprite, mut transform, mut visibility, parent) in &mut figures {
        let sheet = pictures.for_sprite(figure.picture).filter(|_| figure.opacity > 0.0);
        visibility.set_if_neq(if sheet.is_some() { Visibility::Inherited } else { Visibility::Hidden });
        let Some(sheet) = sheet else { continue };
        if sprite.image != sheet.image {
            let atlas = TextureAtlas::from(sheet.atlas.clone());
            *sprite =
                Sprite { rect: Some(sheet.within_cell()), ..Sprite::from_atlas_image(sheet.image.clone(), atlas) };
        }
        if let Some(atlas) = &mut sprite.texture_atlas {
            atlas.index = sheet.index(figure.frame, &clock) as usize;
        }
        sprite.flip_x = parent.is_some_and(|parent| flipped.contains(parent.parent()));
        let size = if figure.stretch { figure.rect.size() } else { sheet.fit(figure.rect).size() };
        (sprite.custom_size, sprite.color) = (Some([size.x, size.y].into()), Color::WHITE.with_alpha(figure.opacity));
        let rotation = Quat::from_rotation_z(-figure.turn - if sheet.pixelated { 0.0 } else { figure.tilt });
        transform.set_if_neq(transform.with_rotation(rotation));
    }
}

fn place_figures(mut figures: Query<(&Figure, &mut Transform), Changed<Figure>>) {
    for (figure, mut transform) in &mut figures {
        let centre = figure.rect.center();
        transform.set_if_neq(transform.with_translation(Vec3::new(centre.x, -centre.y, figure.depth)));
    }
}
