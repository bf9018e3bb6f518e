//! The game as a Bevy app. docs/contributors/architecture.md has its layers, and follows a move through them.

mod animation;
mod audio;
mod base;
mod distant;
#[cfg(not(target_family = "wasm"))]
pub(crate) mod driver;
mod games;
mod input;
mod pack;
mod platform;
mod scene;
mod screens;
mod shows;
mod table;
mod turns;
mod tutor;
mod ui;

pub(crate) use platform::run;
