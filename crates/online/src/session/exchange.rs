//! The messages that a session sends and receives. It has one request outstanding at a time, and resends that until the
//! game's state shows its effect.

use std::time::Duration;

use super::{Session, SessionEvent, Stage};
use crate::protocol::{Refusal, ToPlayer, ToServer, VERSION, to_text};
use crate::table::GameState;
use pips_core::rules::Seat;
use pips_words::Message;

const ASK_AGAIN: Duration = Duration::from_secs(2);
/// After this long without an answer, a new connection is tried.
const ANSWER_TIMEOUT: Duration = Duration::from_secs(8);
/// After this long without any message, a new connection is tried. The server's heartbeats are much more frequent.
const SILENCE: Duration = Duration::from_secs(40);

/// The state of one connection. Its times can come from any monotonic clock.
#[derive(Clone, Debug, Default)]
pub(super) struct Exchange {
    /// Whether the game's whole state has arrived on this connection, and no update has been missed since.
    is_current: bool,
    heard_at: Duration,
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
    pub(crate) fn opened(&mut self, now: Duration) {
        self.exchange = Exchange { heard_at: now, ..Exchange::default() };
    }

    /// Notes that the connection has ended.
    /// An earlier reason, such as a refusal, is kept, since it tells the player more.
    pub(crate) fn closed(&mut self, why: Message) {
        if self.exchange.is_current || self.trouble.is_none() {
            self.trouble = Some(why);
        }
        (self.exchange, self.present, self.reaction) = Default::default();
    }

    pub(crate) fn is_current(&self) -> bool {
        self.exchange.is_current
    }

    /// What the connection should do next.
    /// Call it after each message or choice, and about once a second, repeating until it returns `Wait`.
    pub(crate) fn next(&mut self, now: Duration) -> Next {
        if self.stopped.is_some() || now > self.exchange.heard_at + SILENCE {
            return Next::HangUp;
        }
        if let Some(reaction) = self.reaction.take_if(|_| self.exchange.is_current) {
            return Next::Send(to_text(&ToServer::React { reaction }));
        }
        let Some(owed) = self.owed() else {
            self.exchange.asked = None;
            return Next::Wait;
        };
        let first = match self.exchange.asked.as_ref().filter(|(asked, ..)| *asked == owed) {
            Some(&(_, first, _)) if now > first + ANSWER_TIMEOUT => return Next::HangUp,
            Some(&(_, _, last)) if now < last + ASK_AGAIN => return Next::Wait,
            Some(&(_, first, _)) => first,
            None => now,
        };
        let text = to_text(&owed);
        self.exchange.asked = Some((owed, first, now));
        Next::Send(text)
    }

    fn revision(&self) -> u32 {
        self.membership.table.as_ref().map_or(0, |table| table.revision)
    }

    fn owed(&self) -> Option<ToServer> {
        let membership = &self.membership;
        if !self.exchange.is_current {
            let (known, start) = (self.revision(), membership.start.clone());
            return Some(ToServer::Hello {
                version: VERSION,
                code: membership.code,
                token: membership.token,
                known,
                start,
            });
        }
        let has_resigned = |seat: Seat| self.record().is_some_and(|record| record.resigned().contains(&seat));
        match (self.stage(), membership.seat) {
            _ if membership.only_looks => None,
            // The salt is sent only after the server has committed to its secret, so the server cannot pick the dice.
            (Stage::Connecting, _) => {
                Some(ToServer::Sit { name: membership.name.clone(), salt: membership.salt, wish: membership.wish })
            }
            (Stage::Gathering | Stage::Playing, Some(seat)) if membership.resigns => {
                (!has_resigned(seat)).then_some(ToServer::Resign)
            }
            (Stage::Playing, Some(seat)) => {
                membership.choice.clone().map(|(number, choice)| ToServer::Move { number, seat, choice })
            }
            (Stage::Over, Some(_)) if !self.is_rematch_offered() => {
                self.rematch.clone().map(|(code, start)| ToServer::Rematch { code, start })
            }
            _ => None,
        }
    }

