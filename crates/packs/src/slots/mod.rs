//! Every picture, sound, scene, show, font and colour that a pack can set.
//!
//! A game's card, room, table, music and ending follow from its name. Its other slots are in a file of that name.

use std::collections::BTreeMap;
use std::sync::{LazyLock, Mutex, PoisonError};

use pips_core::rules::{Game, Variant, with_games};

/// A named thing that a pack can set.
pub trait Slot: Copy + Ord + 'static {
    fn all() -> &'static [Self];

    /// The key in `pack.ron`.
    fn name(self) -> &'static str;

    /// What it is for, as the pack guide words it.
    fn purpose(self) -> &'static str;

    fn named(name: &str) -> Option<Self> {
        Self::all().iter().copied().find(|slot| slot.name() == name)
    }
}

/// Declares a constant for each slot, and lists them all in `DECLARED`.
macro_rules! slots {
    ($($Kind:ident { $($SLOT:ident $name:literal $purpose:literal,)* })*) => {
        $(impl super::$Kind {
            $(pub const $SLOT: Self = Self(&($name, $purpose));)*
        })*

        pub(super) const DECLARED: &[&dyn std::any::Any] = &[$($(&super::$Kind::$SLOT,)*)*];
    };
}

mod any;
mod shared;
mod theme;

pub use any::AnySlot;
pub use theme::{Animal, Colour, Font};

use crate::cards::Piece;

/// Declares kinds of slot, each with the functions that give a game's own.
macro_rules! kinds {
    ($($Kind:ident: $of_game:expr,)*) => {$(
        /// It holds the slot's name and purpose.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        pub struct $Kind(&'static (&'static str, &'static str));

        impl $Kind {
            /// The slots that only this game uses or, for `None`, those that belong to no one game.
            pub fn of_game(game: Option<Game>) -> Vec<Self> {
                let declared = game.map_or(shared::DECLARED, declared_by).iter();
                game.into_iter().flat_map($of_game).chain(declared.filter_map(|slot| slot.downcast_ref().copied())).collect()
            }
        }

        impl Slot for $Kind {
            fn all() -> &'static [Self] {
                static ALL: LazyLock<Vec<$Kind>> =
                    LazyLock::new(|| [None].into_iter().chain(Game::ALL.map(Some)).flat_map($Kind::of_game).collect());
                &ALL
            }

            fn name(self) -> &'static str {
                self.0.0
            }

            fn purpose(self) -> &'static str {
                self.0.1
            }
        }
    )*};
}

kinds! {
    Picture: |game| [Picture::card(game), Picture::room(game)],
    Sound: Sound::music,
    SceneId: |game| [SceneId::table(game)],
    ShowKind: |game| [ShowKind::ending(game)],
}

macro_rules! slots_of_each_game {
    ($($Game:ident $name:ident,)*) => {
        $(mod $name;)*

        fn declared_by(game: Game) -> &'static [&'static dyn std::any::Any] {
            match game { $(Game::$Game => $name::DECLARED,)* }
        }

        pub(crate) fn card_pieces(game: Game) -> Vec<Piece> {
            match game { $(Game::$Game => $name::card(),)* }
        }

        impl Picture {
            pub fn card(game: Game) -> Self {
                Self(match game {$(Game::$Game => &(
                    concat!("card_", stringify!($name)),
                    concat!(stringify!($Game), " on the launcher; 23:20, cropped to fit"),
                ),)*})
            }

            pub fn room(game: Game) -> Self {
                Self(match game {$(Game::$Game => &(
                    concat!("room_", stringify!($name)),
                    concat!("Behind ", stringify!($Game), "'s table and set-up; 16:9, cropped to fit"),
                ),)*})
            }
        }

        impl ShowKind {
            pub fn ending(game: Game) -> Self {
                Self(match game {$(Game::$Game => &(
                    concat!("ending_", stringify!($name)),
                    concat!(stringify!($Game), " is won; it plays on the table, before the winner is named"),
                ),)*})
            }
        }

        impl Sound {
            /// The game's theme, and the tune that takes over near its end.
            pub fn music(game: Game) -> [Self; 2] {
                match game {$(Game::$Game => [
                    Self(&(concat!("music_", stringify!($name)), concat!(stringify!($Game), "'s theme"))),
                    Self(&(concat!("music_", stringify!($name), "_end"), "Takes over near the end of that game")),
                ],)*}
            }
        }

        impl SceneId {
            pub fn table(game: Game) -> Self {
                Self(match game { $(Game::$Game => &(stringify!($name), concat!(stringify!($Game), "'s table")),)* })
            }
        }
    };
}
with_games!(slots_of_each_game);

impl Picture {
    /// A picture that a pack adds for its own scenes and shows. Each name is allocated once, and never freed.
    pub(crate) fn added(name: &str) -> Self {
        static ADDED: Mutex<BTreeMap<String, Picture>> = Mutex::new(BTreeMap::new());
        let allocate = || Self(Box::leak(Box::new((&*name.to_owned().leak(), "A picture that this pack adds"))));
        *ADDED.lock().unwrap_or_else(PoisonError::into_inner).entry(name.into()).or_insert_with(allocate)
    }

    pub fn card_of(variant: Variant) -> Self {
        Self::named(&format!("card_{}", variant.name())).unwrap_or(Self::card(variant.game()))
    }

    /// The picture that takes this one's place in a pack which changes that picture but not this one.
    pub(crate) fn stand_in(self) -> Option<Self> {
        let variant = self.name().strip_prefix("card_").and_then(Variant::named).filter(|variant| !variant.is_plain());
        variant.map(|variant| Self::card(variant.game())).or(self.name().starts_with("room_").then_some(Self::BACKDROP))
    }
}

impl Sound {
    pub fn is_music(self) -> bool {
        self.name().starts_with("music_")
    }
}
