//! The form for inviting friends.

use super::forms::name_field;
use crate::app::distant::{DistantGames, OwnServer, duration_text};
use crate::app::turns::prelude::*;
use pips_online::{Membership, Route, TurnLimit};

pub(super) fn plugin(app: &mut App) {
    add_menu(app, Menu::Invite, draw_invite);
}

struct Form {
    game: Game,
    seats: usize,
    by_link: bool,
    turn_limit: TurnLimit,
}

impl Default for Form {
    fn default() -> Self {
        Self { game: Game::ALL[0], seats: 2, by_link: false, turn_limit: TurnLimit::USUAL }
    }
}

fn draw_invite(
    mut interface: Interface,
    mut nav: Nav,
    mut preferences: ResMut<Preferences>,
    (mut distant, mut seeds, mut toasts): (ResMut<DistantGames>, ResMut<Seeds>, ResMut<Toasts>),
    (games, own): (Res<Games>, Res<OwnServer>),
    mut form: Local<Form>,
) {
    let (Form { game, seats, by_link, turn_limit }, mut submitted) = (&mut *form, false);
    let known_server = own.or_chosen(&preferences);
    let server = known_server.clone().filter(|_| !*by_link);
    let closed = interface.menu().dialog(&say!("invite-title"), 620.0, |gui| {
        gui.start_on("game");
        gui.choice("game", &say!("invite-game"), game, &Game::in_turns(), |&game| {
            games.get(game).variant(&preferences).title()
        });
        let most = if server.is_some() { game.traits().most_seats } else { 2 };
        *seats = most.min(*seats);
        if most > 2 {
            gui.choice("seats", &say!("invite-seats"), seats, &Vec::from_iter(2..=most), usize::to_string);
        }
        games.get(*game).draw_invitation(gui, &mut preferences);
        if known_server.is_some() {
            let name = |&by_link: &bool| if by_link { say!("invite-by-link") } else { say!("invite-by-server") };
            gui.choice("route", &say!("invite-route"), by_link, &[false, true], name);
        }
        if server.is_some() {
            gui.choice("limit", &say!("invite-limit"), turn_limit, &TurnLimit::OFFERED, |limit| {
                duration_text(limit.seconds())
            });
        }
        submitted = name_field(gui, &mut preferences);
        let notes = server.is_none().then(|| say!("invite-by-link-note")).into_iter().chain([say!("friend-no-help")]);
        gui.paragraph(&join(notes, " "), TextStyle::SMALL);
        let label = if server.is_some() { say!("invite-create") } else { say!("setup-start") };
        submitted |= gui.buttons([Button::new("create", label).bright(true)]).is_some();
    });
    if submitted {
        let route = server.map_or(Route::Links, |server| Route::Server(server, *turn_limit));
        let start = games.get(*game).invitation(&preferences, *seats, seeds.draw()).map_err(|why| why.sentence());
        let inviter =
            start.and_then(|start| Membership::inviting(&start, route, None, Seat::FIRST, &preferences.names[0]));
        inviter.and_then(|inviter| distant.enter(inviter, &mut nav)).unwrap_or_else(|why| toasts.warn(why));
    } else if closed {
        nav.back();
    }
}
