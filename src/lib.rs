//! Small games from the home-computer years: Skunk, Euclid, Dicegame and Awarchi, with its parent Oware.
//!
//! ```
//! use pips_and_pebbles::rules::{Euclid, Move, Rules, Seat};
//!
//! let mut game = Euclid::new([12, 4], Seat::FIRST)?;
//! game.play(Move::Take(3), |_| {})?;
//! assert_eq!(game.winners(), Some(vec![Seat::FIRST]));
//! # Ok::<(), pips_and_pebbles::rules::RuleError>(())
//! ```

// Saving and packs are mostly the window's business, but the command line shares their code.
#![cfg_attr(not(feature = "window"), allow(dead_code, unused_imports))]
// The web build has no command line, whose code is mixed in likewise.
#![cfg_attr(all(feature = "window", target_family = "wasm"), allow(dead_code, unused_imports))]

// First, so that every other module has `say!`.
#[macro_use]
mod words;

pub mod ai;
#[cfg(feature = "window")]
mod app;
#[cfg(feature = "packs")]
mod backup;
#[cfg(not(target_family = "wasm"))]
mod cli;
mod launch;
mod online;
#[cfg(feature = "packs")]
mod packs;
pub mod rules;
mod store;
mod text;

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

/// Workloads for the benchmarks. Not a stable interface.
#[cfg(feature = "bench")]
#[doc(hidden)]
pub mod workloads {
    pub use crate::ai::awarchi::workloads as engine;
    pub use crate::ai::oware::master_within;
    pub use crate::ai::workloads as tutor;
    pub use crate::online::workloads as online;
    pub use crate::store::workloads as store;
}
