//! Euclid: its set-up, its table, and its computer's temper.

mod deal;
mod help;
mod kind;
mod layout;
mod setup;
mod stones;
mod table;
mod temper;

use crate::app::base::prelude::*;
use crate::app::table::{add_rival, add_setup_page};
use crate::app::turns::{AtTable, PositionReset, register};

pub(super) fn plugin(app: &mut App) {
    register(app, &kind::EuclidKind);
    add_setup_page::<setup::Form>(app);
    add_rival(app, SceneId::table(Game::Euclid));
    app.add_plugins((stones::plugin, temper::plugin));
    let drawing = (stones::lay_out, table::draw_controls, table::draw_table, deal::ask_who_starts, temper::draw_meter);
    let pieces = (
        // Run the layout again: a move or an undo may have changed the piles since it ran for drawing.
        stones::lay_out,
        stones::deal_stones.run_if(on_message::<PositionReset>),
        stones::take_stones,
        stones::place_stones,
        stones::sweep_stones,
        temper::update_temper,
        temper::update_face,
    );
    let systems = (drawing.chain().in_set(AppSystems::Screens), pieces.chain().in_set(AppSystems::Pieces));
    app.add_systems(Update, systems.in_set(AtTable(Game::Euclid)));
}
