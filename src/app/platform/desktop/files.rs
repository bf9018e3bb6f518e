//! Packs, their files, games and exports on the disk: chosen in the system's file dialog, or dropped on the window.

use std::path::{Path, PathBuf};

use bevy::ecs::system::NonSendMarker;
use bevy::tasks::futures::check_ready;
use bevy::tasks::{IoTaskPool, Task};
use bevy::window::RawHandleWrapper;
use rfd::{AsyncFileDialog, FileHandle};
use winit::raw_window_handle::RawWindowHandle;

use crate::app::base::SaveFile;
use crate::app::base::prelude::*;
use crate::app::pack::ActiveLanguage;
use crate::app::screens::{Importer, OpenFolder, PickBackup, PickFiles, PickGames, PickPack, SupportsFileDrop};
use pips_packs::Library;
use pips_packs::backup::{self, Backup};
use pips_packs::workshop::read_files;
use pips_words::reason;

/// A file dialog, while it is open.
#[derive(Default)]
pub(super) struct Dialog(Option<Task<Vec<PathBuf>>>);

impl Dialog {
    fn open<F: Future<Output = Option<FileHandle>> + Send + 'static>(
        &mut self,
        show: impl FnOnce(AsyncFileDialog) -> F,
    ) {
        self.open_for_many(|dialog| {
            let choice = show(dialog);
            async { choice.await.map(|file| vec![file]) }
        });
    }

    fn open_for_many<F: Future<Output = Option<Vec<FileHandle>>> + Send + 'static>(
        &mut self,
        show: impl FnOnce(AsyncFileDialog) -> F,
    ) {
        if self.0.is_none() {
            let choice = show(AsyncFileDialog::new());
            let paths = async { choice.await.into_iter().flatten().map(|file| file.path().to_owned()).collect() };
            self.0 = Some(IoTaskPool::get().spawn(paths));
        }
    }

    /// The paths, in the frame in which the player has chosen them.
    fn choice(&mut self) -> Vec<PathBuf> {
        self.0.as_mut().and_then(check_ready).inspect(|_| self.0 = None).unwrap_or_default()
    }
}

fn install(importer: &mut Importer, path: &Path) {
    importer.use_pack(importer.installed.library.install(path));
}

fn import(importer: &mut Importer, path: &Path) {
    let backup = Backup::read_file(path).and_then(|bytes| Backup::read(&bytes));
    importer.import(&path.file_name().unwrap_or_default().to_string_lossy(), backup, Library::add_copy);
}

fn open_games(importer: &mut Importer, path: &Path) {
    match pips_store::read_text_bytes(path) {
        Ok(bytes) => importer.open_games(bytes),
        Err(error) => importer.toasts.warn(say!("study-not-opened", why = reason(&error))),
    }
}

/// winit reports no dropped files on Wayland, so the game does not suggest dropping there.
pub(super) fn offer_drops(
    window: Single<&RawHandleWrapper, Added<RawHandleWrapper>>,
    mut takes_drops: ResMut<SupportsFileDrop>,
) {
    takes_drops.0 = !matches!(window.get_window_handle(), RawWindowHandle::Wayland(_));
}

pub(crate) fn take_dropped_files(mut drops: MessageReader<FileDragAndDrop>, mut importer: Importer) {
    for drop in drops.read() {
        if let FileDragAndDrop::DroppedFile { path_buf: path, .. } = drop {
            let is_backup = path.is_file() && Backup::read_file(path).is_ok_and(|bytes| backup::is_backup(&bytes));
            match is_backup {
                true => import(&mut importer, path),
                false if importer.takes_as_games(&path.to_string_lossy()) => open_games(&mut importer, path),
                false if importer.is_in_workshop() => importer.offer_files(read_files(path)),
                false => install(&mut importer, path),
            }
        }
    }
}

pub(super) fn pick_pack(
    mut requests: MessageReader<PickPack>,
    mut importer: Importer,
    mut dialog: Local<Dialog>,
    (language, _main_thread): (Res<ActiveLanguage>, NonSendMarker),
) {
    if requests.read().count() > 0 {
        // No system's dialog offers files and folders at once, so a folder is chosen by its pack.ron.
        let (title, filter) = (language.say(&say!("pack-dialog-title")), language.say(&say!("pack-dialog-filter")));
        dialog.open(|dialog| dialog.set_title(title).add_filter(filter, &["zip", "ron"]).pick_file());
    }
    dialog.choice().into_iter().for_each(|path| install(&mut importer, &path));
}

pub(super) fn pick_files(
    mut requests: MessageReader<PickFiles>,
    mut importer: Importer,
    mut dialog: Local<Dialog>,
    _main_thread: NonSendMarker,
) {
    if requests.read().count() > 0 {
        dialog.open_for_many(AsyncFileDialog::pick_files);
    }
    dialog.choice().into_iter().for_each(|path| importer.offer_files(read_files(&path)));
}

pub(super) fn pick_games(
    mut requests: MessageReader<PickGames>,
    mut importer: Importer,
    mut dialog: Local<Dialog>,
    _main_thread: NonSendMarker,
) {
    if requests.read().count() > 0 {
        dialog.open(|dialog| dialog.add_filter("OGN, PGN", &["ogn", "pgn", "txt"]).pick_file());
    }
    dialog.choice().into_iter().for_each(|path| open_games(&mut importer, &path));
}

pub(super) fn open_folder(mut requests: MessageReader<OpenFolder>, mut toasts: ResMut<Toasts>) {
    for OpenFolder(folder) in requests.read() {
        // The path is shown either way, since a system with no file manager may not report that.
        open::that_detached(folder).ok();
        toasts.note(say!("packs-folder-is", folder = folder.display().to_string()));
    }
}

pub(super) fn pick_backup(
    mut requests: MessageReader<PickBackup>,
    mut importer: Importer,
    mut dialog: Local<Dialog>,
    (language, _main_thread): (Res<ActiveLanguage>, NonSendMarker),
) {
    if requests.read().count() > 0 {
        dialog.open(|dialog| dialog.add_filter(language.say(&say!("data-dialog-filter")), &["zip"]).pick_file());
    }
    dialog.choice().into_iter().for_each(|path| import(&mut importer, &path));
}

pub(super) fn save_file(
    mut requests: ResMut<Messages<SaveFile>>,
    mut toasts: ResMut<Toasts>,
    (mut dialog, mut contents): (Local<Dialog>, Local<Vec<u8>>),
    _main_thread: NonSendMarker,
) {
    for SaveFile { name, bytes } in requests.drain() {
        *contents = bytes;
        dialog.open(|dialog| dialog.set_file_name(name).save_file());
    }
    for path in dialog.choice() {
        match pips_store::write_whole(&path, &std::mem::take(&mut *contents)) {
            Ok(()) => toasts.note(say!("file-saved", name = path.display().to_string())),
            Err(error) => {
                let why = join([path.display().to_string().into(), reason(&error)], ": ");
                toasts.warn(say!("file-not-saved", why));
            }
        }
    }
}
