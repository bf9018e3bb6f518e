//! Sprites: a frame of a sheet at a place, and its flight to another.

mod figure;
mod flight;

pub(crate) use figure::{Figure, Preload, plugin};
pub(crate) use flight::Flight;
