//! The confirmations of a distant game. Each has a menu of its own, so none turns into another while it is open.

use crate::app::distant::DistantGames;
use crate::app::screens::questions::Question;
use crate::app::ui::prelude::*;
use pips_online::Session;

pub(super) fn plugin(app: &mut App) {
    for menu in [Menu::ConfirmResign, Menu::ConfirmClaim, Menu::ConfirmMoveSeat, Menu::ConfirmForget] {
        add_menu(app, menu, confirm);
    }
}

fn confirm(mut interface: Interface, mut nav: Nav, mut games: ResMut<DistantGames>) {
    let Some(game) = games.current_mut() else { return nav.back() };
    let (menu, code) = (nav.menu(), game.code());
    let [title, text, usual, other] = match menu {
        Menu::ConfirmResign => [say!("resign-title"), say!("resign-text"), say!("resign-no"), say!("resign-yes")],
        Menu::ConfirmClaim => [say!("claim-title"), say!("claim-text"), say!("claim-no"), say!("claim-yes")],
        Menu::ConfirmMoveSeat => [say!("move-title"), say!("move-text"), say!("move-no"), say!("move-yes")],
        _ => [game.title(), say!("forget-text"), say!("replace-keep"), say!("forget-yes")],
    };
    if !(Question { title, text, usual, other }).confirm(&mut interface, &mut nav) {
        return;
    }
    nav.close();
    match menu {
        Menu::ConfirmResign => game.act(Session::resign),
        Menu::ConfirmClaim => game.act(Session::claim),
        Menu::ConfirmMoveSeat => {
            game.act(Session::move_seat);
            games.open_lobby(code, &mut nav);
        }
        _ => {
            games.forget(code);
            nav.go(Screen::Launcher);
        }
    }
}
