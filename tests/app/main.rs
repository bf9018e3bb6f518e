//! The real app without a window, played from input messages to the result.
#![cfg(feature = "window")]

mod access;
mod awarchi;
mod dicegame;
mod euclid;
mod monkey;
mod packs;
mod saving;
mod sitting;
mod skunk;
mod soak;
mod tutor;
