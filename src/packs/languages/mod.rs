//! Where languages are found. A player's own folder adds a language, or mends the built-in one of its name.

mod language;
#[cfg(all(test, not(target_family = "wasm")))]
mod tests;

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Path, PathBuf};

pub(crate) use language::Language;

use self::language::Folder;
use super::library::checkouts;
use super::text::is_litter;
use super::{embedded, folder};

pub(crate) const ENGLISH: &str = "en";
const BUILT_IN: &str = "assets/languages";

pub(crate) struct Languages {
    /// The folder of the player's own.
    own: Option<PathBuf>,
    checkouts: Vec<PathBuf>,
    /// A page has only the names of the built-in languages, until it fetches one.
    fetched: BTreeMap<String, Folder>,
}

/// A code as systems write it, such as `pt_BR.UTF-8`, made fit to compare.
fn plain(code: &str) -> String {
    code.trim().split(['.', '@']).next().unwrap_or_default().replace('_', "-").to_lowercase()
}

impl Languages {
    pub(crate) fn new(data_dir: Option<&Path>) -> Self {
        Self { own: data_dir.map(|folder| folder.join("languages")), checkouts: checkouts(), fetched: BTreeMap::new() }
    }

    pub(crate) fn codes(&self) -> Vec<String> {
        let in_checkouts = self.checkouts.iter().map(|root| root.join(BUILT_IN));
        let on_disk = in_checkouts.chain(self.own.clone()).flat_map(|folder| folders_in(&folder)).map(|(name, _)| name);
        let mut seen = BTreeSet::new();
        let mut codes =
            Vec::from_iter(embedded::folders_in(BUILT_IN).chain(on_disk).filter(|code| seen.insert(plain(code))));
        codes.sort_by_key(|code| plain(code));
        codes
    }

    /// The language with this code or, failing that, the same language as another land speaks it.
    pub(crate) fn find(&self, code: &str) -> Option<String> {
        let (codes, wanted) = (self.codes(), plain(code));
        let stem = |code: &str| plain(code).split('-').next().unwrap_or_default().to_owned();
        let exact = |wanted: String| codes.iter().find(|code| plain(code) == wanted);
        exact(wanted)
            .or_else(|| exact(stem(code)))
            .or_else(|| codes.iter().find(|other| stem(other) == stem(code)))
            .cloned()
    }

    /// Why there is no language with this code.
    pub(crate) fn refusal(&self, code: &str) -> String {
        format!("there is no language {code:?}: choose from {}", self.codes().join(", "))
    }

    /// Its name in itself.
    pub(crate) fn name(&self, code: &str) -> String {
        language::name_in(&self.folders(code), code)
    }

    pub(crate) fn open(&self, code: &str) -> Language {
        let watched = self.in_checkout(code).into_iter().chain(self.own.clone()).collect();
        Language::read(code, &self.folders(code), watched)
    }

    /// A folder anywhere, as it would be if it were dropped in.
    pub(crate) fn open_folder(&self, path: &Path) -> Language {
        let code = super::library::short_name(path);
        let below = self.built_in(&code).filter(|_| self.in_checkout(&code).is_none_or(|own| own != path));
        Language::read(&code, &Vec::from_iter(below.into_iter().chain([on_disk(path)])), Vec::new())
    }

    /// Copies a built-in language, or else English, to the player's own folder, and returns where.
    #[cfg(not(target_family = "wasm"))]
    pub(crate) fn start(&self, code: &str) -> Result<PathBuf, String> {
        let is_code =
            code.starts_with(char::is_alphabetic) && code.chars().all(|c| c.is_ascii_alphanumeric() || c == '-');
        let own = self.own.as_ref().filter(|_| is_code).ok_or("a language's code is written like nl or pt-PT")?;
        let target = self.own_folder(code).unwrap_or_else(|| own.join(code));
        if fs::read_dir(&target).is_ok_and(|mut entries| entries.next().is_some()) {
            return Err(format!("{} is there already", target.display()));
        }
        let name = self.name(code);
        let model =
            self.built_in(code).or_else(|| self.built_in(ENGLISH)).map(|folder| folder.messages(&mut Vec::new()));
        let files =
            model.into_iter().flatten().map(|file| (super::text::split_folder(&file.name).1.to_owned(), file.text));
        let about = (language::ABOUT.to_owned(), format!("(version: 1, name: {name:?})\n"));
        let write = |(name, text): (String, String)| fs::write(target.join(name), text);
        let written = fs::create_dir_all(&target).and_then(|()| files.chain([about]).try_for_each(write));
        written.map_err(|error| format!("cannot write {}: {error}", target.display())).map(|()| target)
    }

    #[cfg(target_family = "wasm")]
    pub(crate) fn add_zip(&mut self, code: &str, zip: Vec<u8>) {
        self.fetched.insert(code.into(), Folder { place: code.into(), entries: super::archive::entries(zip) });
    }

    /// Whether its words have yet to come from the site.
    pub(crate) fn is_awaited(&self, code: &str) -> bool {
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
            let place = embedded::folders_in(BUILT_IN).find(|known| plain(known) == plain(code))?;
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
    named.filter(|(name, path)| !is_litter(name) && path.is_dir()).collect()
}

fn folder_for(code: &str, among: &Path) -> Option<PathBuf> {
    folders_in(among).into_iter().filter(|(name, _)| plain(name) == plain(code)).map(|(_, path)| path).min()
}
