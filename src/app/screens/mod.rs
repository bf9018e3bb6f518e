//! The launcher, the result, and every menu that opens over a screen.

mod about;
mod awards;
mod calendar;
mod cup;
mod data;
mod first;
mod friends;
mod keys;
mod lab;
mod languages;
mod launcher;
mod pack_report;
mod packs;
mod paste;
mod pause;
mod puzzles;
mod questions;
mod records;
mod result;
mod rivals;
mod settings;
mod strategy;
mod study;
mod workshop;

pub(crate) use data::{Importer, PickBackup};
pub(crate) use first::FirstScreen;
#[cfg(not(target_family = "wasm"))]
pub(crate) use packs::OpenFolder;
#[cfg(target_family = "wasm")]
pub(crate) use packs::PackChanged;
pub(crate) use packs::{PickPack, SupportsFileDrop};
pub(crate) use study::PickGames;
pub(crate) use workshop::PickFiles;

use crate::app::base::prelude::*;

pub(crate) fn plugin(app: &mut App) {
    app.add_plugins((about::plugin, awards::plugin, first::plugin, keys::plugin, lab::plugin, launcher::plugin));
    app.add_plugins((packs::plugin, paste::plugin, pause::plugin, questions::plugin, records::plugin));
    app.add_plugins((data::plugin, pack_report::plugin, result::plugin, settings::plugin, workshop::plugin));
    app.add_plugins((cup::plugin, friends::plugin, languages::plugin, puzzles::plugin, rivals::plugin));
    app.add_plugins((strategy::plugin, study::plugin));
}
