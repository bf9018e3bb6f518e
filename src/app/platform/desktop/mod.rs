//! Desktop-only parts: the window's size and icon, file dialogs, the clipboard, and waking on pad input.

mod clipboard;
mod files;
mod fonts;
mod frame;
mod pad_waker;
mod signals;
mod start;

pub(crate) use files::take_dropped_files;
pub(super) use frame::FitToScreen;
pub(super) use start::{explain_failed_start, give_back_large_allocations, require_language};

use bevy::winit::{EventLoopProxyWrapper, WinitUserEvent};

use crate::app::base::prelude::*;
use crate::app::distant::DistantGames;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((signals::plugin, crate::app::audio::manage_device)).insert_resource(fonts::system_fonts());
    app.add_systems(Startup, (pad_waker::listen, wake_for_friends));
    let read = (
        frame::fit_to_screen,
        files::offer_drops,
        files::pick_pack,
        files::pick_backup,
        files::pick_files,
        files::pick_games,
        take_dropped_files,
    );
    app.add_systems(Update, read.chain().in_set(AppSystems::ReadPlatform));
    let write =
        (frame::follow_fullscreen_setting, frame::set_icon, clipboard::serve, files::save_file, files::open_folder);
    app.add_systems(Update, write.chain().in_set(AppSystems::WritePlatform));
}

fn wake_for_friends(mut games: ResMut<DistantGames>, event_loop: Res<EventLoopProxyWrapper>) {
    let event_loop = (*event_loop).clone();
    games.on_news(move |_| event_loop.send_event(WinitUserEvent::WakeUp).unwrap_or_default());
}
