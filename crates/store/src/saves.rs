//! The game in progress of each variant, which another copy of the program may be writing too.

use std::collections::BTreeMap;

use super::archive::Archive;
use super::file_system::FileSystem;
use super::files::{Failed, Files, Parser};
use super::formats::{self, MAX_RECORD_BYTES};
use pips_core::rules::{Record, Variant};

#[derive(Default)]
pub(super) struct Saves {
    /// Each save as this copy last read or wrote it. If a file holds anything else, another running copy wrote it.
    known: BTreeMap<Variant, Record>,
    /// The pending writes. A later move of the same game replaces an earlier one.
    pending: BTreeMap<Variant, Record>,
}

const READ: Parser<Record> = formats::record::read;

pub(super) fn save_name(variant: Variant) -> String {
    format!("saves/{}.ron", variant.name())
}

impl Saves {
    /// Returns the games in progress. A finished save means that archiving was interrupted, so it is queued again.
    pub(super) async fn load<S: FileSystem>(&mut self, files: &mut Files<S>, archive: &mut Archive) -> Vec<Record> {
        let mut in_progress = Vec::new();
        for variant in Variant::all() {
            let Some(record) = read_save(files, variant).await else { continue };
            self.known.insert(record.variant(), record.clone());
            if record.is_over() {
                self.queue_write(files, archive, record).await;
            } else {
                in_progress.push(record);
            }
        }
        // A save that has just been moved to its own name is read twice.
        in_progress.dedup();
        in_progress
    }

    pub(super) async fn queue_write<S: FileSystem>(
        &mut self,
        files: &mut Files<S>,
        archive: &mut Archive,
        record: Record,
    ) {
        if self.pending.get(&record.variant()).is_some_and(|pending| pending.id != record.id || pending.is_over()) {
            self.write_pending(files, archive).await;
        }
        if record.is_over() {
            archive.add(&record);
        }
        self.pending.insert(record.variant(), record);
    }

    pub(super) async fn write_pending<S: FileSystem>(&mut self, files: &mut Files<S>, archive: &mut Archive) {
        for (variant, record) in std::mem::take(&mut self.pending) {
            let written = if record.is_over() {
                self.finish(files, archive, &record).await
            } else {
                self.write(files, &record).await
            };
            if written.is_err() {
                self.pending.insert(variant, record);
            }
        }
    }

    pub(super) async fn set_aside<S: FileSystem>(
        &mut self,
        files: &mut Files<S>,
        archive: &mut Archive,
        variant: Variant,
    ) {
        self.write_pending(files, archive).await;
        self.pending.remove(&variant);
        if let Ok(Some(found)) = files.load(&save_name(variant), MAX_RECORD_BYTES, READ).await {
            move_aside(files, variant, &found).await.ok();
        }
    }

    /// Reads the save that is about to be overwritten.
    pub(super) async fn found<S: FileSystem>(
        &self,
        files: &mut Files<S>,
        variant: Variant,
    ) -> Result<Option<Record>, Failed> {
        files.inspect(&save_name(variant), MAX_RECORD_BYTES, READ).await
    }

    fn knows(&self, found: &Record) -> bool {
        self.known.get(&found.variant()).is_some_and(|known| known.id == found.id && known.moves() == found.moves())
    }

    async fn write<S: FileSystem>(&mut self, files: &mut Files<S>, record: &Record) -> Result<(), Failed> {
        let variant = record.variant();
        match self.found(files, variant).await? {
            Some(found) if !self.knows(&found) => {
                let aside = move_aside(files, variant, &found).await?;
                files.tell_kept(&say!("saving-other-copy", title = found.variant().title()), &aside);
            }
            Some(found) if found.id != record.id => drop(move_aside(files, variant, &found).await?),
            _ => {}
        }
        self.put(files, record).await
    }

    async fn finish<S: FileSystem>(
        &mut self,
        files: &mut Files<S>,
        archive: &mut Archive,
        record: &Record,
    ) -> Result<(), Failed> {
        let name = save_name(record.variant());
        let found = files.load(&name, MAX_RECORD_BYTES, READ).await;
        let has_save = matches!(found, Ok(Some(found)) if found.id == record.id && self.knows(&found));
        if has_save {
            // Write the finished game to the save first, or a crash just after archiving would offer the last move
            // again.
            self.put(files, record).await.ok();
        }
        archive.file(files, record).await?;
        if has_save { files.remove(&name).await } else { Ok(()) }
    }

    pub(super) async fn put<S: FileSystem>(&mut self, files: &mut Files<S>, record: &Record) -> Result<(), Failed> {
        files.write(&save_name(record.variant()), &formats::record::write(record)).await?;
        self.known.insert(record.variant(), record.clone());
        Ok(())
    }
}

/// Awarchi and Kalah once shared a file. So a save that holds another variant of the same game is moved to that
/// variant's file name, if the name is free.
async fn read_save<S: FileSystem>(files: &mut Files<S>, variant: Variant) -> Option<Record> {
    let name = save_name(variant);
    let record = files.load(&name, MAX_RECORD_BYTES, READ).await.ok()??;
    let own_name = save_name(record.variant());
    if own_name == name {
        return Some(record);
    }
    if record.game() == variant.game() && matches!(files.load(&own_name, MAX_RECORD_BYTES, READ).await, Ok(None)) {
        // If the rename fails, the game can still be resumed.
        files.rename(&name, &own_name).await.ok();
        return Some(record);
    }
    let (file, found) = (files.system.place(&name), record.variant().title());
    let trouble = say!("file-wrong-game", file, found, game = variant.title());
    files.move_aside_and_tell(&name, &trouble).await.ok();
    None
}

async fn move_aside<S: FileSystem>(files: &mut Files<S>, variant: Variant, found: &Record) -> Result<String, Failed> {
    let aside = files.aside_name_for(found).await?;
    files.rename(&save_name(variant), &aside).await.map(|()| aside)
}
