//! Stores one file for each online game: the methods of `Store`, and the worker's part.
//! The `online` module defines the files' contents.

use std::collections::BTreeMap;

use super::Store;
use super::file_system::FileSystem;
use super::files::{Failed, Files};
use super::formats::MAX_SETTINGS_BYTES;
use super::worker::{Report, Request};
use pips_words::Message;

pub(super) const DISTANT: &str = "distant";

/// The bytes of each online game's file, by its name in the data folder.
pub(super) type DistantFiles = BTreeMap<String, Vec<u8>>;

fn file_name(game: &str) -> String {
    format!("{DISTANT}/{game}.ron")
}

impl Store {
    /// The name and the bytes of each file that was found or imported since the last call.
    pub fn take_distant(&mut self) -> DistantFiles {
        std::mem::take(&mut self.found_distant)
    }

    pub fn has_distant_to_take(&self) -> bool {
        !self.found_distant.is_empty()
    }

    pub fn keep_distant(&mut self, game: &str, text: String) {
        self.send(Request::Distant(file_name(game), Some(text)));
    }

    pub fn forget_distant(&mut self, game: &str) {
        self.send(Request::Distant(file_name(game), None));
    }

    /// Moves aside a file from [`Self::take_distant`] that cannot be parsed.
    pub fn set_distant_aside(&mut self, name: String, why: Message) {
        self.send(Request::DistantAside { name, why });
    }
}

/// The pending write for each file name: the text, or `None` to remove the file.
#[derive(Default)]
pub(super) struct PendingDistantWrites(pub(super) BTreeMap<String, Option<String>>);

impl PendingDistantWrites {
    pub(super) async fn write<S: FileSystem>(&mut self, files: &mut Files<S>) {
        for (name, text) in std::mem::take(&mut self.0) {
            let written = match &text {
                Some(text) => files.write(&name, text).await,
                None => files.remove(&name).await,
            };
            self.0.extend(written.is_err().then_some((name, text)));
        }
    }
}

pub(super) async fn read_all<S: FileSystem>(files: &mut Files<S>) -> DistantFiles {
    let mut found = DistantFiles::new();
    for name in files.system.list(DISTANT).await.unwrap_or_default().into_iter().filter(|name| is_distant(name)) {
        let bytes = files.load(&name, MAX_SETTINGS_BYTES, |bytes| Ok(bytes.to_vec())).await;
        found.extend(bytes.ok().flatten().map(|bytes| (name, bytes)));
    }
    found
}

/// A game that this device already has is not overwritten, since its server will supply any newer moves.
pub(super) async fn import<S: FileSystem>(files: &mut Files<S>, mut theirs: DistantFiles) -> Result<(), Failed> {
    let here = read_all(files).await;
    theirs.retain(|name, _| !here.contains_key(name));
    let mut written = Ok(());
    for (name, bytes) in &theirs {
        written = written.and(files.write(name, &pips_words::text::decode(bytes)).await);
    }
    files.report(Report::Distant(theirs));
    written
}

pub(super) fn is_distant(name: &str) -> bool {
    let game = name.strip_prefix(DISTANT).and_then(|rest| rest.strip_prefix('/')?.strip_suffix(".ron"));
    game.is_some_and(|game| !game.is_empty() && game.bytes().all(|byte| byte.is_ascii_hexdigit()))
}
