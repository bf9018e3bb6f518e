//! Runs long work without holding up a frame: in a task on the desktop, and in a worker on the web.

#[cfg(any(target_family = "wasm", test))]
mod messages;
#[cfg(not(target_family = "wasm"))]
mod task;
pub(crate) mod task_requests;
#[cfg(target_family = "wasm")]
mod web;

use async_channel::{Receiver, Sender};

#[cfg(not(target_family = "wasm"))]
use self::task::Runner;
#[cfg(not(target_family = "wasm"))]
pub(crate) use self::task::job_lanes;
use self::task_requests::TaskRequest;
#[cfg(target_family = "wasm")]
use self::web::Runner;
#[cfg(target_family = "wasm")]
pub(crate) use self::web::job_lanes;
use super::clock::Clock;
use pips_core::ai::Work;

/// An answer, and whether it is the last.
type Report<T> = (T, bool);

/// Dropping a job stops its work.
pub(crate) struct Job<T> {
    reports: Receiver<Report<T>>,
    latest: Option<T>,
    done: bool,
    runner: Runner,
}

impl<T: Send + Sync + 'static> Job<T> {
    pub(crate) fn new<E: TaskRequest<Answer = T>>(request: E) -> Self {
        Self::with(|outbox| Runner::send(request, outbox))
    }

    /// For work that is cheap enough to run between frames in a browser. `partial_answer` reads its partial answer.
    pub(crate) fn light<W: Work<Answer = T>>(work: W, partial_answer: fn(&mut W) -> Option<T>) -> Self {
        Self::with(|outbox| Runner::start(reporting(work, partial_answer, outbox)))
    }

    fn with(start: impl FnOnce(Sender<Report<T>>) -> Runner) -> Self {
        let (outbox, reports) = async_channel::unbounded();
        Self { reports, latest: None, done: false, runner: start(outbox) }
    }

    /// Call it once a frame.
    pub(crate) fn poll(&mut self, clock: &Clock) {
        if !self.done {
            self.runner.give_time();
            while let Ok((report, done)) = self.reports.try_recv() {
                (self.latest, self.done) = (Some(report), done);
            }
            clock.keep_awake();
        }
    }

    pub(crate) fn so_far(&self) -> Option<&T> {
        self.latest.as_ref()
    }

    pub(crate) fn answer(&self) -> Option<&T> {
        self.so_far().filter(|_| self.done)
    }
}

/// Returns a closure that does one slice per call, and says whether there is more to do. It sends a partial answer only
/// if the previous report has been received, so reports do not pile up.
fn reporting<W: Work>(
    mut work: W,
    partial_answer: fn(&mut W) -> Option<W::Answer>,
    outbox: Sender<Report<W::Answer>>,
) -> impl FnMut() -> bool + Send + Sync + 'static {
    move || {
        let answer = work.slice();
        let is_done = answer.is_some();
        if let Some(report) = answer.or_else(|| outbox.is_empty().then(|| partial_answer(&mut work))?) {
            outbox.try_send((report, is_done)).ok();
        }
        !is_done
    }
}
