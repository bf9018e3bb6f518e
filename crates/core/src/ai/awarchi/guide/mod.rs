//! The guide: a small neural network that estimates a board's value, and the size of a null-window search from it.
//!
//! The solver uses it for move ordering, where a bad estimate only costs time. The skill levels use it to pick moves.

mod features;
pub(super) mod training;

use std::sync::LazyLock;

use wide::{i16x8, i32x4};

use super::board::Board;
use super::sowing::{Sower, Step};
use crate::rules::HouseRules;

/// Estimates are fixed-point, with this many units to a bean, or to a doubling of the nodes searched.
pub(super) const UNIT: i32 = 256;
/// The search sizes were learnt with an endgame table of this many beans.
pub(super) const TRAINED_ENDGAME: usize = 13;
/// How far a guessed value is likely to be out, in beans.
const DOUBT: f32 = 1.5;

const WIDTH: usize = 32;
/// A file holds a vector of weights for each feature, then the output weights for the value and for the size.
const VALUE: usize = features::LINES;
const SIZE: usize = VALUE + 1;
const FEATURE_SCALE: i32 = 16;
const OUTPUT_SCALE: i32 = 64;

/// Risks are tabulated for this many steps to a bean.
const RISK_STEPS: i32 = 4;
const RISKS: usize = 256;

type LayerVector = [i16x8; WIDTH / 8];

pub(super) struct Guide {
    lines: Box<[LayerVector; SIZE + 1]>,
    /// Minus the base-2 logarithm of the chance to reach the goal, indexed by how far the estimated value is above the
    /// goal.
    risks: [i32; RISKS],
}

/// The guide's estimates for a move, in a null-window test for some goal.
#[derive(Clone, Copy)]
pub(super) struct Guess {
    /// The logarithm of the nodes that its test will take.
    pub(super) size: i32,
    /// The logarithm of its chance to reach the goal divided by its nodes. The solver tries the highest first.
    pub(super) promise: i32,
}

impl Guide {
    /// The guide for these rules. Mixed house rules use the guide of whichever game they are closer to.
    pub(super) fn of(rules: HouseRules) -> &'static Self {
        static AWARCHI: LazyLock<Guide> =
            LazyLock::new(|| Guide::read(include_bytes!("../../tables/awarchi-guide.bin")));
        static KALAH: LazyLock<Guide> = LazyLock::new(|| Guide::read(include_bytes!("../../tables/kalah-guide.bin")));
        if rules.are_nearer_kalah() { &KALAH } else { &AWARCHI }
    }

    fn read(bytes: &[u8; (SIZE + 1) * WIDTH]) -> Self {
        let mut lines = vec![LayerVector::default(); SIZE + 1];
        for (weight, &byte) in bytemuck::cast_slice_mut::<_, i16>(&mut lines).iter_mut().zip(bytes) {
            *weight = byte.cast_signed().into();
        }
        let risk = |step: usize| {
            let slack = (step as f32 + 0.5 - RISKS as f32 / 2.0) / RISK_STEPS as f32;
            (-chance(slack).log2() * UNIT as f32) as i32
        };
        Self { lines: lines.try_into().expect("the lines were counted"), risks: std::array::from_fn(risk) }
    }

    /// The move's value in [`UNIT`]s, by minimax over `depth` more sowings with the network at the leaves.
    pub(super) fn estimate(&self, sower: Sower, step: &Step, depth: u8) -> i32 {
        let Step { board, .. } = *step;
        let onward = match depth.checked_sub(1) {
            None if board.beans() > 0 => {
                Some(self.output(self.sum(features::of_board(board), LayerVector::default()), VALUE))
            }
            None => None,
            Some(less) => board.near.filled().map(|hole| self.estimate(sower, &sower.play(board, hole), less)).max(),
        };
        in_units(step).value(onward.unwrap_or(0))
    }

    #[inline(always)]
    pub(super) fn guess(&self, step: &Step, goal: i32) -> Guess {
        let (value, size) = self.value_and_size(step.board, step.onward_goal(goal));
        let slack = in_units(step).value(value) - goal * UNIT + UNIT / 2;
        let risk = (slack.div_euclid(UNIT / RISK_STEPS) + RISKS as i32 / 2).clamp(0, RISKS as i32 - 1);
        Guess { size, promise: -size - self.risks[risk as usize] }
    }

    #[inline(always)]
    fn value_and_size(&self, board: Board, goal: i32) -> (i32, i32) {
        let seen = self.sum(features::of_board(board), LayerVector::default());
        let value = self.output(seen, VALUE);
        (value, self.output(self.sum(features::of_goal(board, goal, value.div_euclid(UNIT / 2)), seen), SIZE))
    }

    #[inline(always)]
    fn sum<const COUNT: usize>(
        &self,
        features: [usize; COUNT],
        [mut a, mut b, mut c, mut d]: LayerVector,
    ) -> LayerVector {
        // Unrolled by hand, so that it is fast in the dev profile too.
        let mut index = 0;
        while index < COUNT {
            let line = &self.lines[features[index]];
            (a, b, c, d) = (a + line[0], b + line[1], c + line[2], d + line[3]);
            index += 1;
        }
        [a, b, c, d]
    }

    #[inline(always)]
    fn output(&self, sums: LayerVector, line: usize) -> i32 {
        let part = |index: usize| -> i32x4 { sums[index].max(i16x8::ZERO).dot(self.lines[line][index]) };
        (part(0) + part(1) + part(2) + part(3)).reduce_add() / (FEATURE_SCALE * OUTPUT_SCALE / UNIT)
    }
}

#[inline(always)]
fn in_units(step: &Step) -> Step {
    Step { gain: step.gain * UNIT, ..*step }
}

/// The chance that a move reaches its goal, if its estimated value is `slack` beans above what it needs.
fn chance(slack: f32) -> f32 {
    1.0 / (1.0 + (-slack / DOUBT).exp())
}
