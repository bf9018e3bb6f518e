//! One pack by itself, without those that it extends.

use std::collections::BTreeMap;
use std::sync::OnceLock;

use super::files::Files;
use super::guard::unless_it_panics;
use super::manifest::{MANIFEST, Manifest, NameAndLine};
use super::problem::{Fault, OrReport, Problem};
use super::remarks::Remarks;
use super::scene::Scene;
use super::slots::{AnySlot, Font, Picture, SceneId, ShowKind, Sound};
use super::sound::Clip;
use super::timeline::Timeline;
use super::{buttons, font, limits, sprite, timeline_reader};

pub(super) struct Layer {
    pub(super) files: Files,
    pub(super) manifest: Manifest,
    /// Whether it ships with the game.
    pub(super) built_in: bool,
    /// The sprites that this layer and those under it add, which its scenes and shows may draw.
    pub(super) added: Vec<Picture>,
    exports: OnceLock<BTreeMap<String, String>>,
}

/// The methods that read a slot return `None` if the layer does not set it.
impl Layer {
    pub(super) fn read(files: Files, built_in: bool, problems: &mut Vec<Problem>) -> Result<Self, Problem> {
        let label = files.label(MANIFEST);
        let bytes = files.read(MANIFEST).map_err(|fault| fault.about(say!("subject-file")).at(&label, None))?;
        let manifest = Manifest::read(&label, &bytes, problems)?;
        Ok(Self { added: manifest.added_sprites().collect(), files, manifest, built_in, exports: OnceLock::new() })
    }

    /// Refuses a layer whose pictures would not fit in memory, going by their headers.
    pub(super) fn within_pixel_limit(self) -> Result<Self, Problem> {
        let mut pixels = 0;
        for (&slot, sprite) in self.manifest.sprites.iter().filter(|_| !self.built_in) {
            pixels += self.count_pixels(slot, sprite);
            if pixels > limits::MEGAPIXELS * 1_000_000 {
                let what = say!("problem-too-many-pixels", most = limits::MEGAPIXELS);
                return Err(self.problem(&sprite.file, Fault::new(what, say!("fix-scale-largest"))));
            }
        }
        Ok(self)
    }

    pub(super) fn problem(&self, mention: &NameAndLine, fault: Fault) -> Problem {
        fault.at(self.files.label(MANIFEST), Some(mention.line))
    }

    /// A problem whose subject is the file.
    pub(super) fn file_problem(&self, file: &NameAndLine, fault: Fault) -> Problem {
        self.problem(file, fault.about(format!("{:?}", file.name)))
    }

    /// Maps a picture's name to the name of the Aseprite JSON that describes it. The map is built once and cached.
    pub(super) fn exports(&self) -> &BTreeMap<String, String> {
        self.exports.get_or_init(|| sprite::find_exports(&self.files))
    }

    /// Decodes a sound. Faults that still leave it playable are added to `problems`.
    pub(super) fn sound(&self, slot: Sound, file: &NameAndLine, problems: &mut Vec<Problem>) -> Result<Clip, Problem> {
        self.load_with_warnings(file, problems, |bytes, flaws| Clip::decode(bytes, slot, flaws))
    }

    pub(super) fn takes(&self, slot: Sound) -> impl Iterator<Item = &NameAndLine> + Clone {
        self.manifest.sounds.get(&slot).into_iter().flatten().filter(|file| self.has_received(file))
    }

    /// The index wraps round, so that a layer with fewer takes can serve as the fallback for another.
    pub(super) fn take(&self, slot: Sound, take: usize) -> Option<&NameAndLine> {
        self.takes(slot).cycle().nth(take)
    }

    pub(super) fn font(&self, slot: Font) -> Option<Result<Vec<u8>, Problem>> {
        Some(self.load(self.manifest.fonts.get(&slot)?, |bytes| font::verify(bytes).map(|()| bytes.to_vec())))
    }

    pub(super) fn scene(&self, scene_id: SceneId) -> Option<Result<Scene, Vec<Problem>>> {
        let file = self.manifest.scenes.get(&scene_id)?;
        let read = |bytes: &[u8]| {
            Ok(Scene::read(&self.files.label(&file.name), bytes, &Scene::built_in(scene_id), &self.added))
        };
        Some(self.load(file, read).unwrap_or_else(|problem| Err(vec![problem])))
    }

    pub(super) fn show(&self, kind: ShowKind) -> Option<Result<Timeline, Vec<Problem>>> {
        let file = self.manifest.shows.get(&kind)?;
        let read = |bytes: &[u8]| Ok(timeline_reader::read(&self.files.label(&file.name), bytes, &self.added));
        Some(self.load(file, read).unwrap_or_else(|problem| Err(vec![problem])))
    }

