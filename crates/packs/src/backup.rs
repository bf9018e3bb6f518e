//! All of a player's data as one zip: the store's files under their own names, and a zip of each pack and language.

use std::io::{Cursor, Read, Write};

use serde::Deserialize;
use zip::write::SimpleFileOptions;
use zip::{ZipArchive, ZipWriter};

use crate::{Languages, Library, is_junk_file};
use pips_store::{Exported, Import, Imported, Store, read_versioned};
use pips_words::{Message, join};

/// The size limit of a backup, which applies both to the zip and to its unpacked files.
pub const MOST_MEGABYTES: u64 = 500;
const MOST_BYTES: u64 = MOST_MEGABYTES * 1_000_000;
/// The file that marks a zip as a backup.
const LABEL: &str = "backup.ron";
const PACKS: &str = "packs/";
const LANGUAGES: &str = "languages/";

#[derive(Deserialize)]
struct Label {}

/// A backup that has been read and validated.
pub struct Backup {
    import: Import,
    /// The id and the zip of each pack.
    packs: Vec<(String, Vec<u8>)>,
    /// The code and the zip of each language.
    languages: Vec<(String, Vec<u8>)>,
}

pub fn file_name() -> String {
    format!("pips-and-pebbles-{}.zip", pips_store::today())
}

/// An export's zip.
pub struct Written {
    pub zip: Vec<u8>,
    /// A sentence for each pack or language that is not in it, with the reason.
    pub left_out: Vec<Message>,
}

pub fn write(mut files: Exported, library: &Library, languages: &Languages) -> Result<Written, Message> {
    files.insert(LABEL.into(), b"(version: 1)\n".into());
    let used: u64 = files.values().map(|bytes| bytes.len() as u64).sum();
    let (mut room, mut left_out) = (MOST_BYTES.checked_sub(used).ok_or_else(too_large)?, Vec::new());
    let languages = languages.own_languages().into_iter().map(|(code, files)| (format!("{LANGUAGES}{code}"), files));
    let packs = library.own_packs().into_iter().map(|(id, files)| (format!("{PACKS}{id}"), files));
    for (name, contents) in languages.chain(packs) {
        let fitted = contents.and_then(|contents| zip(&contents)).and_then(|zip| {
            room =
                room.checked_sub(zip.len() as u64).ok_or_else(|| say!("backup-no-room", megabytes = MOST_MEGABYTES))?;
            Ok(zip)
        });
        match fitted {
            Ok(zip) => drop(files.insert(format!("{name}.zip"), zip)),
            Err(why) => left_out.push(say!("export-left-out", name, why = why.without_full_stop())),
        }
    }
    Ok(Written { zip: zip(&files)?, left_out })
}

pub(super) fn zip(files: &Exported) -> Result<Vec<u8>, Message> {
    let write = || -> zip::result::ZipResult<_> {
        let mut writer = ZipWriter::new(Cursor::new(Vec::new()));
        for (name, bytes) in files {
            writer.start_file(name, SimpleFileOptions::default())?;
            writer.write_all(bytes)?;
        }
        writer.finish()
    };
    write().map(Cursor::into_inner).map_err(|error| error.to_string().into())
}

fn too_large() -> Message {
    say!("backup-too-large", megabytes = MOST_MEGABYTES)
}

/// The folder that holds [`LABEL`]. It is empty unless the player unpacked the backup and zipped its folder again.
fn folder_of_label(archive: &ZipArchive<Cursor<&[u8]>>) -> Option<String> {
    let folders = archive.file_names().filter_map(|name| name.strip_suffix(LABEL));
    let whole_folders = folders.filter(|folder| folder.is_empty() || folder.ends_with(['/', '\\']));
    whole_folders.min_by_key(|folder| folder.len()).map(Into::into)
}

/// Whether a file is marked as a backup, even if its contents are damaged.
pub fn is_backup(bytes: &[u8]) -> bool {
    ZipArchive::new(Cursor::new(bytes)).is_ok_and(|archive| folder_of_label(&archive).is_some())
}

