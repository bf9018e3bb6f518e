//! The tutor: hints, first lessons and the review, once for all games.

mod advice;
mod lesson;
mod replay;
mod reviews;

pub(super) use advice::Advice;
pub(super) use lesson::Lesson;
pub(super) use reviews::{Reviews, verdict};

use super::prelude::*;
use super::stage::{Canvas, Staging};
use super::turns::{Match, Mode};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((advice::plugin, lesson::plugin, replay::plugin, reviews::plugin));
    app.add_systems(Update, make_room_for_panel.in_set(Beat::Sense));
}

/// The tutor's panel in this mode, and what is left of the canvas for the table.
fn split_canvas(canvas: &Canvas, mode: Mode) -> (Rect, Rect) {
    let mut room = canvas.rect.shrink(if canvas.tall { 6.0 } else { 14.0 });
    let panel = match (mode, canvas.tall) {
        (Mode::Review, true) => room.cut_bottom(room.height() * 0.47),
        (Mode::Review, false) => room.cut_right(440.0),
        (_, true) => room.cut_top(150.0),
        (_, false) => room.cut_top(92.0),
    };
    (panel, room.shrink(4.0))
}

fn make_room_for_panel(table: Single<&Match>, canvas: Res<Canvas>, mut staging: ResMut<Staging>) {
    let node = match table.mode {
        Mode::Review => Some("review_view"),
        Mode::Lesson => Some("lesson_view"),
        Mode::Play | Mode::Dealt => None,
    };
    let inset = node.map(|node| (node, split_canvas(&canvas, table.mode).1));
    staging.set_if_neq(Staging { inset, ..*staging });
}
