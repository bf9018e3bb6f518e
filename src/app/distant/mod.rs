//! Distant games: a session for each, for as long as the app runs, and the table that follows one of them.

mod files;
mod game;
mod games;
mod news;
mod table;

pub(crate) use game::{DistantGame, duration_text};
pub(crate) use games::{DistantGames, OwnServer};
pub(crate) use news::Reacted;

use crate::app::base::prelude::*;

pub(crate) fn plugin(app: &mut App) {
    let seat_files = app.world().resource::<Storage>().seat_files();
    app.insert_resource(DistantGames::new(seat_files)).init_resource::<OwnServer>().add_message::<Reacted>();
    let at_table =
        (table::send_choice, table::show_status, table::follow_log).chain().run_if(table::shows_current_game);
    let systems =
        (files::load, table::note_new_table, news::poll_connections, at_table, files::record_finished, news::set_title);
    app.add_systems(Update, systems.chain().in_set(AppSystems::Distant));
    app.add_systems(OnEnter(Menu::Friends), |mut storage: ResMut<Storage>| storage.look_for_games());
}
