//! The store as a resource, with the command line's choices laid over its settings.

use std::path::PathBuf;

use super::prelude::*;
use super::turns::Phase;
use crate::launch::Launch;
use crate::store::{Achievement, Notice, Settings, Speed, Store};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, poll.in_set(Beat::Sense).after(super::pace::tick));
    app.add_systems(Last, flush.run_if(on_message::<AppExit>));
}

#[derive(Resource, Deref, DerefMut)]
pub(super) struct Storage {
    #[deref]
    store: Store,
    flags: Flags,
    in_force: Settings,
}

/// Flags hold for one run and are not remembered. Changing a setting in the game lifts its flag.
struct Flags {
    muted: Option<bool>,
    speed: Option<Speed>,
    pack: Option<String>,
}

impl Storage {
    /// Also gives the data folder, where there is one.
    pub(super) fn open(launch: &Launch) -> (Self, Option<PathBuf>) {
        #[cfg(target_family = "wasm")]
        let (store, folder) = (Store::in_browser(), None);
        #[cfg(not(target_family = "wasm"))]
        let (store, folder) = match launch.data_dir.clone().map_or_else(crate::store::default_folder, Ok) {
            Ok(folder) => (Store::in_folder(folder.clone()), Some(folder)),
            Err(why) => (Store::in_memory(Some(why)), None),
        };
        let flags = Flags { muted: launch.mute.then_some(true), speed: launch.speed, pack: launch.pack.clone() };
        let mut storage = Self { store, flags, in_force: Settings::default() };
        storage.refresh();
        (storage, folder)
    }

    pub(super) fn settings(&self) -> &Settings {
        &self.in_force
    }

    pub(super) fn change(&mut self, edit: impl FnOnce(&mut Settings)) {
        fn keep_unless_changed<T: PartialEq + Clone>(flag: &mut Option<T>, edited: &mut T, remembered: &T) {
            match flag {
                Some(flagged) if flagged == edited => edited.clone_from(remembered),
                _ => *flag = None,
            }
        }
        let mut edited = self.in_force.clone();
        edit(&mut edited);
        let remembered = self.store.settings();
        keep_unless_changed(&mut self.flags.muted, &mut edited.muted, &remembered.muted);
        keep_unless_changed(&mut self.flags.speed, &mut edited.speed, &remembered.speed);
        keep_unless_changed(&mut self.flags.pack, &mut edited.pack, &remembered.pack);
        self.store.set_settings(edited);
        self.refresh();
    }

    fn refresh(&mut self) {
        let remembered = self.store.settings();
        self.in_force = Settings {
            muted: self.flags.muted.unwrap_or(remembered.muted),
            speed: self.flags.speed.unwrap_or(remembered.speed),
            pack: self.flags.pack.as_ref().unwrap_or(&remembered.pack).clone(),
            ..remembered.clone()
        };
    }
}

fn poll(
    mut storage: ResMut<Storage>,
    (mut toasts, mut sounds): (ResMut<Toasts>, ResMut<Sounds>),
    (pace, phase): (Res<Pace>, Option<Res<State<Phase>>>),
    mut earned: Local<Vec<Achievement>>,
) {
    let was_loaded = storage.is_loaded();
    if storage.is_busy() {
        pace.stir();
    }
    for notice in storage.poll() {
        match notice {
            Notice::Problem(text) => toasts.warn(text),
            Notice::Earned(achievement) => earned.push(achievement),
        }
    }
    if !was_loaded {
        storage.refresh();
    }
    // The store knows the result before the table has shown it.
    if phase.is_none_or(|phase| *phase.get() != Phase::Animating) {
        for achievement in earned.drain(..) {
            toasts.award(format!("{}: {}", achievement.title(), achievement.description()));
            sounds.play(Sound::Achievement);
        }
    }
}

fn flush(mut storage: ResMut<Storage>) {
    storage.flush();
}
