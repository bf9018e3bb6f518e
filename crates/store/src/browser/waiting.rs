//! Waits, with timeouts, for the browser's promises and for the lock that the game's tabs share.

use js_sys::{Function, Promise};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;

const TICK_MILLISECONDS: u32 = 100;
/// A tab that is frozen while it holds the lock must not hang this one.
const LOCK_PATIENCE_MILLISECONDS: u32 = 1000;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_name = setTimeout)]
    fn set_timeout(then: &Function, milliseconds: u32);

    /// Throws on a page served without HTTPS, which has no Web Locks.
    #[wasm_bindgen(catch, js_namespace = ["navigator", "locks"], js_name = request)]
    fn request_lock(name: &str, holder: &JsValue) -> Result<Promise, JsValue>;
}

/// A promise, and the function that fulfils it.
pub(super) fn signal() -> (Promise, Function) {
    let mut fulfil = JsValue::UNDEFINED.unchecked_into();
    (Promise::new(&mut |resolve, _| fulfil = resolve), fulfil)
}

/// Whether the promise was fulfilled in time. The time is counted in ticks, so that one long frame,
/// such as the first, uses up only one.
pub(super) async fn within(milliseconds: u32, promise: Promise) -> bool {
    let give_up = async {
        for _ in 0..milliseconds / TICK_MILLISECONDS {
            JsFuture::from(Promise::new(&mut |resolve, _| set_timeout(&resolve, TICK_MILLISECONDS))).await.ok();
        }
        false
    };
    futures_lite::future::or(async { JsFuture::from(promise).await.is_ok() }, give_up).await
}

/// A Web Lock, which keeps the other tabs waiting until it is dropped.
pub(super) struct TabLock {
    release: Function,
}

impl TabLock {
    pub(super) async fn take(name: &str) -> Self {
        let ((granted, grant), (released, release)) = (signal(), signal());
        let holder = Closure::once_into_js(move || {
            grant.call0(&JsValue::UNDEFINED).ok();
            released
        });
        if let Ok(request) = request_lock(name, &holder) {
            // The request's own promise settles before the lock is granted only if the browser refuses it.
            within(LOCK_PATIENCE_MILLISECONDS, Promise::race(&js_sys::Array::of2(&granted, &request))).await;
        }
        Self { release }
    }
}

impl Drop for TabLock {
    fn drop(&mut self) {
        self.release.call0(&JsValue::UNDEFINED).ok();
    }
}
