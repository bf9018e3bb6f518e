//! Awarchi and Kalah: the set-up page, the table, and the text that the player sees.

mod kind;
mod setup;

use crate::app::base::prelude::*;
use crate::app::table::add_setup_page;
use crate::app::table::mancala::{Mancala, add_table};
use crate::app::turns::register;
use pips_core::rules::{Awarchi, Pit};

pub(super) fn plugin(app: &mut App) {
    register(app, &kind::AwarchiKind);
    add_setup_page::<setup::Form>(app);
    add_table::<Awarchi>(app);
}

impl Mancala for Awarchi {
    const GAME: Game = Game::Awarchi;
    const SCENE: SceneId = SceneId::Awarchi;

    fn captured(landed: Pit) -> Vec<Pit> {
        [landed].into_iter().chain(landed.opposite()).collect()
    }

    fn outlook(happenings: &[Happening]) -> Option<String> {
        happenings.iter().find_map(|happening| match *happening {
            Happening::Captured { beans, .. } => Some(say!("awarchi-preview-capture", beans)),
            Happening::ExtraMove(_) => Some(say!("awarchi-preview-again")),
            Happening::MoveLimit(_) => Some(say!("awarchi-preview-limit")),
            _ => None,
        })
    }
}
