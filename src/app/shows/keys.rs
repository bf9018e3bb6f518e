//! Applies a show's keyframes to its nodes, at the show's current time.

use std::sync::Arc;

use super::letters::Hops;
use super::particles::Particle;
use super::player::Show;
use crate::app::scene::{Overlay, RestTransform};
use crate::app::ui::prelude::*;
use pips_packs::{Ease, Key, Keys, Property};

/// A shake jumps to a new place this often.
const SHAKES_A_SECOND: f32 = 24.0;

/// A node or a letter that key frames move.
#[derive(Component)]
#[require(Transform, Visibility, Pose)]
pub(super) struct Keyed {
    pub(super) keys: Arc<Keys>,
    /// Where it rests, from its parent's centre.
    pub(super) at: Vec2,
    /// Where its `away` keys take it.
    pub(super) away: Vec2,
    pub(super) scale: f32,
    /// -1 if it is mirrored left to right, with its keys and its children, and otherwise 1.
    pub(super) facing: f32,
    /// Degrees clockwise.
    pub(super) turn: f32,
    /// It follows its keys this many seconds late.
    pub(super) delay: f32,
}

impl Keyed {
    pub(super) fn new(keys: Arc<Keys>, at: Vec2) -> Self {
        Self { keys, at, away: at, scale: 1.0, facing: 1.0, turn: 0.0, delay: 0.0 }
    }
}

/// Marks the opponent's figure at the table, which a show may copy.
#[derive(Component)]
pub(crate) struct Opponent;

/// Marks a show's figure that copies the opponent's picture and frame.
#[derive(Component)]
pub(super) struct OpponentCopy;

/// A show's node whose keys move the table's node of this name.
#[derive(Component)]
pub(super) struct Moves(pub(super) String);

/// The keyframed properties of a node other than its transform.
#[derive(Component, Default)]
pub(super) struct Pose {
    opacity: f32,
    frame: Option<f32>,
}

/// The colour of a plain sprite, before its nodes fade it.
#[derive(Component)]
pub(super) struct Tint(pub(super) Color);

pub(super) fn pose_nodes(
    show: Single<&Show>,
    mut nodes: Query<(&Keyed, Option<&Hops>, &mut Transform, &mut Pose)>,
    clock: Res<Clock>,
) {
    for (node, hops, mut transform, mut pose) in &mut nodes {
        let time = show.elapsed() - node.delay;
        let value = |property| sample(node.keys.get(&property)?, time);
        // Under reduced motion everything keeps to its resting place, and only fades.
        let movement = |property, at_rest| value(property).filter(|_| !clock.reduced_motion).unwrap_or(at_rest);
        let reach = movement(Property::Shake, Vec2::ZERO);
        let shake =
            if reach == Vec2::ZERO { reach } else { Vec2::from(scatter((time * SHAKES_A_SECOND) as usize)) * reach };
        let hop =
            hops.map_or(Vec2::ZERO, |hops| hops.place_at(if clock.reduced_motion { f32::INFINITY } else { time }));
        let place = egui::lerp(node.at..=node.away, movement(Property::Away, Vec2::ZERO).x);
        let own_scale = vec2(node.facing, 1.0) * node.scale;
        let at = place + hop + (movement(Property::Offset, Vec2::ZERO) + shake) * own_scale;
        let scale = movement(Property::Scale, Vec2::splat(1.0)) * own_scale;
        let turn = (node.turn + movement(Property::Turn, Vec2::ZERO).x) * node.facing;
        *transform = Transform {
            translation: Vec3::new(at.x, -at.y, 0.0),
            rotation: Quat::from_rotation_z(-turn.to_radians()),
            scale: Vec3::new(scale.x, scale.y, 1.0),
        };
        pose.opacity = value(Property::Opacity).map_or(1.0, |opacity| opacity.x.clamp(0.0, 1.0));
        pose.frame = value(Property::Frame).map(|share| if clock.reduced_motion { 1.0 } else { share.x });
    }
}

