//! The pack's pictures on the graphics card: each is decoded when first asked for, and dropped when long unused.

use std::collections::BTreeMap;
use std::sync::Arc;

use bevy::render::renderer::RenderDevice;
use bevy::tasks::futures::check_ready;
use bevy::tasks::{IoTaskPool, Task};
use bevy_egui::{EguiTextureHandle, EguiUserTextures};

use super::reel::Reel;
use super::sheet::{Decoded, Sheet, Usage};
use super::{Canvas, Staging, texture};
use crate::app::prelude::*;
use crate::app::wardrobe::Worn;
use crate::packs::Pack;

const KEPT_SECONDS: f64 = 20.0;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Art>();
    app.add_systems(Update, ask_graphics_card.in_set(Beat::Sense).run_if(resource_added::<RenderDevice>));
    app.add_systems(Update, load_sheets.in_set(Beat::Finish).run_if(resource_exists::<LongestSide>));
}

/// The most texels on a side of a texture. Until it is known, no picture is decoded.
#[derive(Resource)]
pub(in crate::app) struct LongestSide(pub(in crate::app) u32);

fn ask_graphics_card(mut commands: Commands, device: Res<RenderDevice>) {
    commands.insert_resource(LongestSide(device.limits().max_texture_dimension_2d));
}

type Key = (Picture, Usage);

#[derive(Default)]
struct Slot {
    sheet: Option<Sheet>,
    /// Whether `sheet` is from the pack in use. A stale one stays on screen until it is replaced.
    fresh: bool,
    used_at: f64,
    /// The most room, in points, that it has been asked to fill.
    room: Vec2,
    other_pack: Option<Arc<Pack>>,
}

#[derive(Resource, Default)]
pub(in crate::app) struct Art {
    slots: BTreeMap<Key, Slot>,
    /// Asked for before they are on screen.
    foreseen: BTreeMap<Key, Vec2>,
    decoding: Vec<(Key, Task<Decoded>)>,
    now: f64,
    loading: bool,
}

impl Art {
    pub(in crate::app) fn for_sprite(&mut self, picture: Picture, room: Vec2) -> Option<&Sheet> {
        self.slot((picture, Usage::Sprite), room).sheet.as_ref()
    }

    pub(in crate::app) fn for_egui(&mut self, picture: Picture) -> Option<&Sheet> {
        self.slot((picture, Usage::Interface), Vec2::INFINITY).sheet.as_ref()
    }

    pub(in crate::app) fn for_show(&mut self, picture: Picture) -> Option<&mut Sheet> {
        self.slot((picture, Usage::Show), Vec2::INFINITY).sheet.as_mut()
    }

    pub(in crate::app) fn preview(&mut self, picture: Picture, pack: &Arc<Pack>) -> Option<&Sheet> {
        let slot = self.slot((picture, Usage::Preview(pack.id().to_owned())), Vec2::INFINITY);
        slot.other_pack.get_or_insert_with(|| Arc::clone(pack));
        slot.sheet.as_ref()
    }

    /// Keeps sprites ready for as long as it is called, without making the screen wait for them.
    pub(in crate::app) fn foresee_sprites(&mut self, pictures: &[Picture], room: Vec2) {
        self.foreseen.extend(pictures.iter().map(|&picture| ((picture, Usage::Sprite), room)));
    }

    /// Likewise for a show.
    pub(in crate::app) fn foresee_show(&mut self, picture: Picture) {
        self.foreseen.insert((picture, Usage::Show), Vec2::INFINITY);
    }

    /// Whether something on screen still lacks its picture.
    pub(in crate::app) fn is_loading(&self) -> bool {
        self.loading
    }

    /// Each with the texture that shows it.
    pub(super) fn reels(&mut self) -> impl Iterator<Item = (AssetId<Image>, &mut Reel)> {
        let sheets = self.slots.values_mut().filter_map(|slot| slot.sheet.as_mut());
        sheets.filter_map(|sheet| Some((sheet.image.id(), sheet.reel.as_mut()?)))
    }

