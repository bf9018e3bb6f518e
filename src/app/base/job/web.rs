//! A job in a browser: in the page's worker or, without one, in slices between frames.

use async_channel::Sender;
use wasm_bindgen::prelude::*;
use web_time::{Duration, Instant};

use super::messages::{RunningTask, read_report, write_request};
use super::task_requests::TaskRequest;
use super::{Report, reporting};

/// Without a worker, each frame gives the work half of the time since it last ran, within these limits.
const LEAST: Duration = Duration::from_millis(6);
const MOST: Duration = Duration::from_millis(25);

// web/tasks.js defines these.
#[wasm_bindgen(js_namespace = page)]
extern "C" {
    #[wasm_bindgen(js_name = hasWorker)]
    fn has_worker() -> bool;
    #[wasm_bindgen(js_name = sendRequest)]
    fn send_request(text: &str, lane: usize) -> u32;
    /// How many jobs can run side by side.
    #[wasm_bindgen(js_name = mostWorkers)]
    pub(crate) fn job_lanes() -> usize;
    #[wasm_bindgen(js_name = takeReport)]
    fn take_report(number: u32) -> Option<String>;
    #[wasm_bindgen(js_name = cancelRequest)]
    fn cancel_request(number: u32);
}

/// Is called once a frame, to collect the worker's report or to run some slices of the work.
pub(super) struct Runner(Box<dyn FnMut() + Send + Sync>);

/// The number of a task request that was sent to the worker. Dropping it cancels the request.
struct Sent(u32);

impl Drop for Sent {
    fn drop(&mut self) {
        cancel_request(self.0);
    }
}

impl Runner {
    pub(super) fn send<E: TaskRequest>(request: E, outbox: Sender<Report<E::Answer>>) -> Self {
        let text = write_request(&request).filter(|_| !request.is_trivial() && has_worker());
        let (sent, mut here) = (text.map(|text| Sent(send_request(&text, request.lane()))), None);
        Self(Box::new(move || match sent.as_ref().filter(|_| has_worker()) {
            Some(Sent(number)) => {
                if let Some(report) = take_report(*number).and_then(|text| read_report::<E>(&text)) {
                    outbox.try_send(report).ok();
                }
            }
            None => here
                .get_or_insert_with(|| Self::start(reporting(request.work(), E::partial_answer, outbox.clone())))
                .give_time(),
        }))
    }

    /// `slice` says whether there is more to do.
    pub(super) fn start(mut slice: impl FnMut() -> bool + Send + Sync + 'static) -> Self {
        let mut paused_at = Instant::now();
        Self(Box::new(move || {
            let (allowance, started) = ((paused_at.elapsed() / 2).clamp(LEAST, MOST), Instant::now());
            while slice() && started.elapsed() < allowance {}
            paused_at = Instant::now();
        }))
    }

    pub(super) fn give_time(&mut self) {
        self.0();
    }
}

/// A running task request, as web/worker.js sees it.
#[wasm_bindgen]
pub struct WorkerTask(RunningTask);

#[wasm_bindgen]
impl WorkerTask {
    /// Throws unless the text is a task request.
    #[wasm_bindgen(constructor)]
    pub fn new(text: &str) -> Result<Self, JsError> {
        RunningTask::new(text).map(Self).ok_or_else(|| JsError::new("this is not a task request"))
    }

    /// Returns whether there is more to do.
    pub fn slice(&mut self) -> bool {
        (self.0.slice)()
    }

    /// The latest report, if there is a new one.
    pub fn report(&mut self) -> Option<String> {
        (self.0.report)()
    }
}
