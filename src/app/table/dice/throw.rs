//! Works out the path of a throw whose result is already fixed. Lengths are in sides of a die.
//!
//! The dice slide as two discs, which knock against each other and the rail. Each die's turning is then worked out
//! backwards along its path from the face that it must end on, so no face ever has to change.

use std::f32::consts::{PI, TAU};

use crate::app::animation::FACES;
use crate::app::base::prelude::*;

/// The radius of a disc that holds a die, however it is turned on the table.
pub(super) const RADIUS: f32 = 0.62;
const STEPS: usize = 60;
/// The steps in which dice that nobody holds are picked up.
const PICK_UP_STEPS: usize = 12;
/// The share of its speed that a die keeps in a knock.
const BOUNCINESS: f32 = 0.8;
/// The slowest and the fastest start, in sides for each step.
const SPEEDS: [f32; 2] = [0.09, 0.3];
/// The share of the throw after which a die lies on its face, and only skids and rocks.
const LANDED: f32 = 0.74;
/// For each bounce, the share of the throw at which it ends, and its height.
const BOUNCES: [(f32, f32); 3] = [(0.3, 0.3), (0.56, 0.3), (LANDED, 0.08)];
pub(super) const HELD_HEIGHT: f32 = 0.55;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) struct Pose {
    pub(super) at: Vec2,
    pub(super) height: f32,
    pub(super) turn: Quat,
}

#[derive(Clone, Copy)]
pub(super) enum Thrower {
    /// The dice are in the hand already, which moves this fast, in sides for each second.
    Hand(Vec2),
    /// They are picked up first, at the near or the far side of the felt.
    Near,
    Far,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Surface {
    Felt,
    Rail,
    Die,
}

pub(super) struct Contact {
    pub(super) step: usize,
    pub(super) die: usize,
    pub(super) surface: Surface,
    /// From 0 to 1.
    pub(super) force: f32,
}

#[derive(Default)]
pub(super) struct Throw {
    pub(super) paths: [Vec<Pose>; 2],
    pub(super) contacts: Vec<Contact>,
}

impl Pose {
    /// The face that is nearest to the top.
    pub(super) fn face(&self) -> u8 {
        let height = |face: &u8| (self.turn * FACES[usize::from(face - 1)]).z;
        (1..=6).max_by(|one, other| height(one).total_cmp(&height(other))).unwrap_or(1)
    }

    pub(super) fn towards(&self, other: &Self, share: f32) -> Self {
        let (at, height) = (egui::lerp(self.at..=other.at, share), self.height.lerp(other.height, share));
        Self { at, height, turn: self.turn.slerp(other.turn, share) }
    }
}

/// The rotation of a die that lies with this face up, turned `twist` radians clockwise.
pub(super) fn lying(face: u8, twist: f32) -> Quat {
    // Otherwise a 5 would show the 1 on its front, which is easily taken for the roll.
    let twist = if face == 5 { twist + PI } else { twist };
    Quat::from_rotation_z(twist) * Quat::from_rotation_arc(FACES[usize::from(face - 1)], Vec3::Z)
}

/// The area in which the centre of a die can be.
pub(super) fn within_rail(felt: Rect) -> Rect {
    Rect::from_center_size(felt.center(), (felt.size() - Vec2::splat(2.0 * RADIUS)).max(Vec2::ZERO))
}

/// Moves two dice that overlap apart, within `room`. Returns the direction from the first to the second if they touched.
pub(super) fn separate(places: &mut [Vec2; 2], room: Rect) -> Option<Vec2> {
    let mut touched = None;
    for _ in 0..12 {
        *places = places.map(|at| room.clamp(at.to_pos2()).to_vec2());
        let between = places[1] - places[0];
        let overlap = 2.0 * RADIUS - between.length();
        if overlap < 0.001 {
            break;
        }
        // A little askew, so that two dice in line against the rail still get past each other.
        let way = *touched.insert((between + vec2(0.02, 0.02)).normalized());
        *places = [places[0] - way * overlap / 2.0, places[1] + way * overlap / 2.0];
    }
    *places = places.map(|at| room.clamp(at.to_pos2()).to_vec2());
    touched
}

impl Throw {
    pub(super) fn new(from: [Pose; 2], faces: [u8; 2], thrower: Thrower, felt: Rect, seed: usize) -> Self {
        let (room, [side, aim, force]) = (within_rail(felt), scatter(seed));
        let (mut places, velocity) = match thrower {
            Thrower::Hand(velocity) => {
                let way = if velocity.length() > 1.0 { velocity.normalized() } else { Vec2::angled(aim * PI) };
                (from.map(|pose| pose.at), way * (velocity.length() / 90.0).clamp(SPEEDS[0], SPEEDS[1]))
            }
            Thrower::Near | Thrower::Far => {
                let forwards = if matches!(thrower, Thrower::Near) { -1.0 } else { 1.0 };
                let hand = room.lerp_inside([0.5 + 0.3 * side.signum(), 0.5 - 0.5 * forwards]).to_vec2();
                let order = (from[1].at.x - from[0].at.x).signum() * RADIUS;
                let way = vec2(-side.signum(), forwards * (0.65 + 0.3 * aim)).normalized();
                ([-order, order].map(|x| hand + vec2(x, 0.0)), way * (0.17 + 0.05 * force))
            }
        };
        separate(&mut places, room);
        let mut throw = Self::default();
        let tracks = throw.slide(places, velocity, room, seed);
        for die in 0..2 {
            let [twist, spin] = scatter(seed + 1 + die);
            let start = Pose { at: tracks[die][0], height: HELD_HEIGHT, turn: from[die].turn };
            let pick_up = if matches!(thrower, Thrower::Hand(_)) { 1 } else { PICK_UP_STEPS };
            let rising =
                |step| from[die].towards(&start, ease(EaseFunction::QuadraticOut, step as f32 / pick_up as f32));
            throw.paths[die].extend((0..pick_up).map(rising));
            throw.paths[die].extend(tumble(&tracks[die], start.turn, lying(faces[die], 0.6 * twist), spin, die));
            let landing = |(end, height): (f32, f32)| {
                let step = (end / haste(die) * STEPS as f32) as usize;
                Contact { step, die, surface: Surface::Felt, force: 3.0 * height }
            };
            throw.contacts.extend(BOUNCES[..2].iter().copied().map(landing));
        }
        let picking_up = throw.paths[0].len() - STEPS - 1;
        throw.contacts.iter_mut().for_each(|contact| contact.step += picking_up);
        throw
    }

