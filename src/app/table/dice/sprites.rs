//! Draws each die and its shadow: as a cube, or as a sprite if the pack has pixel art or a tumble of its own.

use super::pieces::Die;
use crate::app::animation::Cube;
use crate::app::pack::Pictures;
use crate::app::turns::prelude::*;

#[derive(Component)]
pub(super) struct Shadow;

/// The sprites of two dice that show these faces, for a page of rules.
pub(crate) fn faces(first: usize, second: usize) -> [(Picture, Frame); 2] {
    [first, second].map(|face| (Picture::DIE, Frame::Nth(face - 1)))
}

pub(super) fn draw_dice(
    mut dice: Query<(&Die, &ChildOf, &mut Figure), Without<Shadow>>,
    mut shadows: Query<(&ChildOf, &mut Figure), With<Shadow>>,
    mut cubes: Query<(&ChildOf, &mut Cube)>,
    (pack, pictures): (Res<ActivePack>, Res<Pictures>),
    (nodes, clock): (Nodes, Res<Clock>),
) {
    let has_tumble = pack.is_up_to_date_with(Picture::DIE_TUMBLE, Picture::DIE);
    let is_cube = !has_tumble && pictures.for_sprite(Picture::DIE).is_some_and(|sheet| !sheet.pixelated);
    if has_tumble {
        pictures.preload(Picture::DIE_TUMBLE);
    }
    for (die, node, mut figure) in &mut dice {
        let (square, height) = (nodes.under(node).rect.size().min_elem(), die.pose.height);
        let on_felt = (die.pose.at * square * Cube::SIDE).to_pos2();
        let rect = Rect::from_center_size(
            on_felt - vec2(0.0, 0.3 * height * square),
            Vec2::splat(square * (1.0 + 0.2 * height)),
        );
        let opacity = die.thrown.filter(|_| clock.reduced_motion).map_or(1.0, |progress| (progress * 2.0 - 1.0).abs());
        let depth = Figure::PIECES + 5.0 + height + (nodes.under(node).rect.center().y + on_felt.y) * 0.001;

        let (picture, frame) = match die.thrown.filter(|_| has_tumble && !clock.reduced_motion) {
            Some(progress) => {
                (Picture::DIE_TUMBLE, Frame::Share((f32::from(die.result - 1) + progress.min(0.999)) / 6.0))
            }
            None => (Picture::DIE, Frame::Nth(usize::from(die.pose.face() - 1))),
        };
        let [tilt] = scatter(usize::from(die.result) * 2 + die.index).map(|twist| twist * 0.2);
        let sprite = Figure { frame, tilt, depth, ..Figure::new(picture, rect) };
        figure.set_if_neq(Figure { opacity: if is_cube { 0.0 } else { opacity }, ..sprite });

        let (centre, side, turn) = (rect.center(), rect.width() * Cube::SIDE, die.pose.turn);
        for (_, mut cube) in cubes.iter_mut().filter(|(owner, _)| *owner == node) {
            cube.set_if_neq(Cube { centre, side, turn, opacity: if is_cube { opacity } else { 0.0 }, depth });
        }
        let under =
            Rect::from_center_size(on_felt + vec2(0.05 + 0.12 * height, 0.24) * square, vec2(1.0, 0.5) * square);
        for (_, mut shadow) in shadows.iter_mut().filter(|(owner, _)| *owner == node) {
            let (opacity, depth) = (opacity * (1.0 - 0.6 * height), Figure::PIECES - 1.0);
            shadow.set_if_neq(Figure { opacity, depth, ..Figure::new(Picture::SHADOW, under) });
        }
    }
}
