//! The room that the tutor's panel takes from the table, and the strip that lessons and puzzles share.

use crate::app::base::prelude::*;
use crate::app::scene::CurrentScene;
use crate::app::turns::{Match, Mode};
use crate::app::ui::{Painter, TextStyle};

/// The tutor's panel in this mode, and what is left of the canvas for the table.
pub(super) fn split_canvas(canvas: &Canvas, mode: Mode) -> (Rect, Rect) {
    let mut room = canvas.rect.shrink(if canvas.tall { 6.0 } else { 14.0 });
    let panel = match (mode, canvas.tall) {
        (Mode::Review, true) => room.cut_bottom(room.height() * 0.47),
        (Mode::Review, false) => room.cut_right(440.0),
        (_, true) => room.cut_top(150.0),
        (_, false) => room.cut_top(92.0),
    };
    (panel, room.shrink(4.0))
}

/// Returns the room at its left, and the places for its two buttons.
pub(super) fn draw_strip(painter: &Painter, line: &str, edge: Colour) -> (Rect, [Rect; 2]) {
    let ((panel, _), tall) = (split_canvas(painter.canvas, Mode::Lesson), painter.canvas.tall);
    painter.card(panel);
    painter.outline(panel, painter.rounding(panel), 2.0, edge);
    let mut room = panel.shrink2(vec2(if tall { 10.0 } else { 16.0 }, 8.0));
    let buttons = if tall { room.cut_bottom(50.0) } else { room.cut_right(330.0).shrink2(vec2(0.0, 12.0)) };
    let corner = Rect::from_center_size(room.cut_left(if tall { 44.0 } else { 56.0 }).center(), Vec2::splat(48.0));
    painter.text(room.shrink2(vec2(6.0, 0.0)), line, TextStyle::bold(if tall { 16.0 } else { 20.0 }).left());
    let places = buttons.columns(2, 12.0);
    (corner, [places[0], places[1]])
}

pub(super) fn make_room(table: Single<&Match>, canvas: Res<Canvas>, mut scene: ResMut<CurrentScene>) {
    let view = match table.mode {
        Mode::Review => Some("review_view"),
        Mode::Lesson | Mode::Puzzle => Some("lesson_view"),
        Mode::Play | Mode::Dealt => None,
    };
    let inset = view.map(|view| (view, split_canvas(&canvas, table.mode).1));
    if scene.inset != inset {
        scene.inset = inset;
    }
}
