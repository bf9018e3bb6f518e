//! Moves the two dice. Each is a child of its node, and the node goes wherever the die comes to rest.

use bevy::ecs::schedule::ScheduleConfigs;
use bevy::ecs::system::ScheduleSystem;

use super::hand::Hand;
use super::sprites::{Shadow, draw_dice};
use super::throw::{HELD_HEIGHT, Pose, RADIUS, Surface, Throw, Thrower, lying, separate, within_rail};
use crate::app::animation::Cube;
use crate::app::scene::shift_node;
use crate::app::table::rival::PiecesInHand;
use crate::app::turns::prelude::*;
use pips_core::rules::DiceEvent;

/// What the dice show before anyone has rolled.
const UNTHROWN: [u8; 2] = [5, 6];
/// Held dice trail the hand by about this long.
const TRAIL_SECONDS: f32 = 0.14;
/// A roll that comes later than this after the dice were let go uses the automatic throw, not the hand's speed.
const RELEASE_SECONDS: f64 = 1.0;
const RATTLE_SECONDS: f64 = 0.11;

#[derive(Component, Default)]
pub(crate) struct Die {
    pub(super) index: usize,
    /// Measured from the centre of its node.
    pub(super) pose: Pose,
    /// Its rotation when it lies at its node.
    lying: Quat,
    /// The share of the throw that has passed, while it is being thrown.
    pub(super) thrown: Option<f32>,
    pub(super) result: u8,
}

/// The latest throw. Its paths are relative to where each die lands, so they stay right if the window is resized.
#[derive(Resource, Default)]
pub(super) struct LatestThrow {
    throw: Throw,
    /// The steps before this one have had their sounds.
    heard: usize,
}

pub(crate) fn add_dice(app: &mut App, scene: SceneId) {
    for (index, name) in ["die_1", "die_2"].into_iter().enumerate() {
        on_node_spawned(app, scene, name, move |node| {
            node.with_child((Shadow, Figure::unplaced(Picture::SHADOW))).with_child(Cube::default());
            node.with_child((Die { index, ..default() }, Figure::unplaced(Picture::DIE)));
        });
    }
}

pub(crate) fn move_dice() -> ScheduleConfigs<ScheduleSystem> {
    (start_throw, follow_throw, rest_or_hold, play_contacts, draw_dice).chain()
}

/// Whether two dice lie on the table, and show the record's last roll both as cubes and as sprites.
#[cfg(not(target_family = "wasm"))]
pub(crate) fn matches_game_state(world: &mut World, record: &Record) -> bool {
    let faces = last_faces(record.moves().iter().copied());
    let cubes = Vec::from_iter(
        world
            .query::<(&ChildOf, &Cube)>()
            .iter(world)
            .map(|(node, cube)| (node.parent(), Pose { turn: cube.turn, ..default() }.face())),
    );
    let is_right = |(die, node, figure): &(&Die, &ChildOf, &Figure)| {
        let face = faces[die.index];
        figure.frame == Frame::Nth(usize::from(face - 1)) && cubes.contains(&(node.parent(), face))
    };
    world.query::<(&Die, &ChildOf, &Figure)>().iter(world).filter(is_right).count() == faces.len()
}

fn last_faces(moves: impl DoubleEndedIterator<Item = Move>) -> [u8; 2] {
    moves.rev().find_map(|played| played.roll()).map_or(UNTHROWN, |roll| roll.faces())
}

/// A die's side in points, the felt in sides, and the centres of the dice's nodes in sides.
fn measure(nodes: &Nodes) -> (f32, Rect, [Vec2; 2]) {
    let side = (nodes.rect("die_1").size().min_elem() * Cube::SIDE).max(1.0);
    (side, nodes.rect("felt") / side, ["die_1", "die_2"].map(|die| nodes.rect(die).center().to_vec2() / side))
}

