//! Dicegame: its set-up, its table, its score card and its high scores.

mod card;
mod closing;
mod kind;
mod pencil;
mod setup;
mod table;

use crate::app::table::{add_rival, add_setup_page, dice};
use crate::app::turns::prelude::*;
use crate::app::turns::{AtTable, register};

pub(super) fn plugin(app: &mut App) {
    register(app, &kind::DicegameKind);
    add_setup_page::<setup::Form>(app);
    dice::add_dice(app, SceneId::table(Game::Dicegame));
    add_rival(app, SceneId::table(Game::Dicegame));
    app.add_plugins(pencil::plugin);
    let pieces = (
        dice::move_dice(),
        dice::move_chips(card::total_at),
        pencil::write,
        closing::celebrate_high_score.run_if(in_state(Phase::Over)),
    );
    let systems = (
        (table::draw_table, table::draw_controls, dice::handle_drags).chain().in_set(AppSystems::Screens),
        pieces.chain().in_set(AppSystems::Pieces),
    );
    app.add_systems(Update, systems.in_set(AtTable(Game::Dicegame)));
}
