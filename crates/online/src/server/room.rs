//! A game that somebody is connected to, with those connections.

use std::collections::BTreeMap;
use std::time::Duration;

use super::limits;
use super::referee::ConnectionId;
use crate::entry::{Entry, Statement};
use crate::keys::{Hash, PublicKey};
use crate::log::Log;
use crate::packed::Packed;
use crate::protocol::{Status, ToPlayer, batch};
use pips_core::rules::Seat;

#[derive(Default)]
pub(super) struct Room {
    /// `None` until somebody gives the server this game.
    pub(super) game: Option<Game>,
    pub(super) guests: BTreeMap<ConnectionId, Identity>,
}

#[derive(Clone, Copy)]
pub(super) enum Identity {
    Challenged(Hash),
    Proven(PublicKey),
}

pub(super) struct Game {
    pub(super) log: Log,
    pub(super) creator: String,
    pub(super) seen: Vec<Seat>,
    /// How many entries the database has.
    pub(super) written: usize,
    pub(super) written_summary: Option<Summary>,
}

/// What a game's own row says.
#[derive(PartialEq)]
pub(super) struct Summary {
    pub(super) stage: &'static str,
    pub(super) hour: u64,
    pub(super) life: u64,
    pub(super) statements: Vec<Statement>,
    pub(super) seen: Vec<Seat>,
}

impl Game {
    pub(super) fn new(log: Log, creator: String) -> Self {
        Self { log, creator, seen: Vec::new(), written: 0, written_summary: None }
    }

    pub(super) fn summary(&self, now: Duration) -> Summary {
        let state = self.log.state();
        let (stage, life) = match (state.has_begun(), self.log.is_over()) {
            _ if state.is_called_off => ("over", limits::UNFILLED_LIFE),
            (false, _) => ("unfilled", limits::UNFILLED_LIFE),
            (true, false) => {
                ("playing", limits::IDLE_LIFE + state.opening.turn_limit.map_or(0, |limit| limit.seconds()))
            }
            (true, true) if self.seen.len() < state.seats.len() => ("over", limits::UNSEEN_LIFE),
            (true, true) => ("over", limits::IDLE_LIFE),
        };
        Summary {
            stage,
            hour: now.as_secs() / 3600,
            life,
            statements: self.log.statements().into(),
            seen: self.seen.clone(),
        }
    }
}

impl Room {
    pub(super) fn entries(&self) -> &[Entry] {
        self.game.as_ref().map_or(&[], |game| game.log.entries())
    }

    pub(super) fn seat_of(&self, id: ConnectionId) -> Option<Seat> {
        let Identity::Proven(key) = self.guests.get(&id)? else { return None };
        self.game.as_ref()?.log.state().seat_of(*key)
    }

    /// As many entries as fit one message. It begins no later than the last, whose signature shows the whole history.
    pub(super) fn entries_from(&self, from: usize) -> Option<ToPlayer> {
        let from = from.min(self.entries().len().checked_sub(1)?);
        Some(ToPlayer::Entries { from, entries: batch(&self.entries()[from..]) })
    }

    fn present(&self) -> Vec<Seat> {
        let seats = std::collections::BTreeSet::from_iter(self.guests.keys().filter_map(|&id| self.seat_of(id)));
        seats.into_iter().collect()
    }

    pub(super) fn statuses(&self, to: impl Iterator<Item = ConnectionId>) -> Vec<(ConnectionId, ToPlayer)> {
        let (statements, seen) =
            self.game.as_ref().map(|game| (game.log.statements().into(), game.seen.clone())).unwrap_or_default();
        let (total, present) = (self.entries().len(), self.present());
        let status = Status { total, statements: Packed(statements), present, seen, challenge: None };
        let challenge =
            |id| if let Some(&Identity::Challenged(hash)) = self.guests.get(&id) { Some(Packed(hash)) } else { None };
        to.map(|id| (id, ToPlayer::Status(Status { challenge: challenge(id), ..status.clone() }))).collect()
    }

    pub(super) fn statuses_for_all(&self) -> Vec<(ConnectionId, ToPlayer)> {
        self.statuses(self.guests.keys().copied())
    }
}
