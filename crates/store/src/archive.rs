//! Finished games, one file each, and an index that saves reading them all at every start.
//!
//! The files are the source of truth. The index is checked against the list of files, so when two running copies of the
//! program both write it, neither loses the other's games.

use std::collections::{BTreeSet, HashMap, HashSet};

use super::file_system::FileSystem;
use super::files::{ASIDE, Failed, Files, file_name};
use super::formats::index::{self, Entry};
use super::formats::{self, MAX_INDEX_BYTES, MAX_RECORD_BYTES, retired};
use super::worker::Report;
use super::{Import, Notice, Records, Summary, today};
use pips_core::rules::Record;
use pips_words::{Message, reason};

pub(super) const GAMES: &str = "games";
pub(super) const INDEX: &str = "index.json";
pub(super) const RETIRED: &str = "retired-scores.ron";
/// How many files the worker reads before it checks for requests again.
const FILES_A_STEP: usize = 50;

#[derive(Default)]
pub(super) struct Archive {
    entries: Vec<Entry>,
    /// Files that the index lacks.
    unread: Vec<String>,
    /// The indices of the entries whose variant has yet to be read from the game's file.
    lacking_variant: Vec<usize>,
    /// Games that are in the records but not yet written.
    unfiled: Vec<Record>,
    /// Games that this copy finished since it last sent the records. Their achievements have yet to be announced.
    fresh: Vec<u64>,
    /// Games whose review this copy has finished. In a merge, their errors replace those in the stored index.
    reviewed: HashSet<u64>,
    /// Games from before the high scores were last reset.
    retired: BTreeSet<u64>,
    owes_retired: bool,
    owes_index: bool,
    needs_refresh: bool,
    owes_records: bool,
}

pub(super) fn archive_name(record: &Record) -> String {
    format!("{GAMES}/{}", file_name(record))
}

/// Excludes other files that turn up in a folder, such as an editor's backups and the system's hidden files.
pub(super) fn is_game_file(name: &str) -> bool {
    name.ends_with(".ron") && !name.contains("/.")
}

pub(super) fn read_finished(bytes: &[u8]) -> Result<Record, Message> {
    let record = formats::record::read(bytes)?;
    if record.is_over() { Ok(record) } else { Err(say!("file-unfinished-game")) }
}

impl Archive {
    /// Whether [`Self::catch_up`] has work to do.
    pub(super) fn is_behind(&self) -> bool {
        self.needs_refresh || self.owes_records
    }

    pub(super) fn look_again(&mut self) {
        self.needs_refresh = true;
    }

    pub(super) fn retry_index(&mut self) {
        self.needs_refresh |= self.owes_index;
    }

    /// Adds a finished game to the records at once, even if its file can never be written.
    pub(super) fn add(&mut self, record: &Record) {
        if self.entry(record.id).is_none() {
            self.entries.push(Entry::new(archive_name(record), record));
            self.fresh.push(record.id);
            self.unfiled.push(record.clone());
            self.changed();
        }
    }

    /// Writes a game's file.
    /// If the same game was already finished with other moves, the first result is kept and this one is set aside.
    pub(super) async fn file<S: FileSystem>(&mut self, files: &mut Files<S>, record: &Record) -> Result<(), Failed> {
        let name = archive_name(record);
        let mut first = files.inspect(&name, MAX_RECORD_BYTES, read_finished).await?;
        if first.is_none() {
            let earliest = self.unfiled.iter().find(|unfiled| unfiled.id == record.id).unwrap_or(record);
            files.write(&name, &formats::record::write(earliest)).await?;
            first = Some(earliest.clone());
        }
        if let Some(first) = first.filter(|first| first.moves() != record.moves()) {
            if let Some(entry) = self.entry(record.id) {
                let before = std::mem::replace(&mut entry.summary, Summary::of(&first));
                entry.summary.take_errors_of(&before);
            }
            files.keep_aside(record).await?;
        }
        self.unfiled.retain(|unfiled| unfiled.id != record.id);
        Ok(())
    }

    pub(super) async fn write_pending<S: FileSystem>(&mut self, files: &mut Files<S>) {
        while let Some(record) = self.unfiled.first().cloned() {
            if self.file(files, &record).await.is_err() {
                break;
            }
        }
        if self.owes_retired {
            let text = retired::write(&self.retired);
            self.owes_retired = files.replace(RETIRED, MAX_RECORD_BYTES, retired::read, &text).await.is_err();
        }
    }

