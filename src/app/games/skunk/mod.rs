//! Skunk: its menus, its table, its messages and its tabs in the strategy lab.

mod authors_table;
mod characters;
mod cues;
mod kind;
mod menus;
mod policy;
mod secret;
mod table;

use crate::app::base::prelude::*;
use crate::app::table::{add_rival, dice};
use crate::app::turns::{AtTable, register};

pub(super) fn plugin(app: &mut App) {
    register(app, &kind::SkunkKind);
    dice::add_dice(app, SceneId::table(Game::Skunk));
    add_rival(app, SceneId::table(Game::Skunk));
    app.add_plugins((characters::plugin, menus::plugin));
    let systems = (
        secret::detect_secret.in_set(AppSystems::EarlyKeys),
        (cues::count_down_score, table::draw_table, table::draw_controls, dice::handle_drags)
            .chain()
            .in_set(AppSystems::Screens),
        (
            characters::trotting_skunks.pipe(dice::push_dice),
            dice::move_dice(),
            dice::move_chips(table::score_at),
            characters::grow_plant,
            characters::watch_pot,
        )
            .chain()
            .in_set(AppSystems::Pieces),
    );
    app.add_systems(Update, systems.in_set(AtTable(Game::Skunk)));
}
