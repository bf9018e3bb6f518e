//! Catches a panic in a decoder. An untrusted file may trigger a decoder's bug, and then only that file should fail.

/// `None` if `work` panics.
#[cfg(not(target_family = "wasm"))]
pub(super) fn unless_it_panics<T>(work: impl FnOnce() -> T) -> Option<T> {
    std::panic::catch_unwind(std::panic::AssertUnwindSafe(work)).ok()
}

/// WebAssembly cannot unwind: a panic is a trap, which only JavaScript can catch. So `work` is called through
/// web/guard.js. After a trap nothing that `work` held is dropped, which is harmless while it holds only memory.
#[cfg(target_family = "wasm")]
pub(super) fn unless_it_panics<T>(work: impl FnOnce() -> T) -> Option<T> {
    use wasm_bindgen::prelude::wasm_bindgen;

    #[wasm_bindgen(js_namespace = page)]
    extern "C" {
        #[wasm_bindgen(js_name = survivePanic)]
        fn survive_panic(work: &mut dyn FnMut());
    }

    let (mut work, mut outcome) = (Some(work), None);
    survive_panic(&mut || outcome = work.take().map(|work| work()));
    outcome
}
