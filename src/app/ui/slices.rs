//! Nine-slices: a picture whose corners keep their shape while the rest is stretched.

use crate::app::ui::prelude::*;

impl Painter<'_> {
    /// Returns whether the pack draws with this picture. If not, the caller draws a plain shape.
    pub(super) fn nine_slice(&self, rect: Rect, picture: Picture, frame: Frame, tint: Color32) -> bool {
        if !self.look.slices.contains(&picture) {
            return false;
        }
        let Some(sheet) = self.pictures.for_egui(picture) else { return false };
        let uv = sheet.uv(sheet.index(frame, self.clock));
        let corner = self.look.theme.corner.min(rect.size().min_elem() / 2.0);
        let cuts = |axis: usize| [rect.min[axis], rect.min[axis] + corner, rect.max[axis] - corner, rect.max[axis]];
        // On whole pixels, so that every texel of an edge is as thick as the next.
        let [xs, ys] =
            [0, 1].map(|axis| cuts(axis).map(|cut| (cut * self.canvas.density).round() / self.canvas.density));
        let third = |index: usize| [index as f32 / 3.0, (index + 1) as f32 / 3.0];
        let mut mesh = egui::Mesh::with_texture(sheet.egui_texture);
        for (column, row) in (0..9).map(|slice| (slice % 3, slice / 3)) {
            let part = Rect::from_x_y_ranges(xs[column]..=xs[column + 1], ys[row]..=ys[row + 1]);
            mesh.add_rect_with_uv(part, uv.part(third(column), third(row)), tint);
        }
        self.shapes().add(mesh);
        true
    }
}
