//! The languages in the player's own folder: starting one, exporting them, and importing one.

#[cfg(not(target_family = "wasm"))]
use std::path::PathBuf;

use super::{Languages, folders_in};
use crate::files::Entry;
use crate::folder;
use crate::own::{Contents, contents};
use crate::problem::Fault;
use pips_words::Message;

fn read_all(entries: Result<Vec<(String, Entry)>, Fault>) -> Result<Contents, Message> {
    let entries = entries.map_err(|fault| fault.about(say!("subject-language")).advice())?;
    contents(entries.iter().map(|(name, entry)| (name.as_str(), entry)))
}

impl Languages {
    /// The code of each of the player's languages, with its files or the reason why they cannot be read.
    pub fn own_languages(&self) -> Vec<(String, Result<Contents, Message>)> {
        let folders = self.own.iter().flat_map(|own| folders_in(own));
        folders.map(|(code, path)| (code, read_all(folder::entries(&path)))).collect()
    }

    #[cfg(target_family = "wasm")]
    pub fn add_copy(&self, code: &str, _zip: Vec<u8>) -> Result<(), Message> {
        Err(say!("import-language-in-browser", code))
    }
}

#[cfg(not(target_family = "wasm"))]
impl Languages {
    /// Adds a language from an export. A different one with the same code is never replaced.
    pub fn add_copy(&self, code: &str, zip: Vec<u8>) -> Result<(), Message> {
        let failed = |why: Message| say!("import-language-failed", code, why = why.without_full_stop());
        let theirs = read_all(crate::archive::entries(zip)).map_err(failed)?;
        let target = self.folder_to_write(&crate::own::safe_file_name(code)).map_err(failed)?;
        match target.exists().then(|| read_all(folder::entries(&target))) {
            Some(Ok(here)) if here == theirs => Ok(()),
            Some(here) if here != Ok(Contents::new()) => Err(say!("import-language-differs", code)),
            _ => pips_store::write_whole_folder(&target, theirs).map_err(|error| failed(pips_words::reason(&error))),
        }
    }

    /// Copies a built-in language, or else English, to the player's own folder, and returns where.
    pub fn start(&self, typed: &str) -> Result<PathBuf, Message> {
        let code = &super::hyphenated(typed);
        if !(code.starts_with(char::is_alphabetic) && code.chars().all(|c| c.is_ascii_alphanumeric() || c == '-')) {
            return Err("a language's code is written like nl or pt-PT".into());
        }
        let target = self.folder_to_write(code)?;
        if std::fs::read_dir(&target).is_ok_and(|mut entries| entries.next().is_some()) {
            return Err(format!("{} is there already", target.display()).into());
        }
        let model = self.built_in(code).or_else(|| self.built_in(super::ENGLISH));
        let messages = model.map(|folder| folder.messages(&mut Vec::new())).into_iter().flatten();
        let files = messages.map(|file| (crate::text::split_folder(&file.name).1.to_owned(), file.text));
        let about = (super::language::ABOUT.to_owned(), format!("(version: 1, name: {:?})\n", self.name(code)));
        let written = pips_store::write_whole_folder(&target, files.chain([about]));
        written.map_err(|error| format!("cannot write {}: {error}", target.display()).into()).map(|()| target)
    }

    fn folder_to_write(&self, code: &str) -> Result<PathBuf, Message> {
        let own = self.own.as_ref().ok_or_else(|| say!("saving-no-home"))?;
        Ok(self.own_folder(code).unwrap_or_else(|| own.join(code)))
    }
}
