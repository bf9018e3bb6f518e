//! Settings, saves and finished games.
//!
//! [`Store`] answers from memory. One worker does all the reading and writing, on a [`shelf::Shelf`]
//! of named files: a folder, the browser's database, or memory.

mod achievements;
mod archive;
#[cfg(target_family = "wasm")]
mod browser;
mod date;
mod files;
#[cfg(not(target_family = "wasm"))]
mod folder;
mod formats;
mod front;
mod records;
#[cfg(any(test, feature = "bench"))]
mod samples;
mod saves;
mod settings;
pub(crate) mod share;
mod shelf;
mod summary;
#[cfg(test)]
mod tests;
mod worker;
#[cfg(feature = "bench")]
pub mod workloads;

pub(crate) use achievements::Achievement;
#[cfg(target_family = "wasm")]
pub(crate) use browser::{keep_pack, kept_packs, read_pack};
pub(crate) use date::date_text;
#[cfg(not(target_family = "wasm"))]
pub(crate) use folder::{default_folder, read_record};
pub(crate) use front::{Notice, Store, Ticket};
pub(crate) use records::{Records, Roller};
pub(crate) use settings::{Deal, EuclidOptions, Seating, Settings, Speed};
pub(crate) use summary::Summary;
