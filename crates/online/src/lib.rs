//! Distant play that trusts no server. docs/contributors/protocol.md describes the design.
//!
//! A game is a `Log` of signed entries, which travel through a server or in links. `Session` and `Referee` hold all the
//! logic and use no socket or clock, so tests can run them on a simulated network.

#[macro_use]
extern crate pips_words;

mod address;
mod client;
mod entry;
mod keys;
mod link;
mod log;
mod membership;
mod packed;
pub mod phones;
mod plan;
mod protocol;
#[cfg(not(target_family = "wasm"))]
pub mod server;
mod session;
#[cfg_attr(not(target_family = "wasm"), path = "socket/native.rs")]
#[cfg_attr(target_family = "wasm", path = "socket/web.rs")]
mod socket;
mod state;
#[cfg(test)]
mod tests;
mod version1;
#[cfg(feature = "bench")]
pub mod workloads;

pub use address::Address;
pub use client::{Client, keep, now};
pub use entry::TurnLimit;
pub use keys::Code;
pub use link::Link;
pub use membership::{Decision, Membership, Route};
pub use plan::{Plan, Stop};
pub use protocol::Reaction;
pub use session::{Session, Stage};
