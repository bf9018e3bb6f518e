//! The files of one pack, wherever they are kept.
//!
//! They are listed when the pack is opened, and a name in a manifest is only ever looked up in that list. It never
//! becomes a path on the disk, so no name can reach outside the pack.

use std::borrow::Cow;
use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::archive::{self, Zipped};
use super::manifest::MANIFEST;
use super::problem::{Fault, did_you_mean};
use super::text::{PICTURE_ENDINGS, ending_of, fold, fold_case, inner_path, split_folder};
use super::{folder, limits};

#[derive(Clone)]
pub(super) enum Entry {
    Embedded(&'static [u8]),
    OnDisk(PathBuf),
    InMemory(Arc<[u8]>),
    Zipped(Zipped),
    /// A symbolic link. It is never followed, since it may point outside the pack.
    Link,
}

impl Entry {
    pub(super) fn read(&self) -> Result<Cow<'static, [u8]>, Fault> {
        match self {
            Self::Embedded(bytes) => Ok(Cow::Borrowed(bytes)),
            Self::OnDisk(path) => folder::read(path).map(Cow::Owned),
            Self::InMemory(bytes) => Ok(Cow::Owned(bytes.to_vec())),
            Self::Zipped(zipped) => zipped.read().map(Cow::Owned),
            Self::Link => Err(Fault::new(say!("problem-link"), say!("fix-copy-file-itself"))),
        }
    }
}

#[derive(Clone)]
pub(super) struct Files {
    /// Where the pack is, for messages.
    place: String,
    /// The folder of its manifest, inside the folder or the zip that was opened.
    #[cfg_attr(target_family = "wasm", expect(dead_code, reason = "a browser writes no folder"))]
    pub(super) root: String,
    entries: BTreeMap<String, Entry>,
}

impl Files {
    /// The folder of the outermost pack.ron becomes the pack's root, and files outside that folder are dropped.
    pub(super) fn new(place: String, entries: Vec<(String, Entry)>) -> Result<Self, Fault> {
        let names = || entries.iter().map(|entry| entry.0.as_str());
        let mut roots: Vec<_> = names().filter_map(folder_of_manifest).collect();
        roots.sort_by_key(|root| (root.matches('/').count(), *root));
        roots.dedup();
        let root = match roots[..] {
            [] => return Err(no_manifest(names())),
            [first, second, ..] if first.matches('/').count() == second.matches('/').count() => {
                let what = say!("problem-several-packs", first, second);
                return Err(Fault::new(what, say!("fix-separate-packs")));
            }
            [root, ..] => root.to_owned(),
        };
        let inside = entries.into_iter().filter_map(|(name, entry)| Some((name.strip_prefix(&root)?.into(), entry)));
        Ok(Self { place: format!("{place}/{root}"), entries: inside.collect(), root })
    }

    /// Opens a folder or a zip.
    pub(super) fn open(path: &Path) -> Result<Self, Fault> {
        let entries = if path.is_dir() { folder::entries(path)? } else { archive::entries(folder::read(path)?)? };
        Self::new(path.display().to_string(), entries)
    }

    /// Adds or replaces files, which may be in a folder named after the pack.
    #[cfg(any(test, target_family = "wasm"))]
    pub(super) fn with(mut self, entries: Vec<(String, Entry)>) -> Self {
        for (name, entry) in entries {
            self.entries.insert(name.strip_prefix(&self.place).unwrap_or(&name).to_owned(), entry);
        }
        self
    }

    /// Writes a file in memory, or with `None` removes it.
    pub(super) fn set(&mut self, name: &str, bytes: Option<Arc<[u8]>>) {
        match bytes {
            Some(bytes) => self.entries.insert(name.into(), Entry::InMemory(bytes)),
            None => self.entries.remove(name),
        };
    }

    /// Checks the limits on the number and the size of files, which opening a pack does too.
    pub(super) fn check_size(&self) -> Result<(), Fault> {
        let (mut tally, mut folders) = (SizeCounter::default(), std::collections::BTreeSet::new());
        for (name, entry) in self.entries() {
            tally.count(name, entry.read().map_or(0, |bytes| bytes.len() as u64))?;
            folders.extend(name.match_indices('/').map(|(end, _)| &name[..end]));
        }
        folders.into_iter().try_for_each(|folder| tally.count(folder, 0))
    }

