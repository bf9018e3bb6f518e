//! Decodes a PNG, a JPEG or a GIF, and identifies unsupported formats for the error message.

use std::io::Cursor;

use image::{DynamicImage, ImageDecoder, ImageError, ImageFormat, ImageReader, RgbaImage};

use crate::limits;
use crate::problem::Fault;

pub(super) fn decode(bytes: &[u8]) -> Result<RgbaImage, Fault> {
    let mut decoder = decoder(bytes)?;
    let orientation = decoder.orientation().map_err(damaged)?;
    let mut image = DynamicImage::from_decoder(decoder).map_err(damaged)?;
    image.apply_orientation(orientation);
    Ok(image.into_rgba8())
}

/// The width and height that [`decode`] gives, from the header alone.
pub(crate) fn measure(bytes: &[u8]) -> Result<[u32; 2], Fault> {
    use image::metadata::Orientation::{Rotate90, Rotate90FlipH, Rotate270, Rotate270FlipH};
    let mut decoder = decoder(bytes)?;
    let (width, height) = decoder.dimensions();
    let is_on_its_side = matches!(decoder.orientation(), Ok(Rotate90 | Rotate270 | Rotate90FlipH | Rotate270FlipH));
    Ok(if is_on_its_side { [height, width] } else { [width, height] })
}

/// The width and height before any turn that the file asks for. An animation's frames are not turned.
pub(super) fn stored_size(bytes: &[u8]) -> Result<[u32; 2], Fault> {
    Ok(decoder(bytes)?.dimensions().into())
}

fn decoder(bytes: &[u8]) -> Result<impl ImageDecoder, Fault> {
    let Ok(format @ (ImageFormat::Png | ImageFormat::Jpeg | ImageFormat::Gif)) = image::guess_format(bytes) else {
        return Err(unsupported_format(bytes));
    };
    if is_cut_jpeg(bytes) {
        return Err(Fault::new(say!("problem-cut-short"), say!("fix-save-picture")));
    }
    let decoder = ImageReader::with_format(Cursor::new(bytes), format).into_decoder().map_err(damaged)?;
    let (width, height) = decoder.dimensions();
    if width.max(height) > limits::SIDE || width.min(height) == 0 {
        let what = say!("problem-picture-too-large", width, height, most = limits::SIDE);
        return Err(Fault::new(what, say!("fix-scale-or-rows")));
    }
    Ok(decoder)
}

fn unsupported_format(bytes: &[u8]) -> Fault {
    let start = &bytes[..bytes.len().min(1000)];
    let (kind, fix) = match (image::guess_format(bytes).ok(), start) {
        (Some(ImageFormat::WebP), _) => (say!("format-picture", format = "WebP"), say!("fix-save-moving-picture")),
        (Some(ImageFormat::Avif), _) => (say!("format-picture", format = "AVIF"), say!("fix-save-moving-picture")),
        (Some(ImageFormat::Bmp), _) => (say!("format-picture", format = "BMP"), say!("fix-save-picture")),
        (Some(ImageFormat::Tiff), _) => (say!("format-picture", format = "TIFF"), say!("fix-save-picture")),
        (Some(ImageFormat::Ico), _) => (say!("format-icon"), say!("fix-save-picture")),
        (Some(ImageFormat::Qoi), _) => (say!("format-picture", format = "QOI"), say!("fix-save-picture")),
        (_, [_, _, _, _, 0xe0, 0xa5, ..]) => (say!("format-aseprite"), say!("fix-export-sheet")),
        _ if start.get(4..11) == Some(b"ftyphei") => (say!("format-heic"), say!("fix-save-picture")),
        _ if start.starts_with(b"8BPS") => (say!("format-of-program", program = "Photoshop"), say!("fix-export-png")),
        _ if start.starts_with(b"gimp xcf") => (say!("format-of-program", program = "GIMP"), say!("fix-export-png")),
        _ if start.windows(4).any(|word| word == b"<svg") => (say!("format-svg"), say!("fix-export-png")),
        _ => return Fault::new(say!("problem-not-a-picture"), say!("fix-save-picture")),
    };
    Fault::new(say!("problem-picture-format", format = kind), fix)
}

pub(super) fn damaged(error: ImageError) -> Fault {
    match error {
        ImageError::Unsupported(_) => Fault::new(say!("problem-picture-unsupported"), say!("fix-eight-bits")),
        _ => Fault::new(say!("problem-damaged-or-cut"), say!("fix-save-picture")),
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
