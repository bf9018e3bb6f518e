//! The real app without a window, played from input messages to the result.
#![cfg(feature = "window")]

mod access;
mod app;
mod awarchi;
mod coach;
mod cup_and_puzzles;
mod dicegame;
mod distant;
mod double_taps;
mod edges;
mod euclid;
mod hands;
mod languages;
mod launcher;
mod monkey;
mod oware;
mod packs;
mod party;
mod review;
mod rivals;
mod saving;
mod scenes;
#[path = "../no_window/server.rs"]
#[expect(dead_code, reason = "the command line's tests use the rest")]
mod server;
mod shows;
mod skunk;
mod soak;
mod study;
mod tutor;
mod walk;
mod workshop;
