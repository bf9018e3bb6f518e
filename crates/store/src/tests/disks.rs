//! Disks that are slow, full or read-only, or that lose power.

use std::io::{self, ErrorKind};
use std::sync::{Arc, Mutex};

use super::*;
use crate::file_system::FileSystem;
use crate::folder::Folder;

/// How many more changes the disk takes. While it is locked, a change hangs.
type Allowance = Arc<Mutex<usize>>;

/// A real folder that refuses changes past its allowance. File permissions would not stop an administrator.
struct Failing {
    folder: Folder,
    allowance: Allowance,
    error: ErrorKind,
}

impl Failing {
    fn open(data: &Data, changes: usize, error: ErrorKind) -> (Store, Allowance) {
        let allowance = Arc::new(Mutex::new(changes));
        let system = Self { folder: Folder::new(data.0.path().into()), allowance: allowance.clone(), error };
        (flushed(Store::on_thread(system)), allowance)
    }

    fn spend(&self) -> io::Result<()> {
        let mut left = self.allowance.lock().unwrap();
        *left = left.checked_sub(1).ok_or(self.error)?;
        Ok(())
    }
}

impl FileSystem for Failing {
    async fn read(&mut self, name: &str, most: usize) -> io::Result<Option<Vec<u8>>> {
        self.folder.read(name, most).await
    }

    async fn write(&mut self, name: &str, bytes: &[u8]) -> io::Result<()> {
        self.spend()?;
        self.folder.write(name, bytes).await
    }

    async fn rename(&mut self, from: &str, to: &str) -> io::Result<()> {
        self.spend()?;
        self.folder.rename(from, to).await
    }

    async fn remove(&mut self, name: &str) -> io::Result<()> {
        self.spend()?;
        self.folder.remove(name).await
    }

    async fn list(&mut self, folder: &str) -> io::Result<Vec<String>> {
        self.folder.list(folder).await
    }
}

#[test]
fn frames_go_on_while_a_write_hangs_and_its_ticket_waits() {
    let data = Data::new();
    let (mut store, allowance) = Failing::open(&data, usize::MAX, ErrorKind::Other);
    let (hang, game) = (allowance.lock().unwrap(), after(Game::Skunk, 1, 1));
    let ticket = store.save(&game);
    for _ in 0..1000 {
        assert!(store.poll().is_empty() && store.is_busy() && !store.is_settled(ticket));
        std::thread::yield_now();
    }
    assert_eq!(store.saved(Game::Skunk.into()), Some(&game));
    drop(hang);
    while !store.is_settled(ticket) {
        store.poll();
    }
    assert_eq!(data.record(SKUNK_SAVE), game);
}

#[test]
fn on_a_full_or_read_only_disk_the_game_says_so_once_plays_on_and_catches_up_later() {
    for error in [ErrorKind::StorageFull, ErrorKind::ReadOnlyFilesystem] {
        let data = Data::new();
        let [old, new] = [3, 4].map(|moves| after(Game::Skunk, 1, moves));
        let over = [1, 2].map(|number| finished(Game::Euclid, number));
        save(&mut data.open(), &old);
        let (mut store, allowance) = Failing::open(&data, 0, error);
        let ticket = store.save(&new);
        over.iter().for_each(|game| save(&mut store, game));
        store.set_settings(Settings { speed: Speed::Fast, ..Settings::default() });
        store.fetch(over[0].id);
        assert_told(&mut store, &["cannot save", &pips_words::reason(&error.into()).english(), "You can play on"]);
        assert!(store.is_settled(ticket) && ids(&store).len() == 2);
        assert_eq!(store.fetched(over[0].id), Some(&Ok(over[0].clone())));
        assert_eq!(data.record(SKUNK_SAVE), old);

        *allowance.lock().unwrap() = usize::MAX;
        assert_untroubled(&mut store);
        let next_run = data.open();
        assert_eq!((next_run.saved(Game::Skunk.into()), next_run.settings().speed), (Some(&new), Speed::Fast));
        assert_eq!(next_run.records(), store.records());
    }
}

#[test]
fn a_damaged_file_that_cannot_be_moved_is_not_written_over() {
    let data = Data::new();
    data.put(SKUNK_SAVE, "(version: 3)");
    data.put("aside", "a file in the folder's place");
    let mut store = data.open();
    assert_told(&mut store, &["newer version", "It is left as it is"]);
    store.save(&after(Game::Skunk, 1, 1));
    assert_told(&mut store, &["cannot save"]);
    assert_eq!(data.bytes(SKUNK_SAVE), b"(version: 3)");
}

#[test]
fn a_data_folder_that_cannot_be_made_still_lets_the_game_play() {
    let (data, game) = (Data::new(), finished(Game::Skunk, 1));
    data.put("file", "mine");
    for root in ["file", "file/below"] {
        let mut store = Store::in_folder(data.path(root));
        store.save(&game);
        assert_told(&mut store, &["cannot save"]);
        assert_eq!(ids(&store), [game.id]);
    }
}

#[test]
fn a_power_cut_at_any_step_of_a_games_end_leaves_it_either_saved_or_counted() {
    let game = finished(Game::Skunk, 1);
    let last_move = after(Game::Skunk, 1, game.moves().len() - 1);
    for changes in 0..=4 {
        let data = Data::new();
        save(&mut data.open(), &last_move);
        save(&mut Failing::open(&data, changes, ErrorKind::Other).0, &game);
        let mut next_run = data.open();
        assert_untroubled(&mut next_run);
        let expected = if changes == 0 { (Some(&last_move), vec![]) } else { (None, vec![game.id]) };
        assert_eq!((next_run.saved(Game::Skunk.into()), ids(&next_run)), expected, "after {changes} changes");
        assert_eq!(data.path(SKUNK_SAVE).exists(), changes == 0);
    }
}

#[test]
fn what_a_crash_left_half_written_is_swept_up_once_it_is_old() {
    let data = Data::new();
    data.put("saves/.unfinished-old", "(vers");
    data.put("saves/.unfinished-new", "(vers");
    let old = fs::File::options().write(true).open(data.path("saves/.unfinished-old")).unwrap();
    old.set_modified(std::time::UNIX_EPOCH + std::time::Duration::from_secs(1_000_000_000)).unwrap();
    drop(old);
    save(&mut data.open(), &after(Game::Skunk, 1, 1));
    assert_eq!(data.list("saves"), ["saves/.unfinished-new", SKUNK_SAVE]);
}

#[test]
fn a_cup_that_is_cut_off_at_any_write_goes_on_to_the_same_end() {
    use super::cup_and_progress::{cup_of, step_of_cup};
    let play_on = |mut store: Store| {
        if store.cup().is_none() {
            store.save_cup(cup_of(2, 0));
        }
        while step_of_cup(&mut store) {}
        flushed(store)
    };
    let whole = play_on(Data::new().open());
    let (data, mut cuts) = (Data::new(), 0);
    // Each run gets a few writes further than the last.
    while data.open().cup().is_none_or(|cup| cup.winners().is_none()) {
        let (mut store, _) = Failing::open(&data, 1 + cuts % 5, ErrorKind::StorageFull);
        if store.cup().is_none() {
            store.save_cup(cup_of(2, 0));
        }
        for _ in 0..5 {
            step_of_cup(&mut store);
            store.flush();
        }
        cuts += 1;
    }
    let mut store = data.open();
    assert_untroubled(&mut store);
    assert!(cuts > 20, "{cuts}");
    assert_eq!((store.cup(), store.progress().trophies()), (whole.cup(), 1));
}
