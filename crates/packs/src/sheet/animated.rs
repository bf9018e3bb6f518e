//! Makes a sheet of an animated PNG or GIF.

use std::io::Cursor;
use std::time::Duration;

use image::codecs::gif::GifDecoder;
use image::codecs::png::PngDecoder;
use image::{AnimationDecoder, Frames, ImageDecoder, ImageResult, Limits};

use super::grid::{self, Grid};
use super::picture::{self, damaged};
use super::{Sheet, SheetOptions, area, check_count};
use crate::problem::Fault;

/// Browsers show a GIF's frame for their usual time if its own is this short, and artists rely on that.
const IGNORED_GIF_DELAY: Duration = Duration::from_millis(10);

/// `None` for a picture that is not animated.
pub(super) fn decode(bytes: &[u8], recipe: SheetOptions) -> Option<Result<Sheet, Fault>> {
    // `frames: 1` asks for the first picture alone.
    let frames = count_frames(bytes).filter(|_| recipe.framing.frames != Some(1))?;
    Some(lay_out(bytes, frames, recipe))
}

/// The size of the sheet, if the picture is animated and is to be played.
pub(super) fn measure(bytes: &[u8], recipe: SheetOptions) -> Option<[u32; 2]> {
    size_in_file(bytes, count_frames(bytes)?, recipe).ok()
}

/// The size of the sheet for separate frames. The fault's text is written to follow a clause such as "is an animated PNG".
pub(super) fn sheet_size(frame: [u32; 2], frames: u32, recipe: SheetOptions) -> Result<[u32; 2], Fault> {
    if recipe.framing.is_given() {
        return Err(Fault::new(say!("detail-cut-by-manifest"), say!("fix-play-or-still")));
    }
    check_count(recipe.slot, frames).and_then(|()| grid::size(frame, frames))
}

fn size_in_file(bytes: &[u8], frames: u32, recipe: SheetOptions) -> Result<[u32; 2], Fault> {
    let size = sheet_size(picture::stored_size(bytes)?, frames, recipe);
    size.map_err(|fault| fault.within(|detail| say!("problem-sheet-animated", format = format_of(bytes), detail)))
}

fn lay_out(bytes: &[u8], frames: u32, recipe: SheetOptions) -> Result<Sheet, Fault> {
    let frame = picture::stored_size(bytes)?;
    let mut grid = Grid::clear(size_in_file(bytes, frames, recipe)?, frame);
    let mut seconds = Vec::new();
    for (index, decoded) in (0..frames).zip(frames_in(bytes, frame).map_err(damaged)?) {
        let decoded = decoded.map_err(damaged)?;
        grid.put(index, [0, 0], decoded.buffer(), [0, 0], frame);
        let delay = Duration::from(decoded.delay());
        seconds.push(if is_gif(bytes) && delay <= IGNORED_GIF_DELAY { 0.0 } else { delay.as_secs_f32() });
    }
    if seconds.len() != frames as usize {
        return Err(Fault::new(say!("problem-frames-missing", format = format_of(bytes)), say!("fix-save-again")));
    }
    Ok(Sheet::new(grid.picture, frame, frames, Some(seconds), recipe))
}

fn frames_in(bytes: &[u8], size: [u32; 2]) -> ImageResult<Frames<'_>> {
    let mut limits = Limits::default();
    if !is_gif(bytes) {
        return Ok(PngDecoder::with_limits(Cursor::new(bytes), limits)?.apng()?.into_frames());
    }
    // A GIF's frame may claim to be far larger than the picture. This leaves room for a few buffers of the true size.
    limits.max_alloc = Some(16 * area(size) + 100_000);
    let mut decoder = GifDecoder::new(Cursor::new(bytes))?;
    decoder.set_limits(limits)?;
    Ok(decoder.into_frames())
}

fn is_gif(bytes: &[u8]) -> bool {
    bytes.starts_with(b"GIF8")
}

fn format_of(bytes: &[u8]) -> &'static str {
    if is_gif(bytes) { "GIF" } else { "PNG" }
}

/// The number of frames, if it is above 1. The `image` crate can count only by decoding every frame.
pub(super) fn count_frames(bytes: &[u8]) -> Option<u32> {
    if is_gif(bytes) { count_in_gif(bytes) } else { count_in_png(bytes) }.filter(|&frames| frames > 1)
}

/// A damaged frame counts too, so that decoding reaches it and reports it.
fn count_in_gif(bytes: &[u8]) -> Option<u32> {
    let mut options = gif::DecodeOptions::new();
    options.skip_frame_decoding(true);
    let (mut decoder, mut count) = (options.read_info(bytes).ok()?, 0);
    loop {
        match decoder.next_frame_info() {
            Ok(Some(_)) => count += 1,
            Ok(None) => return Some(count),
            Err(_) => return Some(count + 1),
        }
    }
}

/// The count in the `acTL` chunk.
fn count_in_png(bytes: &[u8]) -> Option<u32> {
    let mut rest = bytes.strip_prefix(b"\x89PNG\r\n\x1a\n")?;
    loop {
        let [length, kind, first_word, ..] = rest.as_chunks::<4>().0 else { return None };
        match kind {
            b"acTL" => return Some(u32::from_be_bytes(*first_word)),
            b"IDAT" => return None,
            // Length, kind and checksum take twelve bytes.
            _ => rest = rest[12..].get(u32::from_be_bytes(*length) as usize..)?,
        }
    }
}
