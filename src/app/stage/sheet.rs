//! A pack's picture, decoded for the way in which it is drawn.

use super::reel::Reel;
use super::texture::{self, Blend};
use crate::app::prelude::*;
use crate::packs::{Filter, Pack, Problem};

/// In the order in which they are decoded. All but sprites are drawn by egui.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Usage {
    Show,
    Interface,
    /// Of the pack with this id, which need not be the one in use.
    Preview(String),
    Sprite,
}

pub(super) type Decoded = (Image, Sheet, Vec<Problem>);

pub(in crate::app) struct Sheet {
    pub(in crate::app) image: Handle<Image>,
    pub(in crate::app) texture: egui::TextureId,
    /// In texels.
    pub(in crate::app) size: Vec2,
    /// A frame's share of the width and the height.
    cell: Vec2,
    pub(in crate::app) frames: u32,
    pub(in crate::app) fps: f32,
    pub(in crate::app) pixelated: bool,
    /// The largest size, in pixels, that it stays sharp enough for.
    pub(super) suits: Vec2,
    /// With one, the texture is a single frame.
    pub(super) reel: Option<Reel>,
}

impl Sheet {
    /// `drawn` is the most pixels that a frame is to fill, and `largest` the graphics card's limit on a side.
    pub(super) fn decode(pack: &Pack, picture: Picture, usage: &Usage, drawn: Vec2, largest: u32) -> Decoded {
        let (mut source, problems) = pack.sheet(picture);
        let suits = texture::halve_to_suit(&mut source, drawn);
        let measure = |[width, height]: [u32; 2]| vec2(width as f32, height as f32);
        let (frames, fps, pixelated) = (source.frames, source.fps, source.filter == Filter::Pixel);
        let (cell, image, reel) = if *usage == Usage::Show && Reel::suits(&source) {
            (Vec2::splat(1.0), texture::empty_texture(source.frame, source.filter), Some(Reel::new(source)))
        } else {
            let blend = if *usage == Usage::Sprite { Blend::Straight } else { Blend::Premultiplied };
            (measure(source.frame) / measure(source.size), texture::prepare(source, blend, largest), None)
        };
        let size = measure(image.size().into());
        let sheet = Self { image: default(), texture: default(), size, cell, frames, fps, pixelated, suits, reel };
        (image, sheet, problems)
    }

    pub(super) fn is_large(&self) -> bool {
        self.reel.is_some() || self.size.x * self.size.y >= texture::LARGE as f32
    }

    /// Puts a show's frame on the texture, if it is not there, and tells where it is.
    pub(in crate::app) fn turn_to(&mut self, frame: u32) -> Rect {
        let Some(reel) = &mut self.reel else { return self.uv(frame) };
        reel.wanted = frame;
        self.uv(0)
    }

    pub(in crate::app) fn uv(&self, frame: u32) -> Rect {
        let columns = (self.cell.x.recip().round() as u32).max(1);
        let corner = vec2((frame % columns) as f32, (frame / columns) as f32) * self.cell;
        // The edge of a frame must not sample its neighbour.
        Rect::from_min_size(corner.to_pos2(), self.cell).shrink2(Vec2::splat(0.02) / self.size)
    }

    /// A frame's size in texels.
    pub(in crate::app) fn shape(&self) -> Vec2 {
        self.size * self.cell
    }

    /// The largest rectangle of a frame's shape inside `room`.
    pub(in crate::app) fn fit(&self, room: Rect) -> Rect {
        Rect::from_center_size(room.center(), self.shape() * (room.size() / self.shape()).min_elem())
    }
}
