//! Reviews of the latest games, worked out in the background. Each finished one feeds the plot of progress.

use crate::ai::{Review, Reviewer};
use crate::app::base::Job;
use crate::app::base::prelude::*;
use crate::app::turns::Names;

const KEPT: usize = 3;

#[derive(Resource, Default)]
pub(crate) struct Reviews(Vec<Entry>);

struct Entry {
    id: u64,
    moves: usize,
    job: Job<Review>,
    owed_to_records: bool,
}

impl Reviews {
    /// Starts the review if it is not yet under way.
    pub(crate) fn of(&mut self, record: &Record) -> &Job<Review> {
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
pub(crate) fn verdict(names: &Names, review: &Review, seat: Seat) -> String {
    say!("review-verdict", verdict = review.verdict(seat, (!names.is_you(seat)).then(|| names.of(seat))))
}

pub(super) fn poll(mut reviews: ResMut<Reviews>, mut storage: ResMut<Storage>, clock: Res<Clock>) {
    for entry in &mut reviews.0 {
        entry.job.poll(&clock);
        if let Some(review) = entry.job.answer().filter(|_| entry.owed_to_records) {
            storage.note_errors(
                entry.id,
                Seat::all(review.opening.len()).map(|seat| review.account(seat).errors).collect(),
            );
            entry.owed_to_records = false;
        }
    }
}
