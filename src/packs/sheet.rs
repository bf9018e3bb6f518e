//! Decodes a picture and cuts it into frames.

use std::io::Cursor;

use image::{DynamicImage, ImageDecoder, ImageError, ImageReader};
use serde::Deserialize;

use super::limits;
use super::problem::Fault;
use super::slots::Picture;

const DEFAULT_FPS: f32 = 12.0;
const DIE_FACES: u32 = 6;
const SAVE_AGAIN: &str = "Save it again as a PNG or a JPEG.";

/// How a picture is scaled.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
pub(crate) enum Filter {
    #[default]
    #[serde(alias = "smooth")]
    Smooth,
    #[serde(alias = "pixel")]
    Pixel,
}

/// A picture whose frames run left to right, then top to bottom.
#[derive(Clone, PartialEq)]
pub(crate) struct Sheet {
    /// RGBA, eight bits each, with straight alpha.
    pub(crate) pixels: Vec<u8>,
    /// A whole number of frames each way.
    pub(crate) size: [u32; 2],
    pub(crate) frame: [u32; 2],
    pub(crate) frames: u32,
    pub(crate) fps: f32,
    pub(crate) filter: Filter,
}

/// What a manifest says of a sheet's frames.
#[derive(Clone, Copy, Default)]
pub(super) struct Framing {
    pub(super) frame: Option<[u32; 2]>,
    pub(super) frames: Option<u32>,
    pub(super) fps: Option<f32>,
}

impl Sheet {
    pub(super) fn decode(bytes: &[u8], slot: Picture, framing: Framing, filter: Filter) -> Result<Self, Fault> {
        let mut decoder = decoder(bytes)?;
        let orientation = decoder.orientation().map_err(damaged)?;
        let mut image = DynamicImage::from_decoder(decoder).map_err(damaged)?;
        image.apply_orientation(orientation);
        let size = [image.width(), image.height()];
        let (frame, frames) = framing.cut(slot, size)?;
        let fps = framing.fps.unwrap_or(DEFAULT_FPS);
        Ok(Self { pixels: image.into_rgba8().into_raw(), size, frame, frames, fps, filter })
    }

    /// Clear, and with a count of frames that suits every slot.
    pub(super) fn blank() -> Self {
        let pixels = vec![0; 4 * DIE_FACES as usize];
        Self { pixels, size: [DIE_FACES, 1], frame: [1, 1], frames: DIE_FACES, fps: DEFAULT_FPS, filter: Filter::Pixel }
    }
}

/// How many pixels decoding would give, from the header alone.
pub(super) fn count_pixels(bytes: &[u8]) -> Result<u64, Fault> {
    let (width, height) = decoder(bytes)?.dimensions();
    Ok(u64::from(width) * u64::from(height))
}

fn decoder(bytes: &[u8]) -> Result<impl ImageDecoder, Fault> {
    if is_cut_jpeg(bytes) {
        return Err(Fault::new("is cut short", SAVE_AGAIN));
    }
    let reader = ImageReader::new(Cursor::new(bytes)).with_guessed_format().map_err(Fault::unreadable)?;
    let decoder = reader.into_decoder().map_err(damaged)?;
    let (width, height) = decoder.dimensions();
    if width.max(height) > limits::SIDE || width.min(height) == 0 {
        let what = format!("is {width} × {height} pixels, and the limit is {} a side", limits::SIDE);
        return Err(Fault::new(what, "Scale it down, or lay its frames out in several rows."));
    }
    Ok(decoder)
}

fn damaged(error: ImageError) -> Fault {
    match error {
        ImageError::Unsupported(_) => Fault::new("is not a PNG or JPEG picture", SAVE_AGAIN),
        _ => Fault::new("is damaged or cut short", SAVE_AGAIN),
    }
}

/// The JPEG decoder fills in a missing end with grey, so the end marker is looked for here.
fn is_cut_jpeg(bytes: &[u8]) -> bool {
    let Some(mut rest) = bytes.strip_prefix(b"\xff\xd8") else { return false };
    // The segments before the scan are skipped whole, since a thumbnail in one has an end marker of its own.
    while let [0xff, 0xc0..=0xd9 | 0xdb..=0xfe, high, low, ..] = *rest {
        rest = rest.get(2 + usize::from(u16::from_be_bytes([high, low]))..).unwrap_or_default();
    }
    !rest.windows(2).any(|pair| pair == b"\xff\xd9")
}

impl Framing {
    /// The size of a frame, and how many there are.
    fn cut(self, slot: Picture, [width, height]: [u32; 2]) -> Result<([u32; 2], u32), Fault> {
        let is_die = matches!(slot, Picture::Die | Picture::DieTumble);
        let in_a_row = self.frames.unwrap_or(if is_die { DIE_FACES } else { 1 });
        let wrong = |what: String, fix: &str| Err(Fault::new(format!("is {width} × {height} pixels, {what}"), fix));

        if self.frame.is_none() && !width.is_multiple_of(in_a_row) {
            let what = format!("which does not divide into a row of {in_a_row} frames");
            return wrong(what, "Resize it, or give `frame: (width, height)` and `frames`.");
        }
        let frame @ [across, down] = self.frame.unwrap_or([width / in_a_row, height]);
        if !width.is_multiple_of(across) || !height.is_multiple_of(down) {
            let what = format!("which does not divide into frames of {across} × {down}");
            return wrong(what, "Resize it, or make `frame` the size of one frame.");
        }
        let room = (width / across) * (height / down);
        let frames = self.frames.unwrap_or(room);
        if frames > room {
            return wrong(format!("with room for {room} frames, not {frames}"), "Lower `frames`, or add the others.");
        }
        match slot {
            Picture::Die if frames != DIE_FACES => {
                wrong(format!("in {frames} frames, but a die has six"), "Draw the faces 1 to 6, and write `frames: 6`.")
            }
            Picture::DieTumble if !frames.is_multiple_of(DIE_FACES) => {
                wrong(format!("in {frames} frames, which is not six equal runs"), "Make `frames` a multiple of 6.")
            }
            _ if frames > limits::FRAMES => {
                wrong(format!("in {frames} frames, and the limit is {}", limits::FRAMES), "Make `frame` larger.")
            }
            _ => Ok((frame, frames)),
        }
    }
}
