//! What a server allows. docs/players/online.md gives the reasons.

use std::time::Duration;

/// The messages per second that one connection may send. Accepted moves do not count.
pub(crate) const RATE: f64 = 10.0;
pub(crate) const BURST: f64 = 40.0;
pub(super) const CONNECTIONS: usize = 4096;
/// Loopback addresses are exempt, so that a reverse proxy on the same machine is not limited.
pub(super) const CONNECTIONS_AN_ADDRESS: usize = 64;
/// The connections allowed for each seat.
/// A game's watchers share a separate quota of this size, so they cannot lock a player out.
pub(crate) const CONNECTIONS_A_SEAT: usize = 32;
pub(crate) const GAMES: usize = 10_000;
pub(crate) const MOVES: usize = 10_000;
pub(crate) const IDLE: Duration = Duration::from_secs(30 * 24 * 3600);
pub(crate) const BEAT: Duration = Duration::from_secs(15);
/// A connection is closed if it sends nothing for this long, not even a pong, or if a send to it blocks this long.
pub(super) const SILENCE: Duration = Duration::from_secs(60);
pub(super) const TIME_TO_GREET: Duration = Duration::from_secs(10);
