//! What the benchmarks run.

use std::fs;

use tempfile::TempDir;

use super::archive::{GAMES, INDEX, archive_name};
use super::{Store, Ticket, formats, samples};
use pips_core::rules::Game;

/// A temporary data folder that holds finished games.
pub struct SampleFolder {
    folder: TempDir,
    games: usize,
}

/// A running store.
pub struct RunningStore {
    store: Store,
    played: u64,
}

impl SampleFolder {
    /// Writes this many games, each kind in turn, and their index.
    pub fn of(games: usize) -> Self {
        let folder = TempDir::new().expect("a temporary folder");
        fs::create_dir(folder.path().join(GAMES)).expect("a folder for the games");
        for number in 0..games as u64 {
            let record = samples::finished(samples::game_numbered(number), number);
            fs::write(folder.path().join(archive_name(&record)), formats::record::write(&record)).expect("room");
        }
        let career = Self { folder, games };
        career.start();
        career
    }

    /// Starts a store, and waits until the records are in and it has nothing left to do.
    pub fn start(&self) -> RunningStore {
        let mut store = Store::in_folder(self.folder.path().into());
        store.flush();
        assert_eq!(store.records().games().len(), self.games);
        RunningStore { store, played: self.games as u64 }
    }

    /// Removes the index, so that the next start reads every game.
    pub fn lose_index(&self) {
        fs::remove_file(self.folder.path().join(INDEX)).ok();
    }
}

impl RunningStore {
    /// Saves a game of Skunk in progress, and waits until that is on the disk.
    pub fn save_a_move(&mut self) {
        self.played += 1;
        let ticket = self.store.save(&samples::after(Game::Skunk, 0, 20 + self.played as usize % 2));
        self.wait_for(ticket);
    }

    /// Files a game, and waits until the records and the index hold it.
    pub fn finish_a_game(&mut self) {
        self.played += 1;
        self.store.save(&samples::finished(Game::Dicegame, self.played));
        self.store.flush();
    }

    fn wait_for(&mut self, ticket: Ticket) {
        while !self.store.is_settled(ticket) {
            assert_eq!(self.store.poll(), []);
            std::thread::yield_now();
        }
    }
}
