//! Packs on the disk: listing a folder, and reading a file.

use std::fs::{self, Metadata};
use std::path::{Path, PathBuf};

use super::files::{Entry, SizeCounter, too_large};
use super::limits;
use super::problem::Fault;
use super::text::is_junk_file;

struct Found {
    /// The path inside the pack.
    name: String,
    path: PathBuf,
    metadata: Metadata,
}

pub(super) fn entries(folder: &Path) -> Result<Vec<(String, Entry)>, Fault> {
    let entry =
        |found: Found| (found.name, if found.metadata.is_file() { Entry::OnDisk(found.path) } else { Entry::Link });
    Ok(walk(folder)?.into_iter().map(entry).collect())
}

pub(super) fn read(path: &Path) -> Result<Vec<u8>, Fault> {
    let metadata = fs::metadata(path).map_err(Fault::unreadable)?;
    // Reading a pipe or a device could take for ever.
    if !metadata.is_file() {
        return Err(Fault::unreadable(std::io::Error::other(pips_words::Cause(say!("file-not-plain")))));
    }
    if metadata.len() > limits::BYTES {
        return Err(too_large());
    }
    fs::read(path).map_err(Fault::unreadable)
}

/// Lists the files under `root` in order of name, without hidden and system files. Links are not followed.
fn walk(root: &Path) -> Result<Vec<Found>, Fault> {
    let mut found = Vec::new();
    let mut tally = SizeCounter::default();
    let mut folders = vec![(root.to_owned(), String::new())];
    while let Some((folder, prefix)) = folders.pop() {
        for entry in fs::read_dir(folder).map_err(Fault::unreadable)?.flatten() {
            let file_name = entry.file_name().to_string_lossy().into_owned();
            // An editor's temporary file may be gone again by now.
            let Some(metadata) = entry.metadata().ok().filter(|_| !is_junk_file(&file_name)) else { continue };
            let name = format!("{prefix}{file_name}");
            tally.count(&name, metadata.len())?;
            if metadata.is_dir() {
                folders.push((entry.path(), name + "/"));
            } else {
                found.push(Found { name, path: entry.path(), metadata });
            }
        }
    }
    found.sort_by(|a, b| a.name.cmp(&b.name));
    Ok(found)
}
