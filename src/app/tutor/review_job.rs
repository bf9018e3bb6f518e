//! A review in the background. Its positions are estimated on every core, and one job then proves what it can.

use crate::app::base::job_lanes;
use crate::app::base::prelude::*;
use crate::app::base::task_requests::{Estimate, ReviewGame};
use pips_core::ai::{Effort, Evaluation, Review, Reviewer};

pub(crate) struct ReviewJob {
    record: Record,
    /// Grades the moves as their estimates arrive.
    grader: Reviewer,
    /// Of *n* jobs, each estimates every *n*th position, so that the first moves are ready first.
    estimating: Vec<Job<Vec<Evaluation>>>,
    estimates: Vec<Evaluation>,
    finishing: Option<Job<Review>>,
}

impl ReviewJob {
    pub(super) fn new(record: &Record) -> Self {
        let grader = Reviewer::new(record, Effort::Patient);
        let positions = if record.game().traits().is_searched { grader.unestimated() } else { Vec::new() };
        let lanes = job_lanes().min(positions.len());
        let share = |lane| Estimate { lane, positions: positions.iter().copied().skip(lane).step_by(lanes).collect() };
        let estimating = (0..lanes).map(share).map(Job::new).collect();
        Self { record: record.clone(), grader, estimating, estimates: Vec::new(), finishing: None }
    }

    pub(super) fn record(&self) -> &Record {
        &self.record
    }

    pub(super) fn poll(&mut self, clock: &Clock) {
        self.estimating.iter_mut().for_each(|job| job.poll(clock));
        while let Some(next) = self.next_estimate() {
            self.grader.add_estimate(next.clone());
            self.estimates.push(next);
        }
        if self.estimating.iter().all(|job| job.answer().is_some()) {
            self.estimating.clear();
            let estimates = std::mem::take(&mut self.estimates);
            self.finishing
                .get_or_insert_with(|| Job::new(ReviewGame { record: self.record.clone(), estimates }))
                .poll(clock);
        }
    }

    fn next_estimate(&self) -> Option<Evaluation> {
        let (index, lanes) = (self.estimates.len(), self.estimating.len());
        self.estimating.get(index.checked_rem(lanes)?)?.so_far()?.get(index / lanes).cloned()
    }

    pub(crate) fn so_far(&self) -> &Review {
        self.finishing.as_ref().and_then(Job::so_far).unwrap_or(self.grader.so_far())
    }

    /// The review once it has graded every move, even if the grades are still being proven.
    pub(crate) fn complete(&self) -> Option<&Review> {
        Some(self.so_far()).filter(|review| review.is_whole)
    }

    pub(super) fn is_done(&self) -> bool {
        self.finishing.as_ref().is_some_and(|job| job.answer().is_some())
    }
}
