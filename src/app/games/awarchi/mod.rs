//! Awarchi and Kalah: the set-up page, the table, and the text that the player sees.

mod kind;
mod lessons;
mod setup;

use crate::app::base::prelude::*;
use crate::app::table::add_setup_page;
use crate::app::table::mancala::{Mancala, add_table};
use crate::app::turns::register;
use pips_core::rules::{Awarchi, AwarchiEvent, MancalaEvent, Pit};

pub(super) fn plugin(app: &mut App) {
    register(app, &kind::AwarchiKind);
    add_setup_page::<setup::Form>(app);
    add_table::<Awarchi>(app);
}

impl Mancala for Awarchi {
    const GAME: Game = Game::Awarchi;

    fn captured(landed: Pit) -> Vec<Pit> {
        [landed].into_iter().chain(landed.opposite()).collect()
    }

    fn highlight(happening: &Happening) -> Option<(Vec<Pit>, Colour)> {
        Some(match happening.get()? {
            AwarchiEvent::ExtraMove(seat) => (vec![Pit::home(seat)], Colour::Advice),
            AwarchiEvent::MoveLimit(seat) => (vec![Pit::home(seat)], Colour::Loss),
            AwarchiEvent::RowEmptied(seat) => (Pit::row(seat).collect(), Colour::Loss),
        })
    }

    fn outlook(happenings: &[Happening]) -> Option<Message> {
        happenings.iter().find_map(|happening| match (happening.get(), happening.get()) {
            (Some(MancalaEvent::Captured { beans, .. }), _) => Some(say!("awarchi-preview-capture", beans)),
            (_, Some(AwarchiEvent::ExtraMove(_))) => Some(say!("awarchi-preview-again")),
            (_, Some(AwarchiEvent::MoveLimit(_))) => Some(say!("awarchi-preview-limit")),
            _ => None,
        })
    }
}
