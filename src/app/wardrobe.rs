//! The pack in use: swapped when the setting changes, and read again when one of its files does.

use std::path::Path;
use std::sync::Arc;

use bevy::tasks::futures::check_ready;
use bevy::tasks::{IoTaskPool, Task};

use super::prelude::*;
use crate::packs::{DEFAULT_PACK, Pack, Problem, Shelf};

/// Less than a resting app sleeps, so that it looks each time it wakes.
const WATCH_SECONDS: f64 = 0.4;

pub(super) fn plugin(app: &mut App) {
    // The loading screen wears it until the settings have been read.
    let pack = app.world_mut().resource_mut::<Wardrobe>().open(DEFAULT_PACK);
    app.insert_resource(Worn(Arc::new(pack)));
    app.add_systems(Update, (watch_files, wear_chosen_pack).chain().in_set(Beat::Lay).in_set(Dressing));
}

/// Whatever is built from [`Worn`] is rebuilt after this set, when it changes.
#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
pub(super) struct Dressing;

#[derive(Resource, Deref)]
pub(super) struct Worn(pub(super) Arc<Pack>);

#[derive(Resource)]
pub(super) struct Wardrobe {
    pub(super) shelf: Shelf,
    /// The setting that [`Worn`] was opened for.
    opened: Option<String>,
    stamp: Option<u64>,
    watching: Option<Task<u64>>,
    watched_at: f64,
}

impl Wardrobe {
    pub(super) fn new(data_dir: Option<&Path>) -> Self {
        Self { shelf: Shelf::new(data_dir), opened: None, stamp: None, watching: None, watched_at: 0.0 }
    }

    fn open(&mut self, id: &str) -> Pack {
        let pack = self.shelf.open(id);
        (self.opened, self.stamp, self.watching) = (Some(id.into()), Some(pack.stamp()), None);
        pack
    }

    pub(super) fn reopen(&mut self) {
        self.opened = None;
    }
}

impl Toasts {
    /// Names the first problem, and counts the rest.
    pub(super) fn report(&mut self, problems: &[Problem]) {
        match problems {
            [] => {}
            [only] => self.warn(only.to_string()),
            [first, rest @ ..] => self.warn(format!("{first} The command `pack check` lists {} more.", rest.len())),
        }
    }
}

fn watch_files(mut wardrobe: ResMut<Wardrobe>, worn: Res<Worn>, pace: Res<Pace>) {
    if let Some(stamp) = wardrobe.watching.as_mut().and_then(check_ready) {
        wardrobe.watching = None;
        if wardrobe.stamp.replace(stamp).is_some_and(|before| before != stamp) {
            wardrobe.reopen();
        }
    }
    if cfg!(not(target_family = "wasm")) && wardrobe.watching.is_none() && pace.now > wardrobe.watched_at {
        let pack = Arc::clone(&worn);
        wardrobe.watching = Some(IoTaskPool::get().spawn(async move { pack.stamp() }));
        wardrobe.watched_at = pace.now + WATCH_SECONDS;
    }
}

fn wear_chosen_pack(
    mut wardrobe: ResMut<Wardrobe>,
    mut worn: ResMut<Worn>,
    mut toasts: ResMut<Toasts>,
    storage: Res<Storage>,
    pace: Res<Pace>,
) {
    let chosen = &storage.settings().pack;
    if storage.is_loaded() && wardrobe.opened.as_ref() != Some(chosen) {
        worn.0 = Arc::new(wardrobe.open(chosen));
    }
    if worn.is_changed() {
        toasts.report(worn.problems());
        pace.stir();
    }
}
