//! Reviews of the latest games, worked out in the background. Each finished one feeds the plot of progress.

use crate::ai::{Review, Reviewer};
use crate::app::job::Job;
use crate::app::prelude::*;
use crate::app::turns::Match;

const KEPT: usize = 3;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Reviews>().add_systems(Update, poll_reviews.in_set(Beat::Turns));
}

#[derive(Resource, Default)]
pub(in crate::app) struct Reviews(Vec<Entry>);

struct Entry {
    id: u64,
    moves: usize,
    job: Job<Review>,
    owed_to_records: bool,
}

impl Reviews {
    /// Starts the review if it is not yet under way.
    pub(in crate::app) fn of(&mut self, record: &Record) -> &Job<Review> {
        let (id, moves) = (record.id, record.moves().len());
        let index = self.0.iter().position(|entry| (entry.id, entry.moves) == (id, moves)).unwrap_or_else(|| {
            let job = Job::watched(Reviewer::new(record), |reviewer| Some(reviewer.so_far().clone()));
            self.0.truncate(KEPT - 1);
            self.0.insert(0, Entry { id, moves, job, owed_to_records: record.counts && record.is_over() });
            0
        });
        &self.0[index].job
    }
}

/// One sentence on a seat's luck and choices.
pub(in crate::app) fn verdict(table: &Match, review: &Review, seat: Seat) -> String {
    review.verdict(seat, (!table.is_you(seat)).then(|| table.name(seat))) + "."
}

fn poll_reviews(mut reviews: ResMut<Reviews>, mut storage: ResMut<Storage>, pace: Res<Pace>) {
    for entry in &mut reviews.0 {
        entry.job.poll(&pace);
        if let Some(review) = entry.job.answer().filter(|_| entry.owed_to_records) {
            storage.note_errors(
                entry.id,
                Seat::all(review.opening.len()).map(|seat| review.account(seat).errors).collect(),
            );
            entry.owed_to_records = false;
        }
    }
}