/// A sprite's opacity is the product of its ancestors' opacities, and its frame comes from its parent.
pub(super) fn pose_leaves(
    show: Single<&Show>,
    mut figures: Query<(Entity, &ChildOf, &mut Figure, Has<Particle>), With<Overlay>>,
    mut tinted: Query<(Entity, &Tint, &mut Sprite)>,
    (poses, parents): (Query<&Pose>, Query<&ChildOf>),
    clock: Res<Clock>,
) {
    let opacity = |leaf| poses.iter_many(parents.iter_ancestors(leaf)).map(|pose| pose.opacity).product::<f32>();
    for (leaf, parent, mut figure, is_particle) in &mut figures {
        let Ok(pose) = poses.get(parent.parent()) else { continue };
        figure.opacity = opacity(leaf);
        if !is_particle {
            figure.frame = pose.frame.map_or(Frame::At(show.elapsed() * clock.motion()), Frame::Share);
        }
    }
    for (leaf, Tint(colour), mut sprite) in &mut tinted {
        sprite.color = colour.with_alpha(colour.alpha() * opacity(leaf));
    }
}

pub(super) fn copy_opponent(
    mut likenesses: Query<&mut Figure, With<OpponentCopy>>,
    opponent: Option<Single<&Figure, (With<Opponent>, Without<OpponentCopy>)>>,
) {
    for mut likeness in &mut likenesses {
        match opponent.as_deref().filter(|opponent| opponent.opacity > 0.0) {
            Some(opponent) => (likeness.picture, likeness.frame) = (opponent.picture, opponent.frame),
            None => likeness.opacity = 0.0,
        }
    }
}

/// Applies a show's keyframes to the table nodes that it moves, and puts the nodes back afterwards.
pub(super) fn move_table(
    movers: Query<(&Moves, &Transform, &Pose)>,
    mut nodes: Query<(&Name, &RestTransform, &mut Transform, &mut Visibility), Without<Moves>>,
) {
    for (name, resting, mut transform, mut visibility) in &mut nodes {
        let mover = movers.iter().find(|(moves, ..)| moves.0 == name.as_str());
        let (moved, is_seen) =
            mover.map_or((Transform::IDENTITY, true), |(_, &moved, pose)| (moved, pose.opacity > 0.0));
        transform.set_if_neq(resting.0 * moved);
        visibility.set_if_neq(if is_seen { Visibility::Inherited } else { Visibility::Hidden });
    }
}

/// Before the first key and after the last, a property holds still.
fn sample(keys: &[Key], time: f32) -> Option<Vec2> {
    let next = keys.partition_point(|key| key.time <= time);
    let (from, to) = (keys.get(next.saturating_sub(1))?, keys.get(next).or(keys.last())?);
    let progress = if to.time > from.time { (time - from.time) / (to.time - from.time) } else { 0.0 };
    Some(egui::lerp(Vec2::from(from.value)..=Vec2::from(to.value), ease(curve(to.ease), progress)))
}

fn curve(ease: Ease) -> EaseFunction {
    match ease {
        Ease::Linear => EaseFunction::Linear,
        Ease::Jump => EaseFunction::Steps(1, JumpAt::End),
        Ease::In => EaseFunction::QuadraticIn,
        Ease::Out => EaseFunction::QuadraticOut,
        Ease::InOut => EaseFunction::SineInOut,
        Ease::BackIn => EaseFunction::BackIn,
        Ease::BackOut => EaseFunction::BackOut,
        Ease::BounceOut => EaseFunction::BounceOut,
        Ease::ElasticOut => EaseFunction::ElasticOut,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_property_goes_from_key_to_key_by_the_curve_of_the_later_one() {
        let key = |time, value, ease| Key { time, value: [value; 2], ease };
        let keys = [key(1.0, 10.0, Ease::Out), key(2.0, 20.0, Ease::In), key(4.0, 0.0, Ease::Jump)];
        let values = [0.0, 1.0, 1.5, 2.0, 3.9, 4.0, 9.0].map(|time| sample(&keys, time).unwrap().x);
        assert_eq!(values, [10.0, 10.0, 12.5, 20.0, 20.0, 0.0, 0.0]);
    }
}
