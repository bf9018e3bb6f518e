//! Animates the rival: chooses an animation from its sprite sheet, and makes it hop or slump.

use super::events::{Noticed, shown_rival};
use crate::app::turns::prelude::*;
use crate::app::turns::{PositionReset, Rival};

const FEELING_SECONDS: f32 = 2.2;
const ARRIVAL_SECONDS: f32 = 0.3;
const RUN_SECONDS: f64 = 0.8;
/// The idle animation is a blink. It plays once in this many cycles, and holds its first frame for the others.
const IDLE_RUNS: f64 = 3.0;

/// The animations in a rival's sprite sheet, in order.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Act {
    Idle,
    Thinking,
    Moving,
    Delighted,
    Dismayed,
    Dozing,
}

impl Act {
    /// `share` is the progress through the animation, from 0 to 1.
    pub(super) fn frame(self, share: f32) -> Frame {
        Frame::Share((f32::from(self as u8) + share.clamp(0.01, 0.99)) / 6.0)
    }

    /// The frame to show after the animation has looped for `seconds`.
    pub(super) fn frame_at(self, seconds: f64) -> Frame {
        let runs = seconds / RUN_SECONDS;
        self.frame(if self == Self::Idle && runs % IDLE_RUNS >= 1.0 { 0.0 } else { runs.fract() as f32 })
    }

    pub(super) fn at(noticed: Noticed) -> Self {
        match noticed {
            Noticed::OwnGain | Noticed::TheirLoss | Noticed::BadMove | Noticed::Won => Self::Delighted,
            Noticed::OwnLoss | Noticed::TheirGain | Noticed::GoodMove | Noticed::Lost => Self::Dismayed,
            Noticed::Drew => Self::Idle,
        }
    }
}

#[derive(Component, Default)]
pub(super) struct Actor {
    rival: Option<Rival>,
    /// The progress of the rival's entrance animation, from 0 to 1.
    arrival: f32,
    /// The event that the rival is reacting to, and the reaction's progress from 0 to 1.
    feeling: Option<(Noticed, f32)>,
}

pub(super) fn act(
    (mut noticed, mut resets): (MessageReader<Noticed>, MessageReader<PositionReset>),
    actor: Single<(&mut Actor, &mut Figure, &ChildOf)>,
    table: Single<(&Match, &Kind, Has<Performance>, Has<Show>)>,
    phase: Res<State<Phase>>,
    nodes: Nodes,
    clock: Res<Clock>,
) {
    let ((mut actor, mut figure, node), (table, kind, is_performing, is_showing)) = (actor.into_inner(), *table);
    let Some((seat, rival)) = shown_rival(table, kind) else { return };
    if actor.rival != Some(rival) {
        *actor = Actor { rival: Some(rival), ..default() };
    }
    actor.feeling = noticed.read().last().map(|&noticed| (noticed, 0.0)).or(actor.feeling);
    let (is_reset, is_over) = (resets.read().count() > 0, table.position().turn().is_none());
    actor.feeling.take_if(|(_, progress)| is_reset || (*progress >= 1.0 && !is_over && !is_showing));
    actor.feeling.iter_mut().for_each(|(_, progress)| clock.run(progress, FEELING_SECONDS));
    clock.run(&mut actor.arrival, ARRIVAL_SECONDS);

    let act = match actor.feeling {
        Some((noticed, _)) => Act::at(noticed),
        None if is_performing && table.actor() == Some(seat) => Act::Moving,
        None if *phase.get() == Phase::Thinking => Act::Thinking,
        None if clock.liveliness() < 1.0 && !is_performing && !clock.reduced_motion => Act::Dozing,
        None => Act::Idle,
    };
    let frame = act.frame_at(clock.idle_loop().unwrap_or(0.0));

    let felt = actor.feeling.map_or(1.0, |(_, progress)| progress);
    let stature = match act {
        Act::Delighted => 1.0 + 0.1 * hump((felt * 6.0).fract()) * (1.0 - felt),
        Act::Dismayed => 1.0 - 0.1 * hump(felt).sqrt(),
        _ => 1.0,
    };
    let scale = 1.0.lerp(stature * ease(EaseFunction::BackOut, actor.arrival), clock.motion());
    let chair = nodes.under(node).inside();
    let rect = egui::Align2::CENTER_BOTTOM.anchor_size(chair.center_bottom(), chair.size() * scale);
    // The rival is drawn behind the table's rim, which hides the bottom edge of its sprite.
    let shown_rival = Figure { frame, opacity: actor.arrival, depth: -0.5, ..Figure::new(rival.picture(), rect) };
    *figure = shown_rival.swaying(&clock);
}
