//! What a move would do and what one is doing, marked on the board.

use egui::{Shape, Stroke};

use crate::app::base::prelude::*;
use crate::app::table::beans::node_name;
use crate::app::turns::Performance;
use crate::app::ui::{Painter, TextStyle};
use crate::rules::{Awarchi, Hole, Pit};

/// What sowing this hole would do, and a line that says so.
pub(super) fn foresee(game: &Awarchi, pit: Pit) -> (Vec<Happening>, String) {
    let (mut after, mut happenings) = (*game, Vec::new());
    if let Some(hole) = pit.hole() {
        after.play(Move::Sow(hole), |happening| happenings.push(happening)).ok();
    }
    let telling = |happening: &Happening| match *happening {
        Happening::Captured { beans, .. } => Some(say!("awarchi-preview-capture", beans)),
        Happening::ExtraMove(_) => Some(say!("awarchi-preview-again")),
        Happening::MoveLimit(_) => Some(say!("awarchi-preview-limit")),
        Happening::Sowed(last) => Some(match (last.hole(), last.owner() == pit.owner()) {
            (Some(hole), true) => say!("awarchi-preview-own-hole", hole = hole.number()),
            (Some(_), false) => say!("awarchi-preview-other-row"),
            (None, true) => say!("awarchi-preview-own-home"),
            (None, false) => say!("awarchi-preview-other-home"),
        }),
        _ => None,
    };
    let landing = happenings.iter().rev().find_map(telling).unwrap_or_default();
    let line = if after.turn().is_none() { say!("awarchi-preview-ending", landing) } else { landing };
    (happenings, line)
}

pub(super) fn draw_preview(painter: &Painter, game: &Awarchi, from: Pit) -> String {
    let (happenings, line) = foresee(game, from);
    let (mut gains, mut last) = ([0; Pit::COUNT], from);
    for happening in happenings {
        match happening {
            Happening::Sowed(pit) => (gains[pit.index()], last) = (gains[pit.index()] + 1, pit),
            Happening::Captured { landed, .. } => {
                landed.opposite().into_iter().for_each(|pit| ring(painter, pit, Colour::Advice, 3.5))
            }
            _ => {}
        }
    }
    ring(painter, from, Colour::Accent, 3.5);
    let landing = painter.nodes.rect(&node_name(last)).expand(3.0);
    let mut path = Vec::new();
    egui::epaint::tessellator::path::rounded_rectangle(&mut path, landing, hollow_rounding(painter, landing).into());
    path.extend(path.first().copied());
    painter.shapes().extend(Shape::dashed_line(&path, Stroke::new(3.5, painter.look[Colour::Advice]), 7.0, 7.0));
    let side = painter.nodes.rect("bean").height().max(30.0) * 0.72;
    for pit in Pit::all().filter(|pit| gains[pit.index()] > 0) {
        let chip =
            Rect::from_center_size(painter.nodes.rect(&node_name(pit)).lerp_inside([0.86, 0.12]), Vec2::splat(side));
        painter.fill(chip, painter.pill_rounding(chip), Colour::Accent);
        painter.unread_text(
            chip,
            &format!("+{}", gains[pit.index()]),
            TextStyle::bold(side * 0.48).colour(Colour::OnAccent),
        );
    }
    say!("awarchi-preview", beans = game.beans(from), line)
}

/// Lights up the hollows that a capture, an extra move or the ending is about.
pub(super) fn draw_moment(painter: &Painter, performance: Option<&Performance>) {
    let Some((happening, progress)) = performance.and_then(Performance::now) else { return };
    let (pits, colour): (Vec<Pit>, _) = match happening {
        Happening::Captured { landed, .. } => ([landed].into_iter().chain(landed.opposite()).collect(), Colour::Advice),
        Happening::ExtraMove(seat) | Happening::Swept { seat, .. } => (vec![Pit::home(seat)], Colour::Advice),
        Happening::MoveLimit(seat) => (vec![Pit::home(seat)], Colour::Loss),
        Happening::RowEmptied(seat) => (Hole::all().map(|hole| Pit::of(seat, hole)).collect(), Colour::Loss),
        _ => return,
    };
    let width = 4.0 + 5.0 * hump(progress) * painter.clock.motion();
    let painter = painter.faded(hump(progress).sqrt());
    pits.into_iter().for_each(|pit| ring(&painter, pit, colour, width));
}

fn hollow_rounding(painter: &Painter, rect: Rect) -> f32 {
    if painter.look.theme.rounding >= 1.0 { rect.size().min_elem() / 2.0 } else { 0.0 }
}

pub(super) fn ring(painter: &Painter, pit: Pit, colour: Colour, width: f32) {
    let rect = painter.nodes.rect(&node_name(pit)).expand(3.0);
    painter.outline(rect, hollow_rounding(painter, rect), width, colour);
}
