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

/// How long an unused sheet is kept.
const KEPT_SECONDS: f64 = 10.0;
/// Large sheets go sooner, or those of several screens and shows would be in memory together.
const LARGE_KEPT_SECONDS: f64 = 0.25;
/// Eight megabytes.
const LARGE_TEXELS: f32 = 2e6;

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
    /// Decodes one picture at a time. A browser has one thread, and several would make one long frame.
    pub(crate) spreads_work: bool,
}

struct Entry {
    sheet: Sheet,
    /// The sheet is from the previous pack, and stays on screen until its replacement is decoded.
    stale: bool,
    used_at: f64,
}

struct Want {
    on_screen: bool,
    /// The most pixels that a frame is fitted into.
    room: Vec2,
    other_pack: Option<Arc<Pack>>,
}

impl Want {
    const ON_SCREEN: Self = Self { on_screen: true, room: Vec2::INFINITY, other_pack: None };
}

impl Pictures {
    pub(crate) fn for_sprite(&self, picture: Picture) -> Option<&Sheet> {
        self.ask((picture, Usage::Sprite), Want::ON_SCREEN)
    }

    pub(crate) fn for_egui(&self, picture: Picture) -> Option<&Sheet> {
        self.ask((picture, Usage::Interface), Want::ON_SCREEN)
    }

    /// For egui to fit into `room` pixels. A sheet whose frames are far larger than that is kept at a smaller size.
    pub(crate) fn for_egui_within(&self, picture: Picture, room: Vec2) -> Option<&Sheet> {
        self.ask((picture, Usage::Interface), Want { room, ..Want::ON_SCREEN })
    }

    pub(crate) fn thumbnail(&self, picture: Picture) -> Option<&Sheet> {
        self.ask((picture, Usage::Thumbnail), Want::ON_SCREEN)
    }

    /// For egui, from a pack that need not be the one in use.
    pub(crate) fn preview(&self, picture: Picture, pack: &Arc<Pack>) -> Option<&Sheet> {
        let want = Want { other_pack: Some(Arc::clone(pack)), ..Want::ON_SCREEN };
        self.ask((picture, Usage::Preview(pack.id().to_owned())), want)
    }

    /// Keeps a sprite cached while this is called every frame. The screen does not wait for it.
    pub(crate) fn preload(&self, picture: Picture) {
        self.ask((picture, Usage::Sprite), Want { on_screen: false, ..Want::ON_SCREEN });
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
        let Want { on_screen, room, .. } = want;
        let all = wanted.entry(key).or_insert(want);
        (all.on_screen, all.room) = (all.on_screen || on_screen, all.room.max(room));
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
    let Pictures { ready, wanted, decoding, loading, can_decode, spreads_work } = &mut *pictures;
    *can_decode = true;
    let wanted = wanted.get_mut().map(std::mem::take).unwrap_or_default();
    ready.retain(|key, entry| {
        if wanted.contains_key(key) {
            entry.used_at = clock.now;
        }
        clock.now - entry.used_at < if entry.sheet.texels() > LARGE_TEXELS { LARGE_KEPT_SECONDS } else { KEPT_SECONDS }
    });
    let is_lacking = |key: &Key, want: &Want| {
        ready.get(key).is_none_or(|entry| entry.stale || entry.sheet.is_too_coarse_for(want.room))
    };
    *loading = wanted.iter().any(|(key, want)| want.on_screen && is_lacking(key, want));

    let mut lacking: Vec<(Key, Want)> = wanted.into_iter().filter(|(key, want)| is_lacking(key, want)).collect();
    lacking.sort_by_key(|(_, want)| !want.on_screen);
    for (key, want) in lacking {
        clock.keep_awake();
        // Preloads are always decoded one at a time.
        let is_urgent = want.on_screen && !*spreads_work;
        if decoding.is_empty() || (is_urgent && !decoding.contains_key(&key)) {
            let pack = want.other_pack.unwrap_or_else(|| Arc::clone(&pack));
            let ((picture, usage), room, longest) = (key.clone(), want.room, longest.0);
            decoding.insert(
                key,
                IoTaskPool::get().spawn(async move { Sheet::decode(&pack, picture, &usage, room, longest) }),
            );
        }
    }
}
