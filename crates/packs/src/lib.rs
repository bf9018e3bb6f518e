//! Packs: the pictures, sounds, fonts, colours and scenes that give the game its look and sound.
//!
//! A [`Library`] finds packs and opens one as a [`Pack`]: a stack of layers, from the pack itself down through those
//! that it extends to the default. Each asset comes from the first layer that has a valid one, and each error on the
//! way is reported as a [`Problem`]. [`Languages`] finds and opens languages, which are stored in similar folders.

#[macro_use]
extern crate pips_words;

mod archive;
pub mod backup;
mod buttons;
mod cards;
mod code_pages;
mod copies;
mod document;
mod embedded;
mod files;
mod folder;
mod font;
mod guard;
#[cfg(not(target_family = "wasm"))]
mod install;
mod languages;
mod layer;
mod library;
mod limits;
mod manifest;
mod own;
mod pack;
mod problem;
mod remarks;
mod rewrite;
mod scene;
mod share;
mod sheet;
mod slots;
mod sound;
mod spray;
mod sprite;
#[cfg(not(target_family = "wasm"))]
mod starter;
#[cfg(all(test, not(target_family = "wasm")))]
mod tests;
mod text;
mod theme;
mod timeline;
mod timeline_reader;
mod unlisted;
mod upgrade;
#[cfg(not(target_family = "wasm"))]
mod watch;
pub mod workshop;

pub use embedded::{fallback_font, language_name_fonts};
pub use languages::{ENGLISH, Face, Language, Languages};
pub use library::{BUILT_IN, DEFAULT_PACK, Library, Listing};
pub use pack::Pack;
pub use problem::Problem;
pub use remarks::{Mood, Outcome, Remarks};
pub use scene::{Align, Layout, Node, Scene};
pub use sheet::{Filter, Sheet, Timing};
pub use slots::{Animal, AnySlot, Colour, Font, Picture, SceneId, ShowKind, Slot, Sound};
pub use sound::Clip;
pub use spray::Spray;
#[cfg(not(target_family = "wasm"))]
pub use starter::write_starter;
pub use text::is_junk_file;
pub use theme::Theme;
pub use timeline::{Cover, Ease, Key, Keys, Placing, Property, ShowNode, Subject, Timeline, Words};
#[cfg(not(target_family = "wasm"))]
pub use watch::Watch;
