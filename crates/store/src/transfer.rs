//! Export and import: a store's data as a set of files, and merging those into another store.

use std::collections::{BTreeMap, BTreeSet, HashMap};
use std::io::{self, ErrorKind};

use super::archive::{Archive, GAMES, INDEX, RETIRED, archive_name, is_game_file, read_finished};
use super::cup_and_progress::{CUP, CupAndProgress, PROGRESS};
use super::distant::{DistantFiles, is_distant};
use super::file_system::FileSystem;
use super::files::{ASIDE, Failed, Files};
use super::formats::{self, MAX_INDEX_BYTES};
use super::saves::{Saves, save_name};
use super::worker::{Request, SETTINGS};
use super::{Cup, Notice, Progress, Settings, Store, Summary};
use pips_core::rules::{Record, Variant};
use pips_words::{Message, reason};

/// This file exists from the start of an import until all of it is written, so that one which was cut short is noticed.
pub(super) const IMPORTING: &str = "importing.ron";

/// Files by the names that they have in a data folder.
pub type Exported = BTreeMap<String, Vec<u8>>;

/// Another store's data, fully parsed and ready to merge.
#[derive(Default)]
pub struct Import {
    pub settings: Settings,
    saves: Vec<Record>,
    pub(super) games: Vec<Record>,
    /// The index's summaries, by game id. They are imported because only the index has the errors that reviews found.
    pub(super) summaries: HashMap<u64, Summary>,
    cup: Option<Cup>,
    progress: Progress,
    /// The error for each row of the progress file that could not be read.
    bad_rows: Vec<Message>,
    pub(super) retired: BTreeSet<u64>,
    pub(super) distant: DistantFiles,
    pub(super) studies: Vec<super::SavedStudy>,
}

/// What an import has changed.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Imported {
    pub games: usize,
    pub studies: usize,
    pub saves: Vec<Record>,
    pub(super) cup: Option<Cup>,
    /// How many imported saves and cups were set aside because they conflict with one here.
    pub set_aside: usize,
    /// False if some file could not be written.
    pub is_whole: bool,
}

impl Import {
    /// Fails if any file is invalid. Files with unknown names are ignored.
    pub fn read(files: &Exported) -> Result<Self, Message> {
        let mut import = Self::default();
        for (name, bytes) in files {
            import.add(name, bytes).map_err(|why| say!("import-bad-file", name, why))?;
        }
        Ok(import)
    }

    fn add(&mut self, name: &str, bytes: &[u8]) -> Result<(), Message> {
        match name {
            SETTINGS => self.settings = formats::settings::read(bytes)?.0,
            RETIRED => self.retired = formats::retired::read(bytes)?,
            INDEX => {
                let summaries = formats::index::read(bytes)?.into_iter().map(|entry| entry.summary);
                self.summaries = summaries.map(|summary| (summary.id, summary)).collect();
            }
            CUP => self.cup = Some(formats::cup::read(bytes)?),
            PROGRESS => (self.progress, self.bad_rows) = formats::progress::read(bytes)?,
            _ if super::studies::name_in(name).is_some() => self.studies.push(formats::study::read(bytes)?),
            _ if is_distant(name) => drop(self.distant.insert(name.to_owned(), bytes.to_vec())),
            _ if name.starts_with(&format!("{GAMES}/")) && is_game_file(name) => self.games.push(read_finished(bytes)?),
            _ if Variant::all().any(|variant| save_name(variant) == name) => {
                let record = formats::record::read(bytes)?;
                if record.is_over() { &mut self.games } else { &mut self.saves }.push(record);
            }
            _ => {}
        }
        Ok(())
    }
}

impl Store {
    /// Starts an export, whose result arrives as a [`super::Notice::Exported`].
    /// It includes data that could not be written to a full disk. Whoever gets an export `with_seats` can play in
    /// the player's distant games.
    pub fn export(&mut self, with_seats: bool) {
        let saves = self.saves.values().flatten().map(|save| (save_name(save.variant()), formats::record::write(save)));
        let texts = saves.chain(self.cup.as_ref().map(|cup| (CUP.into(), formats::cup::write(cup)))).chain([
            (SETTINGS.into(), formats::settings::write(&self.settings)),
            (PROGRESS.into(), formats::progress::write(&self.progress)),
        ]);
        self.send(Request::Export { begun: texts.map(|(name, text)| (name, text.into_bytes())).collect(), with_seats });
    }

