//! The score card: ten rounds and a total for each seat.

use egui::Stroke;

use crate::app::prelude::*;
use crate::app::turns::Match;
use crate::rules::Dicegame;

const ROUNDS: usize = Dicegame::ROUNDS as usize;
/// The names and headings take two and a half rows, and the totals one and a half.
const ROWS: f32 = ROUNDS as f32 + 4.0;

#[derive(Clone, Copy, Default)]
struct Entry {
    point: Option<u8>,
    /// `None` while the turn goes on.
    banked: Option<u32>,
}

fn entries(table: &Match) -> Vec<[Entry; ROUNDS]> {
    let mut entries = vec![[Entry::default(); ROUNDS]; table.seats().count()];
    for step in table.history() {
        let (Position::Dicegame(before), Position::Dicegame(after)) = (step.before, step.after) else { continue };
        let entry = &mut entries[step.seat.index()][usize::from(before.round() - 1)];
        entry.point = before.point().or(after.point());
        entry.banked = after.point().is_none().then(|| after.score(step.seat) - before.score(step.seat));
    }
    entries
}

fn columns(pen: &Pen, seats: usize) -> (Rect, Vec<Rect>) {
    let place = pen.places.get("card");
    let mut room = place.rect.shrink(place.text * 0.55);
    let numbers = room.cut_left(place.text * 1.5);
    (numbers, room.columns(seats, place.text * 0.25))
}

/// Where a seat's total stands.
pub(super) fn total_at(pen: &Pen, table: &Match, seat: Seat) -> Pos2 {
    columns(pen, table.seats().count()).1[seat.index()].lerp_inside([0.6, 0.95])
}

pub(super) fn draw(pen: &mut Pen, table: &Match, game: &Dicegame) {
    let place = pen.places.get("card");
    pen.card(place.rect);
    let (numbers, columns) = columns(pen, table.seats().count());
    let band = |rect: Rect, from: f32, to: f32| rect.part([0.0, 1.0], [from / ROWS, to / ROWS]);
    let line = |rect: Rect, round: usize| band(rect, round as f32 + 2.5, round as f32 + 3.5);
    let across = numbers.with_max_x(place.rect.right() - (numbers.left() - place.rect.left()));
    let (figure, lesser) = (Type::bold(place.text), Type::text(place.text * 0.85).colour(Colour::Muted));

    let this_round =
        table.history().last().filter(|_| table.is_performing()).map_or(table.position(), |step| {
            if table.actor() == step.after.turn() { &step.after } else { &step.before }
        });
    for round in 0..ROUNDS {
        let row = line(across, round);
        if matches!(this_round, Position::Dicegame(now) if usize::from(now.round()) == round + 1) {
            pen.fill(row, pen.rounding(row), Colour::Quiet);
            pen.outline(row, pen.rounding(row), 1.0, Colour::Edge);
        }
        pen.unread_text(line(numbers, round), &(round + 1).to_string(), lesser);
    }
    for row in [2.5, ROWS - 1.5] {
        pen.painter().hline(across.x_range(), band(across, row, row).top(), Stroke::new(1.5, pen.look[Colour::Edge]));
    }

    for ((seat, column), entries) in table.seats().zip(columns).zip(entries(table)) {
        let (name, to_move) = (band(column, 0.0, 1.55), table.actor() == Some(seat));
        let lit = pen.eased(("bar", seat.index()), f32::from(to_move), 0.15);
        pen.faded(lit, |pen| pen.fill(name, pen.rounding(name), Colour::Accent));
        let ink = if lit > 0.5 { Colour::OnAccent } else { Colour::Text };
        pen.unread_text(name.shrink(3.0), table.name(seat), figure.colour(ink));

        let (points, scores) = (column.part([0.04, 0.38], [0.0, 1.0]), column.part([0.38, 0.96], [0.0, 1.0]));
        pen.unread_text(band(points, 1.6, 2.5), "pt", lesser);
        pen.unread_text(band(scores, 1.6, 2.5), "score", lesser);
        for (round, entry) in entries.into_iter().enumerate() {
            let Some(point) = entry.point else { continue };
            pen.unread_text(line(points, round), &point.to_string(), lesser);
            let (score, colour) = match entry.banked {
                None => (game.pot().to_string(), Colour::Accent),
                Some(0) => ("bust".into(), Colour::Loss),
                Some(banked) => (banked.to_string(), Colour::Text),
            };
            pen.unread_text(line(scores, round), &score, figure.colour(colour));
        }
        let total = pen.counted(("total", seat.index()), game.score(seat), 0.7);
        let leads = game.score(seat) > game.best_rival(seat);
        let style = Type::title(place.text * 1.6).colour(if leads { Colour::Accent } else { Colour::Text });
        pen.unread_text(band(column, ROWS - 1.45, ROWS), &total.to_string(), style);
        pen.describe(column, &format!("{}: {}", table.name(seat), game.score(seat)));
    }
}
