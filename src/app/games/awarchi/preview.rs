//! What a move would do and what one is doing, marked on the board.

use egui::{Shape, Stroke};

use super::beans::place_name;
use crate::app::pace::hump;
use crate::app::prelude::*;
use crate::app::turns::Performance;
use crate::rules::{Awarchi, Hole, Pit};

pub(super) fn beans_text(beans: u8) -> String {
    if beans == 1 { "1 bean".into() } else { format!("{beans} beans") }
}

/// What sowing this hole would do, and a line that says so.
pub(super) fn foresee(game: &Awarchi, pit: Pit) -> (Vec<Happening>, String) {
    let (mut after, mut happenings) = (*game, Vec::new());
    if let Some(hole) = pit.hole() {
        after.play(Move::Sow(hole), |happening| happenings.push(happening)).ok();
    }
    let telling = |happening: &Happening| match *happening {
        Happening::Captured { beans, .. } => Some(format!("Lands in an empty hole: captures {beans}")),
        Happening::ExtraMove(_) => Some("Lands in your home: move again".into()),
        Happening::MoveLimit(_) => Some("Lands in your home, but two moves is the limit".into()),
        Happening::Sowed(last) => Some(match (last.hole(), last.owner() == pit.owner()) {
            (Some(hole), true) => format!("Lands in your hole {}", hole.number()),
            (Some(_), false) => "Lands in the other row".into(),
            (None, _) => "Lands in the other home".into(),
        }),
        _ => None,
    };
    let ending = if after.turn().is_none() { ", and ends the game" } else { "" };
    let line = happenings.iter().rev().find_map(telling).unwrap_or_default() + ending;
    (happenings, line)
}

pub(super) fn draw_preview(pen: &mut Pen, game: &Awarchi, from: Pit) -> String {
    let (happenings, line) = foresee(game, from);
    let (mut gains, mut last) = ([0; Pit::COUNT], from);
    for happening in happenings {
        match happening {
            Happening::Sowed(pit) => (gains[pit.index()], last) = (gains[pit.index()] + 1, pit),
            Happening::Captured { landed, .. } => {
                landed.opposite().into_iter().for_each(|pit| ring(pen, pit, Colour::Advice, 3.5))
            }
            _ => {}
        }
    }
    ring(pen, from, Colour::Accent, 3.5);
    let landing = pen.places.rect(&place_name(last)).expand(3.0);
    let mut path = Vec::new();
    egui::epaint::tessellator::path::rounded_rectangle(&mut path, landing, hollow_rounding(pen, landing).into());
    path.extend(path.first().copied());
    pen.painter().extend(Shape::dashed_line(&path, Stroke::new(3.5, pen.look[Colour::Advice]), 7.0, 7.0));
    let side = pen.places.rect("bean").height().max(30.0) * 0.72;
    for pit in Pit::all().filter(|pit| gains[pit.index()] > 0) {
        let chip =
            Rect::from_center_size(pen.places.rect(&place_name(pit)).lerp_inside([0.86, 0.12]), Vec2::splat(side));
        pen.fill(chip, pen.pill_rounding(chip), Colour::Accent);
        pen.unread_text(chip, &format!("+{}", gains[pit.index()]), Type::bold(side * 0.48).colour(Colour::OnAccent));
    }
    format!("{}. {line}", beans_text(game.beans(from)))
}

/// Lights up the hollows that a capture, an extra move or the ending is about.
pub(super) fn draw_moment(pen: &mut Pen, performance: Option<&Performance>) {
    let Some((happening, progress)) = performance.and_then(Performance::now) else { return };
    let (pits, colour): (Vec<Pit>, _) = match happening {
        Happening::Captured { landed, .. } => ([landed].into_iter().chain(landed.opposite()).collect(), Colour::Advice),
        Happening::ExtraMove(seat) | Happening::Swept { seat, .. } => (vec![Pit::home(seat)], Colour::Advice),
        Happening::MoveLimit(seat) => (vec![Pit::home(seat)], Colour::Loss),
        Happening::RowEmptied(seat) => (Hole::all().map(|hole| Pit::of(seat, hole)).collect(), Colour::Loss),
        _ => return,
    };
    let width = 4.0 + 5.0 * hump(progress) * pen.pace.motion();
    pen.faded(hump(progress).sqrt(), |pen| pits.into_iter().for_each(|pit| ring(pen, pit, colour, width)));
}

fn hollow_rounding(pen: &Pen, rect: Rect) -> f32 {
    if pen.look.theme.rounding > 0.0 { rect.size().min_elem() / 2.0 } else { 0.0 }
}

pub(super) fn ring(pen: &Pen, pit: Pit, colour: Colour, width: f32) {
    let rect = pen.places.rect(&place_name(pit)).expand(3.0);
    pen.outline(rect, hollow_rounding(pen, rect), width, colour);
}
