//! The page's part in distant play: its address, its storage, and whether its site has a server.

use super::page;
use crate::app::base::prelude::*;
use crate::app::distant::DistantGames;
use pips_online::{Address, Code};

pub(super) fn plugin(app: &mut App) {
    app.world_mut().resource_mut::<DistantGames>().site = Address::parse(&page::address()).ok();
    app.add_systems(OnEnter(Menu::Friends), page::find_server).add_systems(OnEnter(Menu::Phones), page::find_server);
    app.add_systems(Update, follow_open_game.in_set(AppSystems::WritePlatform).run_if(not(in_state(Screen::Loading))));
}

/// Keeps the page's address at the game that is open, so that a reload comes back to it and to no earlier one.
fn follow_open_game(
    games: Res<DistantGames>,
    (screen, menu): (Res<State<Screen>>, Res<State<Menu>>),
    mut last: Local<Option<Option<Code>>>,
) {
    let is_away = *screen.get() != Screen::Table && *menu.get() == Menu::None;
    let open = games.current().filter(|_| !is_away);
    // Until the player has a seat, the address must keep the link that brought them.
    if open.map_or(*menu.get() == Menu::Join, |game| !game.has_joined() || !game.is_kept()) {
        return;
    }
    let code = open.map(|game| game.code());
    if last.replace(code) != Some(code) {
        page::set_game(code.map(|code| code.to_string()));
        code.into_iter().for_each(|_| page::ask_to_persist());
    }
}
