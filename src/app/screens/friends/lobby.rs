//! A distant game's own page: the invitation, the link to send, who has joined, and what can be done with the seat.

use super::forms::{LONGEST_LINK, name_field};
use crate::app::base::CopyText;
use crate::app::distant::{DistantGame, DistantGames, duration_text};
use crate::app::turns::prelude::*;
use crate::app::ui::QrCache;
use pips_online::{Link, Session, Stage, now};

pub(super) fn plugin(app: &mut App) {
    add_menu(app, Menu::Lobby, draw_lobby);
}

#[derive(Clone, Copy)]
enum Request {
    Join,
    Copy,
    Free(Seat),
    Resume,
    Open(Menu),
    /// Forgets a game in which the player has no seat to lose.
    Dismiss,
}

fn draw_lobby(
    mut interface: Interface,
    mut nav: Nav,
    (mut begin, mut copies): (MessageWriter<Begin>, MessageWriter<CopyText>),
    (mut games, mut toasts, mut preferences): (ResMut<DistantGames>, ResMut<Toasts>, ResMut<Preferences>),
    (screen, kinds): (Res<State<Screen>>, Res<Games>),
    mut qr: Local<QrCache>,
) {
    let Some(game) = games.current_mut() else { return nav.back() };
    // A player who is already at the table opened this page on purpose, so it stays open.
    if let Some(table) = (*screen.get() != Screen::Table).then(|| game.begin()).flatten() {
        if game.seat().is_none() {
            toasts.teach(say!("friend-watching"));
        }
        begin.write(table);
        return;
    }
    let (code, stage, mut request, mut gui) = (game.code(), game.stage(), None, interface.menu());
    let link = match stage {
        Stage::Gathering | Stage::Playing | Stage::Over => game.link_to_send(),
        _ => game.seat_link(),
    };
    if !game.is_kept() && game.trouble().is_none() {
        gui.clock.keep_awake();
    }
    let is_a_reply = link.as_ref().is_some_and(Link::is_a_turn) && !game.friends().is_empty();
    let title = if is_a_reply { say!("send-title") } else { game.title() };
    let text = link.as_ref().map(Link::to_string);
    let has_code = link.as_ref().is_some_and(Link::has_site) && text.as_deref().is_some_and(|text| qr.prepare(text));
    let mut draw_words = |gui: &mut Gui| {
        let about_link = link.as_ref().and_then(|link| draw_link(gui, game, link));
        let about_game = match stage {
            Stage::Invited => draw_invitation(gui, game, &kinds, &mut preferences),
            Stage::Gathering | Stage::Playing | Stage::Over => draw_seats(gui, game),
            _ => draw_wait(gui, game),
        };
        request = about_link.or(about_game).or(draw_options(gui, game));
    };
    let closed = gui.dialog(&title, if has_code { 860.0 } else { 580.0 }, |gui| match has_code {
        true => gui.beside(|gui, side| if side == 0 { qr.draw(gui) } else { draw_words(gui) }),
        false => draw_words(gui),
    });
    let is_over_for_us = stage == Stage::CalledOff || (!game.has_joined() && *screen.get() != Screen::Table);
    match request.or((closed && is_over_for_us).then_some(Request::Dismiss)) {
        Some(Request::Join) => game.act(|session| session.join(&preferences.names[0])),
        Some(Request::Copy) => {
            copies.write(CopyText { text: text.unwrap_or_default().into(), confirmation: say!("lobby-copied") });
            if let Some(moves) = game.record().filter(|_| stage == Stage::Over).map(|record| record.moves().len()) {
                game.act(|session| session.note_shown(moves));
            }
        }
        Some(Request::Free(seat)) => game.act(|session| session.free(seat)),
        Some(Request::Resume) => game.act(Session::resume),
        Some(Request::Open(menu)) => nav.open(menu),
        Some(Request::Dismiss) => games.forget(code),
        None if closed => nav.back(),
        None => {}
    }
}