    fn slot(&mut self, key: Key, room: Vec2) -> &mut Slot {
        let slot = self.slots.entry(key).or_default();
        (slot.used_at, slot.room) = (self.now, slot.room.max(room));
        slot
    }

    /// The slots to fill, and how many of them, at the front, are on screen. Drops those that are not worth keeping.
    fn take_stock(&mut self, density: f32, stage_changed: bool) -> (Vec<Key>, usize) {
        let just_before = self.now - f64::EPSILON.sqrt();
        for (key, room) in std::mem::take(&mut self.foreseen) {
            let slot = self.slots.entry(key).or_default();
            (slot.used_at, slot.room) = (slot.used_at.max(just_before), slot.room.max(room));
        }
        let is_blurred =
            |slot: &Slot| slot.sheet.as_ref().is_some_and(|sheet| texture::outgrows(slot.room * density, sheet.suits));
        let lacking = |slot: &Slot| slot.used_at >= just_before && (!slot.fresh || is_blurred(slot));
        let mut wanted: Vec<(&Key, &Slot)> = self.slots.iter().filter(|(_, slot)| lacking(slot)).collect();
        wanted.sort_by_key(|&((_, usage), slot)| (slot.used_at < self.now, usage));
        let on_screen = wanted.partition_point(|(_, slot)| slot.used_at >= self.now);
        self.loading = wanted[..on_screen].iter().any(|(_, slot)| slot.sheet.is_none());
        let wanted: Vec<Key> = wanted.into_iter().map(|(key, _)| key.clone()).collect();

        self.slots.retain(|_, slot| {
            let makes_way = stage_changed || (slot.sheet.as_ref().is_some_and(Sheet::is_large) && !wanted.is_empty());
            slot.used_at >= if makes_way { just_before } else { self.now - KEPT_SECONDS }
        });
        (wanted, on_screen)
    }
}

pub(super) fn load_sheets(
    mut art: ResMut<Art>,
    (mut images, mut textures): (ResMut<Assets<Image>>, ResMut<EguiUserTextures>),
    mut toasts: ResMut<Toasts>,
    (worn, staging, pace): (Res<Worn>, Res<Staging>, Res<Pace>),
    (longest, window, canvas): (Res<LongestSide>, Single<&Window>, Res<Canvas>),
) {
    let art = &mut *art;
    if worn.is_changed() {
        art.decoding.clear();
        art.slots.values_mut().filter(|slot| slot.other_pack.is_none()).for_each(|slot| slot.fresh = false);
    }
    art.decoding.retain_mut(|(key, task)| {
        let Some((image, mut sheet, problems)) = check_ready(task) else { return true };
        let Some(slot) = art.slots.get_mut(key) else { return false };
        if slot.other_pack.is_none() {
            toasts.report(&problems);
        }
        sheet.image = images.add(image);
        if key.1 != Usage::Sprite {
            sheet.texture = textures.add_image(EguiTextureHandle::Weak(sheet.image.id()));
        }
        (slot.sheet, slot.fresh) = (Some(sheet), true);
        pace.stir();
        false
    });

    let density = window.physical_width().max(1) as f32 / canvas.rect.width();
    let (wanted, on_screen) = art.take_stock(density, staging.is_changed());
    art.now = pace.now;

    // One at a time keeps the peak of memory low, unless the screen is waiting. A browser has one thread anyway.
    let at_once = if art.loading && cfg!(not(target_family = "wasm")) { on_screen } else { 1 };
    let largest = longest.0;
    for key in wanted {
        pace.stir();
        if art.decoding.len() < at_once && art.decoding.iter().all(|(started, _)| *started != key) {
            let (slot, (picture, usage)) = (&art.slots[&key], key.clone());
            let (pack, drawn) = (Arc::clone(slot.other_pack.as_ref().unwrap_or(&worn)), slot.room * density);
            let task = IoTaskPool::get().spawn(async move { Sheet::decode(&pack, picture, &usage, drawn, largest) });
            art.decoding.push((key, task));
        }
    }
}
