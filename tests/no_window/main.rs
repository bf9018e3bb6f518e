//! The rules, the opponents and the command line, through the public interface and the real program.
//!
//! They share one test program because each more would link the game again.

mod backups;
mod bad_input;
mod cases;
mod commands;
mod conformance;
mod distant;
mod documented;
mod game_files;
mod layers;
#[cfg(target_os = "linux")]
mod memory;
mod party;
mod program;
mod puzzles;
mod seeds;
mod server;
mod strategies;
mod uci;
