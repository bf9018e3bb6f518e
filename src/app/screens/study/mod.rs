//! The study board for the mancalas: a tree of moves on the real table, with the engine's values as it deepens.

mod engine;
mod game_list;
mod library;
mod menu;
mod panel;
mod position;
mod session;

pub(crate) use library::PickGames;

use crate::app::turns::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<session::Arriving>()
        .init_resource::<game_list::OpenedFile>()
        .init_resource::<position::Draft>();
    app.add_message::<PickGames>();
    app.add_systems(Update, session::attach.in_set(AppSystems::BeginStudy));
    let board = (engine::analyse, panel::draw, session::follow);
    app.add_systems(Update, board.chain().in_set(AppSystems::Study));
    app.add_systems(Update, (game_list::open_requests, game_list::read_file).chain().in_set(AppSystems::OpenStudy));
    app.add_systems(OnEnter(Menu::Studies), |mut storage: ResMut<Storage>| storage.look_for_studies());
    add_menu(app, Menu::Studies, library::draw);
    add_menu(app, Menu::GameList, game_list::draw);
    add_menu(app, Menu::StudyPosition, position::draw);
    add_menu(app, Menu::StudyOptions, menu::draw_options);
    add_menu(app, Menu::PlayFromStudy, menu::draw_play_on);
    add_menu(app, Menu::ConfirmDeleteStudy, menu::confirm_delete);
}
