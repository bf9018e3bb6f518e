//! A job on the desktop: a task on another thread.

use async_channel::Sender;
use bevy::tasks::{AsyncComputeTaskPool, Task};

use super::task_requests::TaskRequest;
use super::{Report, reporting};

pub(super) struct Runner {
    _cancelled_on_drop: Task<()>,
}

impl Runner {
    pub(super) fn send<E: TaskRequest>(request: E, outbox: Sender<Report<E::Answer>>) -> Self {
        Self::start(reporting(request.work(), E::partial_answer, outbox))
    }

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

/// How many jobs can run side by side.
pub(crate) fn job_lanes() -> usize {
    AsyncComputeTaskPool::get().thread_num().max(1)
}
