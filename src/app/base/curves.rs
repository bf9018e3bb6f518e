//! Easing curves and repeatable jitter for animations.

use bevy::math::curve::{Curve, EaseFunction};
use rand::RngExt;

use pips_core::rules::Generator;

pub(crate) fn ease(curve: EaseFunction, progress: f32) -> f32 {
    curve.sample_clamped(progress)
}

/// Rises from 0 to 1 and falls back.
pub(crate) fn hump(progress: f32) -> f32 {
    (progress.clamp(0.0, 1.0) * std::f32::consts::PI).sin().max(0.0)
}

/// Numbers from -1 to 1 that keep things from looking lined up. The same seed always gives the same ones.
pub(crate) fn scatter<const N: usize>(seed: usize) -> [f32; N] {
    let mut generator = Generator::new(seed as u64);
    std::array::from_fn(|_| generator.random_range(-1.0..1.0))
}
