//! The match and its turn phases, for every game, and the register of games.
//!
//! A choice is committed to the record and saved, and only then performed. So nothing that happens to an
//! animation can change a result.

mod begin;
mod commit;
mod computer;
mod cues;
mod kind;
mod messages;
mod names;
mod performance;
mod phase;
mod register;
mod rivals;
mod seats;
mod state;
mod undo;

pub(crate) use begin::{Proposal, Seeds};
pub(crate) use cues::Cue;
pub(crate) use kind::{About, Closing, Duels, Exhibit, GameKind, Lesson};
pub(crate) use messages::{Begin, Choose, Happened, PositionReset, Restore, Rewind, Source};
pub(crate) use names::{Names, list};
pub(crate) use performance::{News, Performance, finale};
pub(crate) use phase::Phase;
pub(crate) use register::{AtTable, Games, Kind, register};
pub(crate) use rivals::{Fortune, Rival};
pub(crate) use seats::Held;
pub(crate) use state::{Match, Mode};
pub(crate) use undo::Undone;

use crate::app::base::prelude::*;
use crate::app::pack::ActiveLanguage;

pub(crate) fn plugin(app: &mut App) {
    app.add_sub_state::<Phase>().init_resource::<Games>();
    app.add_plugins((messages::plugin, begin::plugin));
    app.add_systems(
        Update,
        begin::rename_seats.in_set(AppSystems::FitCanvas).run_if(resource_changed::<ActiveLanguage>),
    );
    let turns = (
        performance::hurry,
        undo::rewind,
        computer::think.run_if(in_state(Phase::Thinking)),
        seats::free_devices.run_if(in_state(Menu::Pause)),
        commit::vet_presses,
        commit::commit,
        performance::perform,
        performance::choose_again,
        phase::follow_phase,
    );
    app.add_systems(Update, turns.chain().in_set(AppSystems::Turns).run_if(in_state(Screen::Table)));
}
