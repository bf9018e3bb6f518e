//! What the dice games share: the dice, the Roll and Pass buttons, the pot, and their messages.

mod chips;
mod pieces;
mod pot;
mod words;

pub(crate) use chips::move_chips;
#[cfg(not(target_family = "wasm"))]
pub(crate) use pieces::matches_game_state;
pub(crate) use pieces::{add_dice, faces, throw_dice};
pub(crate) use pot::{controls, float_bank, pot_note};
pub(crate) use words::{PotThresholds, describe, lost_pot};