fn unzip(bytes: &[u8]) -> Result<Exported, Message> {
    let mut archive = ZipArchive::new(Cursor::new(bytes)).map_err(|_| say!("backup-not-a-zip"))?;
    let folder = folder_of_label(&archive).ok_or_else(|| say!("backup-not-ours"))?;
    if archive.decompressed_size().is_some_and(|size| size > MOST_BYTES.into()) {
        return Err(too_large());
    }
    let (mut files, mut room) = (Exported::new(), MOST_BYTES);
    for index in 0..archive.len() {
        let written = archive.name_for_index(index).unwrap_or_default();
        let Some(name) = written.strip_prefix(&folder).map(|name| name.replace('\\', "/")) else { continue };
        if name.is_empty() || name.ends_with('/') || name.split('/').any(is_junk_file) {
            continue;
        }
        let mut contents = Vec::new();
        let read = archive.by_index(index).and_then(|file| Ok(file.take(room + 1).read_to_end(&mut contents)?));
        let size = read.map_err(|error| say!("import-bad-file", name, why = error.to_string()))?;
        room = room.checked_sub(size as u64).ok_or_else(too_large)?;
        files.insert(name, contents);
    }
    Ok(files)
}

impl Backup {
    #[cfg(not(target_family = "wasm"))]
    pub fn read_file(path: &std::path::Path) -> Result<Vec<u8>, Message> {
        use pips_words::reason;

        let size = path.metadata().map_err(|error| reason(&error))?.len();
        if size > MOST_BYTES { Err(too_large()) } else { std::fs::read(path).map_err(|error| reason(&error)) }
    }

    pub fn read(bytes: &[u8]) -> Result<Self, Message> {
        let mut files = unzip(bytes)?;
        let label = files.get(LABEL).ok_or_else(|| say!("backup-not-ours"))?;
        read_versioned::<Label>(label).map_err(|why| say!("import-bad-file", name = LABEL, why))?;
        let import = Import::read(&files)?;
        let mut take_zips = |folder: &str| {
            let named = |(name, bytes): (&String, &mut Vec<u8>)| {
                Some((name.strip_prefix(folder)?.strip_suffix(".zip")?.to_owned(), std::mem::take(bytes)))
            };
            files.iter_mut().filter_map(named).collect()
        };
        Ok(Self { import, packs: take_zips(PACKS), languages: take_zips(LANGUAGES) })
    }

    /// `add_pack` takes a pack's id and zip, and returns the id that the pack has on this device. The result has the
    /// reason for each pack or language that could not be added.
    pub fn merge_into(
        mut self,
        store: &mut Store,
        (library, languages): (&mut Library, &Languages),
        mut add_pack: impl FnMut(&mut Library, &str, Vec<u8>) -> Result<String, Message>,
    ) -> Vec<Message> {
        store.begin_import();
        let mut refusals =
            Vec::from_iter(self.languages.into_iter().filter_map(|(code, zip)| languages.add_copy(&code, zip).err()));
        let chosen = &mut self.import.settings.pack;
        let wanted = chosen.clone();
        for (id, zip) in self.packs {
            match add_pack(library, &id, zip) {
                Ok(own_id) if id == wanted => *chosen = own_id,
                Ok(_) => {}
                Err(why) => refusals.push(why),
            }
        }
        // The imported pack setting may be a path that exists only on the other machine.
        if !library.may_have(chosen) {
            chosen.clone_from(&store.settings().pack);
        }
        if languages.find(&self.import.settings.language).is_none() {
            self.import.settings.language.clone_from(&store.settings().language);
        }
        store.import(self.import);
        refusals
    }
}

/// The message that tells the player what an import did.
pub fn describe(imported: &Imported) -> Message {
    let added = say!("import-done", games = imported.games, saves = imported.saves.len());
    let set_aside = (imported.set_aside > 0).then(|| say!("import-set-aside", count = imported.set_aside));
    let studies = (imported.studies > 0).then(|| say!("import-studies", count = imported.studies));
    let cut_short = (!imported.is_whole).then(|| say!("import-cut-short"));
    join([added].into_iter().chain(studies).chain(set_aside).chain(cut_short), " ")
}
