//! What a server allows, besides the quotas that its operator can set. docs/players/online.md lists them.

use std::time::Duration;

const DAY: u64 = 24 * 3600;

/// The messages per second that one connection may send. One whose entries are accepted does not count.
pub(crate) const RATE: f64 = 10.0;
pub(crate) const BURST: f64 = 40.0;

pub(crate) const CONNECTIONS: usize = 4096;
pub(crate) const GAMES: usize = 10_000;

/// How long a game is kept while nothing happens in it and nobody has it open, in seconds of the server's running.
pub(crate) const UNFILLED_LIFE: u64 = 7 * DAY;
/// A game in play has this beyond its turn limit. So has a finished one, once each seat has seen it.
pub(crate) const IDLE_LIFE: u64 = 30 * DAY;
pub(crate) const UNSEEN_LIFE: u64 = 365 * DAY;

pub(crate) const BEAT: Duration = Duration::from_secs(15);
/// A connection is closed if it sends nothing for this long, not even a pong, or if a send to it blocks this long.
pub(crate) const SILENCE: Duration = Duration::from_secs(60);
pub(crate) const TIME_TO_GREET: Duration = Duration::from_secs(10);
