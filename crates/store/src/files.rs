//! A wrapper for a file system that never overwrites a file that it cannot read, and reports each problem only once.

use std::io::{self, ErrorKind};

use async_channel::Sender;

use super::Notice;
use super::file_system::FileSystem;
use super::formats::{self, MAX_RECORD_BYTES};
use super::worker::Report;
use pips_core::rules::Record;
use pips_words::{Message, join, reason};

pub(super) const ASIDE: &str = "aside";
/// After this many problems, one last notice covers all the rest.
const MAX_NAMED_FILES: usize = 10;

/// In a browser, a player can reach a file only by exporting it, so the messages differ.
const IS_IN_BROWSER: bool = cfg!(target_family = "wasm");

pub(super) type Parser<T> = fn(&[u8]) -> Result<T, Message>;

/// A failure that the player has been told of.
pub(super) struct Failed;

pub(super) struct Files<S> {
    pub(super) system: S,
    reports: Sender<Report>,
    told: Vec<Message>,
    told_cannot_save: bool,
}

/// The file name of a finished game, or of one that is set aside. A save is named after its variant instead.
pub(super) fn file_name(record: &Record) -> String {
    format!("{}-{}.ron", record.game().name(), record.id)
}

/// The names that a file may take when it is set aside: its own, then with 2, 3 and so on.
fn aside_name(name: &str, attempt: u32) -> String {
    let file = name.rsplit('/').next().unwrap_or(name);
    match file.rsplit_once('.') {
        Some((stem, extension)) if attempt > 1 => format!("{ASIDE}/{stem}-{attempt}.{extension}"),
        _ => format!("{ASIDE}/{file}"),
    }
}

impl<S: FileSystem> Files<S> {
    pub(super) fn new(system: S, reports: Sender<Report>) -> Self {
        Self { system, reports, told: Vec::new(), told_cannot_save: false }
    }

    pub(super) fn report(&self, report: Report) {
        // This fails only if the store has been dropped, and then nobody needs the report.
        self.reports.try_send(report).ok();
    }

    /// Tells the player of a problem, unless they have heard of it in this run.
    pub(super) fn tell(&mut self, problem: Message) {
        if self.told.len() > MAX_NAMED_FILES || self.told.contains(&problem) {
            return;
        }
        self.told.push(problem.clone());
        let problem = match self.told.len() > MAX_NAMED_FILES {
            true if IS_IN_BROWSER => say!("browser-more-troubles"),
            true => say!("file-more-troubles", folder = self.system.place(ASIDE)),
            false => problem,
        };
        self.report(Report::Notice(Notice::Problem(problem)));
    }

    /// Tells the player what is wrong with a file, and where the file was kept. `trouble` is a whole sentence.
    pub(super) fn tell_kept(&mut self, trouble: &Message, aside: &str) {
        self.tell(match IS_IN_BROWSER {
            true => say!("browser-file-kept", trouble),
            false => say!("file-kept", trouble, place = self.system.place(aside)),
        });
    }

    pub(super) fn cannot_read(&mut self, name: &str, error: &io::Error) -> Failed {
        let trouble = say!("file-unreadable", file = self.system.place(name), why = reason(error));
        self.tell(say!("file-left", trouble));
        Failed
    }

    pub(super) fn cannot_save(&mut self, name: &str, why: Message) -> Failed {
        if !std::mem::replace(&mut self.told_cannot_save, true) {
            self.report(Report::Notice(Notice::cannot_save(join([self.system.place(name).into(), why], ": "))));
        }
        Failed
    }

    /// Reads a file, and moves it aside if it is damaged. After `Ok(None)` the name is free.
    pub(super) async fn load<T>(&mut self, name: &str, limit: usize, parse: Parser<T>) -> Result<Option<T>, Failed> {
        let why = match self.system.read(name, limit + 1).await {
            Ok(bytes) => match bytes.as_deref().map(parse).transpose() {
                Ok(parsed) => return Ok(parsed),
                Err(why) => why,
            },
            Err(error) if error.kind() == ErrorKind::InvalidData => reason(&error),
            Err(error) => return Err(self.cannot_read(name, &error)),
        };
        let trouble = say!("file-unreadable", file = self.system.place(name), why);
        self.move_aside_and_tell(name, &trouble).await.map(|()| None)
    }

