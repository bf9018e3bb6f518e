//! What the dice games share: the dice, the hand that throws them, the Roll and Pass buttons, the pot, and their messages.

mod chips;
mod hand;
mod pieces;
mod pot;
mod sprites;
mod throw;
mod words;

pub(crate) use chips::move_chips;
pub(crate) use hand::handle_drags;
#[cfg(not(target_family = "wasm"))]
pub(crate) use pieces::matches_game_state;
pub(crate) use pieces::{add_dice, move_dice, push_dice};
pub(crate) use pot::{controls, float_bank, pot_note};
pub(crate) use sprites::faces;
pub(crate) use words::{PotThresholds, describe, lost_pot};

use crate::app::base::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<hand::Hand>().init_resource::<pieces::LatestThrow>();
}
