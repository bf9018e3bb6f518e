//! Finds the files of one sprite: its picture, and any JSON that says where the frames are.

use std::collections::BTreeMap;

use super::files::Files;
use super::layer::Layer;
use super::manifest::{NameAndLine, Sprite};
use super::problem::{Fault, Problem};
use super::sheet::{self, Export, Filter, Sheet, SheetOptions, check_shape, is_json, picture_named_in};
use super::slots::Picture;
use super::text::{split_folder, without_extension};

/// Maps each picture to the Aseprite JSON that names it. The file names need not match: Aseprite exports `a-Sheet.png`
/// with `a.json`.
pub(super) fn find_exports(files: &Files) -> BTreeMap<String, String> {
    let export = |json: &str| Some((picture_of(files, json)?.to_owned(), json.to_owned()));
    files.names().filter(|name| is_json(name)).filter_map(export).collect()
}

fn picture_of<'a>(files: &'a Files, json: &str) -> Option<&'a str> {
    let named = picture_named_in(&files.read(json).ok()?)?;
    files.find(&format!("{}{named}", split_folder(json).0)).ok()
}

impl Layer {
    /// `filter` is the default for a sprite that sets none. Faults that still leave the sheet usable are added to
    /// `problems`.
    pub(super) fn sheet(
        &self,
        slot: Picture,
        filter: Filter,
        problems: &mut Vec<Problem>,
    ) -> Option<Result<Sheet, Problem>> {
        let sprite = self.manifest.sprites.get(&slot).filter(|sprite| self.has_received(&sprite.file))?;
        let recipe = SheetOptions { slot, framing: sprite.framing, filter: sprite.filter.unwrap_or(filter) };
        if !self.frame_files(&sprite.file).is_empty() {
            return Some(self.sheet_of_folder(&sprite.file, recipe));
        }
        let Some(json) = self.json(sprite) else { return Some(self.plain_sheet(sprite, recipe, problems)) };
        let exported = self.load(&json, Export::read).and_then(|export| {
            self.load(&self.picture(sprite)?, |bytes| export.sheet(bytes, sprite.tag.as_deref(), recipe))
        });
        Some(exported.or_else(|problem| {
            if sprite.asks_for_json() {
                return Err(problem);
            }
            // The manifest did not ask for this JSON, so an error in it must not stop the picture from loading.
            let sheet = self.plain_sheet(sprite, recipe, problems).map_err(|_| problem.clone())?;
            problems.push(problem);
            Ok(sheet)
        }))
    }

    fn plain_sheet(
        &self,
        sprite: &Sprite,
        recipe: SheetOptions,
        problems: &mut Vec<Problem>,
    ) -> Result<Sheet, Problem> {
        if sprite.tag.is_some() {
            let fix = say!("fix-export-json");
            return Err(self.file_problem(&sprite.file, Fault::new(say!("problem-no-json"), fix)));
        }
        self.load_with_warnings(&sprite.file, problems, |bytes, flaws| Sheet::decode(bytes, recipe, flaws))
    }

    /// Reports frames with a suspicious aspect ratio. It skips animations, folders and sheets with a JSON, which state
    /// their own frame size.
    pub(super) fn check_frame_shape(&self, slot: Picture, sheet: &Sheet) -> Option<Problem> {
        let sprite = self
            .manifest
            .sprites
            .get(&slot)
            .filter(|sprite| self.json(sprite).is_none() && self.frame_files(&sprite.file).is_empty())?;
        let doubt = |bytes: &[u8]| match sheet::is_animated(bytes) {
            true => Ok(()),
            false => check_shape(sheet, slot, sprite.framing),
        };
        self.load(&sprite.file, doubt).err()
    }

    /// How many pixels the sheet would take, going by headers.
    pub(super) fn count_pixels(&self, slot: Picture, sprite: &Sprite) -> u64 {
        let recipe = SheetOptions { slot, framing: sprite.framing, filter: Filter::default() };
        let stored = self.picture(sprite).and_then(|file| self.load(&file, |bytes| sheet::count_pixels(bytes, recipe)));
        let unpacked =
            |json| self.load(&json, |json| Export::read(json)?.count_pixels(slot, sprite.tag.as_deref())).ok();
        // When slots use different tags of one large picture, each keeps only its own frames, so only those count.
        let in_folder = || self.count_pixels_in_folder(&sprite.file, recipe);
        self.json(sprite).and_then(unpacked).or(stored.ok()).or_else(in_folder).unwrap_or(0)
    }

    /// The sprite's `file`, or if that is the JSON, the picture that goes with it.
    pub(super) fn picture(&self, sprite: &Sprite) -> Result<NameAndLine, Problem> {
        let file = &sprite.file;
        if !is_json(&file.name) {
            return Ok(file.clone());
        }
        let json = self.files.find(&file.name).map_err(|fault| self.file_problem(file, fault))?;
        let namesake = || self.files.find(&format!("{}.png", without_extension(json))).ok();
        let name = picture_of(&self.files, json).or_else(namesake).ok_or_else(|| {
            let fix = say!("fix-add-picture");
            self.file_problem(file, Fault::new(say!("problem-no-picture"), fix))
        })?;
        Ok(NameAndLine { name: name.to_owned(), line: file.line })
    }

    /// Every file that the sprite is made from.
    pub(super) fn sprite_files(&self, sprite: &Sprite) -> Vec<NameAndLine> {
        let frames = self.frame_files(&sprite.file);
        if !frames.is_empty() {
            return frames;
        }
        [self.picture(sprite).unwrap_or_else(|_| sprite.file.clone())].into_iter().chain(self.json(sprite)).collect()
    }

    /// The JSON that the manifest names, or else the one beside the picture, unless the manifest gives the frames.
    pub(super) fn json(&self, sprite: &Sprite) -> Option<NameAndLine> {
        let named = sprite.json.as_ref().or(Some(&sprite.file).filter(|file| is_json(&file.name)));
        if named.is_some() || self.built_in || sprite.framing.is_given() {
            return named.cloned();
        }
        let picture = self.files.find(&sprite.file.name).ok()?;
        let lists_frames = |json: &&str| {
            self.files
                .read(json)
                .is_ok_and(|bytes| pips_words::text::decode(&bytes[..bytes.len().min(200)]).contains("\"frames\""))
        };
        let is_of_no_other = |json: &&str| picture_of(&self.files, json).is_none_or(|other| other == picture);
        let namesake = self.files.find(&format!("{}.json", without_extension(picture))).ok();
        let namesake = namesake.filter(lists_frames).filter(is_of_no_other);
        let name = namesake.or_else(|| self.exports().get(picture).map(String::as_str))?;
        Some(NameAndLine { name: name.to_owned(), line: sprite.file.line })
    }
}
