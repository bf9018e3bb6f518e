//! The messages that a session exchanges with a server. It has one request outstanding at a time, and resends that until
//! the server shows its effect.

use std::time::Duration;

use super::{MOST_REACTIONS, Session, Stage};
use crate::entry::{Entry, Fault, Says};
use crate::packed::Packed;
use crate::protocol::{Status, ToPlayer, ToServer, VERSION, batch, proof, to_text};
use pips_core::rules::Seat;
use pips_words::Message;

const ASK_AGAIN: Duration = Duration::from_secs(2);
/// After this long without an answer, a new connection is tried.
const ANSWER_TIMEOUT: Duration = Duration::from_secs(8);
/// After this long without any message, a new connection is tried. The server's heartbeats are much more frequent.
const SILENCE: Duration = Duration::from_secs(40);

/// The state of one connection.
#[derive(Clone, Debug, Default)]
pub(super) struct Exchange {
    status: Option<Status>,
    /// The most entries that the server has said it has.
    total: usize,
    /// How many of them are known to be the same as ours.
    matched: usize,
    heard_at: Duration,
    is_stale: bool,
    /// The outstanding request, and when it was first and last sent.
    asked: Option<(ToServer, Duration, Duration)>,
}

#[derive(Debug, PartialEq)]
pub(crate) enum Next {
    Send(String),
    Wait,
    HangUp,
}

impl Session {
    /// The address to connect to, unless the game needs no connection now.
    pub(crate) fn socket_url(&self) -> Option<String> {
        let place = &self.membership.place;
        let is_wanted = self.why_stopped().is_none() && !place.is_moved && !place.is_paused;
        self.server().filter(|_| is_wanted).map(|server| server.socket_url())
    }

    pub(crate) fn opened(&mut self) {
        self.exchange = Exchange { heard_at: self.now, ..Exchange::default() };
    }

    /// Ends the connection, since what the server knows of it no longer holds.
    pub(super) fn hang_up(&mut self) {
        self.exchange = Exchange { is_stale: true, ..Exchange::default() };
    }

    /// Notes that the connection has ended. An earlier reason, such as a refusal, is kept, since it tells the player more.
    pub(crate) fn closed(&mut self, why: Message) {
        let is_a_failure = self.socket_url().is_some() && !self.exchange.is_stale;
        if is_a_failure && (self.exchange.status.is_some() || self.trouble.is_none()) {
            self.trouble = Some(why);
        }
        (self.exchange, self.reaction) = Default::default();
    }

    /// Whether this device has all that the server has.
    pub(crate) fn is_current(&self) -> bool {
        self.exchange.status.is_some() && self.exchange.matched >= self.exchange.total
    }

    /// Whether a server has ever shown this game.
    pub fn has_been_answered(&self) -> bool {
        self.membership.confirmed > 0
    }

    pub fn is_present(&self, seat: Seat) -> bool {
        self.exchange.status.as_ref().is_some_and(|status| status.present.contains(&seat))
    }

    /// Whether the server has everything that this device has to tell it.
    pub fn is_delivered(&self) -> bool {
        self.is_current() && self.exchange.total >= self.entries().len() && self.owed().is_none()
    }

    /// What the connection should do next. Call it after each message or choice, and about once a second, repeating
    /// until it returns `Wait`.
    pub(crate) fn next(&mut self) -> Next {
        let now = self.now;
        if self.socket_url().is_none() || self.exchange.is_stale || now > self.exchange.heard_at + SILENCE {
            return Next::HangUp;
        }
        if let Some(reaction) = self.reaction.take().filter(|_| self.is_current()) {
            return Next::Send(to_text(&ToServer::React { reaction }));
        }
        let Some(owed) = self.owed() else {
            self.exchange.asked = None;
            return Next::Wait;
        };
        let first = match self.exchange.asked.as_ref().filter(|(asked, ..)| *asked == owed) {
            Some(&(_, first, _)) if now > first + ANSWER_TIMEOUT => return Next::HangUp,
            Some(&(_, _, last)) if (last..last + ASK_AGAIN).contains(&now) => return Next::Wait,
            Some(&(_, first, _)) => first,
            None => now,
        };
        let text = to_text(&owed);
        self.exchange.asked = Some((owed, first, now));
        Next::Send(text)
    }

