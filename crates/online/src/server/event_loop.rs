//! The referee's event loop. It handles all queued events as a batch, so that they share one write to the disk.

use std::collections::HashMap;
use std::time::{Duration, Instant};

use tokio::sync::mpsc::{Receiver, Sender};

use super::quotas::Visitor;
use super::referee::{ConnectionId, Referee};
use crate::protocol::{Refusal, ToPlayer, to_text};

pub(super) const MOST_WAITING: usize = 1024;
const SWEEP: Duration = Duration::from_secs(600);

pub(super) enum Event {
    /// A new connection, with the sender for its outgoing messages. Dropping the sender closes the connection.
    Arrived(ConnectionId, Visitor, Sender<String>),
    Said(ConnectionId, Result<String, Refusal>),
    Left(ConnectionId),
    Beat,
}

pub(super) fn run(mut referee: Referee, mut events: Receiver<Event>) {
    let (mut lines, mut batch) = (HashMap::new(), Vec::new());
    // Games age only while a server runs, whatever the calendar says.
    let (started, earlier) = (Instant::now(), referee.uptime());
    let mut swept = earlier;
    while events.blocking_recv_many(&mut batch, MOST_WAITING) > 0 {
        let now = earlier + started.elapsed();
        if now > swept + SWEEP {
            referee.remove_idle_games(now);
            swept = now;
        }
        for event in batch.drain(..) {
            match event {
                Event::Arrived(id, visitor, line) => {
                    lines.insert(id, line);
                    referee.arrive(id, visitor, now);
                }
                Event::Said(id, Ok(text)) => referee.hear(id, &text, now),
                Event::Said(id, Err(refusal)) => referee.refuse(id, refusal),
                Event::Left(id) => {
                    lines.remove(&id);
                    referee.leave(id);
                }
                Event::Beat => referee.beat(),
            }
        }
        for (id, answer) in referee.settle(now) {
            // A client whose queue is full is disconnected, and catches up when it reconnects.
            let is_sent = lines.get(&id).is_some_and(|line| line.try_send(to_text(&answer)).is_ok());
            if !is_sent || matches!(answer, ToPlayer::Refused { .. }) {
                lines.remove(&id);
            }
        }
    }
}
