//! Finds languages. A folder in the player's data adds a language, or overrides parts of the built-in one with its
//! code.

mod language;
mod own;
#[cfg(all(test, not(target_family = "wasm")))]
mod tests;

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Path, PathBuf};

pub use language::{Face, Language};

use self::language::Folder;
use super::library::checkouts;
use super::text::is_junk_file;
use super::{embedded, folder};

pub const ENGLISH: &str = "en";
const BUILT_IN: &str = embedded::LANGUAGES;

pub struct Languages {
    /// The folder that holds the player's own languages.
    own: Option<PathBuf>,
    checkouts: Vec<PathBuf>,
    /// The languages downloaded so far. The web build embeds only the names of the languages other than English.
    fetched: BTreeMap<String, Folder>,
}

/// Converts a system locale such as `pt_BR.UTF-8` to `pt-BR`.
fn hyphenated(code: &str) -> String {
    code.trim().split(['.', '@']).next().unwrap_or_default().replace('_', "-")
}

/// Normalises a language code for comparison.
fn normalised(code: &str) -> String {
    hyphenated(code).to_lowercase()
}

impl Languages {
    pub fn new(data_dir: Option<&Path>) -> Self {
        Self { own: data_dir.map(|folder| folder.join("languages")), checkouts: checkouts(), fetched: BTreeMap::new() }
    }

    pub fn codes(&self) -> Vec<String> {
        let in_checkouts = self.checkouts.iter().map(|root| root.join(BUILT_IN));
        let on_disk = in_checkouts.chain(self.own.clone()).flat_map(|folder| folders_in(&folder)).map(|(name, _)| name);
        let mut seen = BTreeSet::new();
        let mut codes =
            Vec::from_iter(embedded::folders_in(BUILT_IN).chain(on_disk).filter(|code| seen.insert(normalised(code))));
        codes.sort_by_key(|code| normalised(code));
        codes
    }

    /// The language with this code or, failing that, another regional variant of the same language.
    pub fn find(&self, code: &str) -> Option<String> {
        let (codes, wanted) = (self.codes(), normalised(code));
        let stem = |code: &str| normalised(code).split('-').next().unwrap_or_default().to_owned();
        let exact = |wanted: String| codes.iter().find(|code| normalised(code) == wanted);
        let related = || codes.iter().find(|other| stem(other) == stem(code));
        exact(wanted).or_else(|| exact(stem(code))).or_else(related).cloned()
    }

    /// The error message for an unknown language code.
    pub fn refusal(&self, code: &str) -> String {
        format!("there is no language {code:?}: choose from {}", self.codes().join(", "))
    }

    /// The language's name in that language.
    pub fn name(&self, code: &str) -> String {
        language::name_in(&self.folders(code), code)
    }

    pub fn open(&self, code: &str) -> Language {
        let watched = self.in_checkout(code).into_iter().chain(self.own.clone()).collect();
        Language::read(code, &self.folders(code), watched)
    }

    /// Opens the folder at any path as if it were among the player's own languages.
    pub fn open_folder(&self, path: &Path) -> Language {
        let code = super::library::short_name(path);
        let below = self.built_in(&code).filter(|_| self.in_checkout(&code).is_none_or(|own| own != path));
        Language::read(&code, &Vec::from_iter(below.into_iter().chain([on_disk(path)])), Vec::new())
    }

    #[cfg(target_family = "wasm")]
    pub fn add_zip(&mut self, code: &str, zip: Vec<u8>) {
        self.fetched.insert(code.into(), Folder { place: code.into(), entries: super::archive::entries(zip) });
    }

    /// Whether the web build has yet to download this language.
    pub fn is_awaited(&self, code: &str) -> bool {
        cfg!(target_family = "wasm") && code != ENGLISH && !self.fetched.contains_key(code)
    }

    fn folders(&self, code: &str) -> Vec<Folder> {
        self.built_in(code).into_iter().chain(self.own_folder(code).as_deref().map(on_disk)).collect()
    }

    fn own_folder(&self, code: &str) -> Option<PathBuf> {
        folder_for(code, self.own.as_ref()?)
    }

    fn in_checkout(&self, code: &str) -> Option<PathBuf> {
        self.checkouts.iter().find_map(|root| folder_for(code, &root.join(BUILT_IN)))
    }

    fn built_in(&self, code: &str) -> Option<Folder> {
        let embedded = || {
            let place = embedded::folders_in(BUILT_IN).find(|known| normalised(known) == normalised(code))?;
            Some(Folder { entries: Ok(embedded::entries(&format!("{BUILT_IN}/{place}"))?), place })
        };
        self.in_checkout(code).as_deref().map(on_disk).or_else(|| self.fetched.get(code).cloned()).or_else(embedded)
    }
}

fn on_disk(path: &Path) -> Folder {
    Folder { place: path.display().to_string(), entries: folder::entries(path) }
}

fn folders_in(folder: &Path) -> Vec<(String, PathBuf)> {
    let entries = fs::read_dir(folder).into_iter().flatten().flatten();
    let named = entries.map(|entry| (entry.file_name().display().to_string(), entry.path()));
    named.filter(|(name, path)| !is_junk_file(name) && path.is_dir()).collect()
}

fn folder_for(code: &str, among: &Path) -> Option<PathBuf> {
    folders_in(among).into_iter().filter(|(name, _)| normalised(name) == normalised(code)).map(|(_, path)| path).min()
}
