//! Starts, edits and removes the player's packs: in their folders on the desktop, and in memory in a browser.

#[cfg(not(target_family = "wasm"))]
use std::{fs, io, path::Path};

use super::edit::Edit;
use super::settings::quoted;
use crate::document::VERSION;
use crate::files::{Entry, Files};
use crate::library::Library;
use crate::manifest::MANIFEST;
use crate::own::{Contents, contents};
use crate::pack::Pack;
use crate::rewrite::{Step, rewrite};
use pips_words::Message;
#[cfg(not(target_family = "wasm"))]
use pips_words::reason;

/// A hidden folder in a pack, which keeps the last version of each file that the workshop has replaced or removed.
#[cfg(not(target_family = "wasm"))]
const REPLACED: &str = ".replaced";

impl Library {
    /// Returns the id of a new pack that looks like `model`. It extends a built-in model, and is a copy of any other, so
    /// that a friend needs nothing but this pack.
    pub fn start_pack(&mut self, name: &str, model: &Pack) -> Result<String, Message> {
        let (mut files, manifest) = match model.layers.first().filter(|layer| !layer.built_in) {
            Some(layer) => (contents(layer.files.entries())?, model.manifest_text()?),
            None => {
                let parent = if crate::BUILT_IN.contains(&model.id()) { model.id() } else { crate::DEFAULT_PACK };
                (Contents::new(), format!("(\n    version: {VERSION},\n    extends: {parent:?},\n)\n"))
            }
        };
        let manifest = rewrite(MANIFEST, manifest.as_bytes(), &[Step::Field("name")], Some(&quoted(name.trim())));
        files.retain(|name, _| !name.eq_ignore_ascii_case(MANIFEST));
        files.insert(MANIFEST.into(), manifest.map_err(|problem| problem.message())?.into_bytes());

        let id = self.free_id(name.trim().trim_end_matches('.'));
        #[cfg(not(target_family = "wasm"))]
        if let Some(folder) = self.folder.as_ref().map(|folder| folder.join(&id)) {
            return pips_store::write_whole_folder(&folder, files)
                .map(|()| id)
                .map_err(|error| not_written(&folder, &error));
        }
        let entries = files.into_iter().map(|(name, bytes)| (name, Entry::InMemory(bytes.into()))).collect();
        self.in_memory.insert(id.clone(), Files::new(id.clone(), entries).map_err(|fault| fault.advice())?);
        Ok(id)
    }

    /// Refuses an edit if one of its files has been changed since it was made, so that undo loses nobody's work.
    pub fn apply(&mut self, pack: &Pack, edit: &Edit) -> Result<(), Message> {
        let files = pack.path().map_or_else(|| self.in_memory.get(pack.id()).cloned(), |path| Files::open(path).ok());
        let mut files = files.ok_or_else(|| say!("workshop-built-in"))?;
        if let Some((name, _)) =
            edit.0.iter().find(|(name, [before, _])| files.read(name).ok().as_deref() != before.as_deref())
        {
            return Err(say!("workshop-changed-outside", name));
        }
        #[cfg(not(target_family = "wasm"))]
        if let Some(path) = pack.path() {
            let folder = path.join(&files.root);
            return write_edit(&folder, edit).map_err(|error| not_written(&folder, &error));
        }
        edit.0.iter().for_each(|(name, [_, after])| files.set(name, after.clone()));
        self.in_memory.insert(pack.id().into(), files);
        Ok(())
    }

    /// Whether the pack is one that the player has added, and not one that was only named by its path.
    pub fn can_remove(&self, pack: &Pack) -> bool {
        !crate::BUILT_IN.contains(&pack.id()) && self.sources().iter().any(|source| source.id == pack.id())
    }

    /// A pack on the disk is moved to `aside/packs` in the data folder, and not deleted.
    pub fn remove(&mut self, pack: &Pack) -> Result<(), Message> {
        #[cfg(not(target_family = "wasm"))]
        if let Some((path, folder)) = pack.path().zip(self.folder.as_ref()).filter(|_| self.can_remove(pack)) {
            let aside = folder.with_file_name("aside").join("packs");
            let name = crate::own::numbered(&crate::library::short_name(path), |name| aside.join(name).exists());
            let moved = aside.join(name).join(path.file_name().unwrap_or_default());
            let made = fs::create_dir_all(moved.parent().unwrap_or(&aside));
            made.and_then(|()| pips_store::rename_patiently(path, &moved))
                .map_err(|error| not_written(&aside, &error))?;
        }
        self.in_memory.remove(pack.id());
        Ok(())
    }

    /// All of a pack that is held in memory, for the browser to keep. `None` if it has been removed.
    #[cfg(target_family = "wasm")]
    pub fn whole_zip(&self, id: &str) -> Option<Result<Vec<u8>, Message>> {
        self.in_memory.get(id).map(|files| crate::backup::zip(&contents(files.entries())?))
    }
}

/// New files are written before the manifest names them, and old ones are removed after it has stopped naming them.
#[cfg(not(target_family = "wasm"))]
fn write_edit(folder: &Path, edit: &Edit) -> io::Result<()> {
    let write = |path: &Path, bytes: &[u8]| {
        // A link inside a pack could lead the write out of it.
        if path.ancestors().take_while(|&part| part != folder).any(Path::is_symlink) {
            return Err(io::Error::other(pips_words::Cause(say!("file-not-plain"))));
        }
        fs::create_dir_all(path.parent().unwrap_or(folder)).and_then(|()| pips_store::write_whole(path, bytes))
    };
    let mut files = Vec::from_iter(&edit.0);
    files.sort_by_key(|(name, [_, after])| (after.is_none(), name.eq_ignore_ascii_case(MANIFEST)));
    for (name, [before, after]) in files {
        before.iter().try_for_each(|before| write(&folder.join(REPLACED).join(name), before))?;
        after.as_ref().map_or_else(|| fs::remove_file(folder.join(name)), |after| write(&folder.join(name), after))?;
    }
    Ok(())
}

#[cfg(not(target_family = "wasm"))]
fn not_written(folder: &Path, error: &io::Error) -> Message {
    say!("workshop-not-written", folder = folder.display().to_string(), why = reason(error))
}

/// Reads a file that the player has chosen, or the files that are directly in a folder.
#[cfg(not(target_family = "wasm"))]
pub fn read_files(path: &Path) -> Result<Vec<super::NamedFile>, Message> {
    let name = path.file_name().unwrap_or_default().to_string_lossy().into_owned();
    let entries =
        if path.is_dir() { crate::folder::entries(path) } else { Ok(vec![(name.clone(), Entry::OnDisk(path.into()))]) };
    let entries = entries.map_err(|fault| fault.about(format!("{name:?}")).advice())?;
    let direct = entries.iter().filter(|(name, _)| !name.contains('/'));
    contents(direct.map(|(name, entry)| (name.as_str(), entry))).map(Vec::from_iter)
}
