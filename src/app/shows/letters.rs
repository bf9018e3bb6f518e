//! Spawns a show's text as one node per letter, and builds the path for anything that hops along the letters.

use std::f32::consts::TAU;
use std::sync::Arc;

use super::keys::Keyed;
use super::nodes::Builder;
use super::player::Show;
use crate::app::base::prelude::*;
use pips_packs::{ShowNode, Words};

/// The longest delay from the first letter to the last, in seconds, so that a long name is complete before the show
/// ends.
const LONGEST_STAGGER: f32 = 1.0;
/// An outline is this many copies of a letter, round about it.
const EDGE_COPIES: u8 = 10;

/// Takes a node from the top of one letter to the next.
#[derive(Component, Clone, Default)]
pub(super) struct Hops {
    /// The time at which the node is on the first letter.
    pub(super) start: f32,
    seconds_each: f32,
    tops: Vec<Vec2>,
}

impl Hops {
    pub(super) fn place_at(&self, time: f32) -> Vec2 {
        let Some(last) = self.tops.len().checked_sub(1) else { return Vec2::ZERO };
        let hopped = ((time - self.start) / self.seconds_each.max(f32::EPSILON)).clamp(0.0, last as f32);
        let (from, to) = (self.tops[hopped as usize], self.tops[(hopped as usize + 1).min(last)]);
        let share = hopped.fract();
        egui::lerp(from..=to, share) - vec2(0.0, (to - from).length() * 2.4 * share * (1.0 - share))
    }
}

impl Builder<'_, '_> {
    pub(super) fn add_letters(&mut self, node: &ShowNode, words: &Words, show: &Show, parent: Entity) -> Hops {
        let letters = self.set(node, show).map(|line| line.letters).unwrap_or_default();
        let keys = if words.stagger.is_some() { Arc::clone(&node.keys) } else { default() };
        let stagger = words.stagger.unwrap_or(0.0).min(LONGEST_STAGGER / (letters.len().max(2) - 1) as f32);
        let mut spawn = |(index, &(at, _)): (usize, &(Vec2, Sprite))| {
            let keyed = Keyed { delay: index as f32 * stagger, ..Keyed::new(Arc::clone(&keys), at) };
            self.commands.spawn((keyed, ChildOf(parent))).id()
        };
        let entities: Vec<Entity> = letters.iter().enumerate().map(&mut spawn).collect();
        let top = |(at, sprite): &(Vec2, Sprite)| *at - vec2(0.0, sprite.custom_size.unwrap_or_default().y / 2.0);
        let tops = letters.iter().map(top).collect();
        // What hops along a title keeps its path, even if a picture's own lettering has replaced the letters.
        let letters =
            if words.is_title() && !self.timelines.by_kind[&show.kind].has_title { Vec::new() } else { letters };
        // Every outline lies under every letter.
        if let Some(edge) = words.edge {
            let width = 1.5 + self.placing(node).text * 0.045;
            for (&entity, (_, sprite)) in entities.iter().zip(&letters) {
                for copy in 0..EDGE_COPIES {
                    let shift = Vec2::angled(TAU * f32::from(copy) / f32::from(EDGE_COPIES)) + vec2(0.0, 0.3);
                    self.add_sprite(sprite.clone(), self.look[edge].to_opaque(), shift * width, entity);
                }
            }
        }
        for (entity, (_, sprite)) in entities.into_iter().zip(letters) {
            self.add_sprite(sprite, self.look[words.colour], Vec2::ZERO, entity);
        }
        Hops { start: 0.0, seconds_each: stagger, tops }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_hop_touches_each_letter_in_turn_and_is_in_the_air_between() {
        let hops = Hops { start: 1.0, seconds_each: 0.5, tops: vec![vec2(0.0, 9.0), vec2(50.0, 9.0), vec2(90.0, 9.0)] };
        let places =
            [0.0, 1.0, 1.25, 1.5, 2.0, f32::INFINITY].map(|time| <[f32; 2]>::from(hops.place_at(time).round()));
        assert_eq!(places, [[0.0, 9.0], [0.0, 9.0], [25.0, -21.0], [50.0, 9.0], [90.0, 9.0], [90.0, 9.0]]);
    }
}
