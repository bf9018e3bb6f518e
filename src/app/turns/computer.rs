//! The computer's turn: it thinks in a job, waits long enough to be followed, then chooses as a person would.

use super::messages::Choose;
use super::performance::Performance;
use super::register::Kind;
use super::seats::{Computer, Held, Seated};
use super::state::Match;
use crate::app::base::Job;
use crate::app::base::errands::Think;
use crate::app::base::prelude::*;
use crate::app::shows::Show;

/// Lives on the seat, and goes with it or at an undo, so a stale move cannot land.
#[derive(Component)]
pub(super) struct Thinking {
    job: Job<Choice>,
    waited: f32,
}

pub(super) fn think(
    mut commands: Commands,
    mut choices: MessageWriter<Choose>,
    table: Single<(&Match, &Kind, Option<&Held>), (Without<Performance>, Without<Show>)>,
    mut seats: Query<(Entity, &Seated, &Computer, Option<&mut Thinking>)>,
    clock: Res<Clock>,
) {
    let (table, kind, held) = *table;
    let record = table.record();
    let mover = seats.iter_mut().find(|(_, seated, ..)| Some(seated.0) == record.position().turn());
    let Some((seat, _, &Computer(strategy), thinking)) = mover else { return };
    let Some(mut thinking) = thinking else {
        let job = Job::new(Think { position: *record.position(), strategy, whim: record.whim() });
        commands.entity(seat).insert(Thinking { job, waited: 0.0 });
        return clock.keep_awake();
    };
    thinking.job.poll(&clock);
    clock.run(&mut thinking.waited, kind.thinking_seconds());
    let may_move = thinking.waited >= 1.0 && clock.table_delta > 0.0 && !held.is_some_and(|held| held.stops(record));
    if let Some(&choice) = thinking.job.answer().filter(|_| may_move) {
        choices.write(Choose::Decided(choice));
        commands.entity(seat).remove::<Thinking>();
    }
}
