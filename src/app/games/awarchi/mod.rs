//! Awarchi and Kalah: the set-up, the board, and the words.

mod board;
mod holes;
mod kind;
mod preview;
mod setup;

use crate::app::base::prelude::*;
use crate::app::table::beans::add_beans;
use crate::app::table::{add_rival, add_setup_page};
use crate::app::turns::{AtTable, register};

pub(super) fn plugin(app: &mut App) {
    register(app, &kind::AwarchiKind);
    add_setup_page::<setup::Form>(app);
    add_rival(app, SceneId::Awarchi);
    let beans =
        add_beans(
            app,
            SceneId::Awarchi,
            |position, pit| if let Position::Awarchi(game) = position { game.beans(pit) } else { 0 },
        );
    let drawing = (holes::work_holes.pipe(board::draw_board), board::draw_controls).chain();
    let systems = (drawing.in_set(AppSystems::Screens), beans.in_set(AppSystems::Pieces));
    app.add_systems(Update, systems.in_set(AtTable(Game::Awarchi)));
}