    pub(crate) fn hear(&mut self, text: &str, now: Duration) {
        // Ignore a message that does not parse: a later version of the protocol may have added it.
        let Ok(message) = serde_json::from_str(text) else { return };
        if self.stopped.is_none() {
            self.exchange.heard_at = now;
            self.stopped = self.take_in(message).err();
        }
    }

    fn take_in(&mut self, message: ToPlayer) -> Result<(), Message> {
        let known = self.revision();
        match message {
            ToPlayer::Table { table, .. } if table.revision < known => {}
            ToPlayer::Table { table, seat, present } => {
                (self.exchange.is_current, self.trouble, self.present) = (true, None, present);
                self.accept(table, seat)?;
            }
            ToPlayer::Moved { revision, .. } if revision <= known => {}
            ToPlayer::Moved { revision, played } => {
                self.exchange.is_current &= revision - 1 == known && self.follow(&played)
            }
            ToPlayer::Beat { revision, present } => {
                self.exchange.is_current &= revision <= known;
                self.present = present;
            }
            ToPlayer::Reacted { seat, reaction } if self.is_taken(seat) => {
                self.tell(SessionEvent::Reacted(seat, reaction))
            }
            ToPlayer::Reacted { .. } => {}
            ToPlayer::Refused { reason, .. } => return self.be_refused(reason),
        }
        Ok(())
    }

    fn be_refused(&mut self, reason: Refusal) -> Result<(), Message> {
        match reason {
            _ if reason.is_final() => return Err(reason.why()),
            Refusal::TooManyGames if self.membership.table.is_none() => return Err(reason.why()),
            _ if reason.ends_the_connection() => (self.trouble, self.exchange.is_current) = (Some(reason.why()), false),
            // These refuse a request that is out of date. The server sends the current state with them.
            Refusal::Repeated | Refusal::Over | Refusal::NoSeatLeft => {}
            _ => {
                (self.membership.choice, self.rematch) = (None, None);
                self.tell(SessionEvent::Refused(reason.why()));
            }
        }
        Ok(())
    }

    /// Applies one move from the server. Returns false if the whole state is needed instead: the move is illegal, or it
    /// ends the game, whose dice must then be verified.
    fn follow(&mut self, word: &str) -> bool {
        let (Stage::Playing, Some(table), Some(record)) = (self.stage(), &mut self.membership.table, &mut self.record)
        else {
            return false;
        };
        let before = record.moves().len();
        let Ok(step) = record.play_word(word) else { return false };
        if record.is_over() {
            record.rewind(before);
            return false;
        }
        table.revision += 1;
        table.moves += &format!("{} ", step.played);
        self.membership.choice = None;
        true
    }

    /// Takes a new state from the server.
    /// Fails if it breaks the rules, contradicts an earlier state, or has unfair dice.
    pub(super) fn accept(&mut self, table: GameState, seat: Option<Seat>) -> Result<(), Message> {
        let membership = &mut self.membership;
        let is_the_same = membership.table.as_ref().is_none_or(|earlier| table.goes_on_from(earlier))
            && membership.start.as_ref().is_none_or(|start| *start == table.start)
            && membership.seat.is_none_or(|own| seat == Some(own))
            && seat.is_none_or(|seat| table.sitter(seat).is_some_and(|sitter| sitter.salt == membership.salt));
        if !is_the_same {
            return Err(say!("cheat-history"));
        }
        let record = table.record(membership.code, seat).ok_or_else(|| say!("cheat-rules"))?;
        let verdict = if table.is_full() && record.is_over() { table.verify(&record) } else { Ok(()) };
        membership.choice.take_if(|(number, _)| *number <= record.moves().len());
        (membership.start, membership.seat, membership.table, self.record) = (None, seat, Some(table), Some(record));
        verdict
    }
}
