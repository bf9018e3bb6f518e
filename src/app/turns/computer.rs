//! The computer's turn: it thinks in a job, waits long enough to be followed, then chooses as a person would.

use super::{Choose, Computer, Match, Performance, Seated, Show};
use crate::ai::Thinker;
use crate::app::games;
use crate::app::job::Job;
use crate::app::prelude::*;

/// Lives on the seat, and goes with it or at an undo, so a stale move cannot land.
#[derive(Component)]
pub(super) struct Thinking {
    job: Job<Choice>,
    waited: f32,
}

pub(super) fn think(
    mut commands: Commands,
    mut choices: MessageWriter<Choose>,
    table: Single<&Match, (Without<Performance>, Without<Show>)>,
    mut seats: Query<(Entity, &Seated, &Computer, Option<&mut Thinking>)>,
    pace: Res<Pace>,
) {
    let record = table.record();
    let mover = seats.iter_mut().find(|(_, seated, ..)| Some(seated.0) == record.position().turn());
    let Some((seat, _, &Computer(strategy), thinking)) = mover else { return };
    let Some(mut thinking) = thinking else {
        let job = Job::new(Thinker::new(*record.position(), strategy, record.whim()));
        commands.entity(seat).insert(Thinking { job, waited: 0.0 });
        return pace.stir();
    };
    thinking.job.poll(&pace);
    pace.run(&mut thinking.waited, games::about(table.game()).pondering);
    if let Some(&choice) =
        thinking.job.answer().filter(|_| thinking.waited >= 1.0 && pace.game > 0.0 && !table.is_held())
    {
        choices.write(Choose::Decided(choice));
        commands.entity(seat).remove::<Thinking>();
    }
}
