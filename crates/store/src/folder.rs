//! A folder on disk as a file system, served by a thread.

use std::fs::{self, File, TryLockError};
use std::io::{self, ErrorKind, Read, Write};
use std::path::{Path, PathBuf};
use std::thread;
use std::time::Duration;

use etcetera::BaseStrategy;

use super::file_system::FileSystem;
use super::{Store, formats, share, worker};
use pips_core::rules::Record;
use pips_words::{Cause, Message, reason};

/// The prefix of a temporary file, which is renamed once it is fully written.
const UNFINISHED: &str = ".unfinished-";
/// A temporary file this old was left by a crash, so it is safe to remove.
const ABANDONED_AFTER: Duration = Duration::from_secs(3600);
/// A copy of the game that hangs while it holds the lock must not hang this one.
const LOCK_PATIENCE_MILLISECONDS: u32 = 1000;

/// The platform's usual place for a program's data.
pub fn default_folder() -> Result<PathBuf, Message> {
    let platform = etcetera::base_strategy::choose_native_strategy();
    let platform = platform.map_err(|_| say!("saving-no-home"))?;
    Ok(platform.data_dir().join("pips-and-pebbles"))
}

/// Reads a file that holds a game in any form.
pub fn read_text(path: &Path) -> Result<String, String> {
    let read = || {
        let bytes = read_text_bytes(path).map_err(|error| error.to_string())?;
        formats::decode_text(&bytes).map_err(|why| why.english())
    };
    read().map_err(|why| format!("cannot read {}: {why}", path.display()))
}

/// Reads as much of a file as [`formats::decode_text`] needs to decode it, or to refuse it for its size.
pub fn read_text_bytes(path: &Path) -> io::Result<Vec<u8>> {
    read_start(path, formats::MAX_TEXT_BYTES + 1)
}

/// The game in the text of a save or a finished game, or in a shared text. `None` if it looks like none of them.
pub fn record_in(text: &str) -> Option<Result<Record, Message>> {
    let is_ron = text.trim().is_empty() || text.trim_start().starts_with(['(', '/']) || text.contains("version:");
    match formats::record::read(text.as_bytes()) {
        Ok(record) => Some(Ok(record)),
        Err(why) => share::find(text).or(is_ron.then_some(Err(why))),
    }
}

fn read_start(path: &Path, most: usize) -> io::Result<Vec<u8>> {
    let file = File::open(path)?;
    let mut bytes = Vec::with_capacity(file.metadata()?.len().min(most as u64) as usize);
    file.take(most as u64).read_to_end(&mut bytes)?;
    Ok(bytes)
}

impl Store {
    /// Starts to load from this folder, which need not exist yet.
    pub fn in_folder(root: PathBuf) -> Self {
        Self::on_thread(Folder::new(root))
    }

    pub(super) fn on_thread(system: impl FileSystem + Send + 'static) -> Self {
        let (store, channels) = Self::connect();
        let serve = move || futures_lite::future::block_on(worker::serve(system, channels));
        match thread::Builder::new().name("store".into()).spawn(serve) {
            Ok(_) => store,
            Err(error) => Self::in_memory(Some(reason(&error))),
        }
    }
}

pub(super) struct Folder {
    root: PathBuf,
    lock: Option<File>,
    swept: Vec<PathBuf>,
}

impl Folder {
    pub(super) fn new(root: PathBuf) -> Self {
        Self { root, lock: None, swept: Vec::new() }
    }

    fn path(&self, name: &str) -> PathBuf {
        name.split('/').fold(self.root.clone(), |path, part| path.join(part))
    }

    /// Creates the folder that a file goes in. On the first use of a folder, removes temporary files left by crashes.
    fn prepare_folder(&mut self, name: &str) -> io::Result<PathBuf> {
        let folder = name.rsplit_once('/').map_or_else(|| self.root.clone(), |(folder, _)| self.path(folder));
        fs::create_dir_all(&folder).map_err(|error| match error.kind() {
            ErrorKind::AlreadyExists => {
                io::Error::other(Cause(say!("saving-not-a-folder", folder = folder.display().to_string())))
            }
            _ => error,
        })?;
        if !self.swept.contains(&folder) {
            for entry in fs::read_dir(&folder).into_iter().flatten().flatten().filter(is_abandoned) {
                fs::remove_file(entry.path()).ok();
            }
            self.swept.push(folder.clone());
        }
        Ok(folder)
    }
}

fn is_abandoned(entry: &fs::DirEntry) -> bool {
    let age = || entry.metadata().ok()?.modified().ok()?.elapsed().ok();
    entry.file_name().to_string_lossy().starts_with(UNFINISHED) && age().is_some_and(|age| age > ABANDONED_AFTER)
}

