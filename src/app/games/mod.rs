//! The games. Each registers itself, and nothing outside its folder names it.

mod awarchi;
mod dicegame;
mod euclid;
mod oware;
mod party;
mod skunk;

use crate::app::base::prelude::*;

pub(crate) fn plugin(app: &mut App) {
    app.add_plugins((skunk::plugin, euclid::plugin, dicegame::plugin, awarchi::plugin, oware::plugin, party::plugin));
}
