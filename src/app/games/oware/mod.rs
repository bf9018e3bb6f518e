//! Oware: the set-up page, the table, and the notes that explain a rule when it first applies.

mod cues;
mod kind;
mod lessons;
mod notes;
mod setup;

use crate::app::base::prelude::*;
use crate::app::table::add_setup_page;
use crate::app::table::mancala::{Mancala, add_table};
use crate::app::turns::{AtTable, register};
use pips_core::rules::{Oware, OwareEvent, Pit};

pub(super) fn plugin(app: &mut App) {
    register(app, &kind::OwareKind);
    add_setup_page::<setup::Form>(app);
    add_table::<Oware>(app);
    app.add_systems(Update, notes::explain_new_rules.in_set(AppSystems::Teach).in_set(AtTable(Game::Oware)));
}

impl Mancala for Oware {
    const GAME: Game = Game::Oware;

    fn captured(landed: Pit) -> Vec<Pit> {
        vec![landed]
    }

    fn highlight(happening: &Happening) -> Option<(Vec<Pit>, Colour)> {
        match happening.get()? {
            OwareEvent::Majority(seat) => Some((vec![Pit::home(seat)], Colour::Advice)),
            OwareEvent::GrandSlam(seat) | OwareEvent::MustFeed(seat) => {
                Some((Pit::row(seat.other()).collect(), Colour::Loss))
            }
            OwareEvent::Starved(seat) => Some((Pit::row(seat).collect(), Colour::Loss)),
            OwareEvent::Recurred | OwareEvent::Stalled => None,
        }
    }

    fn outlook(happenings: &[Happening]) -> Option<Message> {
        let chain = cues::chain(happenings);
        if !chain.is_empty() {
            let beans: u8 = chain.iter().map(|&(_, beans)| beans).sum();
            return Some(say!("oware-preview-capture", holes = chain.len(), beans));
        }
        let is_slam = happenings.iter().any(|happening| matches!(happening.get(), Some(OwareEvent::GrandSlam(_))));
        is_slam.then(|| say!("oware-preview-grand-slam"))
    }
}
