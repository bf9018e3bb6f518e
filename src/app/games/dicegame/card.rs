//! The score card: ten rounds and a total for each seat.

use crate::app::table::seat_name;
use crate::app::turns::prelude::*;
use pips_core::rules::{DiceEvent, Dicegame, DicegameEvent, Registered};

const ROUNDS: usize = Dicegame::ROUNDS as usize;
/// The card's height in rows: one for each round, 2.5 for the names and headings, and 1.5 for the totals.
const ROWS: f32 = ROUNDS as f32 + 4.0;

#[derive(Clone, Copy, Default)]
struct Entry {
    point: Option<u8>,
    /// The points banked in this round, or `None` while the turn is still in progress.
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

fn columns(nodes: &Nodes, seats: usize) -> (Rect, Vec<Rect>) {
    let place = nodes.get("card");
    let mut room = place.rect.shrink(place.text * 0.55);
    let numbers = room.cut_left(place.text * 1.5);
    (numbers, room.columns(seats, place.text * 0.25))
}

/// The position of a seat's total on the card.
pub(super) fn total_at(nodes: &Nodes, table: &Match, seat: Seat) -> Pos2 {
    columns(nodes, table.seats().count()).1[seat.index()].lerp_inside([0.5, 0.95])
}

fn band(rect: Rect, from: f32, to: f32) -> Rect {
    rect.part([0.0, 1.0], [from / ROWS, to / ROWS])
}

/// The part of `rect` that is the row for `round`, which counts from 0.
fn line(rect: Rect, round: usize) -> Rect {
    band(rect, round as f32 + 2.5, round as f32 + 3.5)
}

/// The cell that the pencil is writing in, and the fraction of its width that is written so far.
pub(super) fn writing(nodes: &Nodes, table: &Match, performance: &Performance) -> Option<(Rect, f32)> {
    let (happening, progress) = performance.now()?;
    let seat = match (happening.get(), happening.get()) {
        (Some(DiceEvent::Banked { seat, .. }), _) | (_, Some(DicegameEvent::Busted { seat, .. })) => seat,
        _ => return None,
    };
    let Position::Dicegame(before) = performance.step.before else { return None };
    let column = columns(nodes, table.seats().count()).1[seat.index()];
    Some((line(column, usize::from(before.round() - 1)), progress))
}

pub(super) fn draw(
    painter: &Painter,
    table: &Match,
    names: &Names,
    game: &Dicegame,
    performance: Option<&Performance>,
) {
    let place = painter.nodes.get("card");
    painter.card(place.rect);
    let (numbers, columns) = columns(painter.nodes, table.seats().count());
    let writing = performance.and_then(|performance| writing(painter.nodes, table, performance));
    let across = numbers.with_max_x(place.rect.right() - (numbers.left() - place.rect.left()));
    let (figure, lesser) = (TextStyle::bold(place.text), TextStyle::text(place.text * 0.85).colour(Colour::Muted));

    // A round stays highlighted until the move that ends it has finished animating.
    let ending_step = table.history().last().filter(|step| table.is_performing() && table.actor() != step.after.turn());
    let this_round = ending_step.map_or(table.position(), |step| &step.before);
    for round in 0..ROUNDS {
        let row = line(across, round);
        if matches!(this_round, Position::Dicegame(now) if usize::from(now.round()) == round + 1) {
            painter.fill(row, painter.rounding(row), Colour::Quiet);
            painter.outline(row, painter.rounding(row), 1.0, Colour::Edge);
        }
        painter.silent_text(line(numbers, round), &(round + 1).to_string(), lesser);
    }
    for row in [2.5, ROWS - 1.5] {
        let stroke = Stroke::new(1.5, painter.look[Colour::Edge]);
        painter.shapes().hline(across.x_range(), band(across, row, row).top(), stroke);
    }

    for ((seat, column), entries) in table.seats().zip(columns).zip(entries(table)) {
        let (name, to_move) = (band(column, 0.0, 1.55), table.actor() == Some(seat));
        let lit = painter.eased(("bar", seat.index()), f32::from(to_move), 0.15);
        painter.faded(lit).fill(name, painter.rounding(name), Colour::Accent);
        let ink = if lit > 0.5 { Colour::OnAccent } else { Colour::Text };
        seat_name(painter, name.shrink(2.0), table, names, seat, figure.colour(ink));

        let (points, scores) = (column.part([0.04, 0.38], [0.0, 1.0]), column.part([0.38, 0.96], [0.0, 1.0]));
        let headings = [(points, say!("dicegame-card-point")), (scores, say!("dicegame-card-score"))]
            .map(|(column, heading)| (band(column, 1.6, 2.5), heading));
        // The headings are left out if they do not fit, as on the small card beside a review.
        if headings.iter().all(|(cell, heading)| painter.fits(cell.size(), heading, lesser)) {
            for (cell, heading) in headings {
                painter.silent_text(cell, &heading, lesser);
            }
        }
        for (round, entry) in entries.into_iter().enumerate() {
            let Some(point) = entry.point else { continue };
            painter.silent_text(line(points, round), &point.to_string(), lesser);
            let (score, colour) = match entry.banked {
                None => (game.pot().to_string().into(), Colour::Accent),
                Some(0) => (say!("dicegame-card-bust"), Colour::Loss),
                Some(banked) => (banked.to_string().into(), Colour::Text),
            };
            let cell = line(column, round);
            let written =
                writing.filter(|(entry, _)| *entry == cell).map(|(_, share)| cell.part([0.0, share], [0.0, 1.0]));
            let partly = written.map(|written| painter.faded(1.0).clipped(written));
            let pencil = partly.as_ref().unwrap_or(painter);
            pencil.silent_text(line(scores, round), &score, figure.colour(colour));
            if entry.banked == Some(0) {
                let stroke = [cell.lerp_inside([0.1, 0.66]), cell.lerp_inside([0.32, 0.36])];
                pencil.shapes().line_segment(stroke, Stroke::new(2.0, painter.look[Colour::Loss]));
            }
        }
        let total = painter.counted(("total", seat.index()), game.score(seat), 0.7);
        let leads = game.score(seat) > game.best_rival(seat);
        let style = TextStyle::title(place.text * 1.6).colour(if leads { Colour::Accent } else { Colour::Text });
        painter.silent_text(band(column, ROWS - 1.45, ROWS), &total.to_string(), style);
        painter.describe(column, &say!("row-spoken", label = names.of(seat), value = game.score(seat)));
    }
}
