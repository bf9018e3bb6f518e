//! The match and its turn phases, for every game, and the registry of games.
//!
//! A choice is committed to the record and saved, and only then animated. So nothing that happens to an animation can
//! change a result.

mod begin;
mod commit;
mod computer;
mod cues;
mod kind;
mod messages;
mod names;
mod performance;
mod phase;
pub(crate) mod prelude;
mod register;
mod rivals;
mod scores;
mod seats;
mod state;
mod undo;

pub(crate) use begin::{Proposal, Seeds};
pub(crate) use cues::Cue;
pub(crate) use kind::{
    DuelOptions, GameKind, GameResults, GameSetup, GameTable, GameTutor, LabTab, Lesson, ResultPanel,
};
pub(crate) use messages::{Amend, Begin, Choose, Happened, PositionReset, Restore, Rewind, Source};
pub(crate) use names::{Names, list};
pub(crate) use performance::{News, Performance, finale};
pub(crate) use phase::Phase;
pub(crate) use register::{AtTable, Games, Kind, register};
pub(crate) use rivals::{Fortune, Rival};
pub(crate) use seats::StopAfter;
pub(crate) use state::{Match, Mode};
pub(crate) use undo::Undone;

use crate::app::base::prelude::*;

pub(crate) fn plugin(app: &mut App) {
    app.init_resource::<Games>();
    app.add_plugins((messages::plugin, begin::plugin, phase::plugin));
}
