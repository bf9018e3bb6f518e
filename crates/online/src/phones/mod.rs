//! Phones as buttons in Party Skunk. docs/contributors/protocol.md describes the messages.
//!
//! The game at the front of the room is the host, and decides everything. A relay only passes messages between it and
//! the phones, and stores nothing.

mod guests;
mod host;
#[cfg(not(target_family = "wasm"))]
mod local;
mod messages;
#[cfg(not(target_family = "wasm"))]
pub(crate) mod relay;
#[cfg(test)]
mod tests;

pub use guests::Guests;
pub use host::Host;
