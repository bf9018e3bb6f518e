//! Copies a pack into the library.

use std::path::Path;
use std::{fs, io};

use super::files::{Entry, Files};
use super::layer::Layer;
use super::library::{Library, open_files, pack_path, short_name};
use super::own::safe_file_name;
use pips_store::rename_patiently;
use pips_words::{Message, reason};

impl Library {
    /// Installs a folder, a zip or the folder of a pack.ron, and returns the pack's id. No other pack is replaced: an
    /// identical one keeps its id, and a different one with the same name gets a number added.
    pub fn install(&self, path: &Path) -> Result<String, Message> {
        let folder = self.folder.as_deref().ok_or_else(|| say!("install-no-folder"))?;
        let path = pack_path(path);
        let layer = open_files(&path).and_then(|files| Layer::read(files, false, &mut Vec::new()));
        let files = layer.and_then(Layer::within_pixel_limit).map_err(|problem| problem.message())?.files;

        if let Some(id) = self.copy_of(&files) {
            return Ok(id);
        }
        let id = self.free_id(&short_name(&path.canonicalize().unwrap_or(path.clone())));
        copy(&path, &files, folder, &id).map_err(|error| {
            say!("install-not-copied-into", folder = folder.display().to_string(), why = reason(&error))
        })?;
        Ok(id)
    }

    /// Like [`Self::install`], for a zip that is in memory.
    pub fn add_copy(&mut self, name: &str, zip: Vec<u8>) -> Result<String, Message> {
        let write = || {
            let folder = tempfile::tempdir()?;
            let path = folder.path().join(safe_file_name(name) + ".zip");
            fs::write(&path, zip).map(|()| (folder, path))
        };
        let (_folder, path) = write().map_err(|error| say!("install-not-copied", name, why = reason(&error)))?;
        self.install(&path)
    }
}

/// Copies into a hidden staging folder and then renames the copy, so that a failure leaves no partial pack.
fn copy(path: &Path, files: &Files, folder: &Path, id: &str) -> io::Result<()> {
    fs::create_dir_all(folder)?;
    let staging = tempfile::Builder::new().prefix(".installing").tempdir_in(folder)?;
    let staged = staging.path().join("pack");
    if path.is_file() {
        fs::copy(path, &staged)?;
        return rename_patiently(&staged, &folder.join(format!("{id}.zip")));
    }
    for (name, entry) in files.entries() {
        if let Entry::OnDisk(original) = entry {
            let target = staged.join(name);
            fs::create_dir_all(target.parent().unwrap_or(&staged))?;
            fs::copy(original, target)?;
        }
    }
    rename_patiently(&staged, &folder.join(id))
}
