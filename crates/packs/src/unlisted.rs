//! Finds what a pack holds but does not use: a file that is named after a slot and not listed, or a sprite that nothing draws.

use std::collections::BTreeSet;

use super::layer::Layer;
use super::manifest::{MANIFEST, NameAndLine};
use super::problem::{Fault, Problem, did_you_mean};
use super::slots::{Picture, Slot, Sound};
use super::text::{PICTURE_ENDINGS, SOUND_ENDINGS, fold, prepare_ron, split_folder, without_extension};
use pips_words::Message;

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

    /// A sprite that nothing draws, and whose name is nearly a slot's, is taken for that slot misspelt.
    pub(super) fn misspelt_sprites(&self, layers: &[Self]) -> Vec<Problem> {
        let problem = |picture| Some(self.unknown_sprite(picture, suggest_slot(picture)?));
        self.undrawn_sprites(layers).filter_map(problem).collect()
    }

    /// The other sprites that nothing draws. They do no harm, and may be waiting for their scene.
    pub(super) fn unused_sprites(&self, layers: &[Self]) -> Vec<Problem> {
        let unused = self.undrawn_sprites(layers).filter(|&picture| suggest_slot(picture).is_none());
        unused.map(|picture| self.unknown_sprite(picture, say!("fix-use-own-sprite"))).collect()
    }

    /// Whether one of this pack's scenes or shows names the sprite.
    pub(super) fn draws(&self, picture: Picture) -> bool {
        let quoted = format!("{:?}", picture.name());
        let files = self.manifest.scenes.values().chain(self.manifest.shows.values());
        files.filter_map(|file| self.files.read(&file.name).ok()).any(|bytes| prepare_ron(&bytes).contains(&quoted))
    }

    fn undrawn_sprites(&self, layers: &[Self]) -> impl Iterator<Item = Picture> {
        self.manifest.added_sprites().filter(|&picture| !layers.iter().any(|layer| layer.draws(picture)))
    }

    fn unknown_sprite(&self, picture: Picture, fix: Message) -> Problem {
        let what = say!("problem-unknown-name", kind = say!("kind-sprite"), name = format!("{:?}", picture.name()));
        self.problem(&self.manifest.sprites[&picture].file, Fault::new(what, fix))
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

fn suggest_slot(picture: Picture) -> Option<Message> {
    did_you_mean(picture.name(), Picture::all().iter().map(|slot| slot.name()))
}
