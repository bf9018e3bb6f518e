//! Sprite sheets. However the frames were saved, they end up as one tight grid.

mod animated;
mod aseprite;
mod frame_files;
mod framing;
mod grid;
mod picture;
mod shape;
mod timing;

use image::RgbaImage;
use serde::Deserialize;

pub(super) use self::aseprite::{Export, is_json, picture_named_in};
pub(super) use self::framing::Framing;
pub(super) use self::picture::measure;
pub(super) use self::shape::{check_shape, likely_grid};
pub use self::timing::Timing;
use super::limits;
use super::problem::Fault;
use super::slots::Picture;

const DEFAULT_FPS: f32 = 12.0;
const DIE_FACES: u32 = 6;

/// How a picture is scaled.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
pub enum Filter {
    #[default]
    #[serde(alias = "smooth")]
    Smooth,
    #[serde(alias = "pixel")]
    Pixel,
}

/// A picture whose frames run left to right, then top to bottom, in the order in which they play.
#[derive(Clone, PartialEq)]
pub struct Sheet {
    /// RGBA, eight bits each, with straight alpha.
    pub pixels: Vec<u8>,
    /// A whole number of frames each way.
    pub size: [u32; 2],
    pub frame: [u32; 2],
    pub frames: u32,
    pub timing: Timing,
    pub filter: Filter,
}

/// The settings for building a sheet: its slot, and what the manifest says about it.
#[derive(Clone, Copy)]
pub(super) struct SheetOptions {
    pub(super) slot: Picture,
    pub(super) framing: Framing,
    pub(super) filter: Filter,
}

impl Sheet {
    /// An animation that cannot be played still gives its first picture, and the reason goes to `flaws`.
    pub(super) fn decode(bytes: &[u8], recipe: SheetOptions, flaws: &mut Vec<Fault>) -> Result<Self, Fault> {
        match animated::decode(bytes, recipe) {
            None => recipe.framing.cut(picture::decode(bytes)?, recipe),
            Some(Ok(sheet)) => Ok(sheet),
            Some(Err(fault)) => {
                let still = picture::decode(bytes).and_then(|picture| recipe.framing.cut(picture, recipe));
                let still = still.map_err(|_| fault.clone())?;
                flaws.push(fault.but(say!("fallback-first-picture")));
                Ok(still)
            }
        }
    }

    /// `seconds` are the file's own times, which the manifest's `fps` overrules.
    fn new(grid: RgbaImage, frame: [u32; 2], frames: u32, seconds: Option<Vec<f32>>, recipe: SheetOptions) -> Self {
        let timing = match (recipe.framing.fps, seconds) {
            (None, Some(seconds)) => Timing::new(seconds),
            (fps, _) => Timing::steady(frames, fps.unwrap_or(DEFAULT_FPS)),
        };
        Self { size: grid.dimensions().into(), pixels: grid.into_raw(), frame, frames, timing, filter: recipe.filter }
    }

    pub(super) fn still(picture: RgbaImage, filter: Filter) -> Self {
        let (size, timing) = (picture.dimensions().into(), Timing::steady(1, DEFAULT_FPS));
        Self { pixels: picture.into_raw(), size, frame: size, frames: 1, timing, filter }
    }

    /// A sheet of one of its frames.
    pub fn only_frame(&self, index: u32) -> Self {
        Self::still(self.frame_picture(index), self.filter)
    }

    /// The index wraps round.
    pub(super) fn frame_picture(&self, index: u32) -> RgbaImage {
        let ([across, down], index) = (self.frame, index % self.frames);
        let columns = self.size[0] / across;
        let (left, top) = (index % columns * across, index / columns * down);
        let (pixels, _) = self.pixels.as_chunks::<4>();
        RgbaImage::from_fn(across, down, |x, y| pixels[((top + y) * self.size[0] + left + x) as usize].into())
    }

    /// A transparent placeholder, with a frame count that is valid for every slot.
    pub(super) fn blank() -> Self {
        let (pixels, timing) = (vec![0; 4 * DIE_FACES as usize], Timing::steady(DIE_FACES, DEFAULT_FPS));
        Self { pixels, size: [DIE_FACES, 1], frame: [1, 1], frames: DIE_FACES, timing, filter: Filter::Pixel }
    }
}

/// How many pixels decoding would give, from the headers alone.
pub(super) fn count_pixels(bytes: &[u8], recipe: SheetOptions) -> Result<u64, Fault> {
    let size = picture::measure(bytes)?;
    Ok(area(animated::measure(bytes, recipe).unwrap_or(size)))
}

pub(super) fn is_animated(bytes: &[u8]) -> bool {
    animated::count_frames(bytes).is_some()
}

fn area([width, height]: [u32; 2]) -> u64 {
    u64::from(width) * u64::from(height)
}

fn is_die(slot: Picture) -> bool {
    matches!(slot, Picture::DIE | Picture::DIE_TUMBLE)
}

/// Checks that the slot can use this many frames. The fault's text is written to follow a clause such as "is an
/// animated PNG".
fn check_count(slot: Picture, frames: u32) -> Result<(), Fault> {
    let wrong = |detail, fix| Err(Fault::new(detail, fix));
    match slot {
        Picture::DIE if frames != DIE_FACES => wrong(say!("detail-die-frames", frames), say!("fix-draw-faces")),
        Picture::DIE_TUMBLE if !frames.is_multiple_of(DIE_FACES) => {
            wrong(say!("detail-tumble-frames", frames), say!("fix-multiple-of-six"))
        }
        _ if frames > limits::FRAMES => {
            wrong(say!("detail-too-many-frames", frames, most = limits::FRAMES), say!("fix-fewer-frames"))
        }
        _ => Ok(()),
    }
}

/// The width and height of a picture that is not animated.
pub(super) fn still_size(bytes: &[u8]) -> Option<[u32; 2]> {
    measure(bytes).ok().filter(|_| !is_animated(bytes))
}
