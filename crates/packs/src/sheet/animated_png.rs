//! Makes a sheet of an animated PNG.

use std::io::Cursor;
use std::time::Duration;

use image::codecs::png::PngDecoder;
use image::{AnimationDecoder, Limits};

use super::grid::{self, Grid};
use super::picture::{self, damaged};
use super::{Sheet, SheetOptions, check_count};
use crate::problem::Fault;

/// `None` for a picture that is not animated.
pub(super) fn decode(bytes: &[u8], recipe: SheetOptions) -> Option<Result<Sheet, Fault>> {
    // `frames: 1` asks for the first picture alone.
    let frames = count_frames(bytes).filter(|_| recipe.framing.frames != Some(1))?;
    Some(lay_out(bytes, frames, recipe))
}

/// The size of the sheet, if the picture is animated and is to be played.
pub(super) fn measure(bytes: &[u8], recipe: SheetOptions) -> Option<[u32; 2]> {
    sheet_size(picture::measure(bytes).ok()?, count_frames(bytes)?, recipe).ok()
}

fn sheet_size(frame: [u32; 2], frames: u32, recipe: SheetOptions) -> Result<[u32; 2], Fault> {
    let size = if recipe.framing.is_given() {
        let fix = say!("fix-play-or-still");
        Err(Fault::new(say!("detail-cut-by-manifest"), fix))
    } else {
        check_count(recipe.slot, frames).and_then(|()| grid::size(frame, frames))
    };
    size.map_err(|fault| fault.within(|detail| say!("problem-sheet-animated", detail)))
}

fn lay_out(bytes: &[u8], frames: u32, recipe: SheetOptions) -> Result<Sheet, Fault> {
    let frame = picture::measure(bytes)?;
    let mut grid = Grid::clear(sheet_size(frame, frames, recipe)?, frame);
    let decoder = PngDecoder::with_limits(Cursor::new(bytes), Limits::default()).and_then(PngDecoder::apng);
    let mut seconds = Vec::new();
    for (index, decoded) in (0..frames).zip(decoder.map_err(damaged)?.into_frames()) {
        let decoded = decoded.map_err(damaged)?;
        grid.put(index, [0, 0], decoded.buffer(), [0, 0], frame);
        seconds.push(Duration::from(decoded.delay()).as_secs_f32());
    }
    if seconds.len() != frames as usize {
        return Err(Fault::new(say!("problem-frames-missing"), say!("fix-save-again")));
    }
    Ok(Sheet::new(grid.picture, frame, frames, Some(seconds), recipe))
}

/// The frame count in the `acTL` chunk, if it is above 1. The `image` crate can count only by decoding every frame.
pub(super) fn count_frames(bytes: &[u8]) -> Option<u32> {
    let mut rest = bytes.strip_prefix(b"\x89PNG\r\n\x1a\n")?;
    loop {
        let [length, kind, first_word, ..] = rest.as_chunks::<4>().0 else { return None };
        match kind {
            b"acTL" => return Some(u32::from_be_bytes(*first_word)).filter(|&frames| frames > 1),
            b"IDAT" => return None,
            // Length, kind and checksum take twelve bytes.
            _ => rest = rest[12..].get(u32::from_be_bytes(*length) as usize..)?,
        }
    }
}
