//! Pips & Pebbles: the game's window and its command line. The crates in `crates/` hold everything that needs neither.

#[macro_use]
extern crate pips_words;

#[cfg(feature = "window")]
mod app;
#[cfg(not(target_family = "wasm"))]
mod cli;
mod large_endgame;
mod launch;

/// Runs the program: the command on its command line or, with none and on the web, the launcher.
pub fn run() -> std::process::ExitCode {
    #[cfg(not(target_family = "wasm"))]
    return cli::run(open_window);
    #[cfg(target_family = "wasm")]
    open_window(Default::default()).map_or(std::process::ExitCode::FAILURE, |()| std::process::ExitCode::SUCCESS)
}

#[cfg(feature = "window")]
use app::run as open_window;

#[cfg(not(feature = "window"))]
fn open_window(_: launch::Launch) -> Result<(), String> {
    Err("this build has no window: rebuild with the default features to play, or see --help".into())
}

/// Drives the game without a window, for the tests. Not a stable interface.
#[cfg(all(feature = "window", not(target_family = "wasm")))]
#[doc(hidden)]
pub mod testing {
    pub use crate::app::driver::{Driver, Widget};
}
