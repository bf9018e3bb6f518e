//! The cues and messages for a roll, for a growing pot, and for banking the pot.

use crate::app::turns::prelude::*;
use pips_core::rules::DiceEvent;

/// What counts as a large pot in a game.
pub(crate) struct PotThresholds {
    /// The smallest pot at which the heartbeat sound plays.
    pub(crate) heartbeat_from: u32,
    /// The smallest banked pot that triggers a show.
    pub(crate) big_bank: u32,
}

impl PotThresholds {
    /// From 0 to 1: how much a pot puts at stake.
    pub(crate) fn stakes(&self, pot: u32) -> f32 {
        egui::remap_clamp(pot as f32, self.heartbeat_from as f32 / 2.0..=self.big_bank as f32, 0.0..=1.0)
    }

    /// The cue for a happening that all dice games have. Any other happening gets an empty cue, which takes no time.
    pub(crate) fn cue(&self, happening: &Happening, step: &Step, names: &Names) -> Cue {
        let who = names.who(step.seat);
        let Some(event) = happening.get() else { return Cue::default() };
        match event {
            DiceEvent::Rolled(roll) => {
                let [first, second] = roll.faces();
                Cue::timed("rolled").at("die_1").news(say!("dice-rolled", who, first, second))
            }
            DiceEvent::PotGrew { pot } => {
                let timing = if pot >= self.heartbeat_from { "pot_at_risk" } else { "pot_grew" };
                Cue::timed(timing).at("pot").risen(pot / 4).news(say!("dice-in-pot", pot))
            }
            DiceEvent::Banked { pot: 0, .. } => Cue::timed("passed").news(say!("dice-passed", who)),
            DiceEvent::Banked { pot, .. } => {
                let is_big = pot >= self.big_bank && step.after.turn().is_some();
                let show = || {
                    Show::new(ShowKind::BIG_BANK, say!("show-big-bank", pot), say!("show-big-bank-caption", who))
                        .with_stakes(pot, self.big_bank * 2)
                };
                Cue::timed("banked").at("pot").news(say!("dice-banked", who, pot)).then(is_big.then(show))
            }
        }
    }
}

/// The caption of a show in which a pot is lost.
pub(crate) fn lost_pot(who: &Message, pot: u32) -> Message {
    match pot {
        0 => say!("dice-lost-turn", who),
        _ => say!("dice-lost-pot", who, pot),
    }
}

pub(crate) fn describe(step: &Step, names: &Names) -> Message {
    let who = names.who(step.seat);
    match step.played.roll() {
        Some(roll) => say!("review-rolled", who, roll = roll.to_string()),
        None if step.played == Move::SKIP => say!("friend-resigns", who),
        None => say!("review-passed", who, pot = step.before.pot()),
    }
}
