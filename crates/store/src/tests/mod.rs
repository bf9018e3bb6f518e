//! Tests of the store, on real folders, and what they share.

mod cup_and_progress;
mod cups;
mod damage;
mod disks;
mod fixtures;
mod fuzz;
mod keeping;
mod kills;
mod sharing;
mod statistics;
mod studies;
mod transfer;
mod upgrades;

use std::fs;
use std::path::PathBuf;

use tempfile::TempDir;

use super::samples::{advance, after, finished, game_numbered};
use super::*;
use pips_core::rules::{Awarchi, Choice, Dicegame, Euclid, Game, HouseRules, Player, Position, Rules, Seat, Skunk};

const SKUNK_SAVE: &str = "saves/skunk.ron";

/// A data folder that lasts as long as a test.
struct Data(TempDir);

impl Data {
    fn new() -> Self {
        Self(TempDir::new().unwrap())
    }

    fn path(&self, name: &str) -> PathBuf {
        name.split('/').fold(self.0.path().into(), |path: PathBuf, part| path.join(part))
    }

    /// A store that has loaded everything.
    fn open(&self) -> Store {
        flushed(Store::in_folder(self.0.path().into()))
    }

    fn put(&self, name: &str, bytes: impl AsRef<[u8]>) {
        fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        fs::write(self.path(name), bytes).unwrap();
    }

    fn bytes(&self, name: &str) -> Vec<u8> {
        fs::read(self.path(name)).unwrap()
    }

    fn record(&self, name: &str) -> Record {
        formats::record::read(&self.bytes(name)).unwrap()
    }

    /// As `review FILE` does.
    fn read_game(&self, name: &str) -> Result<Record, String> {
        super::record_in(&super::read_text(&self.path(name))?).ok_or("no game")?.map_err(|why| why.english())
    }

    /// The full names of the files in a folder, in order.
    fn list(&self, folder: &str) -> Vec<String> {
        let entries = fs::read_dir(self.path(folder)).into_iter().flatten();
        let mut names: Vec<_> =
            entries.map(|entry| format!("{folder}/{}", entry.unwrap().file_name().display())).collect();
        names.sort();
        names
    }
}

fn flushed(mut store: Store) -> Store {
    store.flush();
    store
}

fn save(store: &mut Store, record: &Record) {
    store.save(record);
    store.flush();
}

/// The problems that the player is told of, once all work is done.
fn problems(store: &mut Store) -> Vec<String> {
    store.flush();
    let problem = |notice| if let Notice::Problem(problem) = notice { Some(problem.english()) } else { None };
    store.poll().into_iter().filter_map(problem).collect()
}

#[track_caller]
fn assert_told(store: &mut Store, words: &[&str]) {
    let told = problems(store);
    assert!(told.len() == 1 && words.iter().all(|word| told[0].contains(word)), "{told:?} should say {words:?}");
}

#[track_caller]
fn assert_untroubled(store: &mut Store) {
    assert_eq!(problems(store), [""; 0]);
}

fn ids(store: &Store) -> Vec<u64> {
    store.records().games().iter().map(|game| game.id).collect()
}

/// A game with these moves, between players named as on the command line.
fn scripted(start: Position, players: &str, moves: &str) -> Record {
    let players = players.split(',').map(|player| Player::parse(start.game(), player).unwrap()).collect();
    let mut record = Record::new(start, players, 1).unwrap();
    record.play_text(moves).unwrap();
    record
}

/// What a shared text must carry.
fn substance(record: &Record) -> impl PartialEq + std::fmt::Debug {
    (*record.start(), record.players(), record.moves(), record.date, record.assisted)
}
