//! Distant games: a connection for each, for as long as the app runs, and the table that follows one of them.

mod games;
mod news;
mod table;

pub(crate) use games::{DistantGame, DistantGames, OwnServer};
pub(crate) use news::Reacted;

use crate::app::base::prelude::*;

pub(crate) fn plugin(app: &mut App) {
    app.init_resource::<DistantGames>().init_resource::<OwnServer>().add_message::<Reacted>();
    let at_table = (table::send_choice, table::follow_server).chain().run_if(in_state(Screen::Table));
    let systems = (games::load, news::poll_connections, at_table, games::keep, news::set_title);
    app.add_systems(Update, systems.chain().in_set(AppSystems::Distant));
}
