//! The menus for online play. This file draws the first of them, the list of games.

mod forms;
mod invite;
mod lobby;
mod plan;

mod questions;
mod reactions;

pub(super) use forms::{FormInput, open_link};

use crate::app::base::add_menu;
use crate::app::base::prelude::*;
use crate::app::distant::DistantGames;
use crate::app::input::Action;
use crate::app::turns::Begin;
use crate::app::ui::{Button, Interface, TextStyle};
use pips_online::Code;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((forms::plugin, invite::plugin, lobby::plugin, plan::plugin, questions::plugin, reactions::plugin));
    add_menu(app, Menu::Friends, draw_friends);
}

/// Opens a game's table or, if the game has not started, its lobby.
pub(super) fn open_game(code: Code, games: &mut DistantGames, nav: &mut Nav, begin: &mut MessageWriter<Begin>) {
    match games.get(code).and_then(|game| game.begin()) {
        Some(table) => drop(begin.write(table)),
        None => games.open_lobby(code, nav),
    }
}

fn draw_friends(
    mut interface: Interface,
    mut nav: Nav,
    mut begin: MessageWriter<Begin>,
    mut games: ResMut<DistantGames>,
) {
    let (mut chosen, mut picked) = (None, None);
    let closed = interface.menu().dialog(&say!("friends-title"), 680.0, |gui| {
        gui.paragraph(&say!("friends-note"), TextStyle::BODY);
        chosen = gui.buttons([
            Button::primary("invite", say!("friends-invite")).key(Action::Digit(1)),
            Button::new("join", say!("friends-join")).key(Action::Digit(2)),
        ]);
        gui.heading(&say!("friends-games"));
        let listed = games.listed();
        if listed.is_empty() {
            gui.paragraph(&say!("none-yet"), TextStyle::SMALL);
        }
        for game in listed {
            let id = game.code().record_id().to_string();
            picked = gui.entry(&id, &game.title(), &game.status()).then(|| game.code()).or(picked);
        }
        chosen = gui.buttons([Button::quiet("server", say!("friends-server"))]).or(chosen);
    });
    match (chosen, picked) {
        (_, Some(code)) => open_game(code, &mut games, &mut nav, &mut begin),
        (Some("invite"), _) => nav.open(Menu::Invite),
        (Some("join"), _) => nav.open(Menu::Join),
        (Some(_), _) => nav.open(Menu::Server),
        (None, _) if closed => nav.back(),
        (None, _) => {}
    }
}