fn start_throw(
    mut commands: Commands,
    mut happened: MessageReader<Happened>,
    mut dice: Query<(&mut Die, &ChildOf)>,
    (mut latest, mut hand): (ResMut<LatestThrow>, ResMut<Hand>),
    table: Single<&Match>,
    (nodes, clock): (Nodes, Res<Clock>),
) {
    let rolled = |what: &Happened| if let DiceEvent::Rolled(roll) = what.get()? { Some(roll) } else { None };
    let Some(roll) = happened.read().filter_map(rolled).last() else { return };
    let ((side, felt, centres), mut from) = (measure(&nodes), [Pose::default(); 2]);
    dice.iter().for_each(|(die, _)| from[die.index] = Pose { at: centres[die.index] + die.pose.at, ..die.pose });
    let thrower = match hand.released_at.take().filter(|&then| clock.now < then + RELEASE_SECONDS) {
        Some(_) => Thrower::Hand(hand.velocity),
        None if table.actor().is_some_and(|seat| table.is_human(seat)) => Thrower::Near,
        None => Thrower::Far,
    };
    let seed = (table.record().seed as u16 as usize + table.record().moves().len()) * 8;
    let mut throw = Throw::new(from, roll.faces(), thrower, felt, seed);
    for (mut die, node) in &mut dice {
        let Some(landed) = throw.pose(die.index, 1.0) else { continue };
        throw.paths[die.index].iter_mut().for_each(|pose| pose.at -= landed.at);
        commands.entity(node.parent()).queue(shift_node((landed.at - centres[die.index]) * side));
        (die.lying, die.result, die.thrown) = (landed.turn, landed.face(), Some(0.0));
    }
    *latest = LatestThrow { throw, heard: 0 };
}

fn follow_throw(
    mut dice: Query<&mut Die>,
    latest: Res<LatestThrow>,
    performance: Query<&Performance>,
    clock: Res<Clock>,
) {
    let progress = match performance.iter().find_map(Performance::now_of) {
        Some((DiceEvent::Rolled(_), progress)) => Some(progress),
        _ => None,
    };
    for mut die in dice.iter_mut().filter(|die| die.thrown.is_some()) {
        // Under reduced motion a die fades out where it lay, and in where it lands.
        let shown = progress.map_or(1.0, |progress| if clock.reduced_motion { progress.round() } else { progress });
        (die.pose, die.thrown) = (latest.throw.pose(die.index, shown).unwrap_or(die.pose), progress);
    }
}

/// Dice that are not being thrown follow the hand that holds them, or else lie at their nodes with the last roll on top.
fn rest_or_hold(
    mut dice: Query<&mut Die>,
    (mut hand, mut sounds): (ResMut<Hand>, ResMut<Sounds>),
    table: Single<&Match>,
    (nodes, canvas, clock): (Nodes, Res<Canvas>, Res<Clock>),
    mut rattled_at: Local<f64>,
) {
    let (faces, (side, felt, centres)) = (last_faces(table.history().iter().map(|step| step.played)), measure(&nodes));
    let order = |index: usize| (centres[index].x - centres[1 - index].x).signum();
    let between_dice = within_rail(felt.shrink2(vec2(RADIUS, 0.0)));
    for mut die in dice.iter_mut().filter(|die| die.thrown.is_none()) {
        let (die, is_held) = (&mut *die, hand.holds_at.is_some());
        // While a move is animated, its roll may have landed before the table has revealed it.
        if die.result != faces[die.index] && (die.result == 0 || !table.is_performing()) {
            (die.result, die.lying) = (faces[die.index], lying(faces[die.index], [-0.19, 0.16][die.index]));
        }
        let held_at =
            hand.holds_at.map(|at| between_dice.clamp(at / side).to_vec2() + vec2(order(die.index) * RADIUS, 0.0));
        let (before, goal) = (die.pose.at, held_at.map_or(Vec2::ZERO, |at| at - centres[die.index]));
        clock.follow(&mut die.pose.at, goal, TRAIL_SECONDS);
        clock.approach(&mut die.pose.height, if is_held { HELD_HEIGHT } else { 0.0 }, 0.25);
        // Held dice lean after the hand and tremble, but never so far that another face comes up.
        let (lag, tremble) = ((goal - die.pose.at) * 0.5, (clock.now * 38.0 + 2.0 * die.index as f64).sin() as f32);
        let lean = Vec3::new(-lag.y, lag.x, 0.1 * tremble).clamp_length_max(0.6) * die.pose.height / HELD_HEIGHT;
        die.pose.turn = Quat::from_scaled_axis(lean * clock.motion()) * die.lying;
        if is_held {
            let velocity = (die.pose.at - before) / clock.delta.max(0.001);
            hand.velocity = egui::lerp(hand.velocity..=velocity, 0.35);
            clock.keep_awake();
        }
    }
    let shaken = hand.holds_at.filter(|_| hand.velocity.length() > 1.5 && clock.now > *rattled_at + RATTLE_SECONDS);
    if let Some(at) = shaken {
        *rattled_at = clock.now;
        sounds.play_contact(Sound::KNOCK, 1.15, canvas.across(at), (hand.velocity.length() / 20.0).min(0.6));
    }
}

