//! One file for each seat in a distant game. The `online` crate defines the files' contents.

use std::collections::BTreeMap;

use async_channel::{Sender, WeakSender};

use super::Store;
use super::file_system::FileSystem;
use super::files::{Failed, Files};
use super::formats::MAX_SEAT_BYTES;
use super::worker::{Report, Request};
use pips_words::Message;

/// Each game on a server holds a connection, and a server limits the connections from one address.
pub const MOST_DISTANT_GAMES: usize = 20;

const DISTANT: &str = "distant";
/// Ends the name of a file that an import has brought, and that has yet to be joined with this device's own.
const IMPORTED: &str = "-imported";

/// The bytes of each file, by its name in the data folder.
pub(super) type DistantFiles = BTreeMap<String, Vec<u8>>;

pub struct SeatFile {
    /// The name that [`SeatFiles`] knows it by.
    pub name: String,
    pub is_imported: bool,
    pub bytes: Vec<u8>,
}

/// Reaches the store's worker from any task, so that a seat is saved even while no frames run.
#[derive(Clone)]
pub struct SeatFiles(WeakSender<Request>);

#[derive(Debug, PartialEq)]
pub enum Swap {
    Done,
    /// The file was not as expected, so it is unchanged. These are its bytes, if it exists.
    Found(Option<Vec<u8>>),
    Failed,
}

pub(super) enum SeatRequest {
    Swap { expected: Option<Vec<u8>>, text: String, reply: Sender<Swap> },
    Remove,
    SetAside(Message),
}

/// The name of a seat's file without its folder and its ending.
fn seat_name(path: &str) -> Option<&str> {
    let name = path.strip_prefix(DISTANT)?.strip_prefix('/')?.strip_suffix(".ron")?;
    let game = name.strip_suffix(IMPORTED).unwrap_or(name);
    (!game.is_empty() && game.bytes().all(|byte| byte.is_ascii_hexdigit())).then_some(name)
}

pub(super) fn is_distant(path: &str) -> bool {
    seat_name(path).is_some()
}

/// Whether a file that was set aside began as a seat's, and so may hold its secret.
pub(super) fn was_a_seat(path: &str) -> bool {
    let name = path.rsplit('/').next().unwrap_or(path);
    name.split(['-', '.'])
        .next()
        .is_some_and(|game| game.len() == 24 && game.bytes().all(|byte| byte.is_ascii_hexdigit()))
}

impl Store {
    /// The files that were found or imported since the last call. A game's own comes before an imported one.
    pub fn take_distant(&mut self) -> Vec<SeatFile> {
        let file = |(path, bytes): (String, _)| {
            seat_name(&path).map(|name| SeatFile { name: name.into(), is_imported: name.ends_with(IMPORTED), bytes })
        };
        let mut files = Vec::from_iter(std::mem::take(&mut self.found_distant).into_iter().filter_map(file));
        files.sort_by_key(|file| file.is_imported);
        files
    }

    pub fn has_distant_to_take(&self) -> bool {
        !self.found_distant.is_empty()
    }

    pub fn seat_files(&self) -> SeatFiles {
        SeatFiles(self.requests.downgrade())
    }
}

impl SeatFiles {
    /// Writes the file if it holds what is `expected`. No other running copy can write in between.
    pub async fn swap(&self, name: &str, expected: Option<Vec<u8>>, text: String) -> Swap {
        let (reply, answer) = async_channel::bounded(1);
        self.send(name, SeatRequest::Swap { expected, text, reply });
        answer.recv().await.unwrap_or(Swap::Failed)
    }

    pub fn remove(&self, name: &str) {
        self.send(name, SeatRequest::Remove);
    }

    /// Moves aside a file that cannot be used, and tells the player why.
    pub fn set_aside(&self, name: &str, why: Message) {
        self.send(name, SeatRequest::SetAside(why));
    }

    fn send(&self, name: &str, request: SeatRequest) {
        self.0
            .upgrade()
            .and_then(|requests| requests.try_send(Request::Seat(format!("{DISTANT}/{name}.ron"), request)).ok());
    }
}

pub(super) async fn serve<S: FileSystem>(files: &mut Files<S>, path: &str, request: SeatRequest) {
    match request {
        SeatRequest::Swap { expected, text, reply } => {
            let swap = match files.inspect(path, MAX_SEAT_BYTES, |bytes| Ok(bytes.to_vec())).await {
                Ok(found) if found == expected => files.write(path, &text).await.map(|()| Swap::Done),
                found => found.map(Swap::Found),
            };
            reply.try_send(swap.unwrap_or(Swap::Failed)).ok();
        }
        SeatRequest::Remove => drop(files.remove(path).await),
        SeatRequest::SetAside(why) => {
            let trouble = say!("file-unreadable", file = files.system.place(path), why);
            files.move_aside_and_tell(path, &trouble).await.ok();
        }
    }
}

pub(super) async fn read_all<S: FileSystem>(files: &mut Files<S>) -> DistantFiles {
    let mut found = DistantFiles::new();
    for path in files.system.list(DISTANT).await.unwrap_or_default().into_iter().filter(|path| is_distant(path)) {
        let bytes = files.load(&path, MAX_SEAT_BYTES, |bytes| Ok(bytes.to_vec())).await;
        found.extend(bytes.ok().flatten().map(|bytes| (path, bytes)));
    }
    found
}

/// Writes each seat beside any that this device has. Those beyond the limit of games stay in the export only.
pub(super) async fn import<S: FileSystem>(files: &mut Files<S>, theirs: DistantFiles) -> Result<(), Failed> {
    let game_of = |path: &str| seat_name(path).unwrap_or_default().trim_end_matches(IMPORTED).to_owned();
    let here = read_all(files).await;
    let mut games = std::collections::BTreeSet::from_iter(here.keys().map(|path| game_of(path)));
    let (mut imported, mut left_out) = (DistantFiles::new(), 0_usize);
    for (path, bytes) in theirs.into_iter().filter(|(path, bytes)| here.get(path) != Some(bytes)) {
        let game = game_of(&path);
        if games.len() >= MOST_DISTANT_GAMES && !games.contains(&game) {
            left_out += 1;
            continue;
        }
        let path = format!("{DISTANT}/{game}{IMPORTED}.ron");
        files.write(&path, &pips_words::text::decode(&bytes)).await?;
        games.insert(game);
        imported.insert(path, bytes);
    }
    if left_out > 0 {
        files.tell(say!("import-too-many-seats", count = left_out, most = MOST_DISTANT_GAMES));
    }
    files.report(Report::Distant(imported));
    Ok(())
}
