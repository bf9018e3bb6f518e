//! Packs in a zip, which is read in memory and never unpacked onto the disk.

use std::io::{Cursor, Read};
use std::sync::Arc;

use zip::ZipArchive;
use zip::read::ZipFile;
use zip::result::ZipError;

use super::code_pages::CodePage;
use super::files::{Entry, SizeCounter};
use super::limits;
use super::manifest::MANIFEST;
use super::problem::Fault;
use super::text::{self, inner_path, is_junk_file};

type Archive = ZipArchive<Cursor<Arc<[u8]>>>;

/// One file in a zip.
#[derive(Clone)]
pub(super) struct Zipped {
    archive: Archive,
    index: usize,
}

impl Zipped {
    pub(super) fn read(&self) -> Result<Vec<u8>, Fault> {
        let damaged =
            |error: ZipError| Fault::new(say!("problem-not-unzipped", why = error.to_string()), say!("fix-zip-again"));
        let mut archive = self.archive.clone();
        let file = archive.by_index(self.index).map_err(damaged)?;
        // The limit was checked against the declared size, which may be a lie.
        let declared = file.size();
        let mut bytes = Vec::new();
        file.take(declared + 1).read_to_end(&mut bytes).map_err(|error| damaged(error.into()))?;
        if bytes.len() as u64 != declared {
            return Err(Fault::new(say!("problem-zip-size"), say!("fix-zip-again")));
        }
        Ok(bytes)
    }
}

pub(super) fn entries(bytes: Vec<u8>) -> Result<Vec<(String, Entry)>, Fault> {
    let damaged = |_| Fault::new(say!("problem-not-a-zip"), say!("fix-choose-whole-zip"));
    let mut archive = ZipArchive::new(Cursor::new(Arc::from(bytes))).map_err(damaged)?;
    let (shared, code_page) = (archive.clone(), code_page(&archive));
    let mut tally = SizeCounter::default();
    let mut entries = Vec::new();
    for index in 0..archive.len() {
        let file = archive.by_index_raw(index).map_err(damaged)?;
        let written = if has_utf8_name(&file) { file.name().to_owned() } else { code_page.decode(file.name_raw()) };
        // Dropbox's zips have an entry for the root folder itself.
        if written.trim_matches(['/', '\\']).is_empty() {
            continue;
        }
        let outside = || Fault::new(say!("problem-zip-escapes", name = format!("{written:?}")), say!("fix-zip-again"));
        let name = inner_path(&written).ok_or_else(outside)?;
        if name.split('/').any(is_junk_file) {
            continue;
        }
        tally.count(&name, file.size())?;
        if file.is_symlink() {
            entries.push((name, Entry::Link));
        } else if !written.ends_with(['/', '\\']) {
            entries.push((name, Entry::Zipped(Zipped { archive: shared.clone(), index })));
        }
    }
    Ok(entries)
}

/// Whether the name is ASCII, or is marked as UTF-8.
fn has_utf8_name<R: Read>(file: &ZipFile<R>) -> bool {
    file.name().as_bytes() == file.name_raw()
}

fn code_page(archive: &Archive) -> CodePage {
    let mut reader = archive.clone();
    let (mut names, mut manifests) = (Vec::new(), Vec::new());
    for index in 0..archive.len() {
        let Ok(file) = reader.by_index_raw(index) else { continue };
        names.extend((!has_utf8_name(&file)).then(|| file.name_raw().to_vec()));
        let is_manifest =
            file.name().rsplit(['/', '\\']).next().is_some_and(|name| name.eq_ignore_ascii_case(MANIFEST));
        if is_manifest && file.size() <= limits::RON_KILOBYTES as u64 * 1000 {
            manifests.push((file.name().len(), index));
        }
    }
    let outermost = manifests.into_iter().min().filter(|_| !names.is_empty());
    let manifest = outermost.and_then(|(_, index)| Zipped { archive: archive.clone(), index }.read().ok());
    manifest.map_or(CodePage::Usual, |manifest| CodePage::choose(&names, &text::decode(&manifest)))
}
