//! A loaded pack, which looks each slot up through its layers.

use std::collections::BTreeMap;
use std::path::PathBuf;
use std::sync::Mutex;

use super::layer::Layer;
use super::manifest::Sprite;
use super::problem::{OrReport, Problem};
use super::remarks::Remarks;
use super::scene::Scene;
use super::sheet::Sheet;
use super::slots::{Animal, Colour, Font, Picture, SceneId, ShowKind, Slot, Sound};
use super::sound::Clip;
use super::theme::Theme;
use super::timeline::Timeline;
use super::{buttons, folder, timeline_reader};

pub struct Pack {
    pub(super) id: String,
    pub(super) name: String,
    pub(super) found: bool,
    /// Its folder or its zip, if it is on the disk.
    pub(super) path: Option<PathBuf>,
    /// The answers of [`Self::origin`] so far.
    pub(super) origins: Mutex<BTreeMap<Picture, Option<usize>>>,
    /// From the pack itself down to the default.
    pub(super) layers: Vec<Layer>,
    pub(super) remarks: Remarks,
    pub(super) problems: Vec<Problem>,
    /// Folders that may have a `scenes` folder to read before the embedded one.
    pub(super) checkouts: Vec<PathBuf>,
    /// Every file and folder that was read, or that was looked for and not found.
    #[cfg_attr(target_family = "wasm", expect(dead_code, reason = "a browser watches no files"))]
    pub(super) watched: Vec<PathBuf>,
}

impl Pack {
    /// What to give `Library::open` to open it again, from any working folder.
    pub fn id(&self) -> &str {
        &self.id
    }

    pub fn name(&self) -> &str {
        &self.name
    }

    /// Whether there is anything by this name or at this path, however broken.
    pub fn was_found(&self) -> bool {
        self.found
    }

    pub fn path(&self) -> Option<&std::path::Path> {
        self.path.as_deref()
    }

    /// The name that the pack gives this rival, in place of each language's own.
    pub fn rival_name(&self, rival: Animal) -> Option<&str> {
        let names = self.layers.iter().filter_map(|layer| layer.manifest.rivals.get(&rival));
        names.map(String::as_str).find(|name| !name.is_empty())
    }

    /// The sprites that it and the packs under it add to the slots.
    pub fn added_sprites(&self) -> &[Picture] {
        self.layers.first().map_or(&[], |layer| &layer.added)
    }

    /// The problems found on opening. Those of a picture, sound, font or scene are returned when it is loaded.
    pub fn problems(&self) -> &[Problem] {
        &self.problems
    }

    /// RGBA, with straight alpha.
    pub fn colour(&self, slot: Colour) -> [u8; 4] {
        self.layers.iter().find_map(|layer| layer.manifest.colours.get(&slot)).copied().unwrap_or_default()
    }

    pub fn theme(&self) -> Theme {
        self.layers.iter().rfold(Theme::default(), |below, layer| layer.manifest.theme.over(below))
    }

    pub fn remarks(&self) -> &Remarks {
        &self.remarks
    }

    /// Slow: decodes the picture.
    pub fn sheet(&self, slot: Picture) -> (Sheet, Vec<Problem>) {
        let slot = slot.stand_in().filter(|&other| !self.is_up_to_date_with(slot, other)).unwrap_or(slot);
        if let Some(card) = self.composed_card(slot) {
            return (card, Vec::new());
        }
        let (sheet, problems) = self.first_good(|depth, problems| {
            let filter = self.layers[depth..].iter().find_map(|layer| layer.manifest.filter);
            self.layers[depth].sheet(slot, filter.unwrap_or_default(), problems)
        });
        (sheet.unwrap_or_else(Sheet::blank), problems)
    }

    /// Whether any layer sets the picture.
    pub fn has(&self, slot: Picture) -> bool {
        self.layers.iter().any(|layer| layer.manifest.sprites.contains_key(&slot))
    }

    /// Slow: decodes one take of the sound. `None` if no layer has it.
    pub fn sound(&self, slot: Sound, take: usize) -> (Option<Clip>, Vec<Problem>) {
        self.first_good(|depth, problems| {
            let layer = &self.layers[depth];
            Some(layer.sound(slot, layer.take(slot, take)?, problems))
        })
    }

    pub fn count_takes(&self, slot: Sound) -> usize {
        self.layers.iter().map(|layer| layer.takes(slot).count()).find(|&count| count > 0).unwrap_or(0)
    }

    /// The first of `slots` in the topmost layer that has any of them. A pack's own general music thus wins over a
    /// game's theme in a lower layer.
    pub fn nearest_sound(&self, slots: &[Sound]) -> Option<Sound> {
        self.layers.iter().find_map(|layer| slots.iter().copied().find(|&slot| layer.take(slot, 0).is_some()))
    }

    /// The sound's undecoded file, if it is built in and so needs no validation. The browser can decode it in the
    /// background, whereas [`Self::sound`] would block the page's only thread.
    #[cfg(any(test, target_family = "wasm"))]
    pub fn built_in_sound_file(&self, slot: Sound, take: usize) -> Option<Vec<u8>> {
        let (layer, file) = self.layers.iter().find_map(|layer| Some((layer, layer.take(slot, take)?)))?;
        layer.built_in.then(|| layer.files.read(&file.name).ok().map(Into::into))?
    }

    /// Slow: the bytes of a font that is safe to give to egui.
    pub fn font(&self, slot: Font) -> (Vec<u8>, Vec<Problem>) {
        let (font, problems) = self.first_good(|depth, _| self.layers[depth].font(slot));
        (font.unwrap_or_default(), problems)
    }

