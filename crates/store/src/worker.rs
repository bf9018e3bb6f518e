//! The one task that reads and writes. It serves requests in order, and updates the index when none is queued.

use async_channel::{Receiver, Sender};

use super::archive::Archive;
use super::cup_and_progress::CupAndProgress;
use super::distant::{self, DistantFiles, SeatRequest};
use super::file_system::FileSystem;
use super::files::Files;
use super::formats::{self, MAX_SETTINGS_BYTES};
use super::saves::Saves;
use super::studies::{Studies, StudyRequest};
use super::transfer::IMPORTING;
use super::{Cup, Exported, Import, Notice, Progress, Records, SavedStudy, Settings, transfer};
use pips_core::rules::{Record, Variant};
use pips_words::{Message, join};

pub(super) const SETTINGS: &str = "settings.ron";

pub(super) enum Request {
    Settings(Box<Settings>),
    Save(Box<Record>),
    SetAside(Variant),
    Cup(Box<Cup>),
    Progress(Box<Progress>),
    /// A request about the seat's file with this name. It comes from a [`super::SeatFiles`], and so has no ticket.
    Seat(String, SeatRequest),
    Study(StudyRequest),
    NoteErrors {
        id: u64,
        errors: Vec<f64>,
        is_final: bool,
    },
    Fetch(u64),
    LookForGames,
    /// Holds the files that the store made from memory: the settings, the saves, the cup and the progress.
    Export {
        begun: Exported,
        with_seats: bool,
    },
    BeginImport,
    Import(Box<Import>),
    /// The player has been told of an import that was cut short.
    ForgetImport,
    ResetRecords,
    ResetHighScores,
    Flush,
}

pub(super) enum Report {
    Loaded(Box<Settings>, Vec<Record>),
    Cup(Box<Cup>),
    Progress(Box<Progress>),
    Distant(DistantFiles),
    Studies(Vec<SavedStudy>),
    /// This fraction of an import has been written.
    Importing(f32),
    /// An import in an earlier run was cut short.
    UnfinishedImport,
    /// This many requests have been served.
    Settled(u64),
    /// This many requests have been served, and nothing else is left to do.
    Idle(u64),
    Notice(Notice),
    Records(Records),
    Fetched(u64, Box<Result<Record, Message>>),
}

/// The worker's ends of the two channels to a store.
pub(super) struct WorkerChannels {
    pub(super) requests: Receiver<Request>,
    pub(super) reports: Sender<Report>,
}

/// Loads, then serves until the store is dropped.
pub(super) async fn serve<S: FileSystem>(system: S, WorkerChannels { requests, reports }: WorkerChannels) {
    let files = Files::new(system, reports);
    let (saves, archive, cup_and_progress, studies, kept_settings) = Default::default();
    let mut worker = Worker { files, saves, archive, cup_and_progress, studies, kept_settings, pending_settings: None };
    worker.load().await;
    let mut served = 0;
    loop {
        // The index is rebuilt in steps, so that saving a move waits for one step at most.
        while requests.is_empty() && worker.archive.is_behind() {
            worker.files.system.lock().await;
            worker.archive.catch_up(&mut worker.files).await;
            worker.files.system.unlock();
        }
        if !worker.archive.is_behind() {
            worker.files.report(Report::Idle(served));
        }
        let Ok(first) = requests.recv().await else { return };
        let mut batch = vec![first];
        batch.extend(std::iter::from_fn(|| requests.try_recv().ok()));
        served += batch.iter().filter(|request| !matches!(request, Request::Seat(..))).count() as u64;
        worker.files.system.lock().await;
        for request in batch {
            worker.handle_request(request).await;
        }
        worker.write_all_pending().await;
        worker.files.system.unlock();
        worker.files.report(Report::Settled(served));
    }
}

struct Worker<S> {
    files: Files<S>,
    saves: Saves,
    archive: Archive,
    cup_and_progress: CupAndProgress,
    studies: Studies,
    /// This copy's settings as they were when it last read or wrote the file.
    kept_settings: Box<Settings>,
    pending_settings: Option<Box<Settings>>,
}

impl<S: FileSystem> Worker<S> {
    async fn load(&mut self) {
        self.files.system.lock().await;
        let settings = self.load_settings().await;
        let saves = self.saves.load(&mut self.files, &mut self.archive).await;
        self.cup_and_progress.load(&mut self.files).await;
        let distant = distant::read_all(&mut self.files).await;
        self.files.report(Report::Distant(distant));
        if matches!(self.files.system.read(IMPORTING, 1).await, Ok(Some(_))) {
            self.files.report(Report::UnfinishedImport);
        }
        self.files.report(Report::Loaded(Box::new(settings), saves));
        self.write_all_pending().await;
        self.archive.refresh(&mut self.files).await;
        self.files.system.unlock();
    }

