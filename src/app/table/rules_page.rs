//! Layout shared by the games' rules pages.

use crate::app::base::prelude::*;
use crate::app::pack::Frame;
use crate::app::ui::{Pen, TextStyle};

/// A paragraph of the rules, beside its pictures.
pub(crate) fn illustrated(pen: &mut Pen, pictures: &[(Picture, Frame)], text: String) {
    let width = if pen.canvas.tall { 92.0 } else { 140.0 };
    let height = pen.measure(&text, TextStyle::BODY, pen.width() - width - 14.0).y;
    let mut row = pen.row((height / pen.look.size.max(1.0)).max(66.0));
    let strip = Rect::from_center_size(row.cut_left(width).center(), vec2(width, 72.0));
    for (cell, &(picture, frame)) in strip.columns(pictures.len(), 0.0).into_iter().zip(pictures) {
        pen.picture(if picture == Picture::Die { cell.scale_from_center(1.25) } else { cell }, picture, frame);
    }
    row.cut_left(14.0);
    pen.text(row, &text, TextStyle::BODY);
    pen.gap(if pen.canvas.tall { 12.0 * pen.look.size } else { 8.0 });
}
