//! Keyboard, mouse, touch and pad, as one stream of presses.

mod actions;
mod devices;
mod presses;
mod repeats;

pub(crate) use actions::{Action, BINDINGS, key_title};
pub(crate) use presses::{Device, Input, TouchField};

use crate::app::base::prelude::*;

pub(crate) fn plugin(app: &mut App) {
    app.init_resource::<Input>();
    let read = (devices::read_pointer, devices::read_keyboard, devices::read_pads, presses::offer_next_press);
    app.add_systems(Update, read.chain().in_set(AppSystems::ReadInput));
}
