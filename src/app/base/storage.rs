//! The store as Bevy resources: one for saving games, and one for reading the records of finished games.

use std::path::PathBuf;

use bevy::prelude::*;

use super::clock::Clock;
use super::notices::Toasts;
use super::preferences::Preferences;
use super::schedule::AppSystems;
use crate::launch::Launch;
use pips_store::{Exported, Notice, Records, Store};
use pips_words::Message;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<FinishedGames>().init_resource::<Earned>().add_message::<ExportReady>();
    app.add_systems(Update, (poll, load_preferences).chain().in_set(AppSystems::ReadStorage));
    app.add_systems(Update, store_preferences.in_set(AppSystems::WriteStorage).run_if(resource_changed::<Preferences>));
}

/// The store: the games in progress, and access to the disk or the browser's database.
#[derive(Resource, Deref, DerefMut)]
pub(crate) struct Storage(Store);

/// Where the player's data is, if it has a folder.
#[derive(Resource)]
pub(crate) struct DataFolder(pub(crate) Option<PathBuf>);

/// Results, statistics, high scores and achievements.
#[derive(Resource, Default, Deref)]
pub(crate) struct FinishedGames(Records);

/// The title and the description of each achievement or medal that the player has yet to be told of.
#[derive(Resource, Default, Deref, DerefMut)]
pub(crate) struct Earned(Vec<[Message; 2]>);

/// Answers [`Store::export`].
#[derive(Message)]
pub(crate) struct ExportReady(pub(crate) Result<Exported, Message>);

/// Where the player's data is, or why it has no folder.
#[cfg(not(target_family = "wasm"))]
pub(crate) fn data_folder(launch: &Launch) -> Result<PathBuf, Message> {
    launch.data_dir.clone().map_or_else(pips_store::default_folder, Ok)
}

#[cfg(target_family = "wasm")]
pub(crate) fn data_folder(_: &Launch) -> Result<PathBuf, Message> {
    Err(Message::default())
}

impl Storage {
    #[cfg(not(target_family = "wasm"))]
    pub(super) fn open(launch: &Launch) -> Self {
        Self(data_folder(launch).map_or_else(|why| Store::in_memory(Some(why)), Store::in_folder))
    }

    #[cfg(target_family = "wasm")]
    pub(super) fn open(_: &Launch) -> Self {
        Self(Store::in_browser())
    }
}

/// Flushes on drop, because every exit drops the world, but macOS's Cmd+Q runs no last frame.
impl Drop for Storage {
    fn drop(&mut self) {
        self.0.flush();
    }
}

fn poll(
    mut storage: ResMut<Storage>,
    mut finished: ResMut<FinishedGames>,
    mut earned: ResMut<Earned>,
    mut toasts: ResMut<Toasts>,
    mut exports: MessageWriter<ExportReady>,
    clock: Res<Clock>,
) {
    let was_busy = storage.is_busy();
    for notice in storage.poll() {
        match notice {
            Notice::Problem(text) => toasts.warn(text),
            Notice::Earned(achievement) => earned.push([achievement.title(), achievement.description()]),
            Notice::Exported(files) => drop(exports.write(ExportReady(files))),
            Notice::Imported(imported) => toasts.note(pips_packs::backup::describe(&imported)),
        }
    }
    if was_busy {
        finished.0.clone_from(storage.records());
        clock.keep_awake();
    }
}

fn load_preferences(storage: Res<Storage>, mut preferences: ResMut<Preferences>) {
    if storage.is_loaded() && !preferences.are_loaded() {
        preferences.load(storage.settings());
    }
}

fn store_preferences(mut preferences: ResMut<Preferences>, mut storage: ResMut<Storage>) {
    let settings = preferences.bypass_change_detection().without_flags(storage.settings());
    storage.set_settings(settings);
}