    /// Reloads the index and the list of files, to pick up what other running copies have added.
    pub(super) async fn refresh<S: FileSystem>(&mut self, files: &mut Files<S>) {
        (self.needs_refresh, self.owes_records) = (false, true);
        if let Ok(Some(retired)) = files.load(RETIRED, MAX_RECORD_BYTES, retired::read).await {
            self.retired.extend(retired);
        }
        if let Ok(Some(stored)) = files.load(INDEX, MAX_INDEX_BYTES, index::read).await {
            self.merge(stored);
        }
        match files.system.list(GAMES).await {
            Ok(listed) => self.reconcile(listed),
            Err(error) => drop(files.cannot_read(GAMES, &error)),
        }
        self.lacking_variant = (0..self.entries.len()).filter(|&place| self.entries[place].lacks_variant).collect();
    }

    /// Reads one batch of files. Once none is left to read, sends the records and writes the index.
    pub(super) async fn catch_up<S: FileSystem>(&mut self, files: &mut Files<S>) {
        if self.needs_refresh {
            self.refresh(files).await;
        }
        self.read_unread(files, FILES_A_STEP).await;
        self.read_variants(files).await;
        if !self.unread.is_empty() || !self.lacking_variant.is_empty() {
            return;
        }
        self.send_records(files);
        if self.owes_index {
            let text = index::write(&self.entries);
            self.owes_index = files.replace(INDEX, MAX_INDEX_BYTES, index::check_version, &text).await.is_err();
        }
    }

    pub(super) async fn note_errors<S: FileSystem>(
        &mut self,
        files: &mut Files<S>,
        id: u64,
        errors: Vec<f64>,
        is_final: bool,
    ) {
        let Some(Entry { summary, .. }) = self.find(files, id).await else { return };
        let fits = errors.len() == summary.players.len() && errors.iter().all(|error| error.is_finite());
        let is_news = |known: &Vec<f64>| is_final && (*known != errors || summary.errors_are_estimates);
        if fits && summary.errors.as_ref().is_none_or(is_news) {
            (summary.errors, summary.errors_are_estimates) = (Some(errors), !is_final);
            self.reviewed.extend(is_final.then_some(id));
            self.changed();
        }
    }

    pub(super) async fn fetch<S: FileSystem>(&mut self, files: &mut Files<S>, id: u64) -> Result<Record, Message> {
        if let Some(record) = self.unfiled.iter().find(|record| record.id == id) {
            return Ok(record.clone());
        }
        let name = self.find(files, id).await.ok_or_else(|| say!("records-no-such-game"))?.file.clone();
        let loaded = files.load(&name, MAX_RECORD_BYTES, read_finished).await.ok().flatten();
        self.needs_refresh |= loaded.is_none();
        loaded.ok_or_else(|| say!("records-game-missing", file = files.system.place(&name)))
    }

    /// Moves every finished game to a dated folder, from which a player can still bring it back.
    pub(super) async fn reset<S: FileSystem>(&mut self, files: &mut Files<S>) {
        self.refresh(files).await;
        let today = today();
        let unfiled: HashSet<String> = self.unfiled.drain(..).map(|record| archive_name(&record)).collect();
        let mut names = std::mem::take(&mut self.unread);
        names.extend(self.entries.drain(..).map(|entry| entry.file).filter(|name| !unfiled.contains(name)));
        for name in names {
            let aside = name.replacen(GAMES, &format!("{ASIDE}/{GAMES}-{today}"), 1);
            if let Err(error) = files.system.rename(&name, &aside).await {
                files.tell(say!("records-not-reset", file = files.system.place(&name), why = reason(&error)));
                break;
            }
        }
        self.changed();
    }

    pub(super) async fn reset_high_scores<S: FileSystem>(&mut self, files: &mut Files<S>) {
        self.read_all(files).await;
        let summaries = self.entries.iter().map(|entry| &entry.summary);
        self.retired
            .extend(summaries.filter(|summary| summary.game.traits().keeps_high_scores).map(|summary| summary.id));
        self.owes_retired = true;
    }

    pub(super) fn file_names(&self) -> Vec<String> {
        self.entries.iter().map(|entry| entry.file.clone()).collect()
    }

    /// The name and the current text of each file that may be out of date on the disk.
    pub(super) async fn texts<S: FileSystem>(&mut self, files: &mut Files<S>) -> Vec<(String, String)> {
        self.read_all(files).await;
        let unfiled = self.unfiled.iter().map(|record| (archive_name(record), formats::record::write(record)));
        unfiled
            .chain([(INDEX.into(), index::write(&self.entries)), (RETIRED.into(), retired::write(&self.retired))])
            .collect()
    }

