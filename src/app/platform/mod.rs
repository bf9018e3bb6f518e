//! The platform layer: the window, the renderer, desktop and browser services, and sleeping while idle.

#[cfg(not(target_family = "wasm"))]
mod desktop;
mod game;
mod graphics;
mod rest;
#[cfg(target_family = "wasm")]
mod web;
mod window;

#[cfg(not(target_family = "wasm"))]
pub(crate) use desktop::take_dropped_files;
#[cfg(not(target_family = "wasm"))]
pub(crate) use game::add_game;
pub(crate) use window::run;
