//! Copies new glyphs into the font's texture by rows. bevy_egui would convert each pixel, which holds up a frame.

use bevy_egui::{EguiManagedTextures, EguiPostUpdateSet, EguiRenderOutput};
use egui::{ColorImage, ImageData, TextureId};

use crate::app::prelude::*;

pub(super) fn plugin(app: &mut App) {
    let copy = copy_new_glyphs.after(EguiPostUpdateSet::ProcessOutput).before(EguiPostUpdateSet::PostProcessOutput);
    app.add_systems(PostUpdate, copy);
}

fn copy_new_glyphs(
    output: Single<(Entity, &mut EguiRenderOutput)>,
    textures: Res<EguiManagedTextures>,
    mut images: ResMut<Assets<Image>>,
) {
    let (camera, mut output) = output.into_inner();
    output.textures_delta.set.retain(|id, changes| {
        // A texture that is new or has grown is left to bevy_egui, with the changes that follow it.
        let (TextureId::Managed(id), false) = (*id, changes.iter().any(|change| change.is_whole())) else {
            return true;
        };
        let Some(mut image) = textures.get(&(camera, id)).and_then(|texture| images.get_mut(&texture.handle)) else {
            return true;
        };
        let width = image.width() as usize;
        let Some(pixels) = &mut image.data else { return true };
        for change in changes.iter() {
            let ImageData::Color(patch) = &change.image;
            paste(pixels, width, patch, change.pos.unwrap_or_default());
        }
        false
    });
}

fn paste(pixels: &mut [u8], width: usize, patch: &ColorImage, [left, top]: [usize; 2]) {
    let rows = pixels.chunks_exact_mut(width * 4).skip(top);
    for (row, new) in rows.zip(patch.as_raw().chunks_exact(patch.width().max(1) * 4)) {
        row[left * 4..][..new.len()].copy_from_slice(new);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_patch_lands_at_its_corner_and_nowhere_else() {
        let shades = [1, 2, 3, 4].map(|shade| Color32::from_rgba_premultiplied(shade, shade, shade, shade));
        let mut pixels = vec![0; 3 * 4 * 4];
        paste(&mut pixels, 3, &ColorImage::new([2, 2], shades.into()), [1, 1]);
        let expected = [[0, 0, 0], [0, 1, 2], [0, 3, 4], [0, 0, 0]];
        assert_eq!(pixels, expected.concat().into_iter().flat_map(|shade| [shade; 4]).collect::<Vec<u8>>());
    }
}
