//! The animals who play the computer's strategies.

use crate::app::base::prelude::*;
use pips_core::rules::RIVALS;
use pips_packs::{Animal, Slot};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Rival {
    Mouse,
    Rabbit,
    Badger,
    Fox,
    Owl,
}

#[derive(Clone, Copy)]
pub(crate) enum Fortune {
    Gain(Seat),
    Loss(Seat),
}

impl Rival {
    pub(crate) const ALL: [Self; RIVALS] = [Self::Mouse, Self::Rabbit, Self::Badger, Self::Fox, Self::Owl];

    /// The rival who plays this strategy. A strategy that is not on the ladder goes to the middle rival.
    pub(super) fn playing(game: Game, strategy: Strategy) -> Self {
        Self::ALL[game.opponents().rung(strategy).unwrap_or(RIVALS / 2)]
    }

    /// The animal that stands for a distant friend. A name always gets the same one.
    pub(crate) fn of_friend(name: &str, seat: Seat) -> Self {
        let number = if name.is_empty() { seat.index() } else { name.bytes().map(usize::from).sum() };
        Self::ALL[number % RIVALS]
    }

    /// The rival's key in the translation files and in packs.
    pub(crate) fn key(self) -> &'static str {
        Animal::all()[self as usize].name()
    }

    pub(crate) fn name(self) -> Message {
        say!("rival-name", rival = self.key())
    }

    pub(crate) fn picture(self) -> Picture {
        match self {
            Self::Mouse => Picture::RIVAL_MOUSE,
            Self::Rabbit => Picture::RIVAL_RABBIT,
            Self::Badger => Picture::RIVAL_BADGER,
            Self::Fox => Picture::RIVAL_FOX,
            Self::Owl => Picture::RIVAL_OWL,
        }
    }

    pub(crate) fn gaze(self) -> Picture {
        match self {
            Self::Mouse => Picture::RIVAL_MOUSE_GAZE,
            Self::Rabbit => Picture::RIVAL_RABBIT_GAZE,
            Self::Badger => Picture::RIVAL_BADGER_GAZE,
            Self::Fox => Picture::RIVAL_FOX_GAZE,
            Self::Owl => Picture::RIVAL_OWL_GAZE,
        }
    }
}
