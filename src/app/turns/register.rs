//! The registry of games, through which shared code reaches each one.

use std::collections::BTreeMap;

use super::kind::WholeGame;
use crate::app::turns::prelude::*;
use pips_words::message;

/// Every game, in the order of the launcher.
#[derive(Resource, Default)]
pub(crate) struct Games(BTreeMap<Game, Kind>);

/// A game's entry in the registry. The match entity has its game's entry as a component.
#[derive(Component, Clone, Copy, Deref)]
pub(crate) struct Kind(pub(crate) &'static dyn WholeGame);

/// The systems that run while this game is on the table.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct AtTable(pub(crate) Game);

impl Kind {
    /// The original's author, machine and year.
    pub(crate) fn credit(self) -> Message {
        message(&format!("{}-credit", self.game().name()), &[])
    }

    /// Describes how the rival at this place on the ladder plays, as a hint on how to beat it.
    pub(crate) fn style(self, rung: usize) -> Message {
        message(&format!("{}-style", self.game().name()), &[("rung", &rung)])
    }

    /// The name and the strength of the rival at this place on the game's ladder.
    pub(crate) fn rival_at(self, rung: usize) -> Message {
        self.opponent_with_strength(self.game().opponents().rival(rung), false)
    }
}

impl Games {
    pub(crate) fn all(&self) -> impl Iterator<Item = Kind> {
        self.0.values().copied()
    }

    /// Panics if the game is not registered. A test checks that all are.
    pub(crate) fn get(&self, game: Game) -> Kind {
        self.0[&game]
    }
}

pub(crate) fn register(app: &mut App, kind: &'static dyn WholeGame) {
    let game = kind.game();
    let is_on_table = move |tables: Query<&Match>| tables.iter().any(|table| table.game() == game);
    app.configure_sets(Update, AtTable(game).run_if(is_on_table));
    // Two games are never on the table together, so their systems need no order.
    for other in Game::ALL.into_iter().filter(|&other| other != game) {
        app.configure_sets(Update, AtTable(game).ambiguous_with(AtTable(other)));
    }
    app.world_mut().resource_mut::<Games>().0.insert(game, Kind(kind));
}
