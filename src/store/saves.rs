//! The game in progress of each kind, which another copy of the program may be writing too.

use std::collections::BTreeMap;

use super::archive::Archive;
use super::file_system::FileSystem;
use super::files::{Failed, Files, Parser};
use super::formats::{self, MAX_RECORD_BYTES};
use crate::rules::{Game, Record, Variant};

#[derive(Default)]
pub(super) struct Saves {
    /// What this copy last read or wrote. Anything else in a save is another copy's.
    known: BTreeMap<Game, Record>,
    /// What is still to be written. A later move of the same game replaces an earlier one.
    owed: BTreeMap<Game, Record>,
}

const READ: Parser<Record> = formats::record::read;

pub(super) fn save_name(game: Game) -> String {
    format!("saves/{}.ron", game.name())
}

impl Saves {
    /// Returns the games in progress. A save that is over was cut off on its way to the archive.
    pub(super) async fn load<S: FileSystem>(&mut self, files: &mut Files<S>, archive: &mut Archive) -> Vec<Record> {
        let mut in_progress = Vec::new();
        for game in Game::ALL {
            let name = save_name(game);
            let Ok(Some(record)) = files.load(&name, MAX_RECORD_BYTES, READ).await else { continue };
            if record.game() != game {
                let (file, found) = (files.system.place(&name), record.variant().title());
                let trouble = say!("file-wrong-game", file, found, game = Variant::from(game).title());
                files.put_out_of_the_way(&name, &trouble).await.ok();
                continue;
            }
            self.known.insert(game, record.clone());
            if record.is_over() {
                self.owe(files, archive, record).await;
            } else {
                in_progress.push(record);
            }
        }
        in_progress
    }

    pub(super) async fn owe<S: FileSystem>(&mut self, files: &mut Files<S>, archive: &mut Archive, record: Record) {
        if self.owed.get(&record.game()).is_some_and(|owed| owed.id != record.id || owed.is_over()) {
            self.write_owed(files, archive).await;
        }
        if record.is_over() {
            archive.add(&record);
        }
        self.owed.insert(record.game(), record);
    }

    pub(super) async fn write_owed<S: FileSystem>(&mut self, files: &mut Files<S>, archive: &mut Archive) {
        for game in Game::ALL {
            let Some(record) = self.owed.remove(&game) else { continue };
            let written = if record.is_over() {
                self.finish(files, archive, &record).await
            } else {
                self.write(files, &record).await
            };
            if written.is_err() {
                self.owed.insert(game, record);
            }
        }
    }

    pub(super) async fn set_aside<S: FileSystem>(&mut self, files: &mut Files<S>, archive: &mut Archive, game: Game) {
        self.write_owed(files, archive).await;
        self.owed.remove(&game);
        if let Ok(Some(found)) = files.load(&save_name(game), MAX_RECORD_BYTES, READ).await {
            move_aside(files, game, &found).await.ok();
        }
    }

    /// The save that is about to be written over.
    pub(super) async fn found<S: FileSystem>(
        &self,
        files: &mut Files<S>,
        game: Game,
    ) -> Result<Option<Record>, Failed> {
        files.inspect(&save_name(game), MAX_RECORD_BYTES, READ).await
    }

    fn knows(&self, found: &Record) -> bool {
        self.known.get(&found.game()).is_some_and(|known| known.id == found.id && known.moves() == found.moves())
    }

    async fn write<S: FileSystem>(&mut self, files: &mut Files<S>, record: &Record) -> Result<(), Failed> {
        let game = record.game();
        match self.found(files, game).await? {
            Some(found) if !self.knows(&found) => {
                let aside = move_aside(files, game, &found).await?;
                files.tell_kept(&say!("saving-other-copy", title = found.variant().title()), &aside);
            }
            Some(found) if found.id != record.id => drop(move_aside(files, game, &found).await?),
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
        let name = save_name(record.game());
        let found = files.load(&name, MAX_RECORD_BYTES, READ).await;
        let has_save = matches!(found, Ok(Some(found)) if found.id == record.id && self.knows(&found));
        if has_save {
            // Otherwise a crash just after filing would offer the last move again.
            self.put(files, record).await.ok();
        }
        archive.file(files, record).await?;
        if has_save { files.remove(&name).await } else { Ok(()) }
    }

    pub(super) async fn put<S: FileSystem>(&mut self, files: &mut Files<S>, record: &Record) -> Result<(), Failed> {
        files.write(&save_name(record.game()), &formats::record::write(record)).await?;
        self.known.insert(record.game(), record.clone());
        Ok(())
    }
}

async fn move_aside<S: FileSystem>(files: &mut Files<S>, game: Game, found: &Record) -> Result<String, Failed> {
    let aside = files.aside_name_for(found).await?;
    files.rename(&save_name(game), &aside).await.map(|()| aside)
}
