//! One pack by itself, without those that it extends.

use std::panic::{AssertUnwindSafe, catch_unwind};

use super::files::Files;
use super::manifest::{MANIFEST, Manifest, Mention};
use super::problem::{Fault, OrNote, Problem};
use super::remarks::Remarks;
use super::scene::Scene;
use super::sheet::{self, Filter, Sheet};
use super::slots::{Font, Picture, Sound, Stage};
use super::{font, limits, sound};

pub(super) struct Layer {
    pub(super) files: Files,
    pub(super) manifest: Manifest,
    /// Whether it ships with the game.
    pub(super) built_in: bool,
}

/// The methods that read a slot give `None` where the layer does not set it.
impl Layer {
    pub(super) fn read(files: Files, built_in: bool, problems: &mut Vec<Problem>) -> Result<Self, Problem> {
        let label = files.label(MANIFEST);
        let bytes = files.read(MANIFEST).map_err(|fault| fault.about("the file").at(&label, None))?;
        let manifest = Manifest::read(&label, &bytes, problems)?;
        Ok(Self { files, manifest, built_in })
    }

    /// Refuses a layer whose pictures would not fit in memory, going by their headers.
    pub(super) fn within_pixel_limit(self) -> Result<Self, Problem> {
        let mut pixels = 0;
        for sprite in self.manifest.sprites.values().filter(|_| !self.built_in) {
            pixels += self.load(&sprite.file, sheet::count_pixels).unwrap_or(0);
            if pixels > limits::MEGAPIXELS * 1_000_000 {
                let what = format!("the pictures come to more than the limit of {} megapixels", limits::MEGAPIXELS);
                return Err(self.problem(&sprite.file, Fault::new(what, "Scale the largest ones down.")));
            }
        }
        Ok(self)
    }

    pub(super) fn problem(&self, mention: &Mention, fault: Fault) -> Problem {
        fault.at(self.files.label(MANIFEST), Some(mention.line))
    }

    /// `filter` is for a sprite that names none.
    pub(super) fn sheet(&self, slot: Picture, filter: Filter) -> Option<Result<Sheet, Problem>> {
        let sprite = self.manifest.sprites.get(&slot).filter(|sprite| self.has_received(&sprite.file))?;
        Some(
            self.load(&sprite.file, |bytes| {
                Sheet::decode(bytes, slot, sprite.framing, sprite.filter.unwrap_or(filter))
            }),
        )
    }

    pub(super) fn sound(&self, slot: Sound) -> Option<Result<Vec<u8>, Problem>> {
        let file = self.manifest.sounds.get(&slot).filter(|file| self.has_received(file))?;
        // A trial decoding of what is known to be good would hold up a page.
        if cfg!(target_family = "wasm") && self.built_in {
            return Some(self.load(file, |bytes| Ok(bytes.to_vec())));
        }
        Some(self.load(file, |bytes| sound::verify(bytes, slot).map(|()| bytes.to_vec())))
    }

    pub(super) fn font(&self, slot: Font) -> Option<Result<Vec<u8>, Problem>> {
        Some(self.load(self.manifest.fonts.get(&slot)?, |bytes| font::verify(bytes).map(|()| bytes.to_vec())))
    }

    pub(super) fn scene(&self, stage: Stage) -> Option<Result<Scene, Vec<Problem>>> {
        let file = self.manifest.scenes.get(&stage)?;
        let read = |bytes: &[u8]| Ok(Scene::read(&self.files.label(&file.name), bytes, &Scene::built_in(stage)));
        Some(self.load(file, read).unwrap_or_else(|problem| Err(vec![problem])))
    }

    pub(super) fn remarks(&self, problems: &mut Vec<Problem>) -> Option<Remarks> {
        let file = self.manifest.remarks.as_ref()?;
        let read = |bytes: &[u8]| Ok(Remarks::read(&self.files.label(&file.name), bytes, problems));
        self.load(file, read).flatten().or_note(problems)
    }

    /// On the web, the default pack's music and shows arrive after the game has started.
    fn has_received(&self, file: &Mention) -> bool {
        cfg!(not(target_family = "wasm")) || !self.built_in || self.files.read(&file.name).is_ok()
    }

    fn load<T>(&self, file: &Mention, decode: impl FnOnce(&[u8]) -> Result<T, Fault>) -> Result<T, Problem> {
        // A stranger's file may find a bug in a decoder, and that should cost only the file.
        let guarded = |bytes: &[u8]| {
            catch_unwind(AssertUnwindSafe(|| decode(bytes)))
                .unwrap_or_else(|_| Err(Fault::new("is damaged", "Save it again.")))
        };
        let loaded = self.files.read(&file.name).and_then(|bytes| guarded(&bytes));
        loaded.map_err(|fault| self.problem(file, fault.about(format_args!("{:?}", file.name))))
    }
}