    /// The two dice's places at each step. It notes their knocks.
    fn slide(&mut self, mut places: [Vec2; 2], velocity: Vec2, room: Rect, seed: usize) -> [Vec<Vec2>; 2] {
        let inwards = (places[1] - places[0]).normalized() * 0.25;
        let mut velocities = [(1.0, 3), (-1.0, 4)]
            .map(|(way, own)| velocity + (inwards * way + Vec2::from(scatter(seed + own)) * 0.3) * velocity.length());
        let mut tracks = places.map(|at| vec![at]);
        for step in 0..STEPS {
            // Friction is the same for both dice, and stops them at the last step.
            let speed = (1.0 - step as f32 / STEPS as f32).powf(1.3);
            let mut note = |die, surface, closing: f32| {
                let force = (closing * speed / SPEEDS[0]).min(1.0);
                self.contacts.extend((force > 0.1).then_some(Contact { step, die, surface, force }));
            };
            for die in 0..2 {
                places[die] += velocities[die] * speed;
                let beyond = places[die] - room.clamp(places[die].to_pos2()).to_vec2();
                for axis in 0..2 {
                    if beyond[axis] * velocities[die][axis] > 0.0 {
                        note(die, Surface::Rail, velocities[die][axis].abs());
                        velocities[die][axis] *= -BOUNCINESS;
                    }
                }
            }
            if let Some(way) = separate(&mut places, room) {
                let closing = (velocities[0] - velocities[1]).dot(way).max(0.0);
                let push = way * closing * (1.0 + BOUNCINESS) / 2.0;
                velocities = [velocities[0] - push, velocities[1] + push];
                note(0, Surface::Die, closing);
            }
            (0..2).for_each(|die| tracks[die].push(places[die]));
        }
        tracks
    }

    /// The step, with a fraction, at this share of the throw.
    pub(super) fn step_at(&self, progress: f32) -> f32 {
        progress * self.paths[0].len().saturating_sub(1) as f32
    }

