//! The lobby, which shows the invitation link and who has joined. The table opens once every seat is taken.

use super::qr::QrCache;
use crate::app::base::prelude::*;
use crate::app::base::{CopyText, add_menu};
use crate::app::distant::{DistantGame, DistantGames};
use crate::app::turns::Begin;
use crate::app::ui::{Button, Gui, Interface, TextStyle};
use pips_online::Stage;

pub(super) fn plugin(app: &mut App) {
    add_menu(app, Menu::Lobby, draw_lobby);
}

fn draw_lobby(
    mut interface: Interface,
    mut nav: Nav,
    (mut begin, mut copies): (MessageWriter<Begin>, MessageWriter<CopyText>),
    (mut games, mut toasts): (ResMut<DistantGames>, ResMut<Toasts>),
    screen: Res<State<Screen>>,
    mut qr: Local<QrCache>,
) {
    let Some(game) = games.in_lobby.and_then(|code| games.get(code)) else { return nav.back() };
    // A player who is already at the table opened the lobby to see the link, so it stays open.
    if let Some(table) = (*screen.get() != Screen::Table).then(|| game.begin()).flatten() {
        if game.seat().is_none() {
            toasts.teach(say!("friend-watching"));
        }
        begin.write(table);
        return;
    }
    let (code, stage, mut chosen) = (game.code(), game.stage(), None);
    let title =
        game.record().map_or_else(|| game.title(), |record| say!("lobby-title", game = record.variant().title()));
    let is_open = matches!(stage, Stage::Gathering | Stage::Playing | Stage::Over);
    let closed = interface.menu().dialog(&title, if is_open { 820.0 } else { 560.0 }, |gui| match is_open {
        true => gui.beside(|gui, side| match side {
            0 => qr.draw(gui, &game.membership().link().to_string()),
            _ => chosen = draw_seats(gui, game),
        }),
        false => chosen = draw_wait(gui, game),
    });
    match chosen {
        Some("copy") => {
            let text = game.membership().link().to_string().into();
            copies.write(CopyText { text, confirmation: say!("lobby-copied") });
        }
        Some("call_off") => game.act(|session| session.resign()),
        Some(_) => games.forget(code),
        None if closed && stage == Stage::CalledOff => games.forget(code),
        None if closed => nav.back(),
        None => {}
    }
}

fn draw_trouble(gui: &mut Gui, game: &DistantGame) {
    if let Some(why) = game.trouble() {
        gui.paragraph(&say!("lobby-unreachable", why), TextStyle::text(15.0).left().colour(Colour::Loss));
    }
}

fn draw_seats(gui: &mut Gui, game: &DistantGame) -> Option<&'static str> {
    let (link, is_gathering) = (game.membership().link(), game.stage() == Stage::Gathering);
    gui.paragraph(&link.to_string(), TextStyle::bold(15.0).colour(Colour::Advice));
    let copied = gui.buttons([Button::primary("copy", say!("lobby-copy"))]);
    if is_gathering {
        gui.paragraph(&say!("lobby-note"), TextStyle::SMALL);
    }
    if link.server.is_this_device() {
        gui.paragraph(&say!("lobby-only-here"), TextStyle::SMALL.colour(Colour::Loss));
    }
    for seat in Seat::all(game.record().map_or(0, |record| record.players().len())) {
        let (cells, colour) = match (game.is_taken(seat), game.is_present(seat)) {
            (false, _) => ([say!("lobby-free-seat"), "…".into()], Colour::Muted),
            (true, false) => ([game.name_of(seat), say!("friend-away")], Colour::Muted),
            (true, true) => ([game.name_of(seat), say!("friend-connected")], Colour::Text),
        };
        gui.cells(0.58, &cells, TextStyle::bold(17.0).colour(colour));
    }
    gui.gap(10.0);
    draw_trouble(gui, game);
    // Calling a game off needs the server. If that is unreachable, offer to forget the game on this device instead.
    let way_out = match game.trouble() {
        None => Button::quiet("call_off", say!("lobby-call-off")),
        Some(_) => Button::quiet("forget", say!("lobby-forget")),
    };
    is_gathering.then(|| gui.buttons([way_out])).flatten().or(copied)
}

fn draw_wait(gui: &mut Gui, game: &DistantGame) -> Option<&'static str> {
    match game.why_stopped() {
        Some(why) => gui.paragraph(&say!("lobby-stopped", why), TextStyle::BODY.colour(Colour::Loss)),
        None if game.stage() == Stage::CalledOff => gui.paragraph(&say!("lobby-called-off"), TextStyle::BODY),
        None => {
            gui.paragraph(&say!("friends-state-connecting"), TextStyle::BODY);
            draw_trouble(gui, game);
        }
    }
    gui.buttons([Button::new("forget", say!("lobby-forget"))])
}
