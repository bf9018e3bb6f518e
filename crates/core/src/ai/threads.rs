//! One job on several threads, however many of them the system allows.

use std::thread;

/// Runs `job` on this thread, and on others up to `threads` in all.
///
/// Any one thread must be able to do the whole job, so that a thread that cannot start only costs time.
pub(super) fn on_threads(threads: usize, job: impl Fn() + Sync) {
    thread::scope(|scope| {
        let spawn = |_| thread::Builder::new().spawn_scoped(scope, &job).ok();
        let others: Vec<_> = (1..threads).map_while(spawn).collect();
        job();
        // Join explicitly: the scope alone can return before the threads have exited and freed their stacks and heaps,
        // which the next job's threads need.
        for other in others {
            other.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic));
        }
    });
}