/// Creates or replaces a file atomically, so that a full disk or a crash leaves the old file or the new one.
pub fn write_whole(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let path = std::path::absolute(path)?;
    let folder = path.parent().ok_or(ErrorKind::IsADirectory)?;
    // We open the file ourselves, since tempfile's own errors name the temporary file, which means nothing to a player.
    let mut file = tempfile::Builder::new().prefix(UNFINISHED).make_in(folder, |path| File::create_new(path))?;
    file.as_file_mut().write_all(bytes)?;
    file.as_file().sync_all()?;
    rename_patiently(&file.into_temp_path(), &path)?;
    // Sync the folder, so that the rename survives a power cut. Not every system can do that.
    File::open(folder).and_then(|folder| folder.sync_all()).ok();
    Ok(())
}

/// Fills a new or empty folder with files, each named by its path inside. If one cannot be written, none is left.
pub fn write_whole_folder(
    folder: &Path,
    files: impl IntoIterator<Item = (impl AsRef<Path>, impl AsRef<[u8]>)>,
) -> io::Result<()> {
    fs::create_dir_all(folder)?;
    let staging = tempfile::Builder::new().prefix(UNFINISHED).tempdir_in(folder)?;
    for (name, bytes) in files {
        let path = staging.path().join(name);
        fs::create_dir_all(path.parent().unwrap_or(staging.path()))?;
        fs::write(path, bytes)?;
    }
    let staged: Vec<fs::DirEntry> = fs::read_dir(&staging)?.collect::<io::Result<_>>()?;
    staged.iter().try_for_each(|entry| rename_patiently(&entry.path(), &folder.join(entry.file_name())))
}

/// Renames with retries, since on Windows a virus scanner or an indexer may briefly hold a new file open, which blocks
/// moving or replacing it.
pub fn rename_patiently(from: &Path, to: &Path) -> io::Result<()> {
    const ACCESS_DENIED: i32 = 5;
    const SHARING_VIOLATION: i32 = 32;
    let is_held =
        |error: &io::Error| cfg!(windows) && matches!(error.raw_os_error(), Some(ACCESS_DENIED | SHARING_VIOLATION));
    retry_while(is_held, || fs::rename(from, to))
}

/// Retries while `may_pass` says that the error is transient, for about a second at most.
fn retry_while(may_pass: impl Fn(&io::Error) -> bool, mut attempt: impl FnMut() -> io::Result<()>) -> io::Result<()> {
    for milliseconds in [5, 15, 50, 130, 300, 500] {
        match attempt() {
            Err(error) if may_pass(&error) => thread::sleep(Duration::from_millis(milliseconds)),
            outcome => return outcome,
        }
    }
    attempt()
}

fn unless_absent<T>(result: io::Result<T>) -> io::Result<Option<T>> {
    match result {
        Err(error) if matches!(error.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory) => Ok(None),
        other => other.map(Some),
    }
}

impl FileSystem for Folder {
    async fn read(&mut self, name: &str, most: usize) -> io::Result<Option<Vec<u8>>> {
        let path = self.path(name);
        match unless_absent(fs::metadata(&path))? {
            None => Ok(None),
            Some(found) if found.is_file() => unless_absent(read_start(&path, most)),
            Some(_) => Err(io::Error::new(ErrorKind::InvalidData, Cause(say!("file-not-plain")))),
        }
    }

    async fn write(&mut self, name: &str, bytes: &[u8]) -> io::Result<()> {
        self.prepare_folder(name)?;
        write_whole(&self.path(name), bytes)
    }

    async fn rename(&mut self, from: &str, to: &str) -> io::Result<()> {
        self.prepare_folder(to)?;
        rename_patiently(&self.path(from), &self.path(to))
    }

    async fn remove(&mut self, name: &str) -> io::Result<()> {
        unless_absent(fs::remove_file(self.path(name))).map(drop)
    }

    async fn list(&mut self, folder: &str) -> io::Result<Vec<String>> {
        let entries = unless_absent(fs::read_dir(self.path(folder)))?.into_iter().flatten();
        entries.map(|entry| Ok(format!("{folder}/{}", entry?.file_name().to_string_lossy()))).collect()
    }

    async fn lock(&mut self) {
        fs::create_dir_all(&self.root).ok();
        let opened = File::options().read(true).write(true).create(true).truncate(false).open(self.path(".lock"));
        let Ok(file) = opened else { return };
        for _ in 0..LOCK_PATIENCE_MILLISECONDS {
            if !matches!(file.try_lock(), Err(TryLockError::WouldBlock)) {
                break;
            }
            thread::sleep(Duration::from_millis(1));
        }
        self.lock = Some(file);
    }

    fn unlock(&mut self) {
        if let Some(file) = self.lock.take() {
            file.unlock().ok();
        }
    }

    fn place(&self, name: &str) -> String {
        self.path(name).display().to_string()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_refusal_that_may_pass_is_tried_again_and_no_other() {
        for (kind, expected) in [(ErrorKind::ResourceBusy, (3, true)), (ErrorKind::NotFound, (1, false))] {
            let mut attempts = 0;
            let outcome = retry_while(
                |error| error.kind() == ErrorKind::ResourceBusy,
                || {
                    attempts += 1;
                    if attempts < 3 { Err(kind.into()) } else { Ok(()) }
                },
            );
            assert_eq!((attempts, outcome.is_ok()), expected);
        }
    }
}
