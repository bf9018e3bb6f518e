//! The row in which the host enters the faces of real dice.

use super::flow::Stage;
use crate::app::turns::prelude::*;
use pips_core::rules::{Party, Roll};

/// Returns the next stage, or `None` if no roll is being entered.
pub(super) fn draw(gui: &mut Gui, stage: Stage, mut game: Party, choices: &mut MessageWriter<Choose>) -> Option<Stage> {
    let prompt = match stage {
        Stage::Faces(None) => say!("party-first-die"),
        Stage::Faces(Some(first)) => say!("party-second-die", first),
        Stage::LastRoll(roll) => say!("party-rolled", first = roll.faces()[0], second = roll.faces()[1]),
        _ => return None,
    };
    let mut row = gui.nodes.rect("faces");
    gui.card(row);
    let back = Button::icon("cancel", Icon::Close, say!("table-undo")).key(Action::Undo);
    if gui.button(Rect::from_center_size(row.cut_right(54.0).center(), Vec2::splat(50.0)), back) {
        return Some(if stage == Stage::Faces(None) { Stage::Choosing } else { Stage::Faces(None) });
    }
    let words = if gui.canvas.tall { row.cut_top(row.height() * 0.36) } else { row.cut_left(row.width() * 0.4) };
    gui.text(words.shrink2(vec2(8.0, 0.0)), &prompt, TextStyle::bold(20.0));
    let roll = match stage {
        Stage::LastRoll(roll)
            if gui.button(row.shrink(6.0), Button::primary("end", say!("party-end-game")).key(Action::Roll)) =>
        {
            roll
        }
        Stage::Faces(first) => match (first, draw_faces(gui, row)) {
            (Some(first), Some(second)) => Roll::new(first, second).ok()?,
            (first, pressed) => return Some(Stage::Faces(first.or(pressed))),
        },
        _ => return Some(stage),
    };
    if game.play(Move::Roll(roll), |_| {}).is_ok() && game.turn().is_none() && stage != Stage::LastRoll(roll) {
        return Some(Stage::LastRoll(roll));
    }
    choices.write(Choose::Scripted(Move::Roll(roll)));
    Some(Stage::Rolling)
}

/// Returns the face that was pressed.
fn draw_faces(gui: &mut Gui, row: Rect) -> Option<u8> {
    let mut pressed = None;
    for (face, cell) in (1..=6).zip(row.shrink(2.0).columns(6, 2.0)) {
        let (id, label) = (format!("face_{face}"), face.to_string().into());
        let spot =
            gui.spot(cell, Control { key: Some(Action::Digit(face)), first: face == 1, ..Control::new(&id, &label) });
        gui.picture(cell.scale_from_center(1.15), Picture::DIE, Frame::Nth(usize::from(face - 1)));
        if spot.has_focus_ring || spot.pointer.is_some() {
            gui.outline(cell, gui.rounding(cell), 3.0, Colour::Accent);
        }
        pressed = gui.click_if_chosen(spot).then_some(face).or(pressed);
    }
    pressed
}
