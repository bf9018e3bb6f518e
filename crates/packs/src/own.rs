//! The packs that a player has added: reading their files, and choosing an id for a new one.

use std::collections::BTreeMap;

use super::files::{Entry, Files};
use super::library::{BUILT_IN, Library, Source, short_name};
use super::text::fold;
use pips_words::Message;

/// A pack's or a language's files by name.
pub(super) type Contents = BTreeMap<String, Vec<u8>>;

/// Reads every file, or says which cannot be read.
pub(super) fn contents<'a>(entries: impl Iterator<Item = (&'a str, &'a Entry)>) -> Result<Contents, Message> {
    let read = |(name, entry): (&str, &Entry)| match entry.read() {
        Ok(bytes) => Ok((name.into(), bytes.into())),
        Err(fault) => Err(fault.about(format!("{name:?}")).advice()),
    };
    entries.filter(|(_, entry)| !matches!(entry, Entry::Link)).map(read).collect()
}

impl Library {
    /// The name of each pack that the player added, with its files or the reason why they cannot be read.
    pub fn own_packs(&self) -> Vec<(String, Result<Contents, Message>)> {
        let own = self.sources().into_iter().filter(|source| !BUILT_IN.contains(&source.id.as_str()));
        let mut packs: Vec<(String, _)> = Vec::new();
        for (files, Source { id, path, .. }) in own.filter_map(|source| Some((source.files()?, source))) {
            let name = path.map_or(id, |path| short_name(&path));
            let files = files.map_err(|fault| fault.about(say!("subject-pack")).advice());
            let name = numbered(&name, |id| packs.iter().any(|(other, _)| other == id));
            packs.push((name, files.and_then(|files| contents(files.entries()))));
        }
        packs
    }

    /// Whether the id is in the library, or is that of a built-in pack that the web build has yet to download.
    pub fn may_have(&self, id: &str) -> bool {
        BUILT_IN.contains(&id) || self.sources().iter().any(|source| source.id == id)
    }

    /// The id of a pack with the very same files.
    pub(super) fn copy_of(&self, files: &Files) -> Option<String> {
        let is_copy = |other: Files| {
            files.non_link_names().eq(other.non_link_names()) && contents(files.entries()) == contents(other.entries())
        };
        let copy = self.sources().into_iter().find(|source| source.files().and_then(Result::ok).is_some_and(is_copy));
        copy.map(|source| source.id)
    }

    /// `name`, with a number if it is in use.
    pub(super) fn free_id(&self, name: &str) -> String {
        let ids: Vec<String> = self.sources().iter().map(|source| fold(&source.id)).collect();
        let is_on_disk = |name: &str| self.folder.as_ref().is_some_and(|folder| folder.join(name).exists());
        numbered(&safe_file_name(name), |id| {
            let is_known = ids.contains(&fold(id)) || BUILT_IN.contains(&fold(id).as_str());
            is_known || is_on_disk(id) || is_on_disk(&format!("{id}.zip"))
        })
    }

    /// Holds a zipped pack in memory, without replacing any other, and returns its id.
    #[cfg(target_family = "wasm")]
    pub fn add_copy(&mut self, name: &str, zip: Vec<u8>) -> Result<String, Message> {
        let files = super::archive::entries(zip.clone()).and_then(|entries| Files::new(name.into(), entries));
        if let Some(id) = files.ok().and_then(|files| self.copy_of(&files)) {
            return Ok(id);
        }
        let id = self.free_id(name);
        self.add_zip(&id, zip).map(|()| id)
    }
}

/// Makes a file name that is valid on any system, and that `is_junk_file` does not skip as hidden.
pub(super) fn safe_file_name(name: &str) -> String {
    let name = name.replace(|letter: char| letter.is_control() || r#"/\:*?"<>|"#.contains(letter), "-");
    Some(name.trim_start_matches(['.', '_'])).filter(|name| !name.is_empty()).unwrap_or("pack").into()
}

pub(super) fn numbered(name: &str, is_taken: impl Fn(&str) -> bool) -> String {
    let mut id = name.to_owned();
    for number in 2.. {
        if !is_taken(&id) {
            break;
        }
        id = format!("{name}-{number}");
    }
    id
}
