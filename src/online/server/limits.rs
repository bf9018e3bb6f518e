//! What a server allows. docs/players/online.md gives the reasons.

use std::time::Duration;

/// Messages a second on one connection, besides the moves that are played.
pub(in crate::online) const RATE: f64 = 10.0;
pub(in crate::online) const BURST: f64 = 40.0;
pub(super) const CONNECTIONS: usize = 4096;
/// A proxy on the same machine is not held to it.
pub(super) const CONNECTIONS_AN_ADDRESS: usize = 64;
/// And as many for a game's watchers, who so cannot keep a player out.
pub(in crate::online) const CONNECTIONS_A_SEAT: usize = 32;
pub(in crate::online) const GAMES: usize = 10_000;
pub(in crate::online) const MOVES: usize = 10_000;
pub(in crate::online) const IDLE: Duration = Duration::from_secs(30 * 24 * 3600);
pub(in crate::online) const BEAT: Duration = Duration::from_secs(15);
/// For a connection that answers no ping, or takes no message.
pub(super) const SILENCE: Duration = Duration::from_secs(60);
pub(super) const TIME_TO_GREET: Duration = Duration::from_secs(10);
