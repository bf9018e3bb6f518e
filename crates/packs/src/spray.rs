//! Sprays, which are a show's particle emitters. docs/packs/scenes.md describes each setting.

use std::ops::RangeInclusive;

use super::document::Value;
use super::limits;
use super::problem::Problem;
use super::timeline_reader::{COORDINATES, TIMES};

pub(super) const SETTINGS: [&str; 11] =
    ["count", "time", "life", "area", "angle", "speed", "gravity", "drag", "spin", "grow", "floor"];

/// Each pair is a minimum and a maximum, except `area`, which is a width and a height.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Spray {
    /// The number of particles for the smallest event and for the largest, such as a small and a large pot.
    pub count: [f32; 2],
    pub time: [f32; 2],
    pub life: [f32; 2],
    pub area: [f32; 2],
    /// Degrees clockwise from straight up.
    pub angle: [f32; 2],
    pub speed: [f32; 2],
    pub gravity: f32,
    pub drag: f32,
    pub spin: f32,
    pub grow: f32,
    pub floor: Option<[f32; 2]>,
}

impl Spray {
    pub(super) fn read(value: Value, problems: &mut Vec<Problem>) -> Result<Self, Problem> {
        let fields = value.fields(&SETTINGS, problems)?;
        let mut number = |name, range| fields.read(name, problems, |value| value.number(range));
        let gravity = number("gravity", COORDINATES).unwrap_or(0.0);
        let drag = number("drag", 0.0..=100.0).unwrap_or(0.0);
        let spin = number("spin", 0.0..=3600.0).unwrap_or(0.0);
        let grow = number("grow", 0.0..=10.0).unwrap_or(1.0);
        let mut span = |name, range: RangeInclusive<f32>| fields.read(name, problems, |value| value.one_or_two(range));
        Ok(Self {
            count: span("count", 0.0..=limits::PARTICLES as f32).unwrap_or([10.0; 2]),
            time: span("time", TIMES).unwrap_or_default(),
            life: span("life", 0.1..=limits::SHOW_SECONDS).unwrap_or([1.0; 2]),
            area: span("area", 0.0..=limits::COORDINATE).unwrap_or_default(),
            angle: span("angle", -360.0..=360.0).unwrap_or([0.0, 360.0]),
            speed: span("speed", 0.0..=limits::COORDINATE).unwrap_or([200.0; 2]),
            floor: span("floor", COORDINATES),
            gravity,
            drag,
            spin,
            grow,
        })
    }
}
