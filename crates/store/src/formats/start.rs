//! A game's options and starting position, as they are written down.

use serde::{Deserialize, Serialize};

use crate::games::Stored;
use pips_core::rules::{self, Position, RuleError, with_games};

macro_rules! start_of_any_game {
    ($($Game:ident $name:ident,)*) => {
        #[derive(Serialize, Deserialize)]
        pub(super) enum Start {
            $($Game(<rules::$Game as Stored>::Start),)*
        }

        impl Start {
            pub(super) fn of(position: &Position) -> Self {
                match position {
                    $(Position::$Game(game) => Self::$Game(game.to_start()),)*
                }
            }

            pub(super) fn position(self) -> Result<Position, RuleError> {
                match self {
                    $(Self::$Game(start) => Stored::from_start(start).map(Position::$Game),)*
                }
            }
        }
    };
}
with_games!(start_of_any_game);
