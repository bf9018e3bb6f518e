//! The pack in use, which is opened again when the setting or the pack changes.

use std::path::Path;
use std::sync::Arc;

use super::language::ActiveLanguage;
use crate::app::base::ToastKind;
use crate::app::base::prelude::*;
use pips_packs::{Animal, DEFAULT_PACK, Library, Pack, Slot};

pub(super) fn plugin(app: &mut App) {
    // The loading screen uses the default pack until the settings have been read.
    let pack = app.world_mut().resource_mut::<InstalledPacks>().open(DEFAULT_PACK);
    app.insert_resource(ActivePack(Arc::new(pack)));
    app.add_systems(Update, (open_chosen_pack, rename_rivals).chain().in_set(AppSystems::LoadPack));
}

/// Systems use change detection on this resource to rebuild whatever they derive from the pack.
#[derive(Resource, Deref)]
pub(crate) struct ActivePack(Arc<Pack>);

#[derive(Resource)]
pub(crate) struct InstalledPacks {
    pub(crate) library: Library,
    /// The setting that [`ActivePack`] was opened for.
    opened: Option<String>,
}

impl InstalledPacks {
    pub(crate) fn new(data_folder: Option<&Path>) -> Self {
        Self { library: Library::new(data_folder), opened: None }
    }

    fn open(&mut self, id: &str) -> Pack {
        self.opened = Some(id.into());
        self.library.open(id)
    }

    pub(crate) fn reopen(&mut self) {
        self.opened = None;
    }
}

pub(super) fn open_chosen_pack(
    mut installed: ResMut<InstalledPacks>,
    mut pack: ResMut<ActivePack>,
    mut toasts: ResMut<Toasts>,
    preferences: Res<Preferences>,
    clock: Res<Clock>,
) {
    if preferences.are_loaded() && installed.opened.as_ref() != Some(&preferences.pack) {
        pack.0 = Arc::new(installed.open(&preferences.pack));
    }
    if pack.is_changed() {
        toasts.dismiss(ToastKind::PackProblem);
        toasts.report(pack.problems());
        clock.keep_awake();
    }
}

fn rename_rivals(pack: Res<ActivePack>, mut language: ResMut<ActiveLanguage>) {
    if pack.is_changed() || language.is_changed() {
        let renamed =
            |&rival: &Animal| Some((say!("rival-name", rival = rival.name()), pack.rival_name(rival)?.into()));
        language.bypass_change_detection().catalogue.replacements = Animal::all().iter().filter_map(renamed).collect();
    }
}
