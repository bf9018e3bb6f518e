//! The pack in use, and its pictures on the graphics card.

mod active;
mod pictures;
mod sheet;
mod texture;
#[cfg(not(target_family = "wasm"))]
mod watch;

pub(crate) use active::{ActivePack, InstalledPacks};
#[cfg(not(target_family = "wasm"))]
pub(crate) use pictures::LongestSide;
pub(crate) use pictures::Pictures;
pub(crate) use sheet::{Frame, Sheet};
pub(crate) use texture::plain_texture;

use crate::app::base::prelude::*;

pub(crate) fn plugin(app: &mut App) {
    app.add_plugins((active::plugin, pictures::plugin));
    #[cfg(not(target_family = "wasm"))]
    app.add_plugins(watch::plugin);
}
