//! An open pack, which answers for every slot.

use std::path::PathBuf;

use super::folder;
use super::layer::Layer;
use super::problem::{OrNote, Problem};
use super::remarks::Remarks;
use super::scene::Scene;
use super::sheet::Sheet;
use super::slots::{Colour, Font, Picture, Slot, Sound, Stage};
use super::theme::Theme;

pub(crate) struct Pack {
    pub(super) id: String,
    pub(super) name: String,
    pub(super) found: bool,
    /// From the pack itself down to the default.
    pub(super) layers: Vec<Layer>,
    pub(super) remarks: Remarks,
    pub(super) problems: Vec<Problem>,
    /// Folders that may have a `scenes` folder to read before the embedded one.
    pub(super) checkouts: Vec<PathBuf>,
    /// Every file and folder that was read, or looked for in vain.
    pub(super) watched: Vec<PathBuf>,
}

impl Pack {
    /// What to give `Shelf::open` to open it again, from any working folder.
    pub(crate) fn id(&self) -> &str {
        &self.id
    }

    pub(crate) fn name(&self) -> &str {
        &self.name
    }

    /// Whether there is anything by this name or at this path, however broken.
    pub(crate) fn was_found(&self) -> bool {
        self.found
    }

    /// What was wrong on opening. Pictures, sounds, fonts and scenes report theirs when they are asked for.
    pub(crate) fn problems(&self) -> &[Problem] {
        &self.problems
    }

    /// RGBA, with straight alpha.
    pub(crate) fn colour(&self, slot: Colour) -> [u8; 4] {
        self.layers.iter().find_map(|layer| layer.manifest.colours.get(&slot)).copied().unwrap_or_default()
    }

    pub(crate) fn theme(&self) -> Theme {
        self.layers.iter().rfold(Theme::default(), |below, layer| layer.manifest.theme.over(below))
    }

    pub(crate) fn remarks(&self) -> &Remarks {
        &self.remarks
    }

    /// Slow: decodes the picture.
    pub(crate) fn sheet(&self, slot: Picture) -> (Sheet, Vec<Problem>) {
        let sheets = self.layers.iter().enumerate().filter_map(|(depth, layer)| {
            let filter = self.layers[depth..].iter().find_map(|layer| layer.manifest.filter);
            layer.sheet(slot, filter.unwrap_or_default())
        });
        first_good(sheets, Sheet::blank)
    }

    /// Slow: the bytes of a file that has been seen to decode, or none if no layer has the sound.
    pub(crate) fn sound(&self, slot: Sound) -> (Vec<u8>, Vec<Problem>) {
        first_good(self.layers.iter().filter_map(|layer| layer.sound(slot)), Vec::new)
    }

    /// Slow: the bytes of a font that is safe to give to egui.
    pub(crate) fn font(&self, slot: Font) -> (Vec<u8>, Vec<Problem>) {
        first_good(self.layers.iter().filter_map(|layer| layer.font(slot)), Vec::new)
    }

    /// A bad scene does not fall back, so that the caller can keep the last good one while it is being edited.
    pub(crate) fn scene(&self, stage: Stage) -> Result<Scene, Problem> {
        let replaced = self.layers.iter().find_map(|layer| layer.scene(stage));
        let scene = replaced.or_else(|| self.checkout_scene(stage)).unwrap_or_else(|| Ok(Scene::built_in(stage)));
        scene.map_err(|mut problems| problems.swap_remove(0))
    }

    fn checkout_scene(&self, stage: Stage) -> Option<Result<Scene, Vec<Problem>>> {
        let path = self.checkouts.iter().map(|root| root.join(Scene::path(stage))).find(|path| path.exists())?;
        let file = path.display().to_string();
        let bytes = folder::read(&path).map_err(|fault| vec![fault.about("the scene").at(&file, None)]);
        Some(bytes.and_then(|bytes| Scene::read(&file, &bytes, &Scene::built_in(stage))))
    }

    /// Changes whenever a file on the disk that the pack depends on does. Open the pack again to see the change.
    pub(crate) fn stamp(&self) -> u64 {
        folder::stamp(&self.watched)
    }

    /// Slow: every problem in the pack and in those that it extends, in order of file and line.
    pub(crate) fn check(&self) -> Vec<Problem> {
        let mut problems = self.problems.clone();
        // The built-in packs underneath are not this author's to mend.
        let own = self.layers.iter().enumerate().filter(|(depth, layer)| *depth == 0 || !layer.built_in);
        for (_, layer) in own {
            problems.extend(Picture::ALL.iter().filter_map(|&slot| layer.sheet(slot, Default::default())?.err()));
            problems.extend(Sound::ALL.iter().filter_map(|&slot| layer.sound(slot)?.err()));
            problems.extend(Font::ALL.iter().filter_map(|&slot| layer.font(slot)?.err()));
            problems.extend(Stage::ALL.iter().filter_map(|&stage| layer.scene(stage)?.err()).flatten());
        }
        problems.extend(Stage::ALL.iter().filter_map(|&stage| self.checkout_scene(stage)?.err()).flatten());
        problems.sort_by(|a, b| (&a.file, a.line).cmp(&(&b.file, b.line)));
        problems
    }
}

fn first_good<T>(mut attempts: impl Iterator<Item = Result<T, Problem>>, none: fn() -> T) -> (T, Vec<Problem>) {
    let mut problems = Vec::new();
    let found = attempts.find_map(|attempt| attempt.or_note(&mut problems));
    (found.unwrap_or_else(none), problems)
}
