//! Settings, saves and finished games.
//!
//! [`Store`] answers from memory. One worker does all the reading and writing, on a
//! [`file_system::FileSystem`]: a folder, the browser's database, or memory.

#[macro_use]
extern crate pips_words;

mod achievements;
mod archive;
#[cfg(target_family = "wasm")]
mod browser;
mod cup;
mod cup_and_progress;
mod date;
mod distant;
mod file_system;
mod files;
#[cfg(not(target_family = "wasm"))]
mod folder;
mod formats;
pub mod games;
mod ladder;
mod notice;
mod progress;
mod records;
#[cfg(any(test, feature = "bench"))]
mod samples;
mod saves;
mod settings;
pub mod share;
mod studies;
mod summary;
#[cfg(test)]
mod tests;
mod transfer;
mod worker;
#[cfg(feature = "bench")]
pub mod workloads;

use std::collections::BTreeMap;
use std::pin::Pin;
use std::sync::Mutex;
use std::task::{Context, Waker};

use async_channel::{Receiver, Sender, TryRecvError};

use self::file_system::Memory;
use self::worker::{Report, Request, WorkerChannels};
use pips_core::rules::{Record, Variant};
use pips_words::Message;

pub use achievements::Achievement;
#[cfg(target_family = "wasm")]
pub use browser::{forget_pack, keep_pack, kept_packs, read_pack};
pub use cup::{Cup, Entrant, Leg, POINTS_FOR_A_WIN, StandingsRow, points_at_the_end, points_by_place};
pub use date::{date_text, today, weekday_number};
pub use distant::{MOST_DISTANT_GAMES, SeatFile, SeatFiles, Swap};
#[cfg(not(target_family = "wasm"))]
pub use folder::{
    default_folder, read_text, read_text_bytes, record_in, rename_patiently, write_whole, write_whole_folder,
};
pub use formats::faults::in_ron as describe_ron_error;
pub use formats::{MAX_TEXT_BYTES, decode_text, read_seat, read_versioned, write_versioned};
pub use games::euclid::{Deal, EuclidOptions};
pub use games::skunk::Seating;
pub use ladder::{Rivalry, errors_allowed};
pub use notice::Notice;
pub use progress::{Attempts, MistakeId, Progress};
pub use records::{Records, Roller};
pub use settings::{Settings, Speed};
pub use studies::{SavedStudy, new_study_name};
pub use summary::Summary;
pub use transfer::{Exported, Import, Imported};

/// Identifies one request to the worker, for [`Store::is_settled`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Ticket(u64);

/// Debounces the settings: they are written once they have not changed for a frame, so a dragged slider writes once.
#[derive(Clone, Copy, PartialEq)]
enum SettingsAre {
    Sent,
    Changing,
    Resting,
}

/// All the data that persists between runs. Only [`Self::flush`] and [`Self::wait_until_settled`] block.
pub struct Store {
    requests: Sender<Request>,
    reports: Receiver<Report>,
    /// The in-memory store's worker. It never blocks, so it is polled here and needs no thread.
    /// The mutex only makes it `Sync`.
    inline_worker: Option<Mutex<Pin<Box<dyn Future<Output = ()> + Send>>>>,
    sent: u64,
    settled: u64,
    /// How many requests the worker had served when it last ran out of work.
    idle_at: Option<u64>,
    stopped: bool,
    loaded: bool,
    notices: Vec<Notice>,
    settings: Settings,
    settings_are: SettingsAre,
    /// `None` marks a save that was removed, so that a load still in progress does not bring it back.
    saves: BTreeMap<Variant, Option<Record>>,
    cup: Option<Cup>,
    progress: Progress,
    records: Records,
    fetched: BTreeMap<u64, Result<Record, Message>>,
    found_distant: distant::DistantFiles,
    studies: Option<Vec<SavedStudy>>,
    import_progress: Option<f32>,
    has_unfinished_import: bool,
}

