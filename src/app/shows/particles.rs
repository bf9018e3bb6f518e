//! Particles. Each one's place follows from the time alone, so any frame rate gives the same picture.

use super::player::Show;
use crate::app::ui::prelude::*;
use pips_packs::Spray;

/// Without any drag, the formula for a particle's place would divide by zero.
const LEAST_DRAG: f32 = 0.05;
const FADE_IN_SECONDS: f32 = 0.06;
/// The last share of its life, in which it fades.
const FADING: f32 = 0.35;

#[derive(Component)]
pub(super) struct Particle {
    spray: Spray,
    born: f32,
    life: f32,
    start: Rect,
    velocity: Vec2,
    /// Radians, and radians a second.
    turn: f32,
    spin: f32,
    /// The age at which it comes to rest.
    landing: f32,
}

/// The particles of a spray. Each `seed` gives a different pattern.
pub(super) fn throw(spray: Spray, picture: Picture, size: Vec2, stakes: f32, seed: usize) -> Vec<(Particle, Figure)> {
    let count = spray.count[0].lerp(spray.count[1], stakes).round() as usize;
    let within = |[least, most]: [f32; 2], chance: f32| least.lerp(most, 0.5 + chance / 2.0);
    let particle = |index: usize| {
        let [across, down, angle, speed, life, scale, turn, spin, floor] = scatter(seed * 1009 + index);
        let centre = vec2(across, down) * Vec2::from(spray.area) / 2.0;
        let mut particle = Particle {
            spray,
            born: spray.time[0].lerp(spray.time[1], index as f32 / count as f32),
            life: within(spray.life, life),
            start: Rect::from_center_size(centre.to_pos2(), size * within([0.7, 1.0], scale)),
            velocity: Vec2::angled((within(spray.angle, angle) - 90.0).to_radians()) * within(spray.speed, speed),
            turn: turn * spray.spin.min(180.0).to_radians(),
            spin: spin * spray.spin.to_radians(),
            landing: f32::INFINITY,
        };
        if let Some(floors) = spray.floor {
            particle.land_at(within(floors, floor));
        }
        (particle, Figure { frame: Frame::Nth(index), ..Figure::unplaced(picture) })
    };
    (0..count).map(particle).collect()
}

impl Particle {
    fn centre_at(&self, age: f32) -> Pos2 {
        let drag = self.spray.drag.max(LEAST_DRAG);
        let coasted = -(-drag * age).exp_m1() / drag;
        self.start.center() + self.velocity * coasted + vec2(0.0, self.spray.gravity * (age - coasted) / drag)
    }

    fn land_at(&mut self, floor: f32) {
        const STEP: f32 = 1.0 / 60.0;
        let mut ages = (1..(self.life / STEP) as u32).map(|step| step as f32 * STEP);
        let falls_through = |&age: &f32| (self.centre_at(age - STEP).y..self.centre_at(age).y).contains(&floor);
        self.landing = ages.find(falls_through).unwrap_or(f32::INFINITY);
    }
}

/// Must run after `pose_leaves`, because it multiplies the opacity that is set there.
pub(super) fn fly_particles(show: Single<&Show>, mut particles: Query<(&Particle, &mut Figure)>) {
    for (particle, mut figure) in &mut particles {
        let age = (show.elapsed() - particle.born).clamp(0.0, particle.life);
        let (flown, spent) = (age.min(particle.landing), age / particle.life);
        let growth = 1.0.lerp(particle.spray.grow, ease(EaseFunction::QuadraticOut, spent));
        figure.rect = Rect::from_center_size(particle.centre_at(flown), particle.start.size() * growth);
        figure.tilt = particle.turn + particle.spin * flown;
        figure.opacity *= (age / FADE_IN_SECONDS).min((1.0 - spent) / FADING).min(1.0);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const UPWARDS: Spray = Spray {
        count: [2.0, 12.0],
        time: [0.0; 2],
        life: [5.0; 2],
        area: [0.0; 2],
        angle: [0.0; 2],
        speed: [100.0; 2],
        gravity: 100.0,
        drag: 0.0,
        spin: 0.0,
        grow: 1.0,
        floor: Some([-20.0; 2]),
    };

    fn thrown(stakes: f32) -> Vec<(Particle, Figure)> {
        throw(UPWARDS, Picture::PROP_CHIP, Vec2::splat(10.0), stakes, 0)
    }

    #[test]
    fn higher_stakes_throw_more() {
        assert_eq!([0.0, 0.5, 1.0].map(|stakes| thrown(stakes).len()), [2, 7, 12]);
    }

    #[test]
    fn a_particle_rises_through_its_floor_and_lands_on_the_way_down() {
        let (particle, _) = &thrown(0.0)[0];
        assert!((-50.0..-47.0).contains(&particle.centre_at(1.0).y));
        assert!((1.7..1.8).contains(&particle.landing), "{}", particle.landing);
        assert!((particle.centre_at(particle.landing).y + 20.0).abs() < 2.0);
    }
}
