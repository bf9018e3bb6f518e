//! The settings in effect: the saved ones, overridden by the command line's flags.

use bevy::prelude::*;

use crate::launch::Launch;
use pips_store::{Settings, Speed};

/// Whatever is changed here is stored at the end of the frame.
#[derive(Resource, Deref, DerefMut)]
pub(crate) struct Preferences {
    #[deref]
    in_force: Settings,
    flags: Flags,
    loaded: bool,
}

/// Flags last for one run and are not saved. Changing a setting in the game cancels its flag.
struct Flags {
    muted: Option<bool>,
    speed: Option<Speed>,
    pack: Option<String>,
    language: Option<String>,
}

impl Preferences {
    pub(super) fn new(launch: &Launch) -> Self {
        let Launch { mute, speed, pack, language, .. } = launch;
        let flags =
            Flags { muted: mute.then_some(true), speed: *speed, pack: pack.clone(), language: language.clone() };
        Self { in_force: flags.laid_over(&Settings::default()), flags, loaded: false }
    }

    /// Until the saved settings have loaded, these are the defaults.
    pub(crate) fn are_loaded(&self) -> bool {
        self.loaded
    }

    pub(crate) fn load(&mut self, remembered: &Settings) {
        (self.in_force, self.loaded) = (self.flags.laid_over(remembered), true);
    }

    /// The settings to save: the current ones, except that a flagged setting keeps its value from `remembered`.
    pub(super) fn without_flags(&mut self, remembered: &Settings) -> Settings {
        fn keep_unless_changed<T: PartialEq + Clone>(flag: &mut Option<T>, edited: &mut T, remembered: &T) {
            match flag {
                Some(flagged) if flagged == edited => edited.clone_from(remembered),
                _ => *flag = None,
            }
        }
        let mut edited = self.in_force.clone();
        keep_unless_changed(&mut self.flags.muted, &mut edited.muted, &remembered.muted);
        keep_unless_changed(&mut self.flags.speed, &mut edited.speed, &remembered.speed);
        keep_unless_changed(&mut self.flags.pack, &mut edited.pack, &remembered.pack);
        keep_unless_changed(&mut self.flags.language, &mut edited.language, &remembered.language);
        edited
    }
}

impl Flags {
    fn laid_over(&self, remembered: &Settings) -> Settings {
        Settings {
            muted: self.muted.unwrap_or(remembered.muted),
            speed: self.speed.unwrap_or(remembered.speed),
            pack: self.pack.as_ref().unwrap_or(&remembered.pack).clone(),
            language: self.language.as_ref().unwrap_or(&remembered.language).clone(),
            ..remembered.clone()
        }
    }
}