    pub(super) fn pose(&self, die: usize, progress: f32) -> Option<Pose> {
        let (path, step) = (&self.paths[die], self.step_at(progress));
        let before = path.get(step as usize)?;
        Some(before.towards(path.get(step as usize + 1).unwrap_or(before), step.fract()))
    }
}

/// The second die comes down a little sooner, so that the two do not land in unison.
fn haste(die: usize) -> f32 {
    1.0 + 0.12 * die as f32
}

/// Rolls a die along its track, from one rotation to the other.
fn tumble(track: &[Vec2], start: Quat, end: Quat, spin: f32, die: usize) -> Vec<Pose> {
    let share = |step: usize| (step as f32 / STEPS as f32 * haste(die)).min(1.0);
    let travel = |step: usize| track[(step + 1).min(STEPS)] - track[step];
    let axis = |way: Vec2| Vec3::new(-way.y, way.x, 0.0);
    let last_way = travel((LANDED / haste(die) * STEPS as f32) as usize).normalized();
    let (mut rolled, mut turns) = (end, vec![end; STEPS + 1]);
    for step in (0..=STEPS).rev() {
        let rocking = (share(step) - LANDED) / (1.0 - LANDED);
        if rocking < 0.0 {
            // However slowly it travels, a die that is on an edge falls over briskly.
            let angle = (travel(step).length() / 0.55).max(0.1);
            rolled = Quat::from_scaled_axis(axis(travel(step).normalized()) * -angle) * rolled;
        }
        let rock = Quat::from_scaled_axis(axis(last_way) * 0.2 * (rocking.max(0.0) * TAU).sin() * (1.0 - rocking));
        turns[step] = Quat::from_rotation_z(3.0 * spin * (1.0 - share(step)).powi(2)) * rock * rolled;
    }
    // The turning that is still needed to begin at `start` happens in the air.
    let difference = start * turns[0].inverse();
    let pose = |(step, turn): (usize, Quat)| {
        let turn = difference.slerp(Quat::IDENTITY, ease(EaseFunction::SineOut, share(step) / 0.5)) * turn;
        Pose { at: track[step], height: height_at(share(step)), turn: turn.normalize() }
    };
    turns.into_iter().enumerate().map(pose).collect()
}

fn height_at(share: f32) -> f32 {
    let mut start = 0.0;
    for (end, height) in BOUNCES {
        if share < end {
            let falling = if start == 0.0 { HELD_HEIGHT * (1.0 - share / end) } else { 0.0 };
            return falling + height * hump((share - start) / (end - start));
        }
        start = end;
    }
    0.0
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;

    #[test]
    fn every_throw_turns_smoothly_to_its_result_and_ends_apart_on_the_felt() {
        let felt = Rect::from_min_size(Pos2::ZERO, vec2(5.2, 2.2));
        let mut dice = [1.5, 3.5].map(|x| Pose { at: vec2(x, 1.1), height: 0.0, turn: lying(5, 0.0) });
        let (mut places, mut knocks) = (HashSet::new(), Vec::new());
        for seed in 0..360 {
            let faces = [1 + seed as u8 % 6, 1 + (seed / 6) as u8 % 6];
            let thrower = [Thrower::Near, Thrower::Far, Thrower::Hand(Vec2::from(scatter(seed)) * 40.0)][seed / 120];
            let throw = Throw::new(dice, faces, thrower, felt, seed * 8);
            for (path, from) in throw.paths.iter().zip(dice) {
                assert_eq!(path[0].at, from.at);
                let turns = Vec::from_iter([from].iter().chain(path).map(|pose| pose.turn));
                assert!(turns.windows(2).all(|pair| pair[0].angle_between(pair[1]) < 1.2), "{seed}");
            }
            dice = [0, 1].map(|die| throw.pose(die, 1.0).unwrap());
            for (pose, face) in dice.iter().zip(faces) {
                assert!((pose.turn * FACES[usize::from(face - 1)]).z > 0.9999 && pose.height == 0.0, "{seed}");
                assert!(within_rail(felt).expand(0.001).contains(pose.at.to_pos2()), "{seed}");
            }
            assert!((dice[0].at - dice[1].at).length() > 2.0 * RADIUS - 0.02, "{seed}");
            places.insert(dice.map(|pose| [pose.at.x, pose.at.y].map(|at| (at * 10.0) as i32)));
            knocks.push([Surface::Die, Surface::Rail].map(|it| throw.contacts.iter().any(|hit| hit.surface == it)));
        }
        assert!(places.len() > 340, "{}", places.len());
        assert!([0, 1].map(|kind| knocks.iter().filter(|knock| knock[kind]).count()).iter().all(|&count| count > 180));
    }

    #[test]
    fn a_felt_too_small_for_the_dice_still_gives_the_result() {
        let throw = Throw::new(default(), [2, 6], Thrower::Near, Rect::ZERO, 0);
        assert_eq!([0, 1].map(|die| throw.pose(die, 1.0).unwrap().face()), [2, 6]);
    }
}
