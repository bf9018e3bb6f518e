//! A pack's sprite sheet, decoded for egui or for Bevy's sprites.

use super::texture::{self, Blend};
use crate::app::base::prelude::*;
use pips_packs::{Filter, Pack, Problem, Timing};

/// Frames are inset so that sampling does not bleed in from a neighbour. Pixel art needs only this many texels.
const SHARP_EDGE: f32 = 0.02;
/// The inset for smooth art, as a share of the frame's side. Filtering reaches further the smaller a frame is drawn,
/// and this is enough down to about 50 pixels.
const SMOOTH_EDGE: f32 = 0.012;

#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Usage {
    /// Drawn by egui.
    Interface,
    /// Drawn by egui, from the pack with this id.
    Preview(String),
    /// Drawn by egui, with only its middle frame, so that a page of many takes little memory.
    Thumbnail,
    Sprite,
}

/// Selects a frame without knowing the sheet's frame count or rate, which each pack chooses.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Frame {
    /// An index, modulo the number of frames.
    Nth(usize),
    /// From 0 for the first frame to 1 for the last.
    Share(f32),
    /// This many seconds into a loop at the pack's rate.
    At(f32),
    /// Loops at the pack's rate, and rests on the first frame.
    Looping,
}

pub(super) struct Decoded {
    pub(super) image: Image,
    pub(super) sheet: Sheet,
    pub(super) problems: Vec<Problem>,
}

#[derive(Clone, Copy)]
pub(crate) struct Source {
    pub(crate) size: [u32; 2],
    pub(crate) frame: [u32; 2],
    pub(crate) frames: u32,
    pub(crate) seconds: f32,
}

pub(crate) struct Sheet {
    pub(crate) image: Handle<Image>,
    pub(crate) atlas: Handle<TextureAtlasLayout>,
    pub(crate) egui_texture: egui::TextureId,
    pub(crate) pixelated: bool,
    /// As the pack has it, before any scaling.
    pub(crate) source: Source,
    /// For a die, the part of a frame that shows its top face, in shares of the frame.
    top_face: Rect,
    /// In texels.
    size: Vec2,
    /// How many times it was halved because it is drawn small.
    halvings: u32,
    columns: u32,
    rows: u32,
    frames: u32,
    times: Timing,
}

impl Sheet {
    /// `room` is the most pixels that a frame is fitted into, and `longest` the graphics card's limit on a side.
    pub(super) fn decode(pack: &Pack, picture: Picture, usage: &Usage, room: Vec2, longest: u32) -> Decoded {
        let (whole, problems) = pack.sheet(picture);
        let facts = Source {
            size: whole.size,
            frame: whole.frame,
            frames: whole.frames,
            seconds: whole.timing.seconds() as f32,
        };
        let source = if *usage == Usage::Thumbnail { whole.only_frame(whole.frames / 2) } else { whole };
        let [columns, rows] = [0, 1].map(|axis| source.size[axis] / source.frame[axis]);
        let (frames, times, pixelated) = (source.frames, source.timing.clone(), source.filter == Filter::Pixel);
        let blend = if *usage == Usage::Sprite { Blend::Straight } else { Blend::Premultiplied };
        let top_face = if picture == Picture::DIE { top_face(&source) } else { Rect::ZERO };
        let halvings = if pixelated { 0 } else { spare_halvings(source.frame, room) };
        let longest = longest.min(source.size[0].max(source.size[1]) >> halvings);
        let image = texture::prepare(source, blend, longest);
        let size = vec2(image.width() as f32, image.height() as f32);
        let (handle, atlas, egui_texture) = default();
        let sheet = Self {
            image: handle,
            atlas,
            egui_texture,
            pixelated,
            source: facts,
            top_face,
            size,
            halvings,
            columns,
            rows,
            frames,
            times,
        };
        Decoded { image, sheet, problems }
    }

    pub(super) fn texels(&self) -> f32 {
        self.size.x * self.size.y
    }

    pub(super) fn is_too_coarse_for(&self, room: Vec2) -> bool {
        self.halvings > spare_halvings(self.source.frame, room)
    }

    pub(crate) fn index(&self, frame: Frame, clock: &Clock) -> u32 {
        match frame {
            _ if self.frames == 1 => 0,
            Frame::Nth(n) => n as u32 % self.frames,
            Frame::Share(share) => self.times.frame_at_share(share),
            Frame::At(seconds) => self.times.frame_at(seconds.into()),
            Frame::Looping => clock.idle_loop().map_or(0, |seconds| self.times.frame_at(seconds)),
        }
    }

