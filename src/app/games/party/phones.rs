//! Phones as buttons: the menu that starts them, and the exchange with them in every frame.

use super::flow::{Flow, Stage};
use super::stage::Moment;
use super::table::SeatNames;
use crate::app::base::CopyText;
use crate::app::distant::OwnServer;
use crate::app::turns::Amend;
use crate::app::turns::prelude::*;
use crate::app::ui::QrCache;
use pips_core::rules::Party;
use pips_online::phones::{Guests, Host};

/// Nothing listens on the network unless this holds a host.
#[derive(Resource, Default)]
pub(super) struct Phones(Option<Host>);

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Phones>();
    app.add_systems(OnExit(Screen::Table), |mut phones: ResMut<Phones>| phones.0 = None);
    add_menu(app, Menu::Phones, draw_menu);
}

impl Phones {
    pub(super) fn has_phone(&self, seat: Seat) -> bool {
        self.0.as_ref().is_some_and(|host| host.guests.has_phone(seat))
    }

    pub(super) fn trouble(&self) -> Option<&Message> {
        self.0.as_ref()?.trouble()
    }

    pub(super) fn with_guests(&mut self, act: impl FnOnce(&mut Guests)) {
        self.0.as_mut().map(|host| &mut host.guests).map(act);
    }

    /// The seats whose phones have pressed by now.
    pub(super) fn close_ballot(&mut self) -> Vec<Seat> {
        let Some(host) = &mut self.0 else { return Vec::new() };
        host.listen();
        host.guests.close_ballot()
    }
}

pub(super) fn serve(
    mut phones: ResMut<Phones>,
    table: Single<(&Match, &Flow, Option<&Performance>)>,
    (mut amendments, mut choices): (ResMut<Messages<Amend>>, MessageReader<Choose>),
    (mut sounds, clock): (ResMut<Sounds>, Res<Clock>),
) {
    let (table, flow, performance) = *table;
    let is_move_coming = choices.read().count() > 0;
    let Some(host) = phones.0.as_mut().filter(|_| table.mode == Mode::Play) else { return };
    let Some(moment) = Moment::of(table, flow, performance) else { return };
    clock.keep_awake();
    host.listen();
    // Until an amendment has been made, the table still has the seats from before it.
    if !amendments.is_empty() || is_move_coming {
        return;
    }
    if let Some(players) = host.guests.seat_phones(table.record()) {
        amendments.write_batch(Party::with_players(table.record(), players).ok().map(Amend));
        return sounds.play(Sound::SIT);
    }
    if flow.takes_choices() && !table.is_performing() && table.position().pot() > 0 {
        host.guests.open_ballot();
    }
    let countdown = flow.seconds_left(&clock).map(|left| left.ceil() as u8);
    if std::mem::replace(&mut host.guests.countdown, countdown) != countdown && countdown.is_some() {
        sounds.play(Sound::HEARTBEAT);
    }
    // The table shows the last sitter's move from the position before it, in which that phone would still stand.
    let game = if flow.stage == Stage::Seated { Party::of(table.record().position()) } else { Some(moment.game) };
    if let Some(game) = game.filter(|_| !matches!(flow.stage, Stage::LastSitter(_))) {
        host.show(&game, table.record().players());
    }
}

fn draw_menu(
    (mut interface, mut nav): (Interface, Nav),
    (mut phones, mut toasts, mut copies): (ResMut<Phones>, ResMut<Toasts>, MessageWriter<CopyText>),
    (preferences, own): (Res<Preferences>, Res<OwnServer>),
    table: Single<(&Match, &SeatNames)>,
    mut code: Local<QrCache>,
) {
    let (server, mut chosen) = (own.or_chosen(&preferences), None);
    let width = if phones.0.is_some() { 980.0 } else { 620.0 };
    let closed = interface.menu().dialog(&say!("party-phones"), width, |gui| {
        chosen = match &mut phones.0 {
            Some(host) => draw_invitation(gui, host, &mut code, *table),
            None => draw_offer(gui, server.is_some()),
        }
    });
    let started = match (chosen, server) {
        #[cfg(not(target_family = "wasm"))]
        (Some("here"), _) => Host::on_this_network(),
        (Some("server"), Some(server)) => Host::through(&server),
        (Some("copy"), _) => {
            let copy = |host: &Host| CopyText { text: host.link().into(), confirmation: say!("party-link-copied") };
            copies.write_batch(phones.0.as_ref().map(copy));
            return;
        }
        (Some("stop"), _) => return phones.0 = None,
        _ if closed || chosen.is_some() => return nav.back(),
        _ => return,
    };
    phones.0 = started.map_err(|why| toasts.warn(why)).ok();
}

fn draw_offer(gui: &mut Gui, has_server: bool) -> Option<&'static str> {
    let is_desktop = cfg!(not(target_family = "wasm"));
    gui.paragraph(&say!("party-phones-note"), TextStyle::BODY);
    if is_desktop || !has_server {
        gui.paragraph(
            &if is_desktop { say!("party-phones-here-note") } else { say!("party-phones-no-server") },
            TextStyle::SMALL,
        );
    }
    let here = is_desktop.then(|| Button::primary("here", say!("party-phones-here")));
    let server =
        has_server.then(|| Button::new("server", say!("party-phones-server")).bright(!is_desktop).first(!is_desktop));
    gui.buttons(here.into_iter().chain(server))
}

fn draw_invitation(
    gui: &mut Gui,
    host: &mut Host,
    code: &mut QrCache,
    (table, names): (&Match, &SeatNames),
) -> Option<&'static str> {
    let mut chosen = None;
    gui.beside(|gui, side| {
        if side == 0 {
            code.prepare(host.link());
            code.draw(gui);
            return gui.paragraph(host.link(), TextStyle::SMALL.centred());
        }
        let note = if table.history().is_empty() { say!("party-phones-scan") } else { say!("party-phones-scan-late") };
        gui.paragraph(&note, TextStyle::bold(20.0).left());
        if let Some(why) = host.trouble().cloned().or(host.is_only_here.then(|| say!("lobby-only-here"))) {
            gui.paragraph(&why, TextStyle::BODY.colour(Colour::Loss));
        }
        let joined =
            Vec::from_iter(table.seats().filter(|&seat| host.guests.has_phone(seat)).map(|seat| names.of(seat)));
        gui.paragraph(
            &say!("party-phones-joined", count = joined.len()),
            TextStyle::bold(20.0).left().colour(Colour::Advice),
        );
        gui.paragraph(&joined.join(", "), TextStyle::SMALL);
        let mut is_open = !host.guests.is_closed;
        gui.switch("open", &say!("party-phones-open"), &mut is_open);
        host.guests.is_closed = !is_open;
        chosen = gui.buttons([
            Button::primary("done", say!("about-done")),
            Button::new("copy", say!("review-copy")),
            Button::new("stop", say!("party-phones-stop")),
        ]);
    });
    chosen
}
