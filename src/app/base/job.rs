//! Runs long work without holding up a frame: in a task on the desktop, a few slices a frame on the web.

use async_channel::Receiver;

use super::clock::Clock;
use crate::ai::Work;

/// Dropping a job stops its work.
pub(crate) struct Job<T> {
    reports: Receiver<(T, bool)>,
    latest: Option<T>,
    done: bool,
    runner: runner::Runner,
}

impl<T: Send + Sync + 'static> Job<T> {
    pub(crate) fn new(work: impl Work<Answer = T>) -> Self {
        Self::watched(work, |_| None)
    }

    /// A job whose answer so far, as `glance` reads it, can be seen while it runs.
    pub(crate) fn watched<W: Work<Answer = T>>(mut work: W, glance: fn(&mut W) -> Option<T>) -> Self {
        let (outbox, reports) = async_channel::unbounded();
        let slice = move || match work.slice() {
            Some(answer) => {
                outbox.try_send((answer, true)).ok();
                false
            }
            None => {
                if let Some(so_far) = outbox.is_empty().then(|| glance(&mut work)).flatten() {
                    outbox.try_send((so_far, false)).ok();
                }
                true
            }
        };
        Self { reports, latest: None, done: false, runner: runner::Runner::start(slice) }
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

#[cfg(not(target_family = "wasm"))]
mod runner {
    use bevy::tasks::{AsyncComputeTaskPool, Task};

    pub(super) struct Runner {
        _cancelled_on_drop: Task<()>,
    }

    impl Runner {
        /// `slice` says whether there is more to do.
        pub(super) fn start(mut slice: impl FnMut() -> bool + Send + Sync + 'static) -> Self {
            let work = async move {
                while slice() {
                    futures_lite::future::yield_now().await;
                }
            };
            Self { _cancelled_on_drop: AsyncComputeTaskPool::get().spawn(work) }
        }

        pub(super) fn give_time(&mut self) {}
    }
}

#[cfg(target_family = "wasm")]
mod runner {
    use web_time::{Duration, Instant};

    /// Half of the time since the last frame goes to the work, within these limits.
    const LEAST: Duration = Duration::from_millis(6);
    const MOST: Duration = Duration::from_millis(25);

    pub(super) struct Runner {
        slice: Box<dyn FnMut() -> bool + Send + Sync>,
        paused_at: Instant,
    }

    impl Runner {
        pub(super) fn start(slice: impl FnMut() -> bool + Send + Sync + 'static) -> Self {
            Self { slice: Box::new(slice), paused_at: Instant::now() }
        }

        pub(super) fn give_time(&mut self) {
            let (allowance, started) = ((self.paused_at.elapsed() / 2).clamp(LEAST, MOST), Instant::now());
            while (self.slice)() && started.elapsed() < allowance {}
            self.paused_at = Instant::now();
        }
    }
}
