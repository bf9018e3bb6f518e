//! Tells what a pack has really changed from what it has only copied, as `pack new` copies every picture.

use std::borrow::Cow;
use std::sync::PoisonError;

use super::embedded;
use super::layer::Layer;
use super::pack::Pack;
use super::scene::Scene;
use super::slots::{AnySlot, Picture};
use super::timeline::Timeline;

/// The size in bytes of the ivory `die_tumble`, which released versions of `pack new` copied into every pack. The
/// default pack now has cubes, so there is nothing left to compare it with.
const RETIRED_TUMBLE: usize = 176_713;

type Contents = Vec<Cow<'static, [u8]>>;

impl Pack {
    /// Whether `slot` still matches `original`. False if a higher pack has replaced `original` but not `slot`.
    pub fn is_up_to_date_with(&self, slot: Picture, original: Picture) -> bool {
        self.origin(slot).is_some_and(|depth| self.origin(original).is_none_or(|other| depth <= other))
    }

    /// The topmost layer whose picture is no copy of the one under it.
    fn origin(&self, picture: Picture) -> Option<usize> {
        let brings_own = |&depth: &usize| {
            let layer = &self.layers[depth];
            let is_set = layer.manifest.sprites.get(&picture).is_some_and(|sprite| layer.has_received(&sprite.file));
            is_set && (layer.built_in || !self.is_copied(depth, AnySlot::Sprite(picture)))
        };
        let mut origins = self.origins.lock().unwrap_or_else(PoisonError::into_inner);
        *origins.entry(picture).or_insert_with(|| (0..self.layers.len()).find(brings_own))
    }

    /// Whether the pack itself makes this slot differ from the pack that it extends.
    pub fn changes(&self, slot: AnySlot) -> bool {
        let Some(own) = self.layers.first().filter(|layer| layer.slots().contains(&slot)) else { return false };
        let settings = |depth: usize, picture| {
            let sprite = self.layers[depth].manifest.sprites.get(&picture)?;
            let filter = sprite.filter.or(self.layers[depth..].iter().find_map(|layer| layer.manifest.filter));
            Some((sprite.framing, sprite.tag.clone(), sprite.lettering, filter.unwrap_or_default()))
        };
        match slot {
            AnySlot::Colour(colour) => {
                self.layers[1..].iter().find_map(|layer| layer.manifest.colours.get(&colour))
                    != own.manifest.colours.get(&colour)
            }
            AnySlot::Sprite(picture) => {
                let below = (1..self.layers.len()).find_map(|depth| settings(depth, picture));
                !self.is_copied(0, slot) || below.is_some_and(|below| Some(below) != settings(0, picture))
            }
            _ => !self.is_copied(0, slot),
        }
    }

    /// Whether this layer's files for the slot are the very ones that the layers under it have.
    fn is_copied(&self, depth: usize, slot: AnySlot) -> bool {
        let Some(own) = contents(&self.layers[depth], slot) else { return false };
        let is_retired = slot == AnySlot::Sprite(Picture::DIE_TUMBLE) && own[0].len() == RETIRED_TUMBLE;
        is_retired || self.contents_from(depth + 1, slot) == Some(own)
    }

    /// The files of the slot, from this layer or the nearest one under it that has them.
    pub(super) fn contents_from(&self, depth: usize, slot: AnySlot) -> Option<Contents> {
        let built_in = || match slot {
            AnySlot::Scene(scene) => embedded::file(&Scene::path(scene)),
            AnySlot::Show(show) => embedded::file(&Timeline::path(show)),
            _ => None,
        };
        self.layers
            .iter()
            .skip(depth)
            .find_map(|layer| contents(layer, slot))
            .or_else(|| Some(vec![built_in()?.into()]))
    }
}

/// `None` if the layer has no files for the slot, or one cannot be read.
fn contents(layer: &Layer, slot: AnySlot) -> Option<Contents> {
    let files: Option<Contents> = layer.files_of(slot).iter().map(|file| layer.files.read(&file.name).ok()).collect();
    files.filter(|files| !files.is_empty())
}
