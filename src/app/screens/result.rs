//! The panel at the end of a game.

use super::rivals::challenge;
use crate::app::base::prelude::*;
use crate::app::distant::{DistantGame, DistantGames};
use crate::app::input::Action;
use crate::app::table::{Portrait, Remark};
use crate::app::turns::{Begin, Kind, Match, Names, Phase, Proposal, Seeds, Source, list};
use crate::app::tutor::{Reviews, seats_of_interest, verdict};
use crate::app::ui::{Button, Control, Gui, Interface, TextStyle};
use pips_core::ai::is_dealt;
use pips_core::rules::{Ending, RIVALS};
use pips_online::{Membership, Route};
use pips_store::{Records, points_at_the_end};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, draw_result.in_set(AppSystems::Result).run_if(in_state(Phase::Over)));
}

fn draw_result(
    (mut interface, mut nav): (Interface, Nav),
    mut begin: MessageWriter<Begin>,
    (mut seeds, mut proposal): (ResMut<Seeds>, ResMut<Proposal>),
    (mut reviews, mut distant, mut toasts): (ResMut<Reviews>, ResMut<DistantGames>, ResMut<Toasts>),
    (finished, mut preferences): (Res<FinishedGames>, ResMut<Preferences>),
    table: Single<(&Match, &Kind, &Names, &Source, Option<&Remark>)>,
    mut put_aside_for: Local<Option<u64>>,
) {
    let (table, kind, names, &source, remark) = *table;
    let Some(winners) = table.winners() else { return };
    if *put_aside_for == Some(table.record().id) {
        put_aside_for.take_if(|_| asks_for_result(&mut interface.cover("way_back")));
        return;
    }
    let (closing, review) = (kind.closing(), reviews.of(table.record()).complete());
    let variant = table.position().variant();
    let next_rung = beaten_rung(table, &winners).map(|rung| rung + 1).filter(|&rung| rung < RIVALS);
    let next_rung = next_rung.filter(|&rung| finished.ladder(variant)[rung].is_met);
    let buttons = |gui: &mut Gui| {
        let review = Button::new("review", say!("open-review")).key(Action::Hint);
        let look = closing.table_label.clone().map(|label| Button::new("table", label));
        if source == Source::Cup {
            let standings = Button::primary("cup", say!("cup-standings")).key(Action::Space);
            return gui.buttons([standings, review].into_iter().chain(look));
        }
        if let Some(game) = source.code().and_then(|code| distant.get(code)) {
            return draw_distant_ending(gui, table, names, game, [review].into_iter().chain(look));
        }
        let again = Button::primary("again", say!("result-again")).key(Action::Space);
        let chosen =
            gui.buttons([again, review, Button::new("setup", closing.new_game.clone())].into_iter().chain(look));
        chosen.or(next_rung.is_some_and(|rung| offer_rival(gui, *kind, rung)).then_some("rival"))
    };
    let draw_verdicts = |gui: &mut Gui| {
        // The rows keep their height while the review is computed, so that the buttons do not move when it arrives.
        let is_a_crowd = !table.game().is_in_turns() && table.people() > 2;
        for (index, seat) in seats_of_interest(table).into_iter().filter(|_| !is_a_crowd).enumerate() {
            let waiting = || if index == 0 { say!("result-reviewing") } else { Message::default() };
            let line = gui.row(if gui.width() > 800.0 { 26.0 } else { 50.0 });
            let text = review.map_or_else(waiting, |review| verdict(names, review, seat));
            gui.text(line, &text, TextStyle::text(16.0).colour(Colour::Advice));
        }
        gui.gap(6.0);
    };
    let (mut chosen, mut menu) = (None, None);
    let mut gui = interface.cover("result");
    let title =
        if table.record().ending == Ending::Abandoned { say!("result-abandoned") } else { names.outcome(&winners) };
    let closed = gui.dialog(&title, closing.width, |gui| {
        let buttons_come_first = gui.canvas.tall && closing.is_long;
        if buttons_come_first {
            chosen = buttons(gui);
        }
        if let Some(note) = what_it_counts_for(table, names, &finished) {
            gui.paragraph(&note, TextStyle::bold(15.0).colour(Colour::Accent));
        }
        // A long result panel has no room for the rival's remark.
        if let Some(remark) = remark.filter(|_| preferences.remarks && !closing.is_long) {
            gui.quote(remark.face, &remark.text);
        }
        menu = kind.draw_result_body(gui, table, names, &finished);
        draw_verdicts(gui);
        if !buttons_come_first {
            chosen = buttons(gui);
        }
    });
    if closed || chosen.is_some() {
        gui.input.note_dialog_closed();
    }
    match chosen {
        Some("again") => drop(begin.write_batch(kind.rematch(table.record(), seeds.draw()).ok())),
        Some("rematch") => {
            let ours = table.record().clone().played_by(|_| Player::human(""));
            let start = match is_dealt(table.game()) {
                true => kind.invitation(&preferences, ours.players().len(), seeds.draw()),
                false => kind.rematch(&ours, seeds.draw()).map(|again| again.record),
            };
            if let Ok(start) = start {
                ask_for_rematch(&mut distant, &start, &preferences.names[0], &mut nav)
                    .unwrap_or_else(|why| toasts.warn(why));
            }
        }
        Some("send") => nav.open(Menu::Lobby),
        Some("react") => nav.open(Menu::Reactions),
        Some("table") => *put_aside_for = Some(table.record().id),
        Some("review") => {
            begin.write(Begin::review(
                table.record().clone(),
                if source == Source::Cup { source } else { Source::Table },
            ));
        }
        Some("setup") => {
            kind.select(variant, &mut preferences);
            nav.go(Screen::Setup(table.game()));
        }
        Some("rival") => {
            proposal.make(
                next_rung.and_then(|rung| challenge(*kind, variant, rung, (&finished, &preferences), seeds.draw())),
            );
        }
        _ if source == Source::Cup && (closed || chosen.is_some()) => {
            nav.go(Screen::Launcher);
            nav.open(Menu::Cup);
        }
        _ if closed => nav.go(Screen::Launcher),
        _ => menu.into_iter().for_each(|menu| nav.open(menu)),
    }
}

