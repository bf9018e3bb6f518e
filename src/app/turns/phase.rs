//! The turn phase, which is read off the match each frame, so it cannot be left behind.

use super::performance::Performance;
use super::state::{Match, Mode};
use crate::app::base::prelude::*;
use crate::app::shows::Show;

#[derive(SubStates, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[source(Screen = Screen::Table)]
pub(crate) enum Phase {
    /// Nobody is to move: a deal is on view, a review is paused, or the game has only just been laid out.
    #[default]
    Waiting,
    Choosing,
    Thinking,
    Animating,
    Over,
}

pub(super) fn follow_phase(
    table: Single<(&Match, Has<Performance>, Has<Show>)>,
    phase: Res<State<Phase>>,
    mut next: ResMut<NextState<Phase>>,
    clock: Res<Clock>,
) {
    let (table, performing, showing) = *table;
    let due = match (table.mode, table.actor()) {
        _ if performing || showing => Phase::Animating,
        (Mode::Play, None) => Phase::Over,
        (Mode::Play | Mode::Lesson | Mode::Puzzle, Some(seat)) if table.is_human(seat) => Phase::Choosing,
        (Mode::Play | Mode::Puzzle, Some(_)) => Phase::Thinking,
        _ => Phase::Waiting,
    };
    if due != *phase.get() {
        next.set(due);
        clock.keep_awake();
    }
}