    async fn load_settings(&mut self) -> Settings {
        let loaded = self.files.load(SETTINGS, MAX_SETTINGS_BYTES, formats::settings::read).await;
        let (settings, mended) = loaded.ok().flatten().unwrap_or_default();
        if mended.is_empty() {
            *self.kept_settings = settings.clone();
        } else {
            let trouble =
                say!("settings-mended", file = self.files.system.place(SETTINGS), faults = join(mended, "; "));
            self.files.move_aside_and_tell(SETTINGS, &trouble).await.ok();
            self.pending_settings = Some(Box::new(settings.clone()));
        }
        settings
    }

    async fn handle_request(&mut self, request: Request) {
        let Self { files, saves, archive, cup_and_progress, studies, pending_settings, .. } = self;
        match request {
            Request::Settings(settings) => *pending_settings = Some(settings),
            Request::Save(record) => saves.queue_write(files, archive, *record).await,
            Request::SetAside(variant) => saves.set_aside(files, archive, variant).await,
            Request::NoteErrors { id, errors, is_final } => archive.note_errors(files, id, errors, is_final).await,
            Request::Fetch(id) => {
                let outcome = archive.fetch(files, id).await;
                files.report(Report::Fetched(id, Box::new(outcome)));
            }
            Request::ResetRecords => {
                saves.write_pending(files, archive).await;
                archive.reset(files).await;
            }
            Request::ResetHighScores => archive.reset_high_scores(files).await,
            Request::Cup(cup) => cup_and_progress.pending_cup = Some(cup),
            Request::Progress(progress) => cup_and_progress.pending_progress = Some(progress),
            Request::Seat(path, request) => distant::serve(files, &path, request).await,
            Request::Study(request) => studies.serve(files, request).await,
            Request::LookForGames => {
                archive.look_again();
                cup_and_progress.load_progress(files).await;
                let seats = distant::read_all(files).await;
                files.report(Report::Distant(seats));
            }
            Request::Export { mut begun, with_seats } => {
                begun.extend(distant::read_all(files).await);
                begun.extend(studies.export(files).await);
                let mut exported = transfer::export(files, archive, begun).await;
                let is_wanted =
                    |path: &String, _: &mut _| with_seats || !(distant::is_distant(path) || distant::was_a_seat(path));
                exported.iter_mut().for_each(|exported| exported.retain(is_wanted));
                files.report(Report::Notice(Notice::Exported(exported)));
            }
            Request::BeginImport => drop(files.write(IMPORTING, "(version: 1)\n").await),
            Request::Import(import) => self.import(*import).await,
            Request::ForgetImport => drop(files.remove(IMPORTING).await),
            Request::Flush => archive.retry_index(),
        }
    }

    async fn import(&mut self, mut import: Import) {
        let Self { files, saves, archive, cup_and_progress, .. } = self;
        let has_seats = distant::import(files, std::mem::take(&mut import.distant)).await.is_ok();
        let mut imported = transfer::import(files, (saves, archive, cup_and_progress), &import).await;
        let studies = self.studies.import(&mut self.files, &import.studies).await.ok();
        (imported.studies, imported.is_whole) = (studies.unwrap_or(0), imported.is_whole && studies.is_some());
        self.write_all_pending().await;
        imported.is_whole &=
            has_seats && self.pending_settings.is_none() && self.cup_and_progress.pending_progress.is_none();
        // The import is not done until the index is written, since only that has the imported review results.
        while self.archive.is_behind() {
            self.archive.catch_up(&mut self.files).await;
        }
        if imported.is_whole {
            self.files.remove(IMPORTING).await.ok();
        }
        self.files.report(Report::Notice(Notice::Imported(Box::new(imported))));
    }

    /// Makes all the pending writes.
    /// One that fails stays pending, so nothing is missing once a full disk has room again.
    async fn write_all_pending(&mut self) {
        self.saves.write_pending(&mut self.files, &mut self.archive).await;
        self.archive.write_pending(&mut self.files).await;
        self.cup_and_progress.write_pending(&mut self.files).await;
        self.studies.write_pending(&mut self.files).await;
        let Some(settings) = self.pending_settings.take() else { return };
        let stored = self.files.system.read(SETTINGS, MAX_SETTINGS_BYTES + 1).await.ok().flatten();
        let merged = stored.and_then(|stored| formats::settings::with_changes(&stored, &self.kept_settings, &settings));
        let text = formats::settings::write(merged.as_ref().unwrap_or(&settings));
        match self.files.replace(SETTINGS, MAX_SETTINGS_BYTES, formats::settings::read, &text).await {
            Ok(()) => self.kept_settings = settings,
            Err(_) => self.pending_settings = Some(settings),
        }
    }
}