    /// Call it before anything of an import is written, packs included.
    pub fn begin_import(&mut self) {
        self.import_progress = Some(0.0);
        self.send(Request::BeginImport);
    }

    /// The fraction of the current import that has been written, if one is under way.
    pub fn import_progress(&self) -> Option<f32> {
        self.import_progress
    }

    /// Whether an import in an earlier run was cut short.
    pub fn has_unfinished_import(&self) -> bool {
        self.has_unfinished_import
    }

    pub fn forget_unfinished_import(&mut self) {
        self.has_unfinished_import = false;
        self.send(Request::ForgetImport);
    }

    /// Starts an import. A setting that differs from its default here is kept. A [`super::Notice::Imported`] reports
    /// what became of the games.
    pub fn import(&mut self, mut import: Import) {
        if let Some(why) = import.bad_rows.first() {
            let count = import.bad_rows.len();
            self.notices.push(Notice::Problem(say!("progress-bad-rows", file = PROGRESS, count, why)));
        }
        self.update_progress(|progress| progress.merge(std::mem::take(&mut import.progress)));
        let (here, there) = (self.settings.clone(), import.settings.clone());
        let lessons_offered = &here.lessons_offered | &there.lessons_offered;
        // These two settings depend on the device's screen, so they are never imported.
        let (fullscreen, interface_size) = (here.fullscreen, here.interface_size);
        self.set_settings(Settings { lessons_offered, fullscreen, interface_size, ..here.laid_over(there) });
        self.send_settings();
        self.send(Request::Import(Box::new(import)));
    }
}

/// Adds the finished games to `exported`, and what has been set aside.
pub(super) async fn export<S: FileSystem>(
    files: &mut Files<S>,
    archive: &mut Archive,
    mut exported: Exported,
) -> Result<Exported, Message> {
    for (name, text) in archive.texts(files).await {
        exported.insert(name, text.into_bytes());
    }
    let mut names = archive.file_names();
    names.retain(|name| !exported.contains_key(name));
    names.push(ASIDE.into());
    while let Some(name) = names.pop() {
        let unreadable = |error: io::Error| say!("export-unreadable", name, why = reason(&error));
        match files.system.read(&name, MAX_INDEX_BYTES + 1).await {
            Ok(Some(bytes)) if bytes.len() > MAX_INDEX_BYTES => {
                let why = say!("file-too-large", kibibytes = MAX_INDEX_BYTES >> 10);
                files.tell(say!("export-left-out", name, why));
            }
            Ok(Some(bytes)) => drop(exported.insert(name, bytes)),
            // The name may be a folder: reading one gives `None` in a browser, and `InvalidData` on a disk.
            Ok(None) => names.extend(files.system.list(&name).await.map_err(unreadable)?),
            Err(error) if error.kind() == ErrorKind::InvalidData => {
                names.extend(files.system.list(&name).await.map_err(unreadable)?);
            }
            Err(error) => return Err(unreadable(error)),
        }
    }
    Ok(exported)
}

pub(super) async fn import<S: FileSystem>(
    files: &mut Files<S>,
    (saves, archive, cup_and_progress): (&mut Saves, &mut Archive, &mut CupAndProgress),
    import: &Import,
) -> Imported {
    saves.write_pending(files, archive).await;
    cup_and_progress.write_pending(files).await;
    let mut imported = Imported::default();
    let merge = async {
        archive.import(files, import, &mut imported.games).await?;
        for save in import.saves.iter().filter(|save| !archive.file_names().contains(&archive_name(save))) {
            match saves.found(files, save.variant()).await? {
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
            cup_and_progress.import_cup(files, archive, cup, &mut imported).await?;
        }
        Ok::<(), Failed>(())
    };
    let is_whole = merge.await.is_ok();
    Imported { is_whole, ..imported }
}
