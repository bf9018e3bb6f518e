//! Reviews of the latest games, computed in the background. Their results update the records and the list of mistakes.

use super::review_job::ReviewJob;
use crate::app::turns::prelude::*;
use pips_core::ai::Review;

const KEPT: usize = 3;
/// How many of the most recent games are checked for an unfinished review.
const CATCH_UP_GAMES: usize = 30;

#[derive(Resource, Default)]
pub(crate) struct Reviews(Vec<Entry>);

struct Entry {
    job: ReviewJob,
    pending_save: PendingSave,
}

enum PendingSave {
    /// The estimated errors are to be saved first, in case the player leaves before the exact values are ready.
    Estimate,
    FinalErrors,
    Nothing,
}

impl Reviews {
    /// Returns the job that reviews this game, and starts it if there is none yet.
    pub(crate) fn of(&mut self, record: &Record) -> &ReviewJob {
        let is_its = |entry: &Entry| {
            entry.job.record().id == record.id && entry.job.record().moves().len() == record.moves().len()
        };
        let index = self.0.iter().position(is_its).unwrap_or_else(|| {
            // Proving a review's grades takes a lot of memory, so cancel any older review that is at that stage.
            self.0.retain(|entry| entry.job.is_done() || entry.job.complete().is_none());
            self.0.truncate(KEPT - 1);
            let job = ReviewJob::new(record);
            let pending_save =
                if record.counts && record.is_over() { PendingSave::Estimate } else { PendingSave::Nothing };
            self.0.insert(0, Entry { job, pending_save });
            0
        });
        &self.0[index].job
    }
}

/// One sentence on a seat's luck and choices.
pub(crate) fn verdict(names: &Names, review: &Review, seat: Seat) -> Message {
    say!("review-verdict", verdict = review.verdict(seat, (!names.is_you(seat)).then(|| names.of(seat))))
}

pub(super) fn poll(mut reviews: ResMut<Reviews>, mut storage: ResMut<Storage>, clock: Res<Clock>) {
    for entry in &mut reviews.0 {
        entry.job.poll(&clock);
        let Some(review) = entry.job.complete() else { continue };
        let is_final = entry.job.is_done();
        entry.pending_save = match entry.pending_save {
            PendingSave::Estimate if !is_final => PendingSave::FinalErrors,
            PendingSave::Estimate | PendingSave::FinalErrors if is_final => PendingSave::Nothing,
            _ => continue,
        };
        let errors = Seat::all(review.opening.len()).map(|seat| review.account(seat).errors);
        storage.note_errors(entry.job.record().id, errors.collect(), is_final);
        storage.update_progress(|progress| progress.note_review(entry.job.record(), review));
    }
}

/// Reviews, one at a time, the recent games that need a review to decide a medal. `asked` holds the ids already tried.
pub(super) fn catch_up(
    mut reviews: ResMut<Reviews>,
    mut storage: ResMut<Storage>,
    records: Res<FinishedGames>,
    (mut asked, mut fetching): (Local<Vec<u64>>, Local<Option<u64>>),
) {
    if let Some(id) = *fetching {
        let Some(fetched) = storage.fetched(id) else { return };
        fetched.iter().for_each(|record| _ = reviews.of(record));
    }
    let is_free = reviews.0.iter().all(|entry| entry.job.is_done());
    let mut latest = records.games().iter().rev().take(CATCH_UP_GAMES).filter(|_| is_free);
    *fetching = latest.find(|played| played.awaits_review() && !asked.contains(&played.id)).map(|played| played.id);
    if let Some(id) = *fetching {
        asked.push(id);
        storage.fetch(id);
    }
}
