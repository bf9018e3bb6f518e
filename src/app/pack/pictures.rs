//! The pack's pictures on the graphics card: each is decoded when first asked for, and dropped when long unused.

use std::collections::BTreeMap;
use std::sync::{Arc, Mutex};

use bevy::render::renderer::RenderDevice;
use bevy::tasks::futures::check_ready;
use bevy::tasks::{IoTaskPool, Task};
use bevy_egui::{EguiTextureHandle, EguiUserTextures};

use super::active::ActivePack;
use super::sheet::{Decoded, Sheet, Usage};
use crate::app::base::prelude::*;
use pips_packs::Pack;

const KEPT_SECONDS: f64 = 10.0;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Pictures>();
    app.add_systems(PreUpdate, ask_graphics_card.run_if(resource_added::<RenderDevice>));
    let load = (receive_sheets, decode_wanted).chain().run_if(resource_exists::<LongestSide>);
    app.add_systems(Update, load.in_set(AppSystems::LoadPictures));
}

/// The most texels on a side of a texture. Until it is known, no picture is decoded.
#[derive(Resource)]
pub(crate) struct LongestSide(pub(crate) u32);

fn ask_graphics_card(mut commands: Commands, device: Res<RenderDevice>) {
    commands.insert_resource(LongestSide(device.limits().max_texture_dimension_2d));
}

type Key = (Picture, Usage);

/// A cache of textures. A lookup that misses returns `None`, and starts decoding the picture.
#[derive(Resource, Default)]
pub(crate) struct Pictures {
    ready: BTreeMap<Key, Entry>,
    /// What this frame has asked for.
    wanted: Mutex<BTreeMap<Key, Want>>,
    decoding: BTreeMap<Key, Task<Decoded>>,
    loading: bool,
    can_decode: bool,
}

struct Entry {
    sheet: Sheet,
    /// The sheet is from the previous pack, and stays on screen until its replacement is decoded.
    stale: bool,
    used_at: f64,
}

#[derive(Default)]
struct Want {
    on_screen: bool,
    other_pack: Option<Arc<Pack>>,
}

impl Pictures {
    pub(crate) fn for_sprite(&self, picture: Picture) -> Option<&Sheet> {
        self.ask((picture, Usage::Sprite), Want { on_screen: true, other_pack: None })
    }

    pub(crate) fn for_egui(&self, picture: Picture) -> Option<&Sheet> {
        self.ask((picture, Usage::Interface), Want { on_screen: true, other_pack: None })
    }

    pub(crate) fn thumbnail(&self, picture: Picture) -> Option<&Sheet> {
        self.ask((picture, Usage::Thumbnail), Want { on_screen: true, other_pack: None })
    }

    /// For egui, from a pack that need not be the one in use.
    pub(crate) fn preview(&self, picture: Picture, pack: &Arc<Pack>) -> Option<&Sheet> {
        let want = Want { on_screen: true, other_pack: Some(Arc::clone(pack)) };
        self.ask((picture, Usage::Preview(pack.id().to_owned())), want)
    }

    /// Keeps a sprite cached while this is called every frame. The screen does not wait for it.
    pub(crate) fn preload(&self, picture: Picture) {
        self.ask((picture, Usage::Sprite), Want::default());
    }

    /// Whether the sprite has been decoded. Also true without a graphics card, so that nothing waits for ever.
    pub(crate) fn is_ready(&self, picture: Picture) -> bool {
        self.for_sprite(picture).is_some() || !self.can_decode
    }

    /// Whether something on screen still lacks its picture.
    pub(crate) fn is_loading(&self) -> bool {
        self.loading
    }

    fn ask(&self, key: Key, want: Want) -> Option<&Sheet> {
        let sheet = self.ready.get(&key).map(|entry| &entry.sheet);
        let mut wanted = self.wanted.lock().ok()?;
        let earlier = wanted.entry(key).or_default();
        if !earlier.on_screen {
            *earlier = want;
        }
        sheet
    }
}

fn receive_sheets(
    mut pictures: ResMut<Pictures>,
    mut images: ResMut<Assets<Image>>,
    mut atlases: ResMut<Assets<TextureAtlasLayout>>,
    mut egui_textures: ResMut<EguiUserTextures>,
    mut toasts: ResMut<Toasts>,
    pack: Res<ActivePack>,
    clock: Res<Clock>,
) {
    let Pictures { ready, decoding, .. } = &mut *pictures;
    if pack.is_changed() {
        decoding.clear();
        ready.values_mut().for_each(|entry| entry.stale = true);
    }
    decoding.retain(|key, task| {
        let Some(Decoded { image, mut sheet, problems }) = check_ready(task) else { return true };
        if !matches!(key.1, Usage::Preview(_)) {
            toasts.report(&problems);
        }
        sheet.image = images.add(image);
        if key.1 == Usage::Sprite {
            sheet.atlas = atlases.add(sheet.atlas_layout());
        } else {
            sheet.egui_texture = egui_textures.add_image(EguiTextureHandle::Weak(sheet.image.id()));
        }
        ready.insert(key.clone(), Entry { sheet, stale: false, used_at: clock.now });
        false
    });
}

fn decode_wanted(mut pictures: ResMut<Pictures>, pack: Res<ActivePack>, longest: Res<LongestSide>, clock: Res<Clock>) {
    let Pictures { ready, wanted, decoding, loading, can_decode } = &mut *pictures;
    *can_decode = true;
    let wanted = wanted.get_mut().map(std::mem::take).unwrap_or_default();
    ready.retain(|key, entry| {
        if wanted.contains_key(key) {
            entry.used_at = clock.now;
        }
        clock.now - entry.used_at < KEPT_SECONDS
    });
    let is_lacking = |key: &Key| ready.get(key).is_none_or(|entry| entry.stale);
    *loading = wanted.iter().any(|(key, want)| want.on_screen && is_lacking(key));

    let mut lacking: Vec<(Key, Want)> = wanted.into_iter().filter(|(key, _)| is_lacking(key)).collect();
    lacking.sort_by_key(|(_, want)| !want.on_screen);
    for (key, want) in lacking {
        clock.keep_awake();
        // Preloads are decoded one at a time, and so is everything in a browser, which has one thread.
        let is_urgent = want.on_screen && cfg!(not(target_family = "wasm"));
        if decoding.is_empty() || (is_urgent && !decoding.contains_key(&key)) {
            let pack = want.other_pack.unwrap_or_else(|| Arc::clone(&pack));
            let ((picture, usage), longest) = (key.clone(), longest.0);
            decoding
                .insert(key, IoTaskPool::get().spawn(async move { Sheet::decode(&pack, picture, &usage, longest) }));
        }
    }
}
