//! Party Skunk: a whole room plays one pair of dice, and one person at the screen is the host.

mod characters;
mod controls;
mod cues;
mod flow;
mod kind;
mod lesson;
mod names;
mod phones;
mod players;
mod podium;
mod real_dice;
mod results;
mod score_card;
mod setup;
mod stage;
mod table;

use crate::app::table::{add_setup_page, dice};
use crate::app::turns::prelude::*;
use crate::app::turns::{AtTable, register};

pub(super) fn plugin(app: &mut App) {
    register(app, &kind::PartyKind);
    dice::add_dice(app, SceneId::table(Game::Party));
    add_setup_page::<setup::Form>(app);
    app.add_plugins((characters::plugin, names::plugin, phones::plugin, players::plugin, score_card::plugin));
    let systems = (
        (
            flow::prepare,
            flow::start_afresh,
            table::name_seats,
            flow::advance,
            phones::serve,
            table::draw_table,
            controls::draw_controls,
        )
            .chain()
            .in_set(AppSystems::Screens),
        (dice::move_dice(), characters::pose_guests, characters::pose_skunk, characters::move_clouds)
            .chain()
            .in_set(AppSystems::Pieces),
    );
    app.add_systems(Update, systems.in_set(AtTable(Game::Party)));
}
