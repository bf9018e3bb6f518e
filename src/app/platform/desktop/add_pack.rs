//! Installing a pack from the disk: by the system's file dialog, or by dropping it on the window.

use std::path::{Path, PathBuf};

use bevy::ecs::system::{NonSendMarker, SystemParam};
use bevy::tasks::futures::check_ready;
use bevy::tasks::{IoTaskPool, Task};
use bevy::window::RawHandleWrapper;
use winit::raw_window_handle::RawWindowHandle;

use crate::app::base::prelude::*;
use crate::app::pack::InstalledPacks;
use crate::app::screens::{PickPack, TakesDrops};

#[derive(SystemParam)]
pub(crate) struct Installer<'w> {
    installed: ResMut<'w, InstalledPacks>,
    preferences: ResMut<'w, Preferences>,
    toasts: ResMut<'w, Toasts>,
}

impl Installer<'_> {
    fn install(&mut self, path: &Path) {
        match self.installed.library.install(path) {
            Ok(id) => {
                self.toasts.note(say!("pack-installed", id));
                self.preferences.pack = id;
                self.installed.reopen();
            }
            Err(why) => self.toasts.warn(why),
        }
    }
}

/// winit hears of no drops on Wayland.
pub(super) fn offer_drops(
    window: Single<&RawHandleWrapper, Added<RawHandleWrapper>>,
    mut takes_drops: ResMut<TakesDrops>,
) {
    takes_drops.0 = !matches!(window.get_window_handle(), RawWindowHandle::Wayland(_));
}

pub(crate) fn take_dropped_packs(mut drops: MessageReader<FileDragAndDrop>, mut installer: Installer) {
    for drop in drops.read() {
        if let FileDragAndDrop::DroppedFile { path_buf, .. } = drop {
            installer.install(path_buf);
        }
    }
}

pub(super) fn pick_pack(
    mut requests: MessageReader<PickPack>,
    mut installer: Installer,
    mut picking: Local<Option<Task<Option<PathBuf>>>>,
    _main_thread: NonSendMarker,
) {
    if requests.read().count() > 0 && picking.is_none() {
        // No system's dialog offers files and folders at once, so a folder is chosen by its pack.ron.
        let dialog = rfd::AsyncFileDialog::new().set_title(say!("pack-dialog-title"));
        let choice = dialog.add_filter(say!("pack-dialog-filter"), &["zip", "ron"]).pick_file();
        *picking = Some(IoTaskPool::get().spawn(async { choice.await.map(|file| file.path().to_owned()) }));
    }
    if let Some(choice) = picking.as_mut().and_then(check_ready) {
        *picking = None;
        choice.into_iter().for_each(|path| installer.install(&path));
    }
}