    /// Imports finished games. `added` counts the new ones, and is correct even if the import fails part of the way.
    pub(super) async fn import<S: FileSystem>(
        &mut self,
        files: &mut Files<S>,
        import: &Import,
        added: &mut usize,
    ) -> Result<(), Failed> {
        self.read_all(files).await;
        self.changed();
        self.owes_retired |= !import.retired.is_subset(&self.retired);
        self.retired.extend(&import.retired);
        let mut places: HashMap<u64, usize> = self.entries.iter().map(|entry| entry.summary.id).zip(0..).collect();
        for (done, record) in import.games.iter().enumerate() {
            files.report(Report::Importing(done as f32 / import.games.len() as f32));
            self.file(files, record).await?;
            let place = *places.entry(record.id).or_insert_with(|| {
                *added += 1;
                self.entries.push(Entry::new(archive_name(record), record));
                self.entries.len() - 1
            });
            let summary = &mut self.entries[place].summary;
            let reviewed = import.summaries.get(&record.id).filter(|theirs| theirs.players == summary.players);
            if let Some(theirs) = reviewed.filter(|_| *summary == Summary::of(record)) {
                summary.take_errors_of(theirs);
            }
        }
        Ok(())
    }

    async fn read_all<S: FileSystem>(&mut self, files: &mut Files<S>) {
        self.refresh(files).await;
        self.read_unread(files, usize::MAX).await;
    }

    fn changed(&mut self) {
        (self.needs_refresh, self.owes_index) = (true, true);
    }

    fn entry(&mut self, id: u64) -> Option<&mut Entry> {
        self.entries.iter_mut().find(|entry| entry.summary.id == id)
    }

    async fn find<S: FileSystem>(&mut self, files: &mut Files<S>, id: u64) -> Option<&mut Entry> {
        if self.entry(id).is_none() {
            self.read_unread(files, usize::MAX).await;
        }
        self.entry(id)
    }

    fn merge(&mut self, stored: Vec<Entry>) {
        let own = std::mem::replace(&mut self.entries, stored);
        if own.is_empty() {
            return;
        }
        let places: HashMap<String, usize> = self.entries.iter().map(|entry| entry.file.clone()).zip(0..).collect();
        for entry in own {
            let Some(stored) = places.get(&entry.file).map(|&place| &mut self.entries[place]) else {
                self.entries.push(entry);
                continue;
            };
            if stored.lacks_variant && !entry.lacks_variant {
                stored.set_variant(entry.summary.variant);
            }
            if stored.summary.errors.is_none() || self.reviewed.contains(&entry.summary.id) {
                stored.summary.take_errors_of(&entry.summary);
            }
        }
    }

    /// Drops the entries that have no file, and notes the files that have no entry.
    fn reconcile(&mut self, listed: Vec<String>) {
        let mut unmatched: HashSet<String> = listed.into_iter().filter(|name| is_game_file(name)).collect();
        let unfiled: HashSet<String> = self.unfiled.iter().map(archive_name).collect();
        let before = self.entries.len();
        self.entries.retain(|entry| unmatched.remove(&entry.file) || unfiled.contains(&entry.file));
        self.owes_index |= self.entries.len() != before;
        self.unread = unmatched.into_iter().collect();
        self.unread.sort_unstable_by(|a, b| b.cmp(a));
    }

    async fn read_unread<S: FileSystem>(&mut self, files: &mut Files<S>, most: usize) {
        for _ in 0..most {
            let Some(file) = self.unread.pop() else { return };
            if let Ok(Some(record)) = files.load(&file, MAX_RECORD_BYTES, read_finished).await {
                self.entries.push(Entry::new(file, &record));
                self.owes_index = true;
            }
        }
    }

    /// Fills in the missing variants.
    /// The entries are not rebuilt, since only the index has the errors that reviews found.
    async fn read_variants<S: FileSystem>(&mut self, files: &mut Files<S>) {
        for _ in 0..FILES_A_STEP {
            let Some(entry) = self.lacking_variant.pop().and_then(|place| self.entries.get_mut(place)) else { return };
            if let Ok(Some(record)) = files.load(&entry.file, MAX_RECORD_BYTES, read_finished).await {
                entry.set_variant(record.variant());
                self.owes_index = true;
            }
        }
    }

    fn send_records<S: FileSystem>(&mut self, files: &Files<S>) {
        self.owes_records = false;
        let records = Records::new(self.entries.iter().map(|entry| entry.summary.clone()).collect(), &self.retired);
        let news = records.earned_in(&std::mem::take(&mut self.fresh));
        files.report(Report::Records(records));
        for achievement in news {
            files.report(Report::Notice(Notice::Earned(achievement)));
        }
    }
}