impl Store {
    /// A store that forgets everything at exit. The player is told the reason, if one is given.
    pub fn in_memory(why_not_saving: Option<Message>) -> Self {
        let (mut store, channels) = Self::connect();
        store.inline_worker = Some(Mutex::new(Box::pin(worker::serve(Memory::default(), channels))));
        store.notices.extend(why_not_saving.map(Notice::cannot_save));
        store
    }

    /// Creates a store, and the worker's ends of its two channels.
    fn connect() -> (Self, WorkerChannels) {
        let (requests, inbox) = async_channel::unbounded();
        let (outbox, reports) = async_channel::unbounded();
        let store = Self {
            requests,
            reports,
            inline_worker: None,
            sent: 0,
            settled: 0,
            idle_at: None,
            stopped: false,
            loaded: false,
            notices: Vec::new(),
            settings: Settings::default(),
            settings_are: SettingsAre::Sent,
            saves: BTreeMap::new(),
            cup: None,
            progress: Progress::default(),
            records: Records::default(),
            fetched: BTreeMap::new(),
            found_distant: BTreeMap::new(),
            studies: None,
            import_progress: None,
            has_unfinished_import: false,
        };
        (store, WorkerChannels { requests: inbox, reports: outbox })
    }

    /// Applies the worker's reports, and returns the notices for the player. Call it once a frame.
    pub fn poll(&mut self) -> Vec<Notice> {
        match self.settings_are {
            SettingsAre::Changing => self.settings_are = SettingsAre::Resting,
            SettingsAre::Resting => self.send_settings(),
            SettingsAre::Sent => {}
        }
        self.receive();
        std::mem::take(&mut self.notices)
    }

    /// Whether the settings and saves have loaded. The records may still be loading.
    pub fn is_loaded(&self) -> bool {
        self.loaded || self.stopped
    }

    /// Whether anything is still to be read or written.
    pub fn is_busy(&self) -> bool {
        !self.stopped && (self.idle_at != Some(self.sent) || self.settings_are != SettingsAre::Sent)
    }

    /// Tries failed writes again, and waits until all work is done. A browser cannot wait, so there
    /// it only starts the work.
    pub fn flush(&mut self) {
        self.receive();
        self.wait_while(|store| !store.is_loaded());
        self.send_settings();
        self.send(Request::Flush);
        self.receive();
        self.wait_while(Self::is_busy);
    }

    pub fn settings(&self) -> &Settings {
        &self.settings
    }

    pub fn set_settings(&mut self, settings: Settings) {
        if settings != self.settings {
            (self.settings, self.settings_are) = (settings, SettingsAre::Changing);
        }
    }

    /// The game in progress.
    pub fn saved(&self, variant: Variant) -> Option<&Record> {
        self.saves.get(&variant)?.as_ref()
    }

    /// Saves a game in progress, or archives a finished game and then removes its save.
    /// A cup game in progress is saved inside the cup instead.
    pub fn save(&mut self, record: &Record) -> Ticket {
        if let Some(mut cup) = self.cup.take_if(|cup| cup.is_playing(record)) {
            cup.follow(record);
            let ticket = self.save_cup(cup);
            if !record.is_over() {
                return ticket;
            }
        }
        if !record.is_over() {
            self.saves.insert(record.variant(), Some(record.clone()));
        } else if self.saved(record.variant()).is_some_and(|saved| saved.id == record.id) {
            self.saves.insert(record.variant(), None);
        }
        self.send(Request::Save(Box::new(record.clone())))
    }

    /// Whether the worker has handled the request, successfully or not.
    pub fn is_settled(&self, ticket: Ticket) -> bool {
        self.stopped || ticket.0 <= self.settled
    }

    /// Blocks until then, except in a browser.
    pub fn wait_until_settled(&mut self, ticket: Ticket) {
        self.receive();
        self.wait_while(|store| !store.is_settled(ticket));
    }

    /// Moves the variant's save to the `aside` folder.
    pub fn set_aside(&mut self, variant: Variant) {
        self.saves.insert(variant, None);
        self.send(Request::SetAside(variant));
    }

