//! Divides the canvas between the tutor's panel and the table, and draws the strip that lessons and puzzles share.

use crate::app::turns::prelude::*;

/// Returns the area of the tutor's panel in this mode, and the area left for the table.
pub(crate) fn split_canvas(canvas: &Canvas, mode: Mode) -> (Rect, Rect) {
    let mut room = canvas.rect.shrink(if canvas.tall { 6.0 } else { 14.0 });
    let panel = match (mode, canvas.tall) {
        (Mode::Review, true) => room.cut_bottom(room.height() * 0.47),
        (Mode::Study, true) => room.cut_bottom((room.height() * 0.38).max(280.0)),
        (Mode::Review | Mode::Study, false) => room.cut_right(440.0),
        (Mode::Puzzle, true) => room.cut_top(166.0),
        (Mode::Puzzle, false) => room.cut_top(104.0),
        (_, true) => room.cut_top(150.0),
        (_, false) => room.cut_top(92.0),
    };
    (panel, room.shrink(4.0))
}

/// Draws the strip, and returns the square at its left and the areas for its buttons. Only puzzles pass a `heading`.
pub(super) fn draw_strip<const BUTTONS: usize>(
    painter: &Painter,
    heading: Option<&Message>,
    line: &Message,
    edge: Colour,
) -> (Rect, [Rect; BUTTONS]) {
    let mode = if heading.is_some() { Mode::Puzzle } else { Mode::Lesson };
    let ((panel, _), tall) = (split_canvas(painter.canvas, mode), painter.canvas.tall);
    painter.card(panel);
    painter.outline(panel, painter.rounding(panel), 2.0, edge);
    let mut room = panel.shrink2(vec2(if tall { 10.0 } else { 16.0 }, 8.0));
    let buttons = match tall {
        true => room.cut_bottom(50.0),
        false => room.cut_right(165.0 * BUTTONS as f32).shrink2(vec2(0.0, (room.height() - 52.0) / 2.0)),
    };
    let corner = Rect::from_center_size(room.cut_left(if tall { 44.0 } else { 56.0 }).center(), Vec2::splat(48.0));
    let mut room = room.shrink2(vec2(6.0, 0.0));
    if let Some(heading) = heading {
        painter.text(room.cut_top(22.0), heading, TextStyle::bold(15.0).left().colour(Colour::Muted));
    }
    painter.text(room, line, TextStyle::bold(if tall { 16.0 } else { 20.0 }).left());
    let places = buttons.columns(BUTTONS, if tall { 8.0 } else { 12.0 });
    (corner, std::array::from_fn(|index| places[index]))
}

pub(super) fn make_room(table: Single<&Match>, canvas: Res<Canvas>, mut scene: ResMut<CurrentScene>) {
    let view = match table.mode {
        Mode::Review | Mode::Study => Some("review_view"),
        Mode::Lesson | Mode::Puzzle => Some("lesson_view"),
        Mode::Play | Mode::Dealt => None,
    };
    let inset = view.map(|view| (view, split_canvas(&canvas, table.mode).1));
    if scene.inset != inset {
        scene.inset = inset;
    }
}
