//! The room that a lesson's or a review's panel takes from the table.

use crate::app::base::prelude::*;
use crate::app::scene::CurrentScene;
use crate::app::turns::{Match, Mode};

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

pub(super) fn make_room(table: Single<&Match>, canvas: Res<Canvas>, mut scene: ResMut<CurrentScene>) {
    let view = match table.mode {
        Mode::Review => Some("review_view"),
        Mode::Lesson => Some("lesson_view"),
        Mode::Play | Mode::Dealt => None,
    };
    let inset = view.map(|view| (view, split_canvas(&canvas, table.mode).1));
    if scene.inset != inset {
        scene.inset = inset;
    }
}