    /// As [`Self::load`], but before a write, so a failure also tells the player that saving is blocked.
    pub(super) async fn inspect<T>(&mut self, name: &str, limit: usize, parse: Parser<T>) -> Result<Option<T>, Failed> {
        let found = self.load(name, limit, parse).await;
        found.map_err(|Failed| self.cannot_save(name, say!("saving-blocked")))
    }

    /// Writes a file. An existing file that this version cannot parse is moved aside first, never overwritten.
    pub(super) async fn replace<T>(
        &mut self,
        name: &str,
        limit: usize,
        parse: Parser<T>,
        text: &str,
    ) -> Result<(), Failed> {
        self.inspect(name, limit, parse).await?;
        self.write(name, text).await
    }

    pub(super) async fn write(&mut self, name: &str, text: &str) -> Result<(), Failed> {
        let written = self.system.write(name, text.as_bytes()).await;
        written.map_err(|error| self.cannot_save(name, reason(&error)))
    }

    pub(super) async fn rename(&mut self, from: &str, to: &str) -> Result<(), Failed> {
        let renamed = self.system.rename(from, to).await;
        renamed.map_err(|error| self.cannot_save(to, reason(&error)))
    }

    pub(super) async fn remove(&mut self, name: &str) -> Result<(), Failed> {
        let removed = self.system.remove(name).await;
        removed.map_err(|error| self.cannot_save(name, reason(&error)))
    }

    /// Moves a file to the `aside` folder, and tells the player what is wrong with it.
    pub(super) async fn move_aside_and_tell(&mut self, name: &str, trouble: &Message) -> Result<(), Failed> {
        let moved = match self.free_aside_name(name, |_| false).await {
            Ok(aside) => self.system.rename(name, &aside).await.map(|()| aside),
            Err(error) => Err(error),
        };
        match &moved {
            Ok(aside) => self.tell_kept(trouble, aside),
            Err(_) => self.tell(say!("file-left", trouble)),
        }
        moved.map(drop).map_err(|_| Failed)
    }

    pub(super) async fn keep_aside(&mut self, record: &Record) -> Result<(), Failed> {
        let aside = self.aside_name_for(record).await?;
        self.write(&aside, &formats::record::write(record)).await
    }

    /// Writes a file into `aside`, and returns its name there. It overwrites only an identical file.
    pub(super) async fn keep_copy(&mut self, name: &str, bytes: &[u8]) -> Result<String, Failed> {
        let write = async {
            let aside = self.free_aside_name(name, |found| found == bytes).await?;
            self.system.write(&aside, bytes).await.map(|()| aside)
        };
        write.await.map_err(|error| self.cannot_save(ASIDE, reason(&error)))
    }

    /// Where to set a game aside: under a free name, or over an earlier state of that very game.
    pub(super) async fn aside_name_for(&mut self, record: &Record) -> Result<String, Failed> {
        let is_earlier = |found: &[u8]| formats::record::read(found).is_ok_and(|old| record.goes_on_from(&old));
        let name = self.free_aside_name(&file_name(record), is_earlier).await;
        name.map_err(|error| self.cannot_save(ASIDE, reason(&error)))
    }

    async fn free_aside_name(&mut self, name: &str, may_replace: impl Fn(&[u8]) -> bool) -> io::Result<String> {
        let mut attempt = 1;
        loop {
            let aside = aside_name(name, attempt);
            match self.system.read(&aside, MAX_RECORD_BYTES + 1).await {
                Ok(Some(bytes)) if !may_replace(&bytes) => {}
                Ok(_) => return Ok(aside),
                Err(error) if error.kind() == ErrorKind::InvalidData => {}
                Err(error) => return Err(error),
            }
            attempt += 1;
        }
    }
}
