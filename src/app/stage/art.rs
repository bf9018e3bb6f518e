//! The pack's pictures on the graphics card: each is decoded when first asked for, and dropped when long unused.

use std::collections::BTreeMap;
use std::sync::Arc;

use bevy::render::renderer::RenderDevice;
use bevy::tasks::futures::check_ready;
use bevy::tasks::{IoTaskPool, Task};
use bevy_egui::{EguiTextureHandle, EguiUserTextures};

use super::texture::{self, Blend};
use super::{Canvas, Staging};
use crate::app::prelude::*;
use crate::app::wardrobe::Worn;
use crate::packs::{Filter, Pack, Problem};

const KEPT_SECONDS: f64 = 20.0;
/// An unused sheet of this many texels, such as a show's, makes way for the next that is decoded.
const LARGE: f32 = 2e6;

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

pub(in crate::app) struct Sheet {
    pub(in crate::app) image: Handle<Image>,
    pub(in crate::app) texture: egui::TextureId,
    /// In texels.
    pub(in crate::app) size: Vec2,
    /// A frame's share of the width and the height.
    cell: Vec2,
    pub(in crate::app) frames: u32,
    pub(in crate::app) fps: f32,
    pub(in crate::app) pixelated: bool,
    /// The largest size, in pixels, that it stays sharp enough for.
    suits: Vec2,
}

impl Sheet {
    pub(in crate::app) fn uv(&self, frame: u32) -> Rect {
        let columns = (self.cell.x.recip().round() as u32).max(1);
        let corner = vec2((frame % columns) as f32, (frame / columns) as f32) * self.cell;
        // The edge of a frame must not sample its neighbour.
        Rect::from_min_size(corner.to_pos2(), self.cell).shrink2(Vec2::splat(0.02) / self.size)
    }

    /// A frame's size in texels.
    pub(in crate::app) fn shape(&self) -> Vec2 {
        self.size * self.cell
    }

    /// The largest rectangle of a frame's shape inside `room`.
    pub(in crate::app) fn fit(&self, room: Rect) -> Rect {
        Rect::from_center_size(room.center(), self.shape() * (room.size() / self.shape()).min_elem())
    }
}

/// The last part tells apart the previews of other packs, by their ids.
type Key = (Picture, Blend, Option<String>);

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

type Decoded = (Image, Sheet, Vec<Problem>);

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
        self.slot((picture, Blend::Straight, None), room).sheet.as_ref()
    }

    pub(in crate::app) fn for_egui(&mut self, picture: Picture) -> Option<&Sheet> {
        self.slot((picture, Blend::Premultiplied, None), Vec2::INFINITY).sheet.as_ref()
    }

    pub(in crate::app) fn preview(&mut self, picture: Picture, pack: &Arc<Pack>) -> Option<&Sheet> {
        let slot = self.slot((picture, Blend::Premultiplied, Some(pack.id().to_owned())), Vec2::INFINITY);
        slot.other_pack.get_or_insert_with(|| Arc::clone(pack));
        slot.sheet.as_ref()
    }

    /// Keeps sprites ready for as long as it is called, without making the screen wait for them.
    pub(in crate::app) fn foresee_sprites(&mut self, pictures: &[Picture], room: Vec2) {
        self.foreseen.extend(pictures.iter().map(|&picture| ((picture, Blend::Straight, None), room)));
    }

    /// Likewise for a show.
    pub(in crate::app) fn foresee_show(&mut self, picture: Picture) {
        self.foreseen.insert((picture, Blend::Premultiplied, None), Vec2::INFINITY);
    }

    /// Whether something on screen still lacks its picture.
    pub(in crate::app) fn is_loading(&self) -> bool {
        self.loading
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
        // A show comes sooner than any foreseen sprite.
        wanted.sort_by_key(|(key, slot)| (slot.used_at < self.now, key.1 == Blend::Straight));
        let on_screen = wanted.partition_point(|(_, slot)| slot.used_at >= self.now);
        self.loading = wanted[..on_screen].iter().any(|(_, slot)| slot.sheet.is_none());
        let wanted: Vec<Key> = wanted.into_iter().map(|(key, _)| key.clone()).collect();

        self.slots.retain(|_, slot| {
            let is_large = slot.sheet.as_ref().is_some_and(|sheet| sheet.size.x * sheet.size.y >= LARGE);
            let makes_way = stage_changed || (is_large && !wanted.is_empty());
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
        if key.1 == Blend::Premultiplied {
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
            let (slot, picture, blend) = (&art.slots[&key], key.0, key.1);
            let (pack, drawn) = (Arc::clone(slot.other_pack.as_ref().unwrap_or(&worn)), slot.room * density);
            let task = IoTaskPool::get().spawn(async move { decode(&pack, picture, blend, drawn, largest) });
            art.decoding.push((key, task));
        }
    }
}

fn decode(pack: &Pack, picture: Picture, blend: Blend, drawn: Vec2, largest: u32) -> Decoded {
    let (mut source, problems) = pack.sheet(picture);
    let suits = texture::halve_to_suit(&mut source, drawn);
    let measure = |[width, height]: [u32; 2]| vec2(width as f32, height as f32);
    let (cell, frames, fps) = (measure(source.frame) / measure(source.size), source.frames, source.fps);
    let pixelated = source.filter == Filter::Pixel;
    let image = texture::prepare(source, blend, largest);
    let size = measure(image.size().into());
    (image, Sheet { image: default(), texture: default(), size, cell, frames, fps, pixelated, suits }, problems)
}
