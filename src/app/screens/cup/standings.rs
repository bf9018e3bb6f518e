//! The cup's table of points, and what comes next.

use super::name;
use crate::app::table::Portrait;
use crate::app::turns::list;
use crate::app::turns::prelude::*;
use pips_store::{Cup, Entrant, Leg, StandingsRow, points_by_place};

const ROW: f32 = 68.0;

pub(super) fn draw(gui: &mut Gui, cup: &Cup) {
    let (lines, next) = (cup.standings(), cup.next_leg());
    let titles: Vec<Message> = cup.games().iter().map(|&game| Variant::from(game).title()).collect();
    let (_, headings, _) = parts(gui.row(26.0), titles.len());
    let fits = |title: &Message| gui.least_width(title, TextStyle::bold(14.0)) < headings[0].width();
    let is_shortened = !titles.iter().all(fits);
    let short = |title: &Message| {
        title.clone().map(if is_shortened { |title| title.chars().take(2).collect() } else { str::to_owned })
    };
    for ((cell, title), &game) in headings.into_iter().zip(&titles).zip(cup.games()) {
        let colour = if next.as_ref().is_some_and(|leg| leg.game == game) { Colour::Accent } else { Colour::Muted };
        gui.silent_text(cell, &short(title), TextStyle::bold(14.0).colour(colour));
    }
    let table = gui.row(ROW * lines.len() as f32);
    let stride = table.height() / lines.len() as f32;
    for (index, line) in lines.iter().enumerate() {
        // A row slides to its new place.
        let top = table.top() + stride * gui.eased(("place", line.entrant), index as f32, 0.6 * gui.clock.motion());
        let row = Rect::from_min_size(pos2(table.left(), top), vec2(table.width(), stride - 8.0));
        draw_line(gui, row, cup, line, &titles);
    }
    if is_shortened {
        let key = titles.iter().map(|title| join([&short(title), title], "\u{a0}=\u{a0}"));
        gui.paragraph(&join(key, ", "), TextStyle::SMALL);
    }
    for (leg, points) in latest_results(cup) {
        gui.paragraph(&result(cup, &leg, points), TextStyle::SMALL);
    }
    if let Some(leg) = &next {
        let names = list(leg.seats.iter().map(|&index| name(&cup.entrant(index))));
        gui.paragraph(&say!("cup-next", game = Variant::from(leg.game).title(), names), TextStyle::bold(18.0).left());
        draw_extra_rules(gui, cup);
    }
    gui.gap(4.0);
}

/// The results from the latest round in which a person played, and any later ones. The last result alone would not do,
/// because computer rivals play their next game at once.
fn latest_results(cup: &Cup) -> impl Iterator<Item = (Leg, &[u32])> {
    let round = cup.results().filter(|(leg, _)| cup.has_a_person(leg)).last().map(|(leg, _)| leg.game);
    cup.results().skip_while(move |(leg, _)| round.is_some_and(|round| leg.game != round))
}

/// Explains the extra rules of a cup of three or four entrants: points by place, and a guest who completes the pairs.
pub(super) fn draw_extra_rules(gui: &mut Gui, cup: &Cup) {
    if let Some(leg) = cup.legs().into_iter().find(|leg| leg.seats.len() > 2) {
        let points = list(points_by_place(leg.seats.len()).iter().map(Message::from));
        gui.paragraph(&say!("cup-places", game = Variant::from(leg.game).title(), points), TextStyle::SMALL);
    }
    if let Some(guest) = cup.guest() {
        gui.paragraph(&say!("cup-guest", name = name(&guest)), TextStyle::SMALL);
    }
}

/// Splits a row into areas for the entrant, for each game's points, and for the total.
fn parts(mut row: Rect, games: usize) -> (Rect, Vec<Rect>, Rect) {
    let total = row.cut_right(row.width() * 0.13);
    let points = row.cut_right(row.width() * 0.48).columns(games, 2.0);
    (row, points, total)
}

fn draw_line(painter: &Painter, row: Rect, cup: &Cup, line: &StandingsRow, titles: &[Message]) {
    let (entrant, leads) = (cup.entrant(line.entrant), line.place == 1 && line.total > 0);
    painter.fill(row, painter.rounding(row), Colour::Quiet);
    painter.outline(row, painter.rounding(row), 2.0, if leads { Colour::Accent } else { Colour::Edge });
    let (mut who, cells, total) = parts(row, titles.len());
    let place = who.cut_left(who.height() * if painter.canvas.tall { 0.5 } else { 0.8 });
    if leads && cup.winners().is_some() {
        painter.picture(place.shrink(3.0), Picture::PROP_TROPHY, Frame::Looping);
    } else {
        painter.silent_text(place, &line.place.to_string(), TextStyle::title(20.0).colour(Colour::Muted));
    }
    let face = who.cut_left(who.height() * 0.8);
    match entrant {
        Entrant::Rival(rung) => {
            let Portrait { picture, frame } = Portrait::of_animal(rung, leads, painter.clock);
            painter.picture(face, picture, frame);
        }
        Entrant::Person(_) => painter.picture(face.shrink(6.0), Picture::DIE, Frame::Nth(line.entrant)),
    }
    painter.silent_text(who.shrink2(vec2(6.0, 4.0)), &name(&entrant), TextStyle::bold(19.0).left());
    for (cell, points) in cells.into_iter().zip(&line.points) {
        let colour = if points.is_some_and(|points| points > 0) { Colour::Text } else { Colour::Muted };
        let text = points.map_or("·".into(), |points| points.to_string());
        painter.silent_text(cell, &text, TextStyle::bold(18.0).colour(colour));
    }
    let counted = painter.counted(("total", line.entrant), line.total, 0.6);
    let colour = if leads { Colour::Accent } else { Colour::Text };
    painter.silent_text(total, &counted.to_string(), TextStyle::title(30.0).colour(colour));
    painter.describe(row, &say!("cup-line-spoken", place = line.place, name = name(&entrant), points = line.total));
}

fn result(cup: &Cup, leg: &Leg, points: &[u32]) -> Message {
    let (names, game) =
        (Vec::from_iter(leg.seats.iter().map(|&index| name(&cup.entrant(index)))), Variant::from(leg.game).title());
    let [first, second] = &names[..] else {
        let earned = list(names.iter().zip(points).map(|(name, points)| join([name, &points.into()], " +")));
        return say!("row-spoken", label = game, value = earned);
    };
    match points[0].cmp(&points[1]) {
        std::cmp::Ordering::Greater => say!("cup-beat", game, winner = first, loser = second),
        std::cmp::Ordering::Less => say!("cup-beat", game, winner = second, loser = first),
        std::cmp::Ordering::Equal => say!("cup-drew", game, first, second),
    }
}
