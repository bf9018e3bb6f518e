//! The cycle of a turn: its phases, the systems that run in each, and what leads from one to the next.
//!
//! ```text
//! Choosing (a person)   ─┐
//! Thinking (a computer) ─┼─ commit ─> Animating ─ finish_animating ─> Choosing, Thinking, Waiting or Over
//! Waiting  (a script)   ─┘
//! ```
//!
//! A new match, an undo and a resignation go straight to the phase that is due. A show that begins between moves
//! leads to `Animating` too.

use super::performance::{self};
use super::{commit, computer, seats, undo};
use crate::app::turns::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.add_sub_state::<Phase>().add_observer(animate_show);
    app.add_systems(OnEnter(Phase::Choosing), performance::repeat_early_choice);
    app.add_systems(OnEnter(Phase::Thinking), computer::start_thinking);
    app.add_systems(OnExit(Phase::Thinking), computer::stop_thinking);
    let turn = (
        undo::rewind,
        seats::free_devices.run_if(in_state(Menu::Pause)),
        computer::choose_when_ready.run_if(in_state(Phase::Thinking)),
        // These two read their messages in every phase, so that none is left over for a later one.
        commit::check_presses,
        commit::commit,
        (performance::hurry, performance::perform, finish_animating).chain().run_if(in_state(Phase::Animating)),
    );
    app.add_systems(Update, turn.chain().in_set(AppSystems::Turns).run_if(in_state(Screen::Table)));
}

#[derive(SubStates, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[source(Screen = Screen::Table)]
pub(crate) enum Phase {
    /// No player is asked to move: a deal is on view, or a review or a lesson makes the next move.
    #[default]
    Waiting,
    /// A person is to move.
    Choosing,
    /// A computer or a distant friend is to move.
    Thinking,
    /// A move or a show is being played on the table.
    Animating,
    /// The game has ended, and its result is on screen.
    Over,
}

impl Phase {
    /// The phase of a match that has nothing left to animate.
    pub(crate) fn due(table: &Match) -> Self {
        match (table.mode, table.actor()) {
            (Mode::Play, None) => Self::Over,
            // Where all choose at once, the person at the screen says when the dice roll.
            (Mode::Play, Some(_)) if !table.game().is_in_turns() => Self::Choosing,
            (Mode::Play | Mode::Lesson | Mode::Puzzle | Mode::Study, Some(seat)) if table.is_human(seat) => {
                Self::Choosing
            }
            (Mode::Play | Mode::Puzzle, Some(_)) => Self::Thinking,
            _ => Self::Waiting,
        }
    }
}

fn animate_show(_: On<Add, Show>, _table: Single<&Match>, mut phase: ResMut<NextState<Phase>>) {
    phase.set(Phase::Animating);
}

fn finish_animating(
    table: Single<&Match, (Without<Performance>, Without<Show>)>,
    mut phase: ResMut<NextState<Phase>>,
    clock: Res<Clock>,
) {
    phase.set(Phase::due(&table));
    clock.keep_awake();
}
