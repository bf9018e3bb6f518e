//! Sends new glyphs straight to the font's texture.
//!
//! bevy_egui would keep two more copies of it, and upload all of it for each new glyph. When the texture doubles, those
//! copies cost more memory than a show does.

use std::sync::Arc;

use bevy::render::render_asset::RenderAssets;
use bevy::render::render_resource::{Extent3d, Origin3d, TexelCopyBufferLayout, TexelCopyTextureInfo};
use bevy::render::renderer::RenderQueue;
use bevy::render::texture::GpuImage;
use bevy::render::{MainWorld, Render, RenderApp, RenderSystems};
use bevy_egui::{EguiManagedTexture, EguiManagedTextures, EguiPostUpdateSet, EguiRenderOutput};
use egui::{ColorImage, ImageData, TextureId};

use crate::app::prelude::*;
use crate::app::stage::empty_texture;
use crate::packs::Filter;

/// The number that egui gives its font texture.
const FONT: u64 = 0;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Patches>();
    let take = take_new_glyphs.after(EguiPostUpdateSet::ProcessOutput).before(EguiPostUpdateSet::PostProcessOutput);
    app.add_systems(PostUpdate, take);
    if let Some(renderer) = app.get_sub_app_mut(RenderApp) {
        renderer.init_resource::<Patches>().add_systems(ExtractSchedule, hand_over_patches);
        renderer.add_systems(Render, write_patches.in_set(RenderSystems::PrepareResources));
    } else {
        app.add_systems(First, |mut patches: ResMut<Patches>| patches.clear());
    }
}

struct Patch {
    texture: Handle<Image>,
    corner: [usize; 2],
    pixels: Arc<ColorImage>,
}

#[derive(Resource, Default, Deref, DerefMut)]
struct Patches(Vec<Patch>);

fn take_new_glyphs(
    output: Single<(Entity, &mut EguiRenderOutput)>,
    mut textures: ResMut<EguiManagedTextures>,
    mut images: ResMut<Assets<Image>>,
    mut patches: ResMut<Patches>,
) {
    let (camera, mut output) = output.into_inner();
    for change in output.textures_delta.set.remove(&TextureId::Managed(FONT)).into_iter().flatten() {
        let ImageData::Color(pixels) = change.image;
        if change.pos.is_none() {
            let handle = images.add(empty_texture(pixels.size.map(|side| side as u32), Filter::Smooth));
            textures.insert((camera, FONT), EguiManagedTexture { handle, color_image: default() });
        }
        let Some(font) = textures.get(&(camera, FONT)) else { continue };
        patches.push(Patch { texture: font.handle.clone(), corner: change.pos.unwrap_or_default(), pixels });
    }
}

fn hand_over_patches(mut game: ResMut<MainWorld>, mut patches: ResMut<Patches>) {
    patches.append(&mut game.resource_mut::<Patches>());
}

fn write_patches(mut patches: ResMut<Patches>, images: Res<RenderAssets<GpuImage>>, queue: Res<RenderQueue>) {
    patches.retain(|Patch { texture, corner: [left, top], pixels }| {
        let Some(image) = images.get(texture) else { return true };
        let origin = Origin3d { x: *left as u32, y: *top as u32, z: 0 };
        let size = Extent3d { width: pixels.width() as u32, height: pixels.height() as u32, depth_or_array_layers: 1 };
        let target = TexelCopyTextureInfo { origin, ..image.texture.as_image_copy() };
        let layout = TexelCopyBufferLayout { bytes_per_row: Some(size.width * 4), ..default() };
        queue.write_texture(target, pixels.as_raw(), layout, size);
        false
    });
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_patches_add_up_to_the_font_texture_as_it_grows() {
        let mut app = App::new();
        app.init_resource::<EguiManagedTextures>().init_resource::<Assets<Image>>().add_plugins(plugin);
        let camera = app.world_mut().spawn_empty().id();
        let context = egui::Context::default();
        let (mut texture, mut card) = (Handle::default(), ColorImage::default());
        let (mut heights, mut additions) = (Vec::new(), 0);
        for size in (10..90).step_by(4) {
            let output = context.run_ui(default(), |ui| {
                ui.label(egui::RichText::new("Pips & Pebbles").size(size as f32));
            });
            let output = EguiRenderOutput { textures_delta: output.textures_delta, ..default() };
            app.world_mut().entity_mut(camera).insert(output);
            app.update();

            let world = app.world();
            for patch in world.resource::<Patches>().iter() {
                if patch.texture == texture {
                    additions += 1;
                } else {
                    let blank = world.resource::<Assets<Image>>().get(&patch.texture).unwrap();
                    card = ColorImage::filled([blank.width() as usize, blank.height() as usize], Color32::RED);
                    texture = patch.texture.clone();
                    heights.push(blank.height());
                }
                for (index, &pixel) in patch.pixels.pixels.iter().enumerate() {
                    let width = patch.pixels.width();
                    card[(patch.corner[0] + index % width, patch.corner[1] + index / width)] = pixel;
                }
            }
            assert_eq!(world.resource::<EguiManagedTextures>()[&(camera, FONT)].handle, texture);
            let original = context.fonts(|fonts| fonts.image());
            assert!(card.size == original.size && card.pixels == original.pixels, "at size {size}");
            assert!(world.get::<EguiRenderOutput>(camera).unwrap().textures_delta.set.is_empty());
        }
        assert!(heights.len() > 1 && additions > 1, "{heights:?} and {additions} additions");
    }
}
