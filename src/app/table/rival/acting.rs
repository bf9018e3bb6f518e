//! Animates the rival: chooses an animation from its sprite sheet, and makes it watch, lean, hop or slump.

use super::events::{Noticed, Swing, shown_rival};
use super::paw::Paw;
use crate::app::pack::Pictures;
use crate::app::table::tension::Tension;
use crate::app::turns::prelude::*;
use crate::app::turns::{PositionReset, Rival};
use crate::app::ui::Egui;

/// How long the weakest and the strongest reaction last.
const FEELING_SECONDS: [f32; 2] = [0.6, 2.6];
/// The swing in winning chances that a rival reacts to at all, and the one that gets its strongest reaction.
const SWINGS: [f32; 2] = [0.03, 0.2];
/// A gaze sheet has two runs of this many frames, from left to right.
const GAZES: usize = 5;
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
    feeling: Option<Feeling>,
    /// Where it looks: from -1 at the left to 1 at the right.
    gaze: f32,
}

#[derive(Clone, Copy)]
struct Feeling {
    act: Act,
    /// Both go from 0 to 1.
    strength: f32,
    progress: f32,
}

impl Actor {
    fn notice(&mut self, noticed: Noticed) {
        let strength = if matches!(noticed, Noticed::Won | Noticed::Lost) { 1.0 } else { 0.5 };
        self.feeling = Some(Feeling { act: Act::at(noticed), strength, progress: 0.0 });
    }

    /// A swing sets the strength of the reaction that has just begun, or begins one if it is large enough.
    fn feel(&mut self, &Swing(swing): &Swing) {
        let (act, strength) =
            (if swing > 0.0 { Act::Delighted } else { Act::Dismayed }, (swing.abs() / SWINGS[1]).min(1.0));
        match self.feeling.as_mut().filter(|feeling| feeling.progress < 0.2) {
            Some(feeling) => feeling.strength = strength,
            None if swing.abs() >= SWINGS[0] => self.feeling = Some(Feeling { act, strength, progress: 0.0 }),
            None => {}
        }
    }
}

impl Feeling {
    /// The rival's size, as a factor: it hops for joy, and shrinks in dismay.
    fn stature(self) -> f32 {
        let depth = 0.02 + 0.1 * self.strength;
        match self.act {
            Act::Delighted => {
                1.0 + depth * hump((self.progress * (2.0 + 5.0 * self.strength)).fract()) * (1.0 - self.progress)
            }
            Act::Dismayed => 1.0 - depth * hump(self.progress).sqrt(),
            _ => 1.0,
        }
    }
}

pub(super) fn feel(
    (mut noticed, mut swings): (MessageReader<Noticed>, MessageReader<Swing>),
    mut resets: MessageReader<PositionReset>,
    mut actor: Single<&mut Actor>,
    table: Single<(&Match, &Kind, Has<Show>)>,
    clock: Res<Clock>,
) {
    let (table, kind, is_showing) = *table;
    let rival = shown_rival(table, kind).map(|(_, rival)| rival);
    if actor.rival != rival {
        **actor = Actor { rival, ..default() };
    }
    noticed.read().for_each(|&noticed| actor.notice(noticed));
    swings.read().for_each(|swing| actor.feel(swing));
    let (is_reset, is_over) = (resets.read().count() > 0, table.position().turn().is_none());
    actor.feeling.take_if(|feeling| is_reset || (feeling.progress >= 1.0 && !is_over && !is_showing));
    if let Some(feeling) = &mut actor.feeling {
        clock.run(&mut feeling.progress, FEELING_SECONDS[0].lerp(FEELING_SECONDS[1], feeling.strength));
    }
    clock.run(&mut actor.arrival, ARRIVAL_SECONDS);
}

pub(super) fn act(
    actor: Single<(&mut Actor, &mut Figure, &ChildOf)>,
    (table, paw): (Single<(&Match, &Kind)>, Single<&Paw>),
    (phase, tension): (Res<State<Phase>>, Res<Tension>),
    (pack, pictures): (Res<ActivePack>, Res<Pictures>),
    (context, scene): (Res<Egui>, Res<CurrentScene>),
    (nodes, clock): (Nodes, Res<Clock>),
) {
    let ((mut actor, mut figure, node), (table, kind)) = (actor.into_inner(), *table);
    let (Some((seat, rival)), place) = (shown_rival(table, kind), nodes.under(node)) else { return };
    let watched = paw.action.or(context.pointer_hover_pos().filter(|_| clock.liveliness() > 0.0));
    let gaze = watched
        .map_or(0.0, |at| ((at.x - place.rect.center().x) / (1.4 * place.rect.width()).max(1.0)).clamp(-1.0, 1.0));
    clock.approach(&mut actor.gaze, gaze * clock.motion(), 0.15);

    let is_moving = paw.presence > 0.0 || (table.is_performing() && table.actor() == Some(seat));
    let act = match actor.feeling {
        Some(feeling) => feeling.act,
        None if is_moving => Act::Moving,
        None if *phase.get() == Phase::Thinking => Act::Thinking,
        None if clock.liveliness() < 1.0 && *phase.get() != Phase::Animating && !clock.reduced_motion => Act::Dozing,
        None => Act::Idle,
    };
    let has_gaze = pack.is_up_to_date_with(rival.gaze(), rival.picture()) && pictures.is_ready(rival.gaze());
    let gaze = ((actor.gaze + 1.0) / 2.0 * (GAZES - 1) as f32).round() as usize;
    pictures.preload(rival.picture());
    let (picture, frame) = match act {
        Act::Moving if has_gaze => (rival.gaze(), Frame::Nth(gaze + if paw.presence > 0.0 { GAZES } else { 0 })),
        Act::Idle if has_gaze && (gaze != GAZES / 2 || paw.action.is_some()) => (rival.gaze(), Frame::Nth(gaze)),
        _ => (rival.picture(), act.frame_at(clock.idle_loop().unwrap_or(0.0))),
    };

    // Beside the tutor's panel there may be less room above the table.
    let headroom = scene.inset.map_or(f32::INFINITY, |(_, room)| (place.rect.bottom() - room.top()).max(0.0));
    let (side, leaning) = (place.rect.size().min_elem().min(headroom), 1.0 + 0.07 * tension.level);
    let stature = actor.feeling.map_or(1.0, Feeling::stature) * leaning * ease(EaseFunction::BackOut, actor.arrival);
    let foot = place.inside().center_bottom() + vec2(0.05 * actor.gaze, leaning - 1.0) * side * clock.motion();
    let rect = egui::Align2::CENTER_BOTTOM.anchor_size(foot, Vec2::splat(side * 1.0.lerp(stature, clock.motion())));
    // The rival is drawn behind the table's rim, which hides the bottom edge of its sprite.
    let (tilt, opacity) = (0.03 * actor.gaze, actor.arrival);
    *figure = Figure { frame, tilt, opacity, depth: -0.5, ..Figure::new(picture, rect) }.swaying(&clock);
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_reaction_is_as_strong_as_the_swing_in_winning_chances() {
        let felt = |swing| {
            let mut actor = Actor::default();
            actor.feel(&Swing(swing));
            actor.feeling.map(|feeling| (feeling.act == Act::Delighted, feeling.strength))
        };
        assert_eq!(
            [0.01, 0.05, -0.1, 0.6].map(felt),
            [None, Some((true, 0.25)), Some((false, 0.5)), Some((true, 1.0))]
        );
    }
}
