//! The game and its command line.

// The game opens no console of its own. Commands print to the one that they were typed in.
#![cfg_attr(all(windows, feature = "window"), windows_subsystem = "windows")]

fn main() -> std::process::ExitCode {
    pips_and_pebbles::run()
}
