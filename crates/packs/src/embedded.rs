//! The packs, languages and scenes that build.rs embeds in the executable.

use include_dir::{Dir, DirEntry, include_dir};

use super::files::{Entry, Files};

static EMBEDDED: Dir = include_dir!("$OUT_DIR/embedded");

/// Where a checkout keeps the built-in packs.
pub(super) const PACKS: &str = "assets/packs";
pub(super) const LANGUAGES: &str = "assets/languages";

pub(super) fn file(path: &str) -> Option<&'static [u8]> {
    EMBEDDED.get_file(path).map(include_dir::File::contents)
}

pub(super) const FALLBACK_FONT: &str = "Nunito-ExtraBold.ttf";

/// The default pack's bold font, which supplies the glyphs that another pack's fonts lack.
pub fn fallback_font() -> &'static [u8] {
    file(&format!("{PACKS}/parlour/fonts/{FALLBACK_FONT}")).expect("the default pack is built in")
}

/// Fonts that have only the letters of a language's own name, so that the list of languages loads no larger one.
pub fn language_name_fonts() -> impl Iterator<Item = &'static [u8]> {
    folders_in(LANGUAGES).filter_map(|code| file(&format!("{LANGUAGES}/{code}/fonts/name.ttf")))
}

pub(super) fn pack(id: &str) -> Option<Files> {
    Files::new(id.to_owned(), entries(&format!("{PACKS}/{id}"))?).ok()
}

pub(super) fn entries(folder: &str) -> Option<Vec<(String, Entry)>> {
    let mut entries = Vec::new();
    gather(EMBEDDED.get_dir(folder)?, "", &mut entries);
    Some(entries)
}

pub(super) fn folders_in(folder: &str) -> impl Iterator<Item = String> {
    let folders = EMBEDDED.get_dir(folder).into_iter().flat_map(Dir::dirs);
    folders.filter_map(|folder| Some(folder.path().file_name()?.display().to_string()))
}

fn gather(folder: &'static Dir, prefix: &str, entries: &mut Vec<(String, Entry)>) {
    for entry in folder.entries() {
        let name = format!("{prefix}{}", entry.path().file_name().unwrap_or_default().display());
        match entry {
            DirEntry::Dir(folder) => gather(folder, &format!("{name}/"), entries),
            DirEntry::File(file) => entries.push((name, Entry::Embedded(file.contents()))),
        }
    }
}
