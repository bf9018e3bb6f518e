//! What the player has chosen, and what a new player starts with.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::RangeInclusive;

use super::games::Stored;
use pips_core::rules::{self, Game, with_games};
use pips_words::Message;

macro_rules! settings {
    ($($Game:ident $game:ident,)*) => {
        /// Each game's last options are in a field named after the game.
        #[derive(Clone, Debug, PartialEq)]
        pub struct Settings {
            /// From 0 to 1.
            pub effects_volume: f32,
            /// From 0 to 1.
            pub music_volume: f32,
            pub muted: bool,
            pub speed: Speed,
            pub reduced_motion: bool,
            /// Whether a phone or a pad vibrates.
            pub vibration: bool,
            /// Whether computer opponents make remarks.
            pub remarks: bool,
            /// Whether a mistake against a computer is explained, and offered back.
            pub coach: bool,
            /// Within [`Self::INTERFACE_SIZES`].
            pub interface_size: f32,
            pub fullscreen: bool,
            pub names: [String; 3],
            pub pack: String,
            /// A language's code, or empty for the system's.
            pub language: String,
            /// The address of the server for new invitations, or empty.
            pub server: String,
            /// The name of each rebound action, with the name of its key.
            pub keys: BTreeMap<String, String>,
            pub lessons_offered: BTreeSet<Game>,
            $(pub $game: <rules::$Game as Stored>::Options,)*
        }

        impl Default for Settings {
            fn default() -> Self {
                Self {
                    effects_volume: 0.8,
                    music_volume: 0.5,
                    muted: false,
                    speed: Speed::default(),
                    reduced_motion: false,
                    vibration: true,
                    remarks: true,
                    coach: false,
                    interface_size: 1.0,
                    fullscreen: false,
                    names: Default::default(),
                    pack: "parlour".into(),
                    language: String::new(),
                    server: String::new(),
                    keys: BTreeMap::new(),
                    lessons_offered: BTreeSet::new(),
                    $($game: Default::default(),)*
                }
            }
        }

        impl Settings {
            /// The loaded settings, with whatever was changed here while they were loading.
            pub(super) fn laid_over(self, loaded: Self) -> Self {
                changed_or_loaded!(
                    self, loaded: effects_volume music_volume muted speed reduced_motion interface_size fullscreen remarks coach vibration names pack language server keys lessons_offered $($game)*
                )
            }
        }
    };
}

macro_rules! changed_or_loaded {
    ($changed:ident, $loaded:ident: $($field:ident)*) => {{
        let default = Settings::default();
        Settings { $($field: if $changed.$field == default.$field { $loaded.$field } else { $changed.$field }),* }
    }};
}

with_games!(settings);

impl Settings {
    pub const INTERFACE_SIZES: RangeInclusive<f32> = 0.8..=1.4;
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Speed {
    #[default]
    Normal,
    Fast,
    Instant,
}

impl Speed {
    pub const ALL: [Self; 3] = [Self::Normal, Self::Fast, Self::Instant];

    /// The name on the command line and in files.
    pub fn name(self) -> &'static str {
        match self {
            Self::Normal => "normal",
            Self::Fast => "fast",
            Self::Instant => "instant",
        }
    }

    pub fn named(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|speed| speed.name().eq_ignore_ascii_case(name))
    }

    /// The name on screen.
    pub fn title(self) -> Message {
        pips_words::message(&format!("speed-name-{}", self.name()), &[])
    }
}
