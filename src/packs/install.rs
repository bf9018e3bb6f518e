//! Copies a pack into the library.

use std::path::Path;
use std::{fs, io};

use super::files::{Entry, Files};
use super::layer::Layer;
use super::library::{Library, open_files, pack_path, short_name};
use super::text::fold;

impl Library {
    /// Copies in a folder, a zip or the folder of a pack.ron, and returns its id. No other pack is replaced: one that
    /// is there already keeps its id, and a different one of the same name gets a number.
    pub(crate) fn install(&self, path: &Path) -> Result<String, String> {
        let folder = self.folder.as_deref().ok_or("there is no data folder to install the pack in")?;
        let path = pack_path(path);
        let layer = open_files(&path).and_then(|files| Layer::read(files, false, &mut Vec::new()));
        let files = layer.and_then(Layer::within_pixel_limit).map_err(|problem| problem.to_string())?.files;

        let sources = self.sources();
        let is_copy = |other: &Path| Files::open(other).is_ok_and(|other| same_contents(&files, &other));
        if let Some(source) = sources.iter().find(|source| source.path.as_deref().is_some_and(is_copy)) {
            return Ok(source.id.clone());
        }

        let name = short_name(&path.canonicalize().unwrap_or(path.clone()));
        // A name that begins with a dot would be passed over as litter.
        let name = Some(name.trim_start_matches(['.', '_', '/'])).filter(|name| !name.is_empty()).unwrap_or("pack");
        let is_taken = |id: &str| {
            sources.iter().any(|source| fold(&source.id) == fold(id))
                || [id, &format!("{id}.zip")].iter().any(|name| folder.join(name).exists())
        };
        let mut id = name.to_owned();
        for number in 2.. {
            if !is_taken(&id) {
                break;
            }
            id = format!("{name}-{number}");
        }
        copy(&path, &files, folder, &id)
            .map_err(|error| format!("cannot copy the pack into {}: {error}", folder.display()))?;
        Ok(id)
    }
}

fn contents(files: &Files) -> impl Iterator<Item = (&str, &Entry)> {
    files.entries().filter(|(_, entry)| !matches!(entry, Entry::Link))
}

fn same_contents(one: &Files, other: &Files) -> bool {
    contents(one).map(|file| file.0).eq(contents(other).map(|file| file.0))
        && contents(one).zip(contents(other)).all(|(one, other)| one.1.read() == other.1.read())
}

/// Fills a hidden folder and then moves the copy out of it, so that a failure leaves no half of a pack behind.
fn copy(path: &Path, files: &Files, folder: &Path, id: &str) -> io::Result<()> {
    fs::create_dir_all(folder)?;
    let staging = tempfile::Builder::new().prefix(".installing").tempdir_in(folder)?;
    let staged = staging.path().join("pack");
    if path.is_file() {
        fs::copy(path, &staged)?;
        return fs::rename(staged, folder.join(format!("{id}.zip")));
    }
    for (name, entry) in files.entries() {
        if let Entry::OnDisk(original) = entry {
            let target = staged.join(name);
            fs::create_dir_all(target.parent().unwrap_or(&staged))?;
            fs::copy(original, target)?;
        }
    }
    fs::rename(staged, folder.join(id))
}
