//! The forms for choosing a server, inviting friends, and joining by a link.

use crate::app::base::prelude::*;
use crate::app::base::{AskForClipboard, Pasted, add_menu};
use crate::app::distant::{DistantGames, OwnServer};
use crate::app::turns::{Games, Seeds};
use crate::app::ui::{Button, Gui, Interface, TextStyle};
use pips_online::{Address, Link, Membership};
use pips_store::Settings;
use pips_words::capitalised;

const LONGEST_TEXT: usize = 2000;
const COMMAND: &str = "pips-and-pebbles serve --bind 0.0.0.0";

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<FormInput>();
    app.add_systems(OnEnter(Menu::Server), |mut typed: ResMut<FormInput>, preferences: Res<Preferences>| {
        typed.text.clone_from(&preferences.server);
    });
    for menu in [Menu::Server, Menu::Invite, Menu::Join] {
        app.add_systems(OnExit(menu), |mut typed: ResMut<FormInput>| *typed = FormInput::default());
    }
    add_menu(app, Menu::Server, draw_server);
    add_menu(app, Menu::Invite, draw_invite);
    add_menu(app, Menu::Join, draw_join);
}

/// The server address or invitation link typed into the open form, and why it was refused, if it was.
#[derive(Resource, Default)]
pub(crate) struct FormInput {
    pub(crate) text: String,
    refusal: Option<Message>,
}

impl FormInput {
    fn draw_refusal(&self, gui: &mut Gui) {
        if let Some(why) = &self.refusal {
            gui.paragraph(&capitalised(why), TextStyle::BODY.colour(Colour::Loss));
        }
    }
}

/// The server for new invitations: the one in the settings or, if that is blank, the one that served the web page.
pub(super) fn server(settings: &Settings, own: &OwnServer) -> Option<Address> {
    if settings.server.is_empty() { own.0.clone() } else { Address::parse(&settings.server).ok() }
}

fn name_field(gui: &mut Gui, settings: &mut Settings) -> bool {
    gui.field("name", &say!("friends-own-name"), &mut settings.names[0], &say!("name-hint"), Player::MAX_NAME)
}

fn draw_server(
    mut interface: Interface,
    mut nav: Nav,
    mut preferences: ResMut<Preferences>,
    mut typed: ResMut<FormInput>,
    own: Res<OwnServer>,
) {
    let mut submitted = false;
    let closed = interface.menu().dialog(&say!("server-title"), 680.0, |gui| {
        gui.start_on("address");
        gui.paragraph(&say!("server-note"), TextStyle::text(16.0).left());
        gui.paragraph(COMMAND, TextStyle::bold(16.0).colour(Colour::Advice));
        submitted = gui.field("address", &say!("server-address"), &mut typed.text, "http://…:8080", LONGEST_TEXT);
        if own.0.is_some() {
            gui.paragraph(&say!("server-own-site"), TextStyle::SMALL);
        }
        typed.draw_refusal(gui);
        submitted |= gui.buttons([Button::new("done", say!("page-done")).bright(true)]).is_some();
    });
    match submitted.then(|| Address::parse(&typed.text)) {
        Some(Ok(address)) => preferences.server = address.to_string(),
        Some(Err(_)) if typed.text.trim().is_empty() => preferences.server.clear(),
        Some(Err(why)) => return typed.refusal = Some(say!("server-refused", why)),
        None if closed => {}
        None => return,
    }
    nav.back();
}

fn draw_invite(
    mut interface: Interface,
    mut nav: Nav,
    mut preferences: ResMut<Preferences>,
    (mut distant, mut typed, mut seeds): (ResMut<DistantGames>, ResMut<FormInput>, ResMut<Seeds>),
    (games, own): (Res<Games>, Res<OwnServer>),
    mut picked: Local<Option<(Game, usize)>>,
) {
    let Some(server) = server(&preferences, &own) else { return nav.back() };
    let ((game, seats), mut submitted) = (picked.get_or_insert((Game::ALL[0], 2)), false);
    let closed = interface.menu().dialog(&say!("invite-title"), 600.0, |gui| {
        gui.start_on("game");
        gui.choice("game", &say!("invite-game"), game, &Game::ALL, |&game| {
            games.get(game).variant(&preferences).title()
        });
        let most = game.traits().most_seats;
        *seats = most.min(*seats);
        if most > 2 {
            gui.choice("seats", &say!("invite-seats"), seats, &Vec::from_iter(2..=most), usize::to_string);
        }
        games.get(*game).draw_invitation(gui, &mut preferences);
        submitted = name_field(gui, &mut preferences);
        gui.paragraph(&say!("friend-no-help"), TextStyle::SMALL);
        typed.draw_refusal(gui);
        submitted |= gui.buttons([Button::new("create", say!("invite-create")).bright(true)]).is_some();
    });
    if submitted {
        let start = games.get(*game).invitation(&preferences, *seats, seeds.draw()).map_err(|why| why.sentence());
        let membership = start.and_then(|start| Membership::inviting(server, &start, &preferences.names[0]));
        typed.refusal = distant.enter(membership, &mut nav).err();
    } else if closed {
        nav.back();
    }
}

fn draw_join(
    mut interface: Interface,
    mut nav: Nav,
    mut preferences: ResMut<Preferences>,
    (mut games, mut typed): (ResMut<DistantGames>, ResMut<FormInput>),
    mut requests: MessageWriter<AskForClipboard>,
    mut pasted: MessageReader<Pasted>,
) {
    let mut submitted = false;
    let closed = interface.menu().dialog(&say!("join-title"), 640.0, |gui| {
        gui.start_on(if typed.text.is_empty() { "link" } else { "name" });
        submitted = gui.field("link", &say!("join-field"), &mut typed.text, "https://…/?join=…", LONGEST_TEXT);
        submitted |= name_field(gui, &mut preferences);
        typed.draw_refusal(gui);
        match gui.buttons([
            Button::new("clipboard", say!("paste-clipboard")),
            Button::new("join", say!("join-go")).bright(true),
        ]) {
            Some("clipboard") => drop(requests.write(AskForClipboard)),
            chosen => submitted |= chosen.is_some(),
        }
    });
    if let Some(Pasted(text)) = pasted.read().last() {
        (typed.text, typed.refusal) = match Link::find(text) {
            Ok(link) => (link.to_string(), None),
            Err(why) => (String::new(), Some(why)),
        };
    }
    if submitted {
        let membership = Link::find(&typed.text).and_then(|link| Membership::joining(link, &preferences.names[0]));
        typed.refusal = games.enter(membership, &mut nav).err();
    } else if closed {
        nav.back();
    }
}
