//! Packs in a zip, which is read in memory and never unpacked onto the disk.

use std::io::{Cursor, Read};
use std::sync::Arc;

use zip::ZipArchive;
use zip::result::ZipError;

use super::files::{Entry, Tally};
use super::problem::Fault;
use super::text::{inner_path, is_litter};

const ZIP_AGAIN: &str = "Zip the pack's folder again, with the usual compression and no password.";

/// One file in a zip.
#[derive(Clone)]
pub(super) struct Zipped {
    archive: ZipArchive<Cursor<Arc<[u8]>>>,
    index: usize,
}

impl Zipped {
    pub(super) fn read(&self) -> Result<Vec<u8>, Fault> {
        let damaged = |error: ZipError| Fault::new(format!("cannot be unzipped ({error})"), ZIP_AGAIN);
        let mut archive = self.archive.clone();
        let file = archive.by_index(self.index).map_err(damaged)?;
        // The limit was checked against the declared size, which may be a lie.
        let declared = file.size();
        let mut bytes = Vec::new();
        file.take(declared + 1).read_to_end(&mut bytes).map_err(|error| damaged(error.into()))?;
        if bytes.len() as u64 != declared {
            return Err(Fault::new("is not the size that the zip declares", ZIP_AGAIN));
        }
        Ok(bytes)
    }
}

pub(super) fn entries(bytes: Vec<u8>) -> Result<Vec<(String, Entry)>, Fault> {
    let damaged = |_| Fault::new("is not a zip, or is cut short", "Choose a pack's folder, or a whole .zip of one.");
    let mut archive = ZipArchive::new(Cursor::new(Arc::from(bytes))).map_err(damaged)?;
    let shared = archive.clone();
    let mut tally = Tally::default();
    let mut entries = Vec::new();
    for index in 0..archive.len() {
        let file = archive.by_index_raw(index).map_err(damaged)?;
        // macOS writes names in UTF-8 without saying so.
        let written = str::from_utf8(file.name_raw()).unwrap_or(file.name());
        let outside = || Fault::new(format!("holds {written:?}, which leads outside the pack"), ZIP_AGAIN);
        let name = inner_path(written).ok_or_else(outside)?;
        if name.split('/').any(is_litter) {
            continue;
        }
        tally.count(&name, file.size())?;
        if file.is_symlink() {
            entries.push((name, Entry::Link));
        } else if !file.is_dir() {
            entries.push((name, Entry::Zipped(Zipped { archive: shared.clone(), index })));
        }
    }
    Ok(entries)
}