/// Draws a row of buttons, and returns the request of the one that was pressed.
fn offer(gui: &mut Gui, buttons: impl IntoIterator<Item = (Button<'static>, Request)>) -> Option<Request> {
    let (requests, buttons): (Vec<_>, Vec<_>) =
        buttons.into_iter().map(|(button, request)| ((button.id(), request), button)).unzip();
    let chosen = gui.buttons(buttons)?;
    requests.into_iter().find(|(id, _)| *id == chosen).map(|(_, request)| request)
}

fn draw_invitation(gui: &mut Gui, game: &DistantGame, kinds: &Games, settings: &mut Settings) -> Option<Request> {
    let (record, name) = (game.record()?, game.name_of(game.inviter()?));
    gui.start_on("join");
    gui.paragraph(&say!("join-invited", name, game = record.variant().title()), TextStyle::bold(19.0).left());
    let facts =
        [
            kinds.get(record.game()).goal(record.start()),
            Some(say!("table-players", count = record.players().len())),
            (!record.start().is_an_opening()).then(|| say!("join-set-position")),
            Some(game.turn_limit().map_or_else(
                || say!("invite-by-link"),
                |limit| say!("join-limit", time = duration_text(limit.seconds())),
            )),
        ];
    gui.paragraph(&join(facts.into_iter().flatten(), " · "), TextStyle::bold(16.0).left().colour(Colour::Advice));
    gui.paragraph(&record.variant().summary(), TextStyle::SMALL);
    let is_named = name_field(gui, settings);
    offer(gui, [(Button::primary("join", say!("join-go")), Request::Join)]).or(is_named.then_some(Request::Join))
}

fn draw_link(gui: &mut Gui, game: &DistantGame, link: &Link) -> Option<Request> {
    let (note, colour) = match (game.stage(), game.friends().pop().filter(|_| game.is_by_link())) {
        (Stage::Moved, _) => (say!("move-note"), Colour::Loss),
        (Stage::Over, Some(name)) => (say!("send-last-note", name), Colour::Text),
        (_, Some(name)) => (say!("send-note", name), Colour::Text),
        _ if game.is_by_link() => (say!("send-first-note"), Colour::Text),
        (Stage::Gathering, _) => (say!("lobby-note"), Colour::Text),
        _ => (say!("lobby-watchers-note"), Colour::Text),
    };
    gui.start_on("copy");
    gui.paragraph(&note, TextStyle::text(16.0).left().colour(colour));
    // The field gets a copy, so the link can be selected but not changed.
    gui.field("link", &say!("join-field"), &mut link.to_string(), "", LONGEST_LINK);
    if link.is_for_this_device() {
        gui.paragraph(&say!("lobby-only-here"), TextStyle::SMALL.colour(Colour::Loss));
    } else if !link.has_site() {
        gui.paragraph(&say!("send-no-site"), TextStyle::SMALL);
    }
    let label = if cfg!(target_family = "wasm") { say!("lobby-share") } else { say!("lobby-copy") };
    let awaits_reply = link.is_a_turn() && game.stage() != Stage::Over;
    let paste = awaits_reply.then(|| (Button::new("paste", say!("send-paste")), Request::Open(Menu::Join)));
    offer(gui, [(Button::primary("copy", label), Request::Copy)].into_iter().chain(paste))
}

fn draw_trouble(gui: &mut Gui, game: &DistantGame) {
    if let Some(why) = game.trouble() {
        gui.paragraph(&say!("lobby-unreachable", why), TextStyle::text(15.0).left().colour(Colour::Loss));
    }
}

fn draw_seats(gui: &mut Gui, game: &DistantGame) -> Option<Request> {
    let mut request = None;
    for seat in Seat::all(game.record().filter(|_| !game.is_by_link()).map_or(0, |record| record.players().len())) {
        let (cells, colour) = match (game.is_taken(seat), game.is_present(seat)) {
            (false, _) => ([say!("lobby-free-seat"), "…".into()], Colour::Muted),
            (true, false) => ([game.name_of(seat), say!("friend-away")], Colour::Muted),
            (true, true) => ([game.name_of(seat), say!("friend-connected")], Colour::Text),
        };
        if !game.may_remove(seat) {
            gui.cells(0.58, &cells, TextStyle::bold(17.0).colour(colour));
        } else if gui.entry(&format!("remove_{seat}"), &join(cells, " · "), &say!("lobby-remove")) {
            request = Some(Request::Free(seat));
        }
    }
    if let Some(left) = game.time_left(now()).filter(|&left| left > 0) {
        gui.paragraph(&say!("friend-time-left", time = duration_text(left)), TextStyle::SMALL);
    }
    gui.gap(6.0);
    draw_trouble(gui, game);
    let Some(own) = game.seat().filter(|_| game.stage() == Stage::Gathering && !game.is_by_link()) else {
        return request;
    };
    let label = if game.is_host() { say!("lobby-call-off") } else { say!("lobby-leave") };
    offer(gui, [(Button::quiet("leave", label).enabled(game.trouble().is_none()), Request::Free(own))]).or(request)
}

fn draw_wait(gui: &mut Gui, game: &DistantGame) -> Option<Request> {
    let server = game.server().map(ToString::to_string).unwrap_or_default();
    let (note, button) = match (game.stage(), game.why_stopped()) {
        (Stage::Moved, _) => (None, Some((Button::quiet("resume", say!("move-back")), Request::Resume))),
        (Stage::Paused, _) => (
            Some(say!("lobby-imported", server)),
            Some((Button::primary("resume", say!("lobby-connect")), Request::Resume)),
        ),
        (_, Some(why)) => {
            gui.paragraph(&say!("lobby-stopped", why), TextStyle::BODY.colour(Colour::Loss));
            (
                None,
                game.may_claim(now())
                    .then(|| (Button::new("claim", say!("claim-open")), Request::Open(Menu::ConfirmClaim))),
            )
        }
        (Stage::CalledOff, _) => {
            let note = if game.has_lost_seat() { say!("lobby-seat-freed") } else { say!("lobby-called-off") };
            (Some(note), Some((Button::primary("done", say!("page-done")), Request::Dismiss)))
        }
        _ => (Some(say!("friends-state-connecting")), None),
    };
    note.iter().for_each(|note| gui.paragraph(note, TextStyle::BODY));
    draw_trouble(gui, game);
    offer(gui, button)
}

/// What is seldom needed. Each leads to a question or a form first.
fn draw_options(gui: &mut Gui, game: &DistantGame) -> Option<Request> {
    let stage = game.stage();
    if matches!(stage, Stage::Invited | Stage::CalledOff)
        || !gui.disclosure("more", say!("lobby-more"), say!("lobby-less"))
    {
        return None;
    }
    let may_move = matches!(stage, Stage::Gathering | Stage::Playing) && game.seat().is_some();
    let options = [
        may_move.then(|| ("move", say!("lobby-move"), Menu::ConfirmMoveSeat)),
        game.server().map(|_| ("server", say!("lobby-server"), Menu::ChangeServer)),
        Some(("forget", say!("lobby-forget"), Menu::ConfirmForget)),
    ];
    offer(gui, options.into_iter().flatten().map(|(id, label, menu)| (Button::quiet(id, label), Request::Open(menu))))
}
