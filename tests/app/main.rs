//! The real app without a window, played from input messages to the result.
#![cfg(feature = "window")]

mod access;
mod awarchi;
mod dicegame;
mod double_taps;
mod edges;
mod euclid;
mod monkey;
mod oware;
mod packs;
mod pastimes;
mod review;
mod rivals;
mod saving;
mod scenes;
mod shows;
mod sitting;
mod skunk;
mod soak;
mod tutor;
