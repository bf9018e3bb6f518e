//! Sprites: a frame of a sheet at a place, and its flight to another. Also the cube that a die is drawn as.

mod cube;
mod figure;
mod flight;

pub(crate) use cube::{Cube, FACES, draw_cubes};
pub(crate) use figure::{Figure, Flipped, Preload, plugin};
pub(crate) use flight::Flight;
