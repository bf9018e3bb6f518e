//! Finds what a pack holds but does not use: a file that is named after a slot and not listed, or a sprite that nothing draws.

use std::collections::BTreeSet;

use super::layer::Layer;
use super::manifest::{MANIFEST, NameAndLine};
use super::problem::{Fault, Problem, did_you_mean};
use super::slots::{Picture, Slot, Sound};
use super::text::{PICTURE_ENDINGS, SOUND_ENDINGS, fold, prepare_ron, split_folder, without_extension};

impl Layer {
    pub(super) fn unlisted_files(&self) -> Vec<Problem> {
        let pictures = self
            .manifest
            .sprites
            .iter()
            .flat_map(|(&slot, sprite)| self.sprite_files(sprite).into_iter().map(move |file| (slot, file)));
        let sounds =
            self.manifest.sounds.iter().flat_map(|(&slot, takes)| takes.iter().map(move |file| (slot, file.clone())));
        let mut problems = self.unlisted::<Picture>("sprites", &PICTURE_ENDINGS, pictures.collect());
        problems.extend(self.unlisted::<Sound>("sounds", &SOUND_ENDINGS, sounds.collect()));
        problems
    }

    /// A sprite with a name of the pack's own is taken for a misspelt slot, unless a scene or a show uses it.
    pub(super) fn unused_sprites(&self, layers: &[Self]) -> Vec<Problem> {
        let is_used = |picture: Picture| {
            let quoted = format!("{:?}", picture.name());
            layers.iter().any(|layer| {
                let files = layer.manifest.scenes.values().chain(layer.manifest.shows.values());
                files
                    .filter_map(|file| layer.files.read(&file.name).ok())
                    .any(|bytes| prepare_ron(&bytes).contains(&quoted))
            })
        };
        let problem = |picture: Picture| {
            let fix = did_you_mean(picture.name(), Picture::all().iter().map(|slot| slot.name()));
            let what = say!("problem-unknown-name", kind = say!("kind-sprite"), name = format!("{:?}", picture.name()));
            self.problem(
                &self.manifest.sprites[&picture].file,
                Fault::new(what, fix.unwrap_or_else(|| say!("fix-use-own-sprite"))),
            )
        };
        self.manifest.added_sprites().filter(|&picture| !is_used(picture)).map(problem).collect()
    }

    fn unlisted<S: Slot>(&self, setting: &str, endings: &[&str], listed: Vec<(S, NameAndLine)>) -> Vec<Problem> {
        let section = self.manifest.sections.get(setting);
        let used: BTreeSet<_> = listed.iter().filter_map(|(_, file)| self.files.find(&file.name).ok()).collect();
        let problem = |name: &str| {
            let slot: S = slot_named_by(name, endings)?;
            let key = slot.name();
            if let Some((_, file)) = listed.iter().find(|listed| listed.0 == slot) {
                // Report the file only if it is beside the listed one, since another folder may hold drafts and
                // originals.
                let rival =
                    self.files.find(&file.name).ok().filter(|rival| split_folder(rival).0 == split_folder(name).0)?;
                let [name, key, rival] = [format!("{name:?}"), format!("{key:?}"), format!("{rival:?}")];
                let what = say!("problem-file-unused", name, key, rival);
                return Some(self.problem(file, Fault::new(what, say!("fix-name-or-move"))));
            }
            // An entry that is present but invalid has been reported already.
            if section.is_some_and(|section| section.names.contains(key)) {
                return None;
            }
            let fix = match section {
                Some(_) => say!("fix-list-file", entry = format!("{key:?}: {name:?},"), setting),
                None => say!("fix-list-file-and-section", entry = format!("{setting}: {{{key:?}: {name:?}}},")),
            };
            let fault = Fault::new(say!("problem-file-unlisted", name = format!("{name:?}")), fix);
            Some(fault.at(self.files.label(MANIFEST), Some(section.map_or(1, |section| section.line))))
        };
        self.files.names().filter(|name| !used.contains(name)).filter_map(problem).collect()
    }
}

fn slot_named_by<S: Slot>(path: &str, endings: &[&str]) -> Option<S> {
    let file = fold(split_folder(path).1).replace([' ', '-'], "_");
    file.rsplit_once('.').filter(|(_, ending)| endings.contains(ending))?;
    // Aseprite adds "-Sheet" to what it exports.
    S::named(without_extension(&file).trim_end_matches("_sheet"))
}
