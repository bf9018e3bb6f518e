//! All that a store holds, taken out as files and merged into another.

use std::collections::{BTreeMap, BTreeSet, HashMap};
use std::io::{self, ErrorKind};

use super::archive::{Archive, GAMES, INDEX, RETIRED, archive_name, read_finished};
use super::distant::{DistantFiles, is_distant};
use super::file_system::FileSystem;
use super::files::{ASIDE, Failed, Files};
use super::formats::{self, MAX_INDEX_BYTES};
use super::pastimes::{CUP, PROGRESS};
use super::saves::{Saves, save_name};
use super::worker::{Request, SETTINGS};
use super::{Cup, Progress, Settings, Store, Summary};
use crate::rules::{Game, Record};

/// Files by the names that they have in a data folder.
pub(crate) type Exported = BTreeMap<String, Vec<u8>>;

/// Another store's data, every file of which has been read.
#[derive(Default)]
pub(crate) struct Import {
    pub(crate) settings: Settings,
    saves: Vec<Record>,
    pub(super) games: Vec<Record>,
    /// By a game's id. Only these have what reviews found.
    pub(super) summaries: HashMap<u64, Summary>,
    cup: Option<Cup>,
    progress: Progress,
    pub(super) retired: BTreeSet<u64>,
    pub(super) distant: DistantFiles,
}

/// What an import has changed.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Imported {
    pub(crate) games: usize,
    pub(crate) saves: Vec<Record>,
    /// Games in progress that gave way to another here.
    pub(crate) set_aside: usize,
    /// False if some file could not be written.
    pub(crate) is_whole: bool,
}

impl Import {
    /// Refuses them all if one is bad. Files that mean nothing to a store are passed over.
    pub(crate) fn read(files: &Exported) -> Result<Self, String> {
        let mut import = Self::default();
        for (name, bytes) in files {
            import.add(name, bytes).map_err(|why| say!("import-bad-file", name, why))?;
        }
        Ok(import)
    }

    fn add(&mut self, name: &str, bytes: &[u8]) -> Result<(), String> {
        match name {
            SETTINGS => self.settings = formats::settings::read(bytes)?.0,
            RETIRED => self.retired = formats::retired::read(bytes)?,
            INDEX => {
                let summaries = formats::index::read(bytes)?.into_iter().map(|entry| entry.summary);
                self.summaries = summaries.map(|summary| (summary.id, summary)).collect();
            }
            CUP => self.cup = Some(formats::cup::read(bytes)?),
            PROGRESS => self.progress = formats::progress::read(bytes)?,
            _ if is_distant(name) => drop(self.distant.insert(name.to_owned(), bytes.to_vec())),
            _ if name.starts_with(&format!("{GAMES}/")) => self.games.push(read_finished(bytes)?),
            _ if Game::ALL.iter().any(|&game| save_name(game) == name) => {
                let record = formats::record::read(bytes)?;
                if record.is_over() { &mut self.games } else { &mut self.saves }.push(record);
            }
            _ => {}
        }
        Ok(())
    }
}

impl Store {
    /// A [`super::Notice::Exported`] answers. It has even what a full disk has refused.
    pub(crate) fn export(&mut self) {
        let saves = self.saves.values().flatten().map(|save| (save_name(save.game()), formats::record::write(save)));
        let texts = saves.chain(self.cup.as_ref().map(|cup| (CUP.into(), formats::cup::write(cup)))).chain([
            (SETTINGS.into(), formats::settings::write(&self.settings)),
            (PROGRESS.into(), formats::progress::write(&self.progress)),
        ]);
        self.send(Request::Export(texts.map(|(name, text)| (name, text.into_bytes())).collect()));
    }

    /// A setting that was changed here stays. A [`super::Notice::Imported`] says what became of the games.
    pub(crate) fn import(&mut self, mut import: Import) {
        self.update_progress(|progress| progress.merge(std::mem::take(&mut import.progress)));
        // What is left in the import gives way to another cup here.
        import
            .cup
            .take_if(|theirs| theirs.winners().is_some() || self.cup().is_some_and(|here| here.goes_on_from(theirs)));
        let gives_way = |here: &Cup, theirs: &Cup| here.winners().is_some() || theirs.goes_on_from(here);
        if let Some(cup) = import.cup.take_if(|theirs| self.cup().is_none_or(|here| gives_way(here, theirs))) {
            self.save_cup(cup);
        }
        let (here, there) = (self.settings.clone(), import.settings.clone());
        let lessons_offered = &here.lessons_offered | &there.lessons_offered;
        // These two suit a screen, not a player.
        let (fullscreen, interface_size) = (here.fullscreen, here.interface_size);
        self.set_settings(Settings { lessons_offered, fullscreen, interface_size, ..here.laid_over(there) });
        self.send(Request::Import(Box::new(import)));
    }
}

/// Adds the finished games to `exported`, and what has been set aside.
pub(super) async fn export<S: FileSystem>(
    files: &mut Files<S>,
    archive: &mut Archive,
    mut exported: Exported,
) -> Result<Exported, String> {
    for (name, text) in archive.texts(files).await {
        exported.insert(name, text.into_bytes());
    }
    let mut names = archive.file_names();
    names.retain(|name| !exported.contains_key(name));
    names.extend(files.system.list(ASIDE).await.unwrap_or_default());
    while let Some(name) = names.pop() {
        let unreadable = |error: io::Error| say!("export-unreadable", name, why = error.to_string());
        match files.system.read(&name, MAX_INDEX_BYTES).await {
            Ok(bytes) => exported.extend(bytes.map(|bytes| (name, bytes))),
            // A folder.
            Err(error) if error.kind() == ErrorKind::InvalidData => {
                names.extend(files.system.list(&name).await.unwrap_or_default());
            }
            Err(error) => return Err(unreadable(error)),
        }
    }
    Ok(exported)
}

pub(super) async fn import<S: FileSystem>(
    files: &mut Files<S>,
    saves: &mut Saves,
    archive: &mut Archive,
    import: &Import,
) -> Imported {
    saves.write_owed(files, archive).await;
    let mut imported = Imported::default();
    let merge = async {
        archive.import(files, import, &mut imported.games).await?;
        for save in import.saves.iter().filter(|save| !archive.file_names().contains(&archive_name(save))) {
            match saves.found(files, save.game()).await? {
                Some(here) if here.goes_on_from(save) => {}
                Some(here) if !save.goes_on_from(&here) => {
                    files.keep_aside(save).await?;
                    imported.set_aside += 1;
                }
                _ => {
                    saves.put(files, save).await?;
                    imported.saves.push(save.clone());
                }
            }
        }
        if let Some(cup) = &import.cup {
            files.write(&format!("{ASIDE}/cup-{}.ron", cup.seed), &formats::cup::write(cup)).await?;
            imported.set_aside += 1;
        }
        Ok::<(), Failed>(())
    };
    let is_whole = merge.await.is_ok();
    Imported { is_whole, ..imported }
}
