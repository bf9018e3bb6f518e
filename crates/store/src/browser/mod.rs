//! The store in a browser, and the packs that a player has loaded there.

mod database;
mod waiting;

use self::database::Database;
use super::file_system::{FileSystem, Memory};
use super::worker::{self, Report};
use super::{Notice, Store};
use pips_words::{Message, reason};

const PACKS: &str = "packs";

impl Store {
    /// Starts to load from IndexedDB. If that is blocked, the store tells the player and keeps its data in memory.
    pub fn in_browser() -> Self {
        let (store, channels) = Self::connect();
        wasm_bindgen_futures::spawn_local(async move {
            match Database::open().await {
                Ok(database) => worker::serve(database, channels).await,
                Err(error) => {
                    channels.reports.try_send(Report::Notice(Notice::cannot_save(reason(&error)))).ok();
                    worker::serve(Memory::default(), channels).await;
                }
            }
        });
        store
    }
}

/// Keeps a .zip pack for later visits, in place of any of that name.
pub async fn keep_pack(name: &str, zip: &[u8]) -> Result<(), Message> {
    let kept = async { Database::open().await?.write(&format!("{PACKS}/{name}"), zip).await };
    kept.await.map_err(|error| say!("browser-pack-not-kept", name, why = reason(&error)))
}

pub async fn forget_pack(name: &str) -> Result<(), Message> {
    let removed = async { Database::open().await?.remove(&format!("{PACKS}/{name}")).await };
    removed.await.map_err(|error| say!("browser-pack-not-removed", name, why = reason(&error)))
}

/// The names of the kept packs, in order. There are none if storage is blocked, which the store reports.
pub async fn kept_packs() -> Vec<String> {
    let listed = async { Database::open().await?.list(PACKS).await };
    listed.await.unwrap_or_default().iter().map(|file| file[PACKS.len() + 1..].to_owned()).collect()
}

/// The .zip that [`keep_pack`] was given.
pub async fn read_pack(name: &str) -> Result<Vec<u8>, Message> {
    let read = async { Database::open().await?.read(&format!("{PACKS}/{name}"), usize::MAX).await };
    let zip = read.await.map_err(|error| say!("browser-pack-unreadable", name, why = reason(&error)))?;
    zip.ok_or_else(|| say!("browser-pack-missing", name))
}