    fn owed(&self) -> Option<ToServer> {
        let (own, &Exchange { total, matched, .. }) = (&self.membership, &self.exchange);
        let Some(status) = self.exchange.status.as_ref().filter(|_| self.is_current()) else {
            let known = if matched > 0 { matched } else { own.confirmed };
            return Some(ToServer::Hello { version: VERSION, code: own.code, known });
        };
        if let Some(Packed(challenge)) = status.challenge.filter(|_| self.has_joined()) {
            return Some(ToServer::Prove {
                key: Packed(self.key),
                signature: Packed(own.secret.0.sign(proof(challenge))),
            });
        }
        // A server that has let a finished game expire is not given it again, unless for a rematch.
        let log = self.log().filter(|_| self.has_joined() && (total > 0 || !own.is_seen || self.offer.is_some()))?;
        if total < log.entries().len() {
            // An entry leaves the device only once it is saved, so that a restart cannot lead to signing another.
            let unsent = log.entries().get(total..log.entries().len().min(self.file.kept_entries()));
            return unsent
                .filter(|unsent| !unsent.is_empty())
                .map(|unsent| ToServer::Append { from: total, entries: batch(unsent) });
        }
        let offer = self
            .offer
            .clone()
            .filter(|_| !self.is_rematch_offered())
            .and_then(|start| self.statement(Says::Rematch { start }));
        let mut statements = log.statements().iter().cloned().chain(offer);
        if let Some(statement) = statements.find(|own| !status.statements.0.iter().any(|known| known.repeats(own))) {
            return Some(ToServer::Declare { statement: Packed(statement) });
        }
        let is_untold = log.state().seat_of(self.key).is_some_and(|seat| !status.seen.contains(&seat));
        (own.is_seen && is_untold && self.stage() == Stage::Over).then_some(ToServer::Seen)
    }

    pub(crate) fn hear(&mut self, text: &str) {
        if self.socket_url().is_some() && !self.exchange.is_stale {
            self.exchange.heard_at = self.now;
            self.stopped = self.take_in(text).err();
            self.advance();
        }
    }

    fn take_in(&mut self, text: &str) -> Result<(), Message> {
        match serde_json::from_str(text).map_err(|_| Fault::Forged.reason())? {
            ToPlayer::Entries { from, entries: Packed(entries) } => {
                let end = from.saturating_add(entries.len());
                // Entries cannot be checked against one of our own that another player's may have overtaken.
                let is_unsure =
                    self.entries().iter().take(from).skip(self.membership.confirmed).any(Entry::can_be_overtaken);
                match if is_unsure { Err(Fault::Gap) } else { self.receive(from, &entries) } {
                    // The missing entries are asked for.
                    Err(Fault::Gap) => {}
                    Err(fault) => return Err(fault.reason()),
                    Ok(()) if entries.is_empty() => {}
                    Ok(()) => self.exchange.matched = self.exchange.matched.max(end),
                }
                self.exchange.total = self.exchange.total.max(end);
                // The other side's time runs from when the server has our entry, however long ago it was signed.
                if self.exchange.matched > self.membership.confirmed {
                    (self.membership.confirmed, self.membership.changed_at) =
                        (self.exchange.matched, self.now.as_secs());
                }
            }
            ToPlayer::Status(status) => {
                self.exchange.total = self.exchange.total.max(status.total);
                (self.exchange.status, self.trouble) = (Some(status), None);
                if self.exchange.total == 0 && self.log().is_none() {
                    self.revive_old_invitation().ok_or_else(|| say!("line-unknown-game"))?;
                }
                if self.is_current() {
                    self.note_turn_not_begun();
                }
            }
            ToPlayer::Reacted { seat, reaction } => {
                let is_wanted = self.is_taken(seat) && self.reactions.len() < MOST_REACTIONS;
                self.reactions.extend(is_wanted.then_some((seat, reaction)));
            }
            ToPlayer::Refused { reason, .. } if reason.is_final() => return Err(reason.why()),
            ToPlayer::Refused { reason, .. } => (self.trouble, self.exchange.status) = (Some(reason.why()), None),
        }
        // A statement can be checked only against the entries before it.
        let statements = self.exchange.status.as_ref().filter(|_| self.is_current()).map(|status| &status.statements.0);
        let Some((statements, log)) = statements.zip(self.membership.log.as_mut()) else { return Ok(()) };
        statements.iter().try_for_each(|statement| log.add_statement(statement)).map_err(Fault::reason)
    }
}
