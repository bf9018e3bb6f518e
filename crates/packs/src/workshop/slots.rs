//! Gives a slot new files, or gives it back to the pack that this one extends.

use std::collections::BTreeSet;

use super::NamedFile;
use super::edit::{Draft, Edit};
use super::settings::quoted;
use crate::layer::Layer;
use crate::manifest::{MANIFEST, Sprite};
use crate::own::safe_file_name;
use crate::pack::Pack;
use crate::share::without_slot;
use crate::sheet::{self, Framing, is_json, likely_grid};
use crate::slots::{AnySlot, Picture};
use crate::text::{PICTURE_ENDINGS, ending_of, split_folder};
use pips_words::Message;

impl Pack {
    /// Several pictures become frames, a picture with a JSON file is Aseprite's, and several sounds become takes.
    pub fn replace(&self, slot: AnySlot, files: &[NamedFile]) -> Result<Edit, Message> {
        let mut draft = self.draft()?;
        draft.remove_files_of(slot);
        let ron = match (slot, files) {
            (AnySlot::Sprite(picture), [_, ..]) => self.add_sprite(&mut draft, picture, files),
            (AnySlot::Sound(_), [_, _, ..]) => {
                format!("{:?}", Vec::from_iter(files.iter().map(|file| draft.add(slot, file))))
            }
            (AnySlot::Sound(_) | AnySlot::Scene(_) | AnySlot::Show(_) | AnySlot::Font(_), [file]) => {
                format!("{:?}", draft.add(slot, file))
            }
            _ => return Err(say!("workshop-one-file")),
        };
        draft.set_slot(slot, &ron)?;
        draft.finish(Some(slot))
    }

    /// Removes the slot's line and its files, unless it is an added sprite that a scene or a show still needs.
    pub fn restore(&self, slot: AnySlot) -> Result<Edit, Message> {
        let mut draft = self.draft()?;
        if let AnySlot::Sprite(picture) = slot
            && !self.layers[1..].iter().any(|layer| layer.added.contains(&picture))
            && draft.layer.added.contains(&picture)
            && draft.layer.draws(picture)
        {
            return Err(say!("workshop-sprite-in-use", name = slot.name()));
        }
        draft.remove_files_of(slot);
        let manifest = without_slot(&self.manifest_text()?, slot).map_err(|problem| problem.message())?;
        draft.write(MANIFEST, Some(manifest.as_bytes()));
        draft.finish(None)
    }

    /// The slot's first file as it is now, to paint over or to edit.
    pub fn file_of(&self, slot: AnySlot) -> Option<NamedFile> {
        let listed = self.layers.iter().find_map(|layer| layer.files_of(slot).into_iter().next());
        let name = listed.map_or_else(|| format!("{}.ron", slot.name()), |file| split_folder(&file.name).1.into());
        Some((name, self.contents_from(0, slot)?.swap_remove(0).into()))
    }

    /// Adds the files, and returns the sprite's entry for the manifest.
    fn add_sprite(&self, draft: &mut Draft, picture: Picture, files: &[NamedFile]) -> String {
        let slot = AnySlot::Sprite(picture);
        let (jsons, pictures): (Vec<_>, Vec<_>) = files.iter().partition(|file| is_json(&file.0));
        let mut settings = match (&pictures[..], &jsons[..]) {
            ([file], [json]) => {
                vec![format!("file: {:?}", draft.add(slot, file)), format!("json: {:?}", draft.add(slot, json))]
            }
            ([file], []) if let Some((json, tag)) = self.json_to_keep(picture, &file.1) => {
                let (file, json) = (draft.add(slot, file), draft.add(slot, &json));
                let tag = tag.map(|tag| format!("tag: {}", quoted(tag)));
                [format!("file: {file:?}"), format!("json: {json:?}")].into_iter().chain(tag).collect()
            }
            ([file], _) | ([], [file, ..]) => [format!("file: {:?}", draft.add(slot, file))]
                .into_iter()
                .chain(self.likely_framing(picture, &file.1).settings())
                .collect(),
            (frames, _) => {
                let folder = draft.free_name(slot, "");
                for (name, bytes) in frames.iter().filter(|file| PICTURE_ENDINGS.contains(&ending_of(&file.0).as_str()))
                {
                    draft.write(&format!("{folder}/{}", safe_file_name(name)), Some(bytes));
                }
                vec![format!("file: {folder:?}")]
            }
        };
        if let Some(old) = draft.layer.manifest.sprites.get(&picture) {
            settings.extend(old.filter.map(|filter| format!("filter: {filter:?}")));
            settings.extend((!old.lettering).then(|| "lettering: false".into()));
        }
        format!("({})", settings.join(", "))
    }

    /// The slot's present sprite, if the new picture has the same size. It was then most likely painted over that one,
    /// and so has the same frames.
    fn painted_over(&self, picture: Picture, bytes: &[u8]) -> Option<(&Layer, &Sprite)> {
        let (layer, sprite) = self.topmost_sprite(picture)?;
        let old_size = layer.load(&layer.picture(sprite).ok()?, sheet::measure).ok()?;
        (sheet::still_size(bytes)? == old_size).then_some((layer, sprite))
    }

    /// The JSON file and the tag of the Aseprite sheet that this picture was painted over.
    fn json_to_keep(&self, picture: Picture, bytes: &[u8]) -> Option<(NamedFile, Option<&str>)> {
        let (layer, sprite) = self.painted_over(picture, bytes)?;
        let json = layer.files.read(&layer.json(sprite)?.name).ok()?;
        Some((("frames.json".into(), json.into()), sprite.tag.as_deref()))
    }

    fn likely_framing(&self, picture: Picture, bytes: &[u8]) -> Framing {
        if let Some((_, sprite)) = self.painted_over(picture, bytes) {
            return sprite.framing;
        }
        let frame = sheet::still_size(bytes).and_then(|size| {
            let [columns, rows] = likely_grid(size, picture)?;
            Some([size[0] / columns, size[1] / rows])
        });
        Framing { frame, ..Framing::default() }
    }
}

impl Draft<'_> {
    /// Adds a file under the slot's name, and returns its path.
    pub(super) fn add(&mut self, slot: AnySlot, (name, bytes): &NamedFile) -> String {
        let ending = ending_of(name).replace(|letter: char| !letter.is_ascii_alphanumeric(), "");
        let path = self.free_name(slot, &if ending.is_empty() { ending } else { format!(".{ending}") });
        self.write(&path, Some(bytes));
        path
    }

    fn free_name(&self, slot: AnySlot, ending: &str) -> String {
        let folder = if matches!(slot, AnySlot::Show(_)) { "scenes/shows" } else { slot.section() };
        let stem = format!("{folder}/{}", safe_file_name(slot.name()));
        let is_taken = |path: &str| self.files.find(path).is_ok() || !self.files.pictures_in(path).is_empty();
        crate::own::numbered(&stem, |stem| is_taken(&format!("{stem}{ending}"))) + ending
    }

    /// A file that another slot uses too is kept.
    fn remove_files_of(&mut self, slot: AnySlot) {
        let layer = self.layer;
        let names = |slot| layer.files_of(slot).into_iter().filter_map(|file| layer.files.find(&file.name).ok());
        let shared: BTreeSet<&str> = layer.slots().into_iter().filter(|&other| other != slot).flat_map(names).collect();
        for name in names(slot).filter(|name| !shared.contains(name) && !name.eq_ignore_ascii_case(MANIFEST)) {
            self.write(name, None);
        }
    }
}
