//! The party's table: the rounds' letters, the pot, the news, and each player's name and score.

use super::flow::Flow;
use super::phones::Phones;
use super::stage::{Cell, Moment, Pose, cells};
use crate::app::table::{Advice, message};
use crate::app::turns::prelude::*;
use pips_core::rules::Party;

/// The seats' names in the current language. Working out forty in every frame would be slow, since each is compared
/// with all the others.
#[derive(Component, Default)]
pub(super) struct SeatNames(Vec<String>);

impl SeatNames {
    pub(super) fn of(&self, seat: Seat) -> &str {
        self.0.get(seat.index()).map_or("", String::as_str)
    }
}

pub(super) fn name_seats(table: Single<(&Match, Ref<Names>, &mut SeatNames)>, language: Res<ActiveLanguage>) {
    let (table, names, mut known) = table.into_inner();
    if names.is_changed() || language.is_changed() || known.0.is_empty() {
        known.0 = table.seats().map(|seat| language.say(names.of(seat))).collect();
    }
}

pub(super) fn draw_table(
    drawing: Drawing,
    (advice, phones): (Res<Advice>, Res<Phones>),
    table: Single<(&Match, &Flow, &SeatNames, &News, Option<&Performance>)>,
) {
    let (table, flow, names, news, performance) = *table;
    let Some(moment) = Moment::of(table, flow, performance) else { return };
    let painter = drawing.screen("party");
    draw_rounds(&painter, &moment.game);
    draw_pot(&painter, moment.pot());
    for (seat, cell) in cells(painter.nodes.rect("guests"), moment.game.seats()) {
        draw_player(&painter, cell, &moment, (seat, names.of(seat)), phones.has_phone(seat));
    }
    let prompt = || match moment.game.turn() {
        Some(seat) if moment.game.may_sit(seat) => Some(say!("party-prompt-sit")),
        Some(_) => Some(say!("party-prompt-first-roll")),
        None => None,
    };
    let line = if table.is_performing() { (**news).clone() } else { prompt().filter(|_| table.mode == Mode::Play) };
    let trouble = phones.trouble().map(|why| (why.clone(), Colour::Loss));
    message(&painter, &advice, trouble.or(line.map(|line| (line, Colour::Accent))));
    if let Some(left) = flow.seconds_left(painter.clock) {
        draw_call(&painter, &left.ceil().to_string().into(), Colour::Accent, 1.0 - left.fract() as f32);
    } else if let Some((progress, is_double)) = moment.spray {
        let title = if is_double { say!("show-double-skunk") } else { say!("show-skunk") };
        draw_call(&painter, &title, Colour::Loss, progress * 1.5);
    }
}

fn draw_rounds(painter: &Painter, game: &Party) {
    let row = painter.nodes.get("rounds");
    for ((round, letter), tile) in (1..).zip(Party::ROUNDS).zip(row.rect.columns(Party::ROUNDS.len(), row.text * 0.1)) {
        let is_now = round == game.round() && game.turn().is_some();
        let lift = painter.eased(("round", round), f32::from(is_now), 0.25) * row.text * 0.12 * painter.clock.motion();
        let (tile, is_past) = (tile.translate(vec2(0.0, -lift)), round <= game.round());
        painter.fill(tile, painter.rounding(tile), if is_now { Colour::Accent } else { Colour::Panel });
        painter.outline(tile, painter.rounding(tile), painter.look.theme.outline, Colour::Edge);
        let ink = if is_now {
            Colour::OnAccent
        } else if is_past {
            Colour::Text
        } else {
            Colour::Muted
        };
        painter.silent_text(tile, &letter.to_string(), TextStyle::title(row.text).colour(ink));
    }
}

fn draw_pot(painter: &Painter, pot: u32) {
    let place = painter.nodes.get("pot");
    painter.card(place.rect);
    let mut room = place.rect.shrink(4.0);
    painter.silent_text(
        room.cut_top(room.height() * 0.26),
        &say!("party-pot"),
        TextStyle::bold((place.text * 0.26).max(13.0)).colour(Colour::Muted),
    );
    painter.silent_text(
        room,
        &painter.counted("pot", pot, 0.3).to_string(),
        TextStyle::title(place.text).colour(Colour::Accent),
    );
    painter.describe(place.rect, &say!("dice-in-pot", pot));
}

/// Those who stand have a bright name, so that the back of the room can tell them at a glance.
fn draw_player(painter: &Painter, cell: Cell, moment: &Moment, (seat, name): (Seat, &str), has_phone: bool) {
    let (fill, ink) = match moment.pose(seat) {
        Pose::Cheerful | Pose::Nervous => (Colour::Accent, Colour::OnAccent),
        Pose::Seated => (Colour::Panel, Colour::Text),
        Pose::Sprayed => (Colour::Loss, Colour::Panel),
    };
    painter.fill(cell.name, painter.rounding(cell.name), fill);
    if moment.is_sitting_down(seat) {
        painter.outline(cell.name, painter.rounding(cell.name), 2.5, Colour::Accent);
    }
    // The room sizes these, so the setting for larger text must not.
    let size = |points: f32| points / painter.look.size;
    painter.silent_text(
        cell.name.shrink2(vec2(2.0, 0.0)),
        name,
        TextStyle::bold(size(cell.name.height() * 0.74)).colour(ink),
    );
    let score = painter.counted(("score", seat.index()), moment.score(seat), 0.5);
    painter.fill(cell.score.shrink(1.0), painter.rounding(cell.score), Colour::Panel);
    painter.silent_text(cell.score, &score.to_string(), TextStyle::title(size(cell.score.height() * 0.62)));
    if has_phone {
        let side = cell.name.height() * 0.6;
        let phone = Rect::from_min_size(cell.character.min, vec2(side * 0.6, side));
        painter.shapes().rect(
            phone,
            side * 0.12,
            painter.look[Colour::Advice],
            Stroke::new(1.5, painter.look[Colour::Panel]),
            egui::StrokeKind::Outside,
        );
    }
}

/// A word or a number that pops up for the whole room. `age` is 0 when it appears.
fn draw_call(painter: &Painter, text: &Message, colour: Colour, age: f32) {
    let place = painter.nodes.get("call");
    let swell = 1.0 - (1.0 - ease(EaseFunction::BackOut, age * 3.0)) * 0.4 * painter.clock.motion();
    let card = place.rect.scale_from_center(swell);
    painter.card(card);
    painter.outline(card, painter.rounding(card), 4.0, colour);
    painter.scaled_text(place.rect.shrink(8.0), text, TextStyle::title(place.text).colour(colour), swell);
}
