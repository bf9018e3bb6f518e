//! Distant play: the protocol, a player's side of it, and the server. docs/contributors/protocol.md describes them.
//!
//! `Session` and `Referee` hold all the logic and use no socket or clock, so tests can run them on a simulated network.

mod client;
mod dice;
mod keys;
mod link;
mod membership;
mod protocol;
#[cfg(not(target_family = "wasm"))]
pub(crate) mod server;
mod session;
#[cfg_attr(not(target_family = "wasm"), path = "socket/native.rs")]
#[cfg_attr(target_family = "wasm", path = "socket/web.rs")]
mod socket;
mod table;
#[cfg(test)]
mod tests;
#[cfg(feature = "bench")]
pub mod workloads;

pub(crate) use client::Client;
pub(crate) use keys::Code;
pub(crate) use link::{Address, Link};
pub(crate) use membership::Membership;
pub(crate) use protocol::Reaction;
pub(crate) use session::{Session, SessionEvent, Stage};
