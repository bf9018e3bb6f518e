//! The match and its turn phases, for every game.
//!
//! A choice is committed to the record and saved, and only then performed. So nothing that happens to an
//! animation can change a result.

mod begin;
mod commit;
mod computer;
mod cues;
mod narration;
mod performance;
mod state;

pub(super) use begin::{Begin, Proposal, Seeds};
pub(super) use commit::{Choose, Travel};
pub(super) use cues::{Show, Staged};
pub(super) use performance::Performance;
pub(super) use state::{Match, Mode};

use super::input::Device;
use super::prelude::*;
use crate::rules::Strategy;

pub(super) fn plugin(app: &mut App) {
    app.add_sub_state::<Phase>().add_message::<Happened>().add_message::<Jumped>();
    app.add_plugins((begin::plugin, commit::plugin));
    let turns = (
        commit::travel,
        computer::think.run_if(in_state(Phase::Thinking)),
        commit::commit,
        performance::perform,
        performance::choose_again,
        follow_phase,
    );
    app.add_systems(Update, turns.chain().in_set(Beat::Turns).run_if(in_state(Screen::Table)));
}

#[derive(SubStates, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[source(Screen = Screen::Table)]
pub(super) enum Phase {
    /// Nobody is to move: a deal is on view, a review is paused, or the game has only just been laid out.
    #[default]
    Waiting,
    Choosing,
    Thinking,
    Animating,
    Over,
}

/// Whatever leaves the table with the match.
#[derive(Component, Default)]
pub(super) struct OnTable;

#[derive(Component)]
#[require(OnTable)]
pub(super) struct Seated(pub(super) Seat);

#[derive(Component, Default)]
pub(super) struct Human {
    /// What this player last moved with.
    device: Option<Device>,
}

#[derive(Component)]
pub(super) struct Computer(Strategy);

/// A step of the move is being shown now.
#[derive(Message, Clone, Copy)]
pub(super) struct Happened(pub(super) Happening);

/// The table has a new position with no move to show for it: a new match, an undo, a leap in a review.
#[derive(Message)]
pub(super) struct Jumped;

/// A run condition: this game is on the table.
pub(super) fn playing(game: Game) -> impl Fn(Query<&Match>) -> bool + Clone {
    move |table| table.iter().any(|table| table.game() == game)
}

/// The phase is read off the match each frame, so it cannot be left behind.
fn follow_phase(
    table: Single<(&Match, Has<Performance>, Has<Show>)>,
    (phase, mut next): (Res<State<Phase>>, ResMut<NextState<Phase>>),
    pace: Res<Pace>,
) {
    let (table, performing, showing) = *table;
    let due = match (table.mode, table.position().turn()) {
        _ if performing || showing => Phase::Animating,
        (Mode::Play, None) => Phase::Over,
        (Mode::Play | Mode::Lesson, Some(seat)) if table.is_human(seat) => Phase::Choosing,
        (Mode::Play, Some(_)) => Phase::Thinking,
        _ => Phase::Waiting,
    };
    if due != *phase.get() {
        next.set(due);
        pace.stir();
    }
}
