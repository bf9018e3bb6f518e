//! Distant play: the protocol, a player's side of it, and the server. docs/contributors/protocol.md describes them.
//!
//! `Session` and `Referee` hold all the logic and use no socket or clock, so tests can run them on a simulated network.

#[macro_use]
extern crate pips_words;

mod client;
mod dice;
mod keys;
mod link;
mod membership;
mod protocol;
#[cfg(not(target_family = "wasm"))]
pub mod server;
mod session;
#[cfg_attr(not(target_family = "wasm"), path = "socket/native.rs")]
#[cfg_attr(target_family = "wasm", path = "socket/web.rs")]
mod socket;
mod table;
#[cfg(test)]
mod tests;
#[cfg(feature = "bench")]
pub mod workloads;

pub use client::Client;
pub use keys::Code;
pub use link::{Address, Link};
pub use membership::Membership;
pub use protocol::Reaction;
pub use session::{Session, SessionEvent, Stage};
