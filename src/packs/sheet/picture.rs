//! Decodes a PNG or a JPEG, and names what else a file may be.

use std::io::Cursor;

use image::{DynamicImage, ImageDecoder, ImageError, ImageFormat, ImageReader, RgbaImage};

use crate::packs::limits;
use crate::packs::problem::Fault;

const SAVE_AGAIN: &str = "Save it again as a PNG or a JPEG.";

pub(super) fn decode(bytes: &[u8]) -> Result<RgbaImage, Fault> {
    let mut decoder = decoder(bytes)?;
    let orientation = decoder.orientation().map_err(damaged)?;
    let mut image = DynamicImage::from_decoder(decoder).map_err(damaged)?;
    image.apply_orientation(orientation);
    Ok(image.into_rgba8())
}

/// The width and height, from the header alone.
pub(super) fn measure(bytes: &[u8]) -> Result<[u32; 2], Fault> {
    Ok(decoder(bytes)?.dimensions().into())
}

fn decoder(bytes: &[u8]) -> Result<impl ImageDecoder, Fault> {
    let Ok(format @ (ImageFormat::Png | ImageFormat::Jpeg)) = image::guess_format(bytes) else {
        return Err(foreign(bytes));
    };
    if is_cut_jpeg(bytes) {
        return Err(Fault::new("is cut short", SAVE_AGAIN));
    }
    let decoder = ImageReader::with_format(Cursor::new(bytes), format).into_decoder().map_err(damaged)?;
    let (width, height) = decoder.dimensions();
    if width.max(height) > limits::SIDE || width.min(height) == 0 {
        let what = format!("is {width} × {height} pixels, and the limit is {} a side", limits::SIDE);
        return Err(Fault::new(what, "Scale it down, or lay its frames out in several rows."));
    }
    Ok(decoder)
}

fn foreign(bytes: &[u8]) -> Fault {
    const MAY_MOVE: &str = "Save it as a PNG; if it moves, as an animated PNG or a sprite sheet.";
    const EXPORT: &str = "Export it as a PNG.";
    let start = &bytes[..bytes.len().min(1000)];
    let (kind, fix) = match (image::guess_format(bytes).ok(), start) {
        (Some(ImageFormat::Gif), _) => ("a GIF", MAY_MOVE),
        (Some(ImageFormat::WebP), _) => ("a WebP picture", MAY_MOVE),
        (Some(ImageFormat::Avif), _) => ("an AVIF picture", MAY_MOVE),
        (Some(ImageFormat::Bmp), _) => ("a BMP picture", SAVE_AGAIN),
        (Some(ImageFormat::Tiff), _) => ("a TIFF picture", SAVE_AGAIN),
        (Some(ImageFormat::Ico), _) => ("a Windows icon", SAVE_AGAIN),
        (Some(ImageFormat::Qoi), _) => ("a QOI picture", SAVE_AGAIN),
        (_, [_, _, _, _, 0xe0, 0xa5, ..]) => ("Aseprite's own file", "Use Export Sprite Sheet, with its JSON data."),
        _ if start.get(4..11) == Some(b"ftyphei") => ("a HEIC photograph", SAVE_AGAIN),
        _ if start.starts_with(b"8BPS") => ("a Photoshop file", EXPORT),
        _ if start.starts_with(b"gimp xcf") => ("a GIMP file", EXPORT),
        _ if start.windows(4).any(|word| word == b"<svg") => ("an SVG drawing", EXPORT),
        _ => return Fault::new("is not a PNG or JPEG picture", SAVE_AGAIN),
    };
    Fault::new(format!("is {kind}, not a PNG or JPEG"), fix)
}

pub(super) fn damaged(error: ImageError) -> Fault {
    match error {
        ImageError::Unsupported(_) => {
            Fault::new("is a kind of PNG or JPEG that the game cannot read", "Save it again with 8 bits a channel.")
        }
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
