//! What the player has chosen, and what a new player starts with.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::RangeInclusive;

use crate::rules::{Game, HouseRules, Strategy};

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Settings {
    /// From 0 to 1.
    pub(crate) effects_volume: f32,
    /// From 0 to 1.
    pub(crate) music_volume: f32,
    pub(crate) muted: bool,
    pub(crate) speed: Speed,
    pub(crate) reduced_motion: bool,
    /// Within [`Self::INTERFACE_SIZES`].
    pub(crate) interface_size: f32,
    pub(crate) fullscreen: bool,
    pub(crate) names: [String; 3],
    pub(crate) pack: String,
    /// The name of each rebound action, with the name of its key.
    pub(crate) keys: BTreeMap<String, String>,
    pub(crate) lessons_offered: BTreeSet<Game>,
    pub(crate) skunk: SkunkOptions,
    pub(crate) dicegame: DicegameOptions,
    pub(crate) euclid: EuclidOptions,
    pub(crate) awarchi: AwarchiOptions,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Speed {
    #[default]
    Normal,
    Fast,
    Instant,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Seating {
    ComputerFirst,
    #[default]
    ComputerSecond,
    TwoPeople,
}

/// Where Euclid's piles come from.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Deal {
    /// They are dealt, and the player then chooses who starts.
    #[default]
    Choose,
    Random,
    Typed,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct SkunkOptions {
    pub(crate) seating: Seating,
    pub(crate) skill: Strategy,
    pub(crate) target: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct DicegameOptions {
    /// From 1 to 3.
    pub(crate) people: usize,
    pub(crate) skill: Strategy,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct EuclidOptions {
    /// 1 or 2.
    pub(crate) people: usize,
    pub(crate) skill: Strategy,
    pub(crate) deal: Deal,
    pub(crate) piles: [u16; 2],
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct AwarchiOptions {
    /// `None` is a person.
    pub(crate) seats: [Option<Strategy>; 2],
    pub(crate) beans: u8,
    pub(crate) rules: HouseRules,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            effects_volume: 0.8,
            music_volume: 0.5,
            muted: false,
            speed: Speed::default(),
            reduced_motion: false,
            interface_size: 1.0,
            fullscreen: false,
            names: Default::default(),
            pack: "parlour".into(),
            keys: BTreeMap::new(),
            lessons_offered: BTreeSet::new(),
            skunk: SkunkOptions { seating: Seating::default(), skill: Strategy::Average, target: 200 },
            dicegame: DicegameOptions { people: 1, skill: Strategy::Classic },
            euclid: EuclidOptions { people: 1, skill: Strategy::Average, deal: Deal::default(), piles: [34, 21] },
            awarchi: AwarchiOptions { seats: [None, Some(Strategy::Level(4))], beans: 4, rules: HouseRules::AWARCHI },
        }
    }
}

impl Settings {
    pub(crate) const INTERFACE_SIZES: RangeInclusive<f32> = 0.8..=1.4;

    /// The loaded settings, with whatever was changed here while they were loading.
    pub(super) fn laid_over(self, loaded: Self) -> Self {
        let default = Self::default();
        macro_rules! changed_or_loaded {
            ($($field:ident)*) => {
                Self { $($field: if self.$field == default.$field { loaded.$field } else { self.$field }),* }
            };
        }
        changed_or_loaded!(
            effects_volume music_volume muted speed reduced_motion interface_size fullscreen names pack keys
            lessons_offered skunk dicegame euclid awarchi
        )
    }
}
