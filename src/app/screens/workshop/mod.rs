//! The workshop, in which a player makes a pack without a text editor. It edits the pack in use, so that every change
//! shows at once.

mod details;
mod editor;
mod overview;
mod scene;
mod show;
mod slot;
mod sprite;
mod start;

pub(super) use editor::PackEditor;

use crate::app::turns::prelude::*;
use pips_packs::AnySlot;
use pips_packs::workshop::NamedFile;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<editor::History>().init_resource::<OfferedFiles>().add_message::<PickFiles>();
    app.insert_resource(OpenSlot { slot: AnySlot::Sprite(Picture::DIE), game: None });
    app.add_plugins((overview::plugin, scene::plugin, show::plugin, slot::plugin, start::plugin));
}

/// Asks the platform to open a file dialog, for choosing a slot's files.
#[derive(Message)]
pub(crate) struct PickFiles;

/// The slot whose page is open, and the game whose tab it was chosen from.
#[derive(Resource, Clone, Copy)]
struct OpenSlot {
    slot: AnySlot,
    game: Option<Game>,
}

/// Files that the player has dropped or chosen, and that no slot has taken yet.
#[derive(Resource, Default)]
pub(super) struct OfferedFiles {
    pub(super) arriving: Vec<NamedFile>,
    /// Files that were dropped on the overview, and when. They wait for the player to say which slot they are for.
    waiting: Option<(Vec<NamedFile>, f64)>,
}

/// What a slot is for, without the links that the pack guide puts in that text.
fn purpose(slot: AnySlot) -> String {
    let mut parts = slot.purpose().split("](#");
    let start = parts.next().unwrap_or_default();
    let rest = parts.filter_map(|part| Some(part.split_once(')')?.1));
    [start].into_iter().chain(rest).collect::<String>().replace(['[', '`'], "")
}
