//! A link as a QR code.

use qrcodegen::{QrCode, QrCodeEcc};

use crate::app::ui::prelude::*;

/// The width of the white border (the quiet zone) that the QR standard requires, in squares.
const MARGIN: i32 = 4;
const LONGEST: usize = 700;

#[derive(Default)]
pub(crate) struct QrCache(String, Option<QrCode>);

impl QrCache {
    /// Returns whether the link is short enough for a code that a camera can read from a screen.
    pub(crate) fn prepare(&mut self, link: &str) -> bool {
        if self.0 != link {
            *self = Self(link.into(), QrCode::encode_text(link, QrCodeEcc::Low).ok().filter(|_| link.len() <= LONGEST));
        }
        self.1.is_some()
    }

    /// Draws the code in black on white with any pack, aligned to whole pixels, so that any camera can read it.
    pub(crate) fn draw(&mut self, gui: &mut Gui) {
        let Some(code) = &self.1 else { return };
        let (room, density) = (gui.row(if gui.canvas.tall { 190.0 } else { 340.0 }), gui.canvas.density);
        let squares = (code.size() + 2 * MARGIN) as f32;
        let square = (room.size().min_elem() * density / squares).floor().max(1.0) / density;
        let corner = ((room.center() - Vec2::splat(square * squares / 2.0)) * density).round() / density;
        let (whole, mut mesh) = (Rect::from_min_size(corner, Vec2::splat(square * squares)), egui::Mesh::default());
        mesh.add_colored_rect(whole, Color32::WHITE);
        let places = (0..code.size()).flat_map(|y| (0..code.size()).map(move |x| (x, y)));
        for (x, y) in places.filter(|&(x, y)| code.get_module(x, y)) {
            let at = corner + vec2((x + MARGIN) as f32, (y + MARGIN) as f32) * square;
            mesh.add_colored_rect(Rect::from_min_size(at, Vec2::splat(square)), Color32::BLACK);
        }
        gui.shapes().add(mesh);
        gui.describe(whole, &say!("lobby-code-spoken"));
        gui.gap(10.0);
    }
}
