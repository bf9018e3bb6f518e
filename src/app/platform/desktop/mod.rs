//! What only a desktop has: a window to size and adorn, a file dialog, a clipboard, pads that can wake the game.

mod add_pack;
mod clipboard;
mod frame;
mod pad_waker;
mod start;

pub(crate) use add_pack::take_dropped_packs;
pub(super) use frame::FitToScreen;
pub(super) use start::{explain_failed_start, give_back_large_allocations};

use crate::app::base::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Startup, pad_waker::listen);
    let read = (frame::fit_to_screen, add_pack::offer_drops, add_pack::pick_pack, take_dropped_packs);
    app.add_systems(Update, read.chain().in_set(AppSystems::ReadPlatform));
    let write = (frame::follow_fullscreen_setting, frame::set_icon, clipboard::serve);
    app.add_systems(Update, write.chain().in_set(AppSystems::WritePlatform));
}
