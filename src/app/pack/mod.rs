//! The pack and the language in use, and the pack's pictures on the graphics card.

mod active;
mod language;
mod pictures;
mod sheet;
mod texture;
#[cfg(not(target_family = "wasm"))]
mod watch;

pub(crate) use active::{ActivePack, InstalledPacks};
pub(crate) use language::{ActiveLanguage, InstalledLanguages, Words};
#[cfg(not(target_family = "wasm"))]
pub(crate) use pictures::LongestSide;
pub(crate) use pictures::Pictures;
pub(crate) use sheet::{Frame, Sheet};
pub(crate) use texture::plain_texture;

use crate::app::base::prelude::*;

pub(crate) fn plugin(app: &mut App) {
    app.add_plugins((active::plugin, pictures::plugin));
    app.add_systems(Update, language::open_chosen_language.in_set(AppSystems::LoadLanguage));
    #[cfg(not(target_family = "wasm"))]
    app.add_plugins(watch::plugin);
}
