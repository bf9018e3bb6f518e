//! Zips a pack for a friend, with only what differs from the pack that it extends.

use super::backup::zip;
use super::manifest::MANIFEST;
use super::own::{Contents, safe_file_name};
use super::pack::Pack;
use super::problem::Problem;
use super::rewrite::{Step, rewrite};
use super::slots::AnySlot;
use super::text::{ending_of, fold, split_folder};
use pips_words::Message;

impl Pack {
    /// A name for its zip.
    pub fn zip_name(&self) -> String {
        safe_file_name(&self.name) + ".zip"
    }

    /// A pack with a faulty manifest is refused, since the files of the faulty lines would be left out unnoticed.
    pub fn share(&self) -> Result<Vec<u8>, Message> {
        if let Some(problem) = self.problems.first() {
            return Err(problem.message());
        }
        zip(&self.shared_files()?)
    }

    fn shared_files(&self) -> Result<Contents, Message> {
        let layer = self.layers.first().filter(|layer| !layer.built_in).ok_or_else(|| say!("workshop-built-in"))?;
        let is_music = |slot| matches!(slot, AnySlot::Sound(sound) if sound.is_music());
        // Which tune plays depends on which ones the pack itself has, so they stay together.
        let has_own_music = layer.slots().into_iter().any(|slot| is_music(slot) && self.changes(slot));
        let (changed, copied): (Vec<_>, Vec<_>) =
            layer.slots().into_iter().partition(|&slot| self.changes(slot) || (has_own_music && is_music(slot)));

        let mut manifest = self.manifest_text()?;
        for slot in copied {
            manifest = without_slot(&manifest, slot).map_err(|problem| problem.message())?;
        }
        let mut files = Contents::from([(MANIFEST.into(), manifest.into_bytes())]);
        for file in changed.into_iter().flat_map(|slot| layer.files_of(slot)).chain(layer.manifest.remarks.clone()) {
            let bytes = layer.load(&file, |bytes| Ok(bytes.to_vec())).map_err(|problem| problem.message())?;
            files.insert(layer.files.find(&file.name).unwrap_or(&file.name).into(), bytes);
        }
        for name in layer.files.names().filter(|name| is_for_reading(name)) {
            files.extend(layer.files.read(name).map(|bytes| (name.into(), bytes.into())));
        }
        Ok(files)
    }
}

/// The manifest without the slot's entry, and without the comment that `pack new` wrote for it.
pub(super) fn without_slot(manifest: &str, slot: AnySlot) -> Result<String, Problem> {
    let text = rewrite(MANIFEST, manifest.as_bytes(), &[Step::Field(slot.section()), Step::Key(slot.name())], None)?;
    let comment = format!("// {}", slot.purpose());
    Ok(text.split_inclusive('\n').filter(|line| line.trim() != comment).collect())
}

/// A licence or a note to the reader, which no slot names.
fn is_for_reading(name: &str) -> bool {
    let file = fold(split_folder(name).1);
    ["txt", "md"].contains(&ending_of(name).as_str())
        || ["licen", "readme", "copying"].iter().any(|start| file.starts_with(start))
}