    pub fn records(&self) -> &Records {
        &self.records
    }

    /// Stores the errors that a review found in a finished game.
    /// If the game has errors already, they are replaced only when `is_final` is true.
    pub fn note_errors(&mut self, id: u64, errors_by_seat: Vec<f64>, is_final: bool) {
        self.send(Request::NoteErrors { id, errors: errors_by_seat, is_final });
    }

    /// Loads what other running copies have written: finished games, puzzles and seats in distant games.
    pub fn look_for_games(&mut self) {
        self.send(Request::LookForGames);
    }

    /// Starts to read a finished game, for [`Self::fetched`].
    pub fn fetch(&mut self, id: u64) {
        self.fetched.retain(|_, outcome| outcome.is_ok());
        self.send(Request::Fetch(id));
    }

    pub fn fetched(&self, id: u64) -> Option<&Result<Record, Message>> {
        self.fetched.get(&id)
    }

    /// Empties the records, with their high scores and achievements.
    pub fn reset_records(&mut self) {
        self.fetched.clear();
        self.send(Request::ResetRecords);
    }

    pub fn reset_high_scores(&mut self) {
        self.send(Request::ResetHighScores);
    }

    fn send(&mut self, request: Request) -> Ticket {
        // The channel is unbounded, so this fails only once the worker is gone, which `receive` reports.
        self.requests.try_send(request).ok();
        self.sent += 1;
        Ticket(self.sent)
    }

    fn send_settings(&mut self) {
        if self.loaded && self.settings_are != SettingsAre::Sent {
            self.settings_are = SettingsAre::Sent;
            self.send(Request::Settings(Box::new(self.settings.clone())));
        }
    }

    fn receive(&mut self) {
        if let Some(Ok(worker)) = self.inline_worker.as_mut().map(Mutex::get_mut) {
            let _ = worker.as_mut().poll(&mut Context::from_waker(Waker::noop()));
        }
        while !self.stopped {
            match self.reports.try_recv() {
                Err(TryRecvError::Empty) => break,
                report => self.take_in(report.ok()),
            }
        }
    }

    fn wait_while(&mut self, waiting: impl Fn(&Self) -> bool) {
        while cfg!(not(target_family = "wasm")) && waiting(self) {
            let report = futures_lite::future::block_on(self.reports.recv());
            self.take_in(report.ok());
        }
    }

    /// `None` means that the worker is gone.
    fn take_in(&mut self, report: Option<Report>) {
        match report {
            Some(Report::Loaded(settings, saves)) => {
                self.loaded = true;
                self.settings = std::mem::take(&mut self.settings).laid_over(*settings);
                for save in saves {
                    self.saves.entry(save.variant()).or_insert(Some(save));
                }
            }
            Some(Report::Cup(cup)) => self.cup = self.cup.take().or(Some(*cup)),
            Some(Report::Progress(progress)) => self.progress.merge(*progress),
            Some(Report::Distant(found)) => self.found_distant.extend(found),
            Some(Report::Studies(studies)) => self.studies = Some(studies),
            Some(Report::Importing(share)) => self.import_progress = Some(share),
            Some(Report::UnfinishedImport) => self.has_unfinished_import = true,
            Some(Report::Settled(served)) => self.settled = served,
            Some(Report::Idle(served)) => self.idle_at = Some(served),
            Some(Report::Notice(notice)) => {
                if let Notice::Imported(imported) = &notice {
                    self.saves.extend(imported.saves.iter().map(|save| (save.variant(), Some(save.clone()))));
                    self.cup = imported.cup.clone().or(self.cup.take());
                    self.import_progress = None;
                }
                self.notices.push(notice);
            }
            Some(Report::Records(records)) => self.records = records,
            Some(Report::Fetched(id, outcome)) => drop(self.fetched.insert(id, *outcome)),
            None => {
                self.stopped = true;
                self.notices.push(Notice::cannot_save(say!("saving-stopped")));
            }
        }
    }
}
