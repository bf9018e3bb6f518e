//! The computer's turn: it searches in a job, pauses so that the player can follow, and then sends its choice.

use super::seats::{Computer, Seated, StopAfter};
use crate::app::base::task_requests::Think;
use crate::app::turns::prelude::*;

/// On a computer's seat during `Phase::Thinking`. Removing it cancels the job, so a move for an old position never arrives.
#[derive(Component)]
pub(super) struct Thinking {
    job: Job<Choice>,
    /// From 0 to 1: how much of the pause before the move has passed.
    waited: f32,
}

pub(super) fn start_thinking(
    mut commands: Commands,
    table: Single<&Match>,
    seats: Query<(Entity, &Seated, &Computer)>,
) {
    let record = table.record();
    for (seat, _, &Computer(strategy)) in seats.iter().filter(|(_, seated, _)| Some(seated.0) == table.actor()) {
        let job = Job::new(Think { position: *record.position(), strategy, rng: record.rng() });
        commands.entity(seat).insert(Thinking { job, waited: 0.0 });
    }
}

pub(super) fn stop_thinking(mut commands: Commands, seats: Query<Entity, With<Thinking>>) {
    for seat in &seats {
        commands.entity(seat).try_remove::<Thinking>();
    }
}

pub(super) fn choose_when_ready(
    mut choices: MessageWriter<Choose>,
    mut thinking: Single<&mut Thinking>,
    table: Single<(&Match, &Kind, Option<&StopAfter>)>,
    clock: Res<Clock>,
) {
    let (table, kind, held) = *table;
    thinking.job.poll(&clock);
    clock.run(&mut thinking.waited, kind.thinking_seconds());
    let is_held = held.is_some_and(|held| held.stops(table.record()));
    let may_move = thinking.waited >= 1.0 && clock.table_delta > 0.0 && !is_held;
    if let Some(&choice) = thinking.job.answer().filter(|_| may_move) {
        choices.write(Choose::Decided(choice));
        clock.keep_awake();
    }
}