    /// A scene's faults or, if it has none, its buttons that cannot be pressed.
    fn check_scene(&self, scene_id: SceneId) -> Vec<Problem> {
        let Some(file) = self.manifest.scenes.get(&scene_id) else { return Vec::new() };
        let check =
            |bytes: &[u8]| Ok(buttons::check_scene(scene_id, &self.files.label(&file.name), bytes, &self.added));
        self.load(file, check).unwrap_or_else(|problem| vec![problem])
    }

    /// Every slot that it sets.
    pub(super) fn slots(&self) -> Vec<AnySlot> {
        let Manifest { sprites, sounds, scenes, shows, fonts, colours, .. } = &self.manifest;
        let mut slots = Vec::from_iter(sprites.keys().copied().map(AnySlot::Sprite));
        slots.extend(sounds.keys().copied().map(AnySlot::Sound));
        slots.extend(scenes.keys().copied().map(AnySlot::Scene));
        slots.extend(shows.keys().copied().map(AnySlot::Show));
        slots.extend(fonts.keys().copied().map(AnySlot::Font));
        slots.extend(colours.keys().copied().map(AnySlot::Colour));
        slots
    }

    /// The files that a slot is read from, as the manifest names them. It is empty if the layer does not set the slot.
    pub(super) fn files_of(&self, slot: AnySlot) -> Vec<NameAndLine> {
        let manifest = &self.manifest;
        match slot {
            AnySlot::Sprite(slot) => {
                manifest.sprites.get(&slot).map(|sprite| self.sprite_files(sprite)).unwrap_or_default()
            }
            AnySlot::Sound(slot) => manifest.sounds.get(&slot).cloned().unwrap_or_default(),
            AnySlot::Scene(slot) => Vec::from_iter(manifest.scenes.get(&slot).cloned()),
            AnySlot::Show(slot) => Vec::from_iter(manifest.shows.get(&slot).cloned()),
            AnySlot::Font(slot) => Vec::from_iter(manifest.fonts.get(&slot).cloned()),
            AnySlot::Colour(_) => Vec::new(),
        }
    }

    /// Slow: loads the slot, and returns its faults. The likely mistakes in a slot that loads go to `doubts`.
    pub(super) fn check(&self, slot: AnySlot, doubts: &mut Vec<Problem>) -> Vec<Problem> {
        let mut faults = Vec::new();
        match slot {
            AnySlot::Sprite(slot) => {
                let sheet =
                    self.sheet(slot, Default::default(), &mut faults).and_then(|sheet| sheet.or_report(&mut faults));
                doubts.extend(sheet.and_then(|sheet| self.check_frame_shape(slot, &sheet)));
            }
            AnySlot::Sound(slot) => {
                self.takes(slot).for_each(|file| drop(self.sound(slot, file, &mut faults).or_report(&mut faults)));
            }
            AnySlot::Scene(slot) => match self.scene(slot) {
                Some(Err(problems)) => faults = problems,
                _ => doubts.extend(self.check_scene(slot)),
            },
            AnySlot::Show(slot) => faults.extend(self.show(slot).and_then(Result::err).unwrap_or_default()),
            AnySlot::Font(slot) => faults.extend(self.font(slot).and_then(Result::err)),
            AnySlot::Colour(_) => {}
        }
        faults
    }

    pub(super) fn remarks(&self, problems: &mut Vec<Problem>) -> Option<Remarks> {
        let file = self.manifest.remarks.as_ref()?;
        let read = |bytes: &[u8]| Ok(Remarks::read(&self.files.label(&file.name), bytes, problems));
        self.load(file, read).flatten().or_report(problems)
    }

    /// Whether the file is available yet. On the web, most of the default pack is downloaded after the game has
    /// started.
    pub(super) fn has_received(&self, file: &NameAndLine) -> bool {
        cfg!(not(target_family = "wasm")) || !self.built_in || self.files.read(&file.name).is_ok()
    }

    /// Like [`Self::load`], for a decoder that can also report non-fatal faults. Those are added to `problems`.
    pub(super) fn load_with_warnings<T>(
        &self,
        file: &NameAndLine,
        problems: &mut Vec<Problem>,
        decode: impl FnOnce(&[u8], &mut Vec<Fault>) -> Result<T, Fault>,
    ) -> Result<T, Problem> {
        let mut flaws = Vec::new();
        let loaded = self.load(file, |bytes| decode(bytes, &mut flaws));
        problems.extend(flaws.into_iter().map(|flaw| self.file_problem(file, flaw)));
        loaded
    }

    pub(super) fn load<T>(
        &self,
        file: &NameAndLine,
        decode: impl FnOnce(&[u8]) -> Result<T, Fault>,
    ) -> Result<T, Problem> {
        let guarded = |bytes: &[u8]| {
            unless_it_panics(|| decode(bytes))
                .unwrap_or_else(|| Err(Fault::new(say!("problem-damaged"), say!("fix-save-again"))))
        };
        let loaded = self.files.read(&file.name).and_then(|bytes| guarded(&bytes));
        loaded.map_err(|fault| self.file_problem(file, fault))
    }
}