    /// A frame's size in texels.
    pub(crate) fn shape(&self) -> Vec2 {
        self.size / vec2(self.columns as f32, self.rows as f32)
    }

    /// The largest rectangle of a frame's shape inside `room`.
    pub(crate) fn fit(&self, room: Rect) -> Rect {
        Rect::from_center_size(room.center(), self.shape() * (room.size() / self.shape()).min_elem())
    }

    /// The part of its cell that a sprite samples.
    pub(crate) fn within_cell(&self) -> bevy::math::Rect {
        let (edge, far) = (self.edge(), self.shape() - self.edge());
        bevy::math::Rect::new(edge.x, edge.y, far.x, far.y)
    }

    fn edge(&self) -> Vec2 {
        if self.pixelated || self.frames == 1 { Vec2::splat(SHARP_EDGE) } else { self.shape() * SMOOTH_EDGE }
    }

    pub(crate) fn uv(&self, index: u32) -> Rect {
        let cell = self.cell(index).shrink2(self.edge());
        Rect::from_min_size((cell.min.to_vec2() / self.size).to_pos2(), cell.size() / self.size)
    }

    /// Where the top face of a die's frame is, in shares of the texture, and its width in texels.
    pub(crate) fn face(&self, index: u32) -> (Rect, f32) {
        let Rect { min, max } = self.top_face;
        let face = self.cell(index).part([min.x, max.x], [min.y, max.y]);
        (Rect::from_min_size((face.min.to_vec2() / self.size).to_pos2(), face.size() / self.size), face.width())
    }

    pub(super) fn atlas_layout(&self) -> TextureAtlasLayout {
        let texel = |at: Pos2| UVec2::new(at.x.round() as u32, at.y.round() as u32);
        let cells = (0..self.frames).map(|index| self.cell(index));
        let textures = cells.map(|cell| URect::from_corners(texel(cell.min), texel(cell.max))).collect();
        TextureAtlasLayout { size: texel(self.size.to_pos2()), textures }
    }

    fn cell(&self, index: u32) -> Rect {
        let corner = vec2((index % self.columns) as f32, (index / self.columns) as f32) * self.shape();
        Rect::from_min_size(corner.to_pos2(), self.shape())
    }
}

/// How many times a frame can be halved exactly, and still have a texel for every pixel when it is fitted into `room`.
fn spare_halvings([width, height]: [u32; 2], room: Vec2) -> u32 {
    /// More would save little, and a picture that grows on screen would be decoded again for each.
    const MOST: u32 = 2;
    let texels_a_pixel = (vec2(width as f32, height as f32) / room).max_elem();
    (texels_a_pixel.log2() as u32).min((width | height).trailing_zeros()).min(MOST)
}

/// Finds the die in its first frame. One that is taller than wide shows some of its front too, below its top.
fn top_face(sheet: &pips_packs::Sheet) -> Rect {
    let [width, height] = sheet.frame;
    let is_solid = |&(x, y): &(u32, u32)| sheet.pixels[(y * sheet.size[0] + x) as usize * 4 + 3] > 200;
    let solid = (0..height).flat_map(|y| (0..width).map(move |x| (x, y))).filter(is_solid);
    let pixel = |(x, y)| Rect::from_min_size(pos2(x as f32, y as f32), Vec2::ONE);
    let die = solid.map(pixel).reduce(Rect::union).unwrap_or(Rect::ZERO);
    let front = (die.height() - die.width()).max(0.0);
    let centre = die.center() - vec2(0.0, 0.85 * front.min(0.2 * die.width()));
    let (face, frame) = (Vec2::splat(die.size().min_elem()), vec2(width as f32, height as f32));
    Rect::from_center_size((centre.to_vec2() / frame).to_pos2(), face / frame)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_frame_is_halved_only_while_that_is_exact_and_loses_nothing_on_screen() {
        let halvings = |frame, side| spare_halvings(frame, Vec2::splat(side));
        assert_eq!(
            [f32::INFINITY, 500.0, 193.0, 192.0, 96.0, 1.0].map(|side| halvings([384, 384], side)),
            [0, 0, 0, 1, 2, 2]
        );
        assert_eq!([[384, 190], [384, 191]].map(|frame| halvings(frame, 50.0)), [1, 0]);
    }
}
