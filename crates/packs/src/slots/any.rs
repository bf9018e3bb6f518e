//! A slot of any kind, for code that treats them all alike.

use pips_core::rules::Game;

use super::{Colour, Font, Picture, SceneId, ShowKind, Slot, Sound};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum AnySlot {
    Sprite(Picture),
    Sound(Sound),
    Scene(SceneId),
    Show(ShowKind),
    Font(Font),
    Colour(Colour),
}

impl AnySlot {
    /// The slots that only this game uses or, for `None`, those that belong to no one game.
    pub fn of_game(game: Option<Game>) -> Vec<Self> {
        let mut slots = Vec::from_iter(Picture::of_game(game).into_iter().map(Self::Sprite));
        slots.extend(Sound::of_game(game).into_iter().map(Self::Sound));
        slots.extend(SceneId::of_game(game).into_iter().map(Self::Scene));
        slots.extend(ShowKind::of_game(game).into_iter().map(Self::Show));
        if game.is_none() {
            slots.extend(Font::all().iter().copied().map(Self::Font));
            slots.extend(Colour::all().iter().copied().map(Self::Colour));
        }
        slots
    }

    /// The setting of `pack.ron` that lists it.
    pub fn section(self) -> &'static str {
        self.texts()[0]
    }

    pub fn name(self) -> &'static str {
        self.texts()[1]
    }

    pub fn purpose(self) -> &'static str {
        self.texts()[2]
    }

    fn texts(self) -> [&'static str; 3] {
        match self {
            Self::Sprite(slot) => ["sprites", slot.name(), slot.purpose()],
            Self::Sound(slot) => ["sounds", slot.name(), slot.purpose()],
            Self::Scene(slot) => ["scenes", slot.name(), slot.purpose()],
            Self::Show(slot) => ["shows", slot.name(), slot.purpose()],
            Self::Font(slot) => ["fonts", slot.name(), slot.purpose()],
            Self::Colour(slot) => ["colours", slot.name(), slot.purpose()],
        }
    }
}
