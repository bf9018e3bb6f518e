//! The bottom layer of the app: states, system order, the clock, background jobs, settings and storage.

mod canvas;
mod clipboard;
mod clock;
mod curves;
mod job;
mod notices;
mod preferences;
pub(crate) mod prelude;
mod schedule;
mod split;
mod states;
mod storage;

use bevy::prelude::*;

pub(crate) use clipboard::{AskForClipboard, CopyText, Pasted, SaveFile};
pub(crate) use job::{job_lanes, task_requests};
pub(crate) use notices::ToastKind;
pub(crate) use schedule::run_on_one_thread;
pub(crate) use states::{OpenMenus, add_menu, add_screen};
pub(crate) use storage::{DataFolder, Earned, ExportReady, data_folder};

use crate::launch::Launch;

pub(crate) fn add_to(app: &mut App, launch: &Launch) {
    app.insert_resource(preferences::Preferences::new(launch)).insert_resource(storage::Storage::open(launch));
    app.insert_resource(DataFolder(data_folder(launch).ok()));
    app.add_plugins((schedule::plugin, states::plugin, clock::plugin, canvas::plugin));
    app.add_plugins((notices::plugin, clipboard::plugin, storage::plugin));
}