    /// The font's file name, by which a language picks a matching fallback font.
    pub fn font_name(&self, slot: Font) -> &str {
        let file = self.layers.iter().find_map(|layer| layer.manifest.fonts.get(&slot));
        file.map_or("", |file| super::text::split_folder(&file.name).1)
    }

    /// On the web, egui's own fonts for emoji and other scripts, once they have arrived.
    pub fn last_resort_fonts(&self) -> Vec<Vec<u8>> {
        let Some(files) = self.layers.last().map(|layer| &layer.files) else { return Vec::new() };
        let names = files.names().filter(|name| name.starts_with("last-resort/"));
        names.filter_map(|name| files.read(name).ok().map(Into::into)).collect()
    }

    /// Calls `read` with each layer's index, from the top, until one succeeds. Also returns the problems on the way.
    fn first_good<T>(
        &self,
        read: impl Fn(usize, &mut Vec<Problem>) -> Option<Result<T, Problem>>,
    ) -> (Option<T>, Vec<Problem>) {
        let mut problems = Vec::new();
        let found = (0..self.layers.len()).find_map(|depth| read(depth, &mut problems)?.or_report(&mut problems));
        (found, problems)
    }

    /// A bad scene does not fall back, so that the caller can keep the last good one while it is being edited.
    pub fn scene(&self, scene_id: SceneId) -> Result<Scene, Problem> {
        self.scene_as_written(scene_id).map(|scene| super::upgrade::upgrade(scene_id, scene))
    }

    /// The scene with only the nodes that its file has.
    pub fn scene_as_written(&self, scene_id: SceneId) -> Result<Scene, Problem> {
        let replaced = self.layers.iter().find_map(|layer| layer.scene(scene_id));
        let in_checkout = || {
            self.in_checkout(&Scene::path(scene_id), |file, bytes| {
                Scene::read(file, bytes, &Scene::built_in(scene_id), &[])
            })
        };
        let scene =
            replaced.or_else(|| in_checkout().map(Result::flatten)).unwrap_or_else(|| Ok(Scene::built_in(scene_id)));
        scene.map_err(|mut problems| problems.swap_remove(0))
    }

    /// Like [`Self::scene`], for a show: an invalid one does not fall back.
    pub fn show(&self, kind: ShowKind) -> Result<Timeline, Problem> {
        let show = self.layers.iter().find_map(|layer| layer.show(kind)).or_else(|| self.checkout_show(kind));
        let show =
            show.unwrap_or_else(|| Ok(Timeline::built_in(kind))).map_err(|mut problems| problems.swap_remove(0))?;
        Ok(Timeline { has_title: show.pictures().into_iter().all(|picture| self.keeps_lettering(picture)), ..show })
    }

    /// Whether a show that draws this picture writes its title too.
    pub fn keeps_lettering(&self, picture: Picture) -> bool {
        self.topmost_sprite(picture).is_none_or(|(_, sprite)| sprite.lettering)
    }

    pub(super) fn topmost_sprite(&self, picture: Picture) -> Option<(&Layer, &Sprite)> {
        self.layers.iter().find_map(|layer| Some((layer, layer.manifest.sprites.get(&picture)?)))
    }

    fn checkout_show(&self, kind: ShowKind) -> Option<Result<Timeline, Vec<Problem>>> {
        self.in_checkout(&Timeline::path(kind), |file, bytes| timeline_reader::read(file, bytes, &[]))
            .map(Result::flatten)
    }

    /// Gives `read` the name and the bytes of a checkout's scene or show, if there is one.
    fn in_checkout<T>(&self, path: &str, read: impl Fn(&str, &[u8]) -> T) -> Option<Result<T, Vec<Problem>>> {
        let path = self.checkouts.iter().map(|root| root.join(path)).find(|path| path.exists())?;
        let file = path.display().to_string();
        let bytes = folder::read(&path).map_err(|fault| vec![fault.about(say!("subject-scene")).at(&file, None)]);
        Some(bytes.map(|bytes| read(&file, &bytes)))
    }

    /// Slow: finds every problem in the pack and in those that it extends, in order of file and line. That includes
    /// likely mistakes in files that load, which the game does not report during play.
    pub fn check(&self) -> Vec<Problem> {
        let mut problems = self.problems.clone();
        // Skip the built-in packs underneath, which this pack's author cannot fix.
        let is_built_in = crate::BUILT_IN.contains(&self.id.as_str());
        let own =
            self.layers.iter().enumerate().filter(|(depth, layer)| !layer.built_in || (*depth == 0 && is_built_in));
        for (_, layer) in own {
            for slot in layer.slots() {
                let faults = layer.check(slot, &mut problems);
                problems.extend(faults);
            }
            problems.extend(layer.unlisted_files());
            problems.extend(layer.unused_sprites(&self.layers));
        }
        problems.extend(ShowKind::all().iter().filter_map(|&kind| self.checkout_show(kind)?.err()).flatten());
        for &scene_id in SceneId::all() {
            let checked = self
                .in_checkout(&Scene::path(scene_id), |file, bytes| buttons::check_scene(scene_id, file, bytes, &[]));
            problems.extend(checked.into_iter().flat_map(|checked| checked.unwrap_or_else(|unread| unread)));
        }
        problems.sort_by(|a, b| (&a.file, a.line).cmp(&(&b.file, b.line)));
        problems
    }
}
