//! Stores the cup and the player's [`Progress`]: the methods of `Store`, and the worker's part.

use super::archive::Archive;
use super::file_system::FileSystem;
use super::files::{Failed, Files};
use super::formats::progress::MAX_BYTES as MAX_PROGRESS_BYTES;
use super::formats::{self, MAX_RECORD_BYTES};
use super::worker::{Report, Request};
use super::{Cup, Imported, Progress, Store, Ticket};

pub(super) const CUP: &str = "cup.ron";
pub(super) const PROGRESS: &str = "progress.ron";

impl Store {
    /// The latest cup, which may be over.
    pub fn cup(&self) -> Option<&Cup> {
        self.cup.as_ref()
    }

    pub fn save_cup(&mut self, cup: Cup) -> Ticket {
        if cup.is_won_by_a_person() {
            self.update_progress(|progress| progress.trophies.extend([cup.seed]));
        }
        self.cup = Some(cup.clone());
        self.send(Request::Cup(Box::new(cup)))
    }

    pub fn progress(&self) -> &Progress {
        &self.progress
    }

    pub fn update_progress(&mut self, change: impl FnOnce(&mut Progress)) {
        let before = self.progress.clone();
        change(&mut self.progress);
        if self.progress != before {
            self.send(Request::Progress(Box::new(self.progress.clone())));
        }
    }
}

#[derive(Default)]
pub(super) struct CupAndProgress {
    /// The cup that this copy last read or wrote. If the file holds anything else, another running copy wrote it.
    known_cup: Option<Cup>,
    pub(super) pending_cup: Option<Box<Cup>>,
    pub(super) pending_progress: Option<Box<Progress>>,
}

impl CupAndProgress {
    pub(super) async fn load<S: FileSystem>(&mut self, files: &mut Files<S>) {
        self.known_cup = files.load(CUP, MAX_RECORD_BYTES, formats::cup::read).await.ok().flatten();
        self.known_cup.clone().into_iter().for_each(|cup| files.report(Report::Cup(Box::new(cup))));
        self.load_progress(files).await;
    }

    pub(super) async fn load_progress<S: FileSystem>(&self, files: &mut Files<S>) {
        let Ok(Some((progress, bad_rows))) = files.load(PROGRESS, MAX_PROGRESS_BYTES, formats::progress::read).await
        else {
            return;
        };
        if !bad_rows.is_empty() {
            write_progress(files, &progress).await.ok();
        }
        files.report(Report::Progress(Box::new(progress)));
    }

    /// Writes the progress first, so that a crash cannot leave a won cup without its trophy.
    pub(super) async fn write_pending<S: FileSystem>(&mut self, files: &mut Files<S>) {
        if let Some(progress) = self.pending_progress.take() {
            self.pending_progress = write_progress(files, &progress).await.is_err().then_some(progress);
        }
        if let Some(cup) = self.pending_cup.take() {
            self.pending_cup = self.write_cup(files, &cup).await.is_err().then_some(cup);
        }
    }

    async fn write_cup<S: FileSystem>(&mut self, files: &mut Files<S>, cup: &Cup) -> Result<(), Failed> {
        let found = files.inspect(CUP, MAX_RECORD_BYTES, formats::cup::read).await?;
        let is_known = |found: &Cup| self.known_cup.iter().chain([cup]).any(|known| known.goes_on_from(found, None));
        if found.is_some_and(|found| !is_known(&found)) {
            files.move_aside_and_tell(CUP, &say!("saving-other-cup")).await?;
        }
        files.write(CUP, &formats::cup::write(cup)).await?;
        self.known_cup = Some(cup.clone());
        Ok(())
    }

    /// Imports another device's cup if that loses nothing here, or else sets it aside. That device's finished games
    /// must be in the archive already.
    pub(super) async fn import_cup<S: FileSystem>(
        &mut self,
        files: &mut Files<S>,
        archive: &mut Archive,
        theirs: &Cup,
        imported: &mut Imported,
    ) -> Result<(), Failed> {
        let is_taken = match &self.known_cup {
            Some(here) if goes_on(files, archive, here, theirs).await => return Ok(()),
            Some(here) if here.seed == theirs.seed => goes_on(files, archive, theirs, here).await,
            // A finished cup is not needed: its trophy and its games are imported separately.
            _ if theirs.winners().is_some() => return Ok(()),
            here => here.as_ref().is_none_or(|here| here.winners().is_some()),
        };
        if is_taken {
            self.write_cup(files, theirs).await?;
            imported.cup = Some(theirs.clone());
        } else {
            files.keep_copy(&format!("cup-{}.ron", theirs.seed), formats::cup::write(theirs).as_bytes()).await?;
            imported.set_aside += 1;
        }
        Ok(())
    }
}

async fn goes_on<S: FileSystem>(files: &mut Files<S>, archive: &mut Archive, later: &Cup, earlier: &Cup) -> bool {
    let finished = match &earlier.playing {
        Some(leg) => archive.fetch(files, leg.id).await.ok(),
        None => None,
    };
    later.goes_on_from(earlier, finished.as_ref())
}

/// Merges `own` into the progress file. A file with bad rows is copied aside first.
async fn write_progress<S: FileSystem>(files: &mut Files<S>, own: &Progress) -> Result<(), Failed> {
    let (mut merged, bad_rows) =
        files.inspect(PROGRESS, MAX_PROGRESS_BYTES, formats::progress::read).await?.unwrap_or_default();
    if let Some(why) = bad_rows.first() {
        let original = files.inspect(PROGRESS, MAX_PROGRESS_BYTES, |bytes| Ok(bytes.to_vec())).await?;
        let aside = files.keep_copy(PROGRESS, &original.unwrap_or_default()).await?;
        let trouble = say!("progress-bad-rows", file = files.system.place(PROGRESS), count = bad_rows.len(), why);
        files.tell_kept(&trouble, &aside);
    }
    merged.merge(own.clone());
    files.write(PROGRESS, &formats::progress::write(&merged)).await
}