/// Plays the throw's contacts as they come, and says where the dice are while an opponent handles them.
fn play_contacts(
    dice: Query<&Die>,
    (mut latest, mut sounds, mut in_hand): (ResMut<LatestThrow>, ResMut<Sounds>, ResMut<PiecesInHand>),
    (hand, phase): (Res<Hand>, Res<State<Phase>>),
    (nodes, canvas, clock): (Nodes, Res<Canvas>, Res<Clock>),
) {
    let (side, _, mut places) = measure(&nodes);
    dice.iter().for_each(|die| places[die.index] += die.pose.at - vec2(0.0, die.pose.height / 2.0));
    let (places, progress) = (places.map(|at| (at * side).to_pos2()), dice.iter().find_map(|die| die.thrown));
    let is_handled = progress.map_or(*phase == Phase::Thinking || hand.holds_at.is_some(), |progress| progress < 0.3);
    in_hand.0 = is_handled.then(|| places[0].lerp(places[1], 0.5));
    let Some(progress) = progress.filter(|_| !clock.reduced_motion) else { return };
    let due = latest.heard..latest.throw.step_at(progress) as usize + 1;
    for contact in latest.throw.contacts.iter().filter(|contact| due.contains(&contact.step)) {
        let (sound, pitch) = match contact.surface {
            Surface::Felt => (Sound::LAND, 1.1),
            Surface::Rail => (Sound::KNOCK, 0.7),
            Surface::Die => (Sound::KNOCK, 1.0),
        };
        sounds.play_contact(sound, pitch, canvas.across(places[contact.die]), contact.force);
    }
    latest.heard = due.end;
}

/// Pushes the dice ahead of characters who walk across the felt: to the left, or else to the right.
pub(crate) fn push_dice(
    In((bodies, walk_left)): In<(Vec<Rect>, bool)>,
    mut commands: Commands,
    mut dice: Query<(&mut Die, &ChildOf)>,
    nodes: Nodes,
) {
    let (side, felt, centres) = measure(&nodes);
    let mut places = centres;
    for body in bodies.into_iter().map(|body| (body / side).expand(RADIUS)) {
        // A fast walker may have passed a die within one frame.
        for place in places.iter_mut().filter(|place| body.y_range().contains(place.y) && body.intersects(felt)) {
            place.x = if walk_left { place.x.min(body.left()) } else { place.x.max(body.right()) };
        }
    }
    if places != centres {
        separate(&mut places, within_rail(felt));
        for (mut die, node) in &mut dice {
            let shift = places[die.index] - centres[die.index];
            die.lying = Quat::from_rotation_z(shift.x * [0.25, -0.25][die.index]) * die.lying;
            commands.entity(node.parent()).queue(shift_node(shift * side));
        }
    }
}
