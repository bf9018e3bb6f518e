//! A rival's portrait, for the screens other than the table.

use super::acting::Act;
use crate::app::turns::Rival;
use crate::app::turns::prelude::*;
use pips_online::Reaction;

pub(crate) struct Portrait {
    pub(crate) picture: Picture,
    pub(crate) frame: Frame,
}

impl Portrait {
    /// The portrait of the opponent on this rung of a game's ladder.
    pub(crate) fn on_ladder(kind: Kind, rung: usize, is_pleased: bool, clock: &Clock) -> Self {
        match kind.own_face(rung) {
            Some(picture) => Self { picture, frame: Frame::Looping },
            None => Self::of_animal(rung, is_pleased, clock),
        }
    }

    /// The animal's sprite for an online player's reaction, `seconds` after the reaction began.
    pub(crate) fn reacting(reaction: Reaction, seconds: f64) -> (Picture, Frame) {
        let (rival, act) = match reaction {
            Reaction::Hello => (Rival::Mouse, Act::Moving),
            Reaction::WellPlayed => (Rival::Rabbit, Act::Delighted),
            Reaction::Thinking => (Rival::Owl, Act::Thinking),
            Reaction::Ouch => (Rival::Badger, Act::Dismayed),
            Reaction::Thanks => (Rival::Fox, Act::Delighted),
        };
        (rival.picture(), act.frame_at(seconds))
    }

    pub(crate) fn of_animal(rung: usize, is_pleased: bool, clock: &Clock) -> Self {
        let (rival, act) = (Rival::ALL[rung], if is_pleased { Act::Delighted } else { Act::Idle });
        // Each rung has its own time offset, so that a row of portraits does not blink in unison.
        let seconds = clock.idle_loop().map(|seconds| seconds + rung as f64 * 0.9);
        Self { picture: rival.picture(), frame: act.frame_at(seconds.unwrap_or(0.0)) }
    }
}
