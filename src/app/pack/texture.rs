//! Turns a decoded sheet into a texture that stays sharp when small.

use bevy::asset::RenderAssetUsages;
use bevy::image::{ImageFilterMode, ImageSampler, ImageSamplerDescriptor};
use bevy::render::render_resource::{Extent3d, TextureDimension, TextureFormat};

use crate::app::base::prelude::*;
use pips_packs::{Filter, Sheet};

/// Larger frames are never drawn at less than half size, so only frames up to this size get mipmaps.
const LARGEST_WITH_MIPS: u32 = 480;
const SMALLEST_MIP: u32 = 16;

/// Bevy's sprites blend straight alpha, and egui blends premultiplied alpha.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Blend {
    Straight,
    Premultiplied,
}

/// `largest` is the graphics card's limit on a side.
pub(super) fn prepare(sheet: Sheet, blend: Blend, largest: u32) -> Image {
    let (mut pixels, mut size, mut frame) = (sheet.pixels, sheet.size, sheet.frame[0].max(sheet.frame[1]));
    while size[0].max(size[1]) > largest {
        (pixels, size) = halve(&pixels, size);
        frame /= 2;
    }
    let mut image = empty_texture(size, sheet.filter);
    let mut level_start = 0;
    while (SMALLEST_MIP * 2..=LARGEST_WITH_MIPS).contains(&frame) {
        let (smaller, half) = halve(&pixels[level_start..], size);
        (level_start, size, frame) = (pixels.len(), half, frame / 2);
        pixels.reserve_exact(smaller.len());
        pixels.extend(smaller);
        image.texture_descriptor.mip_level_count += 1;
    }
    if blend == Blend::Premultiplied {
        premultiply(&mut pixels);
    }
    image.data = Some(pixels);
    image
}

/// A texture of RGBA pixels with straight alpha, for what the game draws itself.
pub(crate) fn plain_texture(size: [u32; 2], pixels: Vec<u8>) -> Image {
    Image { data: Some(pixels), ..empty_texture(size, Filter::Smooth) }
}

fn empty_texture([width, height]: [u32; 2], filter: Filter) -> Image {
    let extent = Extent3d { width, height, depth_or_array_layers: 1 };
    let usage = RenderAssetUsages::RENDER_WORLD;
    let mut image = Image::new_uninit(extent, TextureDimension::D2, TextureFormat::Rgba8UnormSrgb, usage);
    // Nearest sampling would drop whole rows of pixel art that is scaled down, so minification is always linear.
    let mag_filter = if filter == Filter::Pixel { ImageFilterMode::Nearest } else { ImageFilterMode::Linear };
    image.sampler = ImageSampler::Descriptor(ImageSamplerDescriptor { mag_filter, ..ImageSamplerDescriptor::linear() });
    image
}

/// Averages blocks of four, weighted by alpha so that clear pixels do not darken an edge.
fn halve(pixels: &[u8], [width, height]: [u32; 2]) -> (Vec<u8>, [u32; 2]) {
    let half = [(width / 2).max(1), (height / 2).max(1)];
    let (source, _) = pixels.as_chunks::<4>();
    let mut halved = Vec::with_capacity((half[0] * half[1] * 4) as usize);
    for y in 0..half[1] {
        let rows = [(2 * y) * width, (2 * y + 1).min(height - 1) * width];
        for x in 0..half[0] {
            let (left, right) = (2 * x, (2 * x + 1).min(width - 1));
            let (mut red, mut green, mut blue, mut cover) = (0, 0, 0, 0);
            for index in [rows[0] + left, rows[0] + right, rows[1] + left, rows[1] + right] {
                let [r, g, b, a] = source[index as usize];
                let a = u32::from(a);
                (red, green, blue) = (red + u32::from(r) * a, green + u32::from(g) * a, blue + u32::from(b) * a);
                cover += a;
            }
            let weight = cover.max(1);
            halved.extend_from_slice(&[red / weight, green / weight, blue / weight, cover / 4].map(|mean| mean as u8));
        }
    }
    (halved, half)
}

/// The GPU blends in linear light but the channels are sRGB, so they are multiplied by a gamma-encoded alpha.
fn premultiply(pixels: &mut [u8]) {
    let factors: [u32; 256] = std::array::from_fn(|alpha| ((alpha as f32 / 255.0).powf(1.0 / 2.2) * 256.0) as u32);
    for [red, green, blue, alpha] in pixels.as_chunks_mut::<4>().0 {
        if *alpha < u8::MAX {
            let scale = |channel: u8| ((u32::from(channel) * factors[usize::from(*alpha)]) >> 8) as u8;
            (*red, *green, *blue) = (scale(*red), scale(*green), scale(*blue));
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn clear_pixels_do_not_darken_an_edge() {
        let red_among_clear_black = [[200, 0, 0, 255], [0; 4], [0; 4], [0; 4]].concat();
        assert_eq!(halve(&red_among_clear_black, [2, 2]), (vec![200, 0, 0, 63], [1, 1]));
    }

    #[test]
    fn a_sheet_is_halved_until_the_graphics_card_can_hold_it() {
        let (size, filter, timing) = ([64, 4], Filter::Pixel, pips_packs::Timing::steady(1, 1.0));
        let sheet = Sheet { pixels: vec![255; 64 * 4 * 4], size, frame: size, frames: 1, timing, filter };
        assert_eq!(prepare(sheet, Blend::Straight, 16).size(), UVec2::new(16, 1));
    }
}