/// The place on the ladder of the rival whom a lone person has just beaten.
fn beaten_rung(table: &Match, winners: &[Seat]) -> Option<usize> {
    let strategy = table.record().players().iter().find_map(Player::strategy)?;
    let has_won =
        table.seats().count() == 2 && table.game().is_in_turns() && winners.iter().all(|&seat| table.is_human(seat));
    table.game().opponents().rung(strategy).filter(|_| has_won)
}

/// Returns whether the player takes on the rival on this rung.
fn offer_rival(gui: &mut Gui, kind: Kind, rung: usize) -> bool {
    let (mut row, label) = (gui.row(72.0), say!("rival-next", name = kind.rival_at(rung)));
    let spot = gui.spot(row, Control::new("rival", &label));
    gui.tile(row, spot, Colour::Advice);
    let Portrait { picture, frame } = Portrait::on_ladder(kind, rung, spot.pointer.is_some(), gui.clock);
    gui.picture(row.cut_left(row.height() + 16.0).shrink(2.0), picture, frame);
    gui.silent_text(row.cut_right(80.0), &say!("rival-next-play"), TextStyle::bold(17.0).colour(Colour::Advice));
    gui.silent_text(row.shrink(4.0), &label, TextStyle::bold(17.0).left());
    gui.gap(4.0);
    gui.click_if_chosen(spot)
}

/// Draws the button that reopens the result panel while the player looks at the table. Returns whether to reopen it.
fn asks_for_result(gui: &mut Gui) -> bool {
    let size = vec2(gui.canvas.rect.width().min(420.0) - 24.0, 60.0);
    let place = egui::Align2::CENTER_BOTTOM.align_size_within_rect(size, gui.canvas.rect.shrink(12.0));
    gui.card(place.expand(6.0));
    gui.button(place, Button::primary("result", say!("result-back")).key(Action::Space)) || gui.take(Action::Back)
}

/// A note that gives the cup points earned, or says that the game does not count or earns no medal.
fn what_it_counts_for(table: &Match, names: &Names, records: &Records) -> Option<Message> {
    let record = table.record();
    if record.in_cup {
        let earned = table.seats().zip(points_at_the_end(record.position()));
        let earned = earned.map(|(seat, points)| join([names.of(seat), &(&points).into()], " +"));
        return Some(say!("result-cup-points", points = list(earned)));
    }
    match record.counts {
        false => (table.people() > 0).then(|| say!("game-not-counted")),
        true => (record.assisted && records.has_medal_for(record)).then(|| say!("result-no-medal")),
    }
}

fn draw_distant_ending(
    gui: &mut Gui,
    table: &Match,
    names: &Names,
    game: &DistantGame,
    others: impl Iterator<Item = Button<'static>>,
) -> Option<&'static str> {
    let notes = table.record().ending_notes(|seat| names.who(seat));
    let notes = Vec::from_iter(notes.into_iter().chain(table.game().has_dice().then(|| say!("result-dice-verified"))));
    if !notes.is_empty() {
        gui.paragraph(&join(notes, " "), TextStyle::SMALL.centred());
    }
    if game.is_rematch_offered() {
        gui.paragraph(&say!("result-rematch-offered"), TextStyle::bold(17.0).colour(Colour::Accent));
    }
    let is_connected = game.seat().is_some() && game.trouble().is_none();
    let may_play_again = game.is_by_link() || (is_connected && game.allows_rematch());
    let rematch = Button::primary("rematch", say!("result-rematch")).key(Action::Space).enabled(may_play_again);
    let last = match game.is_by_link() {
        true => game.link_to_send().map(|_| Button::new("send", say!("send-open"))),
        false => Some(Button::new("react", say!("react-open")).enabled(is_connected)),
    };
    gui.buttons([rematch].into_iter().chain(others).chain(last))
}

/// By link, a rematch is a new invitation in which the player takes the other seat.
fn ask_for_rematch(games: &mut DistantGames, start: &Record, name: &str, nav: &mut Nav) -> Result<(), Message> {
    let Some(game) = games.current_mut() else { return Ok(()) };
    let Some(seat) = game.seat().filter(|_| game.is_by_link()) else {
        game.ask_for_rematch(start);
        return Ok(());
    };
    let inviter = Membership::inviting(start, Route::Links, game.site().cloned(), seat.other(), name)?;
    games.enter(inviter, nav)
}
