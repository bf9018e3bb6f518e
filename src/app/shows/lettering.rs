//! A show's words as sprites, a letter each, set in the same fonts and by the same rules as the interface.

use egui::epaint::text::{Fonts, TextOptions};

use crate::app::pack::plain_texture;
use crate::app::ui::Look;
use crate::app::ui::prelude::*;

/// Keeps a font atlas of its own, because egui's has premultiplied alpha, which sprites cannot blend.
#[derive(Resource, Default)]
pub(super) struct Lettering {
    fonts: Option<Fonts>,
    texture: Handle<Image>,
}

pub(super) struct Line {
    /// Each letter's sprite, and its centre relative to the centre of the text.
    pub(super) letters: Vec<(Vec2, Sprite)>,
    pub(super) width: f32,
}

pub(super) fn follow_pack(mut lettering: ResMut<Lettering>, look: Res<Look>) {
    if look.has_new_fonts {
        lettering.fonts = None;
    }
}

impl Lettering {
    pub(super) fn start(&mut self, look: &Look, images: &mut Assets<Image>) {
        let options = TextOptions::default();
        self.fonts.get_or_insert_with(|| Fonts::new(options, look.fonts.clone())).begin_pass(options);
        if self.texture == Handle::default() {
            self.texture = images.reserve_handle();
        }
    }

    pub(super) fn set(&mut self, look: &Look, density: f32, room: Vec2, text: &str, style: TextStyle) -> Option<Line> {
        let galley = look.fit_text(&mut self.fonts.as_mut()?.with_pixels_per_point(density), room, text, style);
        let to_pixel = |at: Vec2| (at * density).round() / density;
        let mut letters = Vec::new();
        for row in &galley.rows {
            for glyph in row.glyphs.iter().filter(|glyph| !glyph.uv_rect.is_nothing()) {
                let (cell, size) = (glyph.uv_rect, glyph.uv_rect.size);
                let corner = to_pixel(row.pos - galley.rect.center() + glyph.pos.to_vec2() + cell.offset);
                let [min, max] = [cell.min, cell.max].map(|texel| texel.map(f32::from).into());
                let (rect, custom_size) = (Some(bevy::math::Rect { min, max }), Some([size.x, size.y].into()));
                letters.push((corner + size / 2.0, Sprite { rect, custom_size, ..self.texture.clone().into() }));
            }
        }
        Some(Line { letters, width: galley.size().x })
    }

    /// Sends any new glyphs to the graphics card.
    pub(super) fn finish(&mut self, images: &mut Assets<Image>) {
        let Some(fonts) = &mut self.fonts else { return };
        if fonts.font_image_delta().is_some() {
            let glyphs = fonts.texture_atlas().image();
            let pixels: Vec<[u8; 4]> = glyphs.pixels.iter().map(|pixel| [255, 255, 255, pixel.a()]).collect();
            images
                .insert(&self.texture, plain_texture(glyphs.size.map(|side| side as u32), pixels.into_flattened()))
                .ok();
        }
    }
}
