//! The animation cue and the message for each `Happening` in Party Skunk.

use crate::app::table::dice::PotThresholds;
use crate::app::turns::prelude::*;
use pips_core::rules::{DiceEvent, Party, PartyEvent, Registered};

pub(super) const STAKES: PotThresholds = PotThresholds { heartbeat_from: 24, big_bank: 45 };

pub(super) fn cue(happening: &Happening, step: &Step, names: &Names) -> Cue {
    match (happening.get(), happening.get()) {
        (Some(DiceEvent::Rolled(roll)), _) => {
            let [first, second] = roll.faces();
            Cue::timed("rolled").at("die_1").news(say!("party-rolled", first, second))
        }
        (Some(DiceEvent::Banked { pot, .. }), _) => Cue::timed("sat").news(say!("party-sat", pot)),
        (_, Some(PartyEvent::ThrownAgain)) => Cue::timed("thrown_again").news(say!("party-thrown-again")),
        (_, Some(PartyEvent::Skunked { is_double: true, .. })) => {
            Cue::timed("sprayed_twice").at("skunk").news(say!("party-double-skunked"))
        }
        (_, Some(PartyEvent::Skunked { pot, .. })) => {
            Cue::timed("sprayed").at("skunk").news(say!("party-skunked", pot))
        }
        (_, Some(PartyEvent::RoundBegan(round))) => Cue::timed("stood_up").news(say!("party-round-began", round)),
        _ => STAKES.cue(happening, step, names),
    }
}

/// A roll is the move of everyone who stands, and a review names the one whom it cost most.
pub(super) fn describe(step: &Step, names: &Names) -> Message {
    let Some(game) = Party::of(&step.before) else { return Message::default() };
    let (name, pot, others) = (names.of(step.seat), game.pot(), game.standing().count() - 1);
    match step.played.roll().map(|roll| roll.to_string()) {
        None => say!("party-review-sat", name, pot),
        Some(roll) if pot == 0 => say!("party-review-first-roll", roll),
        Some(roll) => say!("party-review-stayed", name, others, roll),
    }
}
