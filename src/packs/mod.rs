//! Packs: the pictures, sounds, fonts, colours and scenes that give the game its look and sound.
//!
//! A [`Library`] finds packs and opens one as a [`Pack`]: a stack of layers, from the pack itself down through those
//! that it extends to the default. Each asset comes from the first layer that has a valid one, and each error on the
//! way is reported as a [`Problem`]. [`Languages`] finds and opens languages, which are stored in similar folders.

mod archive;
mod buttons;
mod code_pages;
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
mod scene;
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

pub(crate) use embedded::fallback_font;
pub(crate) use languages::{ENGLISH, Language, Languages};
pub(crate) use library::{BUILT_IN, DEFAULT_PACK, Library, Listing};
pub(crate) use pack::Pack;
pub(crate) use problem::Problem;
pub(crate) use remarks::{Mood, Outcome, Remarks};
pub(crate) use scene::{Align, Layout, Node, Scene};
pub(crate) use sheet::{Filter, Sheet, Timing};
pub(crate) use slots::{Colour, Font, Picture, SceneId, ShowKind, Slot, Sound};
pub(crate) use sound::Clip;
pub(crate) use spray::Spray;
#[cfg(not(target_family = "wasm"))]
pub(crate) use starter::write_starter;
pub(crate) use text::is_litter;
pub(crate) use theme::Theme;
pub(crate) use timeline::{Cover, Ease, Key, Keys, Placing, Property, ShowNode, Subject, Timeline, Words};
#[cfg(not(target_family = "wasm"))]
pub(crate) use watch::Watch;