    /// The pictures that are directly inside a folder.
    pub(super) fn pictures_in(&self, folder: &str) -> Vec<&str> {
        let is_a_file = self.entries.contains_key(folder);
        let Some(folder) = inner_path(folder).filter(|_| !is_a_file).map(|path| fold(&path) + "/") else {
            return Vec::new();
        };
        let is_frame =
            |name: &&str| PICTURE_ENDINGS.contains(&ending_of(name).as_str()) && fold(split_folder(name).0) == folder;
        self.names().filter(is_frame).collect()
    }

    /// What to call one of these files in a message.
    pub(super) fn label(&self, name: &str) -> String {
        format!("{}{name}", self.place)
    }

    pub(super) fn entries(&self) -> impl Iterator<Item = (&str, &Entry)> {
        self.entries.iter().map(|(name, entry)| (name.as_str(), entry))
    }

    pub(super) fn names(&self) -> impl Iterator<Item = &str> {
        self.entries.keys().map(String::as_str)
    }

    pub(super) fn non_link_names(&self) -> impl Iterator<Item = &str> {
        self.entries.iter().filter(|(_, entry)| !matches!(entry, Entry::Link)).map(|(name, _)| name.as_str())
    }

    /// Finds a file by its exact name, or else ignoring letter case, or else ignoring accents too.
    pub(super) fn find(&self, name: &str) -> Result<&str, Fault> {
        let outside = || Fault::new(say!("problem-outside-pack"), say!("fix-copy-into-pack"));
        let name = inner_path(name).ok_or_else(outside)?;
        let alike = |fold: fn(&str) -> String| {
            let folded = fold(&name);
            self.names().find(|other| fold(other) == folded)
        };
        let exact = self.entries.get_key_value(&name).map(|entry| entry.0.as_str());
        exact.or_else(|| alike(fold_case)).or_else(|| alike(fold)).ok_or_else(|| self.missing(&name))
    }

    pub(super) fn read(&self, name: &str) -> Result<Cow<'static, [u8]>, Fault> {
        self.entries[self.find(name)?].read()
    }

    fn missing(&self, name: &str) -> Fault {
        let stem = |path: &str| fold(path.rsplit('/').next().and_then(|file| file.split('.').next()).unwrap_or(path));
        let namesake = self.names().find(|other| stem(other) == stem(name));
        let moved = namesake.map(|other| say!("fix-did-you-mean", name = format!("{other:?}")));
        let fix = moved.or_else(|| did_you_mean(name, self.names().filter(|other| *other != MANIFEST)));
        let fix = fix.unwrap_or_else(|| say!("fix-add-file"));
        // The manifest's legacy encoding may have been guessed wrongly, if it has only a few non-ASCII letters.
        let fix = if name.is_ascii() { fix } else { say!("fix-also-encoding", fix) };
        Fault::new(say!("problem-not-in-pack"), fix)
    }
}

/// The folder part of `name`, with its last slash, if `name` is a manifest.
fn folder_of_manifest(name: &str) -> Option<&str> {
    let (folder, file) = split_folder(name);
    file.eq_ignore_ascii_case(MANIFEST).then_some(folder)
}

fn no_manifest<'a>(mut names: impl Iterator<Item = &'a str>) -> Fault {
    let fix = match names.find(|name| name.to_lowercase().contains(MANIFEST)) {
        Some(name) => say!("fix-rename-manifest", name = format!("{name:?}"), file = MANIFEST),
        None if cfg!(target_family = "wasm") => say!("fix-choose-zip"),
        None => say!("fix-choose-folder"),
    };
    Fault::new(say!("problem-no-manifest", file = MANIFEST), fix)
}

/// Counts a pack's files and bytes while they are listed, to stop as soon as a limit is exceeded.
#[derive(Default)]
pub(super) struct SizeCounter {
    files: usize,
    bytes: u64,
}

impl SizeCounter {
    pub(super) fn count(&mut self, name: &str, bytes: u64) -> Result<(), Fault> {
        self.files += 1;
        self.bytes = self.bytes.saturating_add(bytes);
        if self.files > limits::FILES {
            let what = say!("problem-too-many-files", most = limits::FILES);
            return Err(Fault::new(what, say!("fix-own-folder")));
        }
        if name.matches('/').count() > limits::FOLDER_DEPTH {
            let what = say!("problem-folders-too-deep", most = limits::FOLDER_DEPTH);
            return Err(Fault::new(what, say!("fix-move-file-up", name = format!("{name:?}"))));
        }
        if self.bytes > limits::BYTES { Err(too_large()) } else { Ok(()) }
    }
}

pub(super) fn too_large() -> Fault {
    let what = say!("problem-over-megabytes", most = limits::MEGABYTES);
    Fault::new(what, say!("fix-slim-pack"))
}
