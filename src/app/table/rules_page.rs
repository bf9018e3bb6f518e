//! Layout shared by the games' rules pages.

use crate::app::turns::prelude::*;

/// A paragraph of the rules, beside its pictures.
pub(crate) fn illustrated(gui: &mut Gui, pictures: &[(Picture, Frame)], text: Message) {
    let width = if gui.canvas.tall { 92.0 } else { 140.0 };
    let height = gui.measure(&text, TextStyle::BODY, gui.width() - width - 14.0).y;
    let mut row = gui.row((height / gui.look.size.max(1.0)).max(66.0));
    let strip = Rect::from_center_size(row.cut_left(width).center(), vec2(width, 72.0));
    for (cell, &(picture, frame)) in strip.columns(pictures.len(), 0.0).into_iter().zip(pictures) {
        gui.picture(if picture == Picture::DIE { cell.scale_from_center(1.25) } else { cell }, picture, frame);
    }
    row.cut_left(14.0);
    gui.text(row, &text, TextStyle::BODY);
    gui.gap(if gui.canvas.tall { 12.0 * gui.look.size } else { 8.0 });
}
