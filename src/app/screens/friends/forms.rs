//! The forms for a server's address and for a link.

use crate::app::base::{AskForClipboard, CopyText, Pasted};
use crate::app::distant::{DistantGames, OwnServer};
use crate::app::ui::prelude::*;
use pips_online::{Address, Link};

const LONGEST_ADDRESS: usize = 300;
/// A seat that moves takes the whole of a game by link with it.
pub(super) const LONGEST_LINK: usize = 100_000;
const COMMAND: &str = "pips-and-pebbles serve --bind 0.0.0.0";

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<FormInput>();
    app.add_systems(OnEnter(Menu::Server), |mut typed: ResMut<FormInput>, preferences: Res<Preferences>| {
        typed.text.clone_from(&preferences.server);
    });
    for menu in [Menu::Server, Menu::ChangeServer, Menu::Join] {
        app.add_systems(OnExit(menu), |mut typed: ResMut<FormInput>| *typed = FormInput::default());
    }
    add_menu(app, Menu::Server, draw_server);
    add_menu(app, Menu::ChangeServer, draw_change_server);
    add_menu(app, Menu::Join, draw_join);
}

/// The server address or invitation link typed into the open form, and why it was refused, if it was.
#[derive(Resource, Default)]
pub(crate) struct FormInput {
    text: String,
    refusal: Option<Message>,
    /// The link is a turn of a game that some other browser or device has.
    is_foreign: bool,
}

impl FormInput {
    fn draw_refusal(&self, gui: &mut Gui) {
        if let Some(why) = &self.refusal {
            gui.paragraph(why, TextStyle::BODY.colour(Colour::Loss));
        }
    }
}

pub(super) fn name_field(gui: &mut Gui, settings: &mut Settings) -> bool {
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
        submitted = gui.field("address", &say!("server-address"), &mut typed.text, "http://…:8080", LONGEST_ADDRESS);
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

/// Takes a game that is in progress to another server.
fn draw_change_server(
    mut interface: Interface,
    mut nav: Nav,
    mut games: ResMut<DistantGames>,
    mut typed: ResMut<FormInput>,
) {
    if let Some(server) = games.proposed_server.take() {
        *typed = FormInput { text: server.to_string(), refusal: Some(say!("server-from-link")), is_foreign: false };
    }
    let Some(game) = games.current_mut() else { return nav.back() };
    let mut submitted = false;
    let closed = interface.menu().dialog(&say!("server-title"), 680.0, |gui| {
        gui.start_on("address");
        gui.paragraph(&say!("server-change-note"), TextStyle::text(16.0).left());
        let hint = game.server().map(ToString::to_string).unwrap_or_default();
        submitted = gui.field("address", &say!("server-address"), &mut typed.text, &hint, LONGEST_ADDRESS);
        typed.draw_refusal(gui);
        submitted |= gui.buttons([Button::new("done", say!("page-done")).bright(true)]).is_some();
    });
    match submitted.then(|| Address::parse(&typed.text)) {
        Some(Ok(address)) => game.act(|session| session.set_server(address)),
        Some(Err(why)) => return typed.refusal = Some(say!("server-refused", why)),
        None if closed => {}
        None => return,
    }
    nav.back();
}

/// Opens whatever game a text links to. A link that is refused stays in the form, with the reason.
pub(crate) fn open_link(
    text: String,
    games: &mut DistantGames,
    typed: &mut FormInput,
    nav: &mut Nav,
    toasts: &mut Toasts,
) {
    let link = Link::find(&text);
    let is_foreign = link.as_ref().is_ok_and(|link| link.is_a_turn() && games.get(link.code()).is_none());
    match link.and_then(|link| games.open_link(&link, nav)) {
        Ok(is_repeated) => is_repeated.then(|| say!("link-known")).into_iter().for_each(|note| toasts.note(note)),
        Err(why) => {
            let text = text.chars().take(LONGEST_LINK).filter(|mark| !mark.is_control()).collect();
            *typed = FormInput { text, refusal: Some(say!("link-refused", why)), is_foreign };
            nav.open(Menu::Join);
        }
    }
}

fn draw_join(
    mut interface: Interface,
    mut nav: Nav,
    (mut games, mut typed, mut toasts): (ResMut<DistantGames>, ResMut<FormInput>, ResMut<Toasts>),
    (mut requests, mut copies): (MessageWriter<AskForClipboard>, MessageWriter<CopyText>),
    mut pasted: MessageReader<Pasted>,
) {
    let mut submitted = false;
    let closed = interface.menu().dialog(&say!("join-title"), 640.0, |gui| {
        gui.start_on("link");
        submitted = gui.field("link", &say!("join-field"), &mut typed.text, "https://…", LONGEST_LINK);
        typed.draw_refusal(gui);
        if typed.is_foreign {
            gui.paragraph(&say!("link-foreign-note"), TextStyle::text(16.0).left());
            if gui.buttons([Button::new("copy", say!("lobby-copy"))]).is_some() {
                copies.write(CopyText { text: typed.text.clone().into(), confirmation: say!("lobby-copied") });
            }
        }
        let open = Button::new("open", say!("join-open")).bright(true);
        match gui.buttons([Button::new("clipboard", say!("paste-clipboard")), open]) {
            Some("clipboard") => drop(requests.write(AskForClipboard)),
            chosen => submitted |= chosen.is_some(),
        }
    });
    match pasted.read().last().map(|Pasted(text)| text.clone()).or(submitted.then(|| typed.text.clone())) {
        Some(text) => open_link(text, &mut games, &mut typed, &mut nav, &mut toasts),
        None if closed => nav.back(),
        None => {}
    }
}
