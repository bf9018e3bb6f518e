//! Exporting all of a player's data as one file, and importing such a file.

use crate::app::base::SaveFile;
use bevy::ecs::system::SystemParam;

use super::workshop::OfferedFiles;
use crate::app::base::prelude::*;
use crate::app::base::{ExportReady, add_menu};
use crate::app::distant::DistantGames;
use crate::app::pack::{InstalledLanguages, InstalledPacks};
use crate::app::tutor::OpenStudy;
use crate::app::ui::{Button, Drawing, Interface, TextStyle};
use pips_packs::Library;
use pips_packs::backup::{self, Backup};
use pips_packs::workshop::NamedFile;

pub(super) fn plugin(app: &mut App) {
    app.add_message::<PickBackup>();
    add_menu(app, Menu::Data, draw_data);
    app.add_systems(Update, (zip_export, tell_of_unfinished_import).chain().in_set(AppSystems::Export));
    app.add_systems(Update, draw_import_progress.in_set(AppSystems::Progress));
    app.add_systems(OnExit(Menu::UnfinishedImport), |mut storage: ResMut<Storage>| storage.forget_unfinished_import());
}

/// Asks the platform to open a file dialog, for choosing a backup to import.
#[derive(Message)]
pub(crate) struct PickBackup;

fn draw_data(
    mut interface: Interface,
    mut nav: Nav,
    mut storage: ResMut<Storage>,
    mut picks: MessageWriter<PickBackup>,
    distant: Res<DistantGames>,
    mut with_seats: Local<bool>,
) {
    let closed = interface.menu().dialog(&say!("data-title"), 620.0, |gui| {
        gui.paragraph(&say!("data-note"), TextStyle::BODY);
        if cfg!(target_family = "wasm") {
            gui.paragraph(&say!("data-note-browser"), TextStyle::SMALL);
        }
        if distant.listed().iter().any(|game| game.has_joined()) {
            gui.switch("seats", &say!("data-with-seats"), &mut with_seats);
            gui.paragraph(&say!("data-with-seats-note"), TextStyle::SMALL);
        }
        gui.gap(4.0);
        match gui.buttons([Button::primary("export", say!("data-export")), Button::new("import", say!("data-import"))])
        {
            Some("export") => storage.export(std::mem::take(&mut *with_seats)),
            Some(_) => drop(picks.write(PickBackup)),
            None => {}
        }
    });
    if closed {
        nav.back();
    }
}

fn zip_export(
    mut ready: ResMut<Messages<ExportReady>>,
    mut files: MessageWriter<SaveFile>,
    mut toasts: ResMut<Toasts>,
    (packs, languages): (Res<InstalledPacks>, Res<InstalledLanguages>),
) {
    for ExportReady(exported) in ready.drain() {
        match exported.and_then(|exported| backup::write(exported, &packs.library, &languages.library)) {
            Ok(written) => {
                written.left_out.into_iter().for_each(|why| toasts.warn(why));
                files.write(SaveFile { name: backup::file_name(), bytes: written.zip });
            }
            Err(why) => toasts.warn(say!("data-not-exported", why)),
        }
    }
}

fn draw_import_progress(drawing: Drawing, storage: Res<Storage>) {
    if let Some(share) = storage.import_progress() {
        drawing
            .on_top("import")
            .progress_note(&say!("data-importing", share = pips_words::percentage(share.into(), 0)), Some(share));
    }
}

fn tell_of_unfinished_import(mut nav: Nav, storage: Res<Storage>, screen: Res<State<Screen>>) {
    if storage.has_unfinished_import() && *screen.get() != Screen::Loading && nav.menu() == Menu::None {
        nav.open(Menu::UnfinishedImport);
    }
}

/// The resources that importing a file can change.
#[derive(SystemParam)]
pub(crate) struct Importer<'w> {
    pub(crate) installed: ResMut<'w, InstalledPacks>,
    pub(crate) languages: ResMut<'w, InstalledLanguages>,
    pub(crate) preferences: ResMut<'w, Preferences>,
    pub(crate) toasts: ResMut<'w, Toasts>,
    storage: ResMut<'w, Storage>,
    nav: Nav<'w>,
    files: ResMut<'w, OfferedFiles>,
    studies: MessageWriter<'w, OpenStudy>,
}

impl Importer<'_> {
    /// See [`Backup::merge_into`] for `add_pack`.
    pub(crate) fn import(
        &mut self,
        name: &str,
        backup: Result<Backup, Message>,
        add_pack: impl FnMut(&mut Library, &str, Vec<u8>) -> Result<String, Message>,
    ) {
        let backup = match backup {
            Ok(backup) => backup,
            Err(why) => return self.toasts.warn(say!("data-not-imported", name, why)),
        };
        // Leave the table first, because the backup may hold a newer save of the game in progress.
        self.nav.go(Screen::Launcher);
        for why in
            backup.merge_into(&mut self.storage, (&mut self.installed.library, &self.languages.library), add_pack)
        {
            self.toasts.warn(why);
        }
        self.preferences.load(self.storage.settings());
    }

    /// Whether a file with this name is taken for one of games.
    pub(crate) fn takes_as_games(&self, name: &str) -> bool {
        let has_ending = |ending| name.to_lowercase().ends_with(ending);
        has_ending(".ogn") || has_ending(".pgn") || (self.nav.menu() == Menu::Studies && !has_ending(".zip"))
    }

    pub(crate) fn open_games(&mut self, bytes: Vec<u8>) {
        self.studies.write(OpenStudy::Text(bytes));
    }

    /// Whether a file that the player drops is meant for a slot.
    pub(crate) fn is_in_workshop(&self) -> bool {
        matches!(self.nav.menu(), Menu::Workshop | Menu::WorkshopSlot)
    }

    /// Hands the workshop files for a slot, or shows why they could not be read.
    pub(crate) fn offer_files(&mut self, files: Result<Vec<NamedFile>, Message>) {
        match files {
            Ok(files) => self.files.arriving.extend(files),
            Err(why) => self.toasts.warn(why),
        }
    }

    /// Switches to a pack that has just been added, or shows why it could not be added.
    pub(crate) fn use_pack(&mut self, added: Result<String, Message>) {
        match added {
            Ok(id) => {
                self.toasts.note(say!("pack-installed", id));
                self.preferences.pack = id;
                self.installed.reopen();
            }
            Err(why) => self.toasts.warn(why),
        }
    }
}
