//! A job in a browser: in the page's worker or, without one, in slices between frames.

use async_channel::Sender;
use wasm_bindgen::prelude::*;
use web_time::{Duration, Instant};

use super::messages::{Serving, read_report, write_request};
use super::task_requests::TaskRequest;
use super::{Report, reporting};

/// Between frames, half of the time since the last one goes to the work, within these limits.
const LEAST: Duration = Duration::from_millis(6);
const MOST: Duration = Duration::from_millis(25);

// web/errands.js has these.
#[wasm_bindgen(js_namespace = page)]
extern "C" {
    #[wasm_bindgen(js_name = hasWorker)]
    fn has_worker() -> bool;
    #[wasm_bindgen(js_name = sendErrand)]
    fn send_errand(text: &str) -> u32;
    #[wasm_bindgen(js_name = takeReport)]
    fn take_report(number: u32) -> Option<String>;
    #[wasm_bindgen(js_name = dropErrand)]
    fn drop_errand(number: u32);
}

/// Is called once a frame.
pub(super) struct Runner(Box<dyn FnMut() + Send + Sync>);

/// An errand's number, which calls it off when dropped.
struct Sent(u32);

impl Drop for Sent {
    fn drop(&mut self) {
        drop_errand(self.0);
    }
}

impl Runner {
    pub(super) fn send<E: TaskRequest>(request: E, outbox: Sender<Report<E::Answer>>) -> Self {
        let text = write_request(&request).filter(|_| !request.is_trivial() && has_worker());
        let (sent, mut here) = (text.map(|text| Sent(send_errand(&text))), None);
        Self(Box::new(move || match sent.as_ref().filter(|_| has_worker()) {
            Some(Sent(number)) => {
                if let Some(report) = take_report(*number).and_then(|text| read_report::<E>(&text)) {
                    outbox.try_send(report).ok();
                }
            }
            None => here
                .get_or_insert_with(|| Self::start(reporting(request.work(), E::glance, outbox.clone())))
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

/// What web/worker.js holds of an errand.
#[wasm_bindgen]
pub struct Taken(Serving);

#[wasm_bindgen]
impl Taken {
    /// Throws unless the text is an errand.
    #[wasm_bindgen(constructor)]
    pub fn new(text: &str) -> Result<Self, JsError> {
        Serving::new(text).map(Self).ok_or_else(|| JsError::new("this is not an errand"))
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
