//! What a session says and hears. It asks for one thing at a time, and again until the table shows it.

use std::time::Duration;

use super::{News, Session, Stage};
use crate::online::protocol::{Refusal, ToPlayer, ToServer, VERSION, to_text};
use crate::online::table::Table;
use crate::rules::Seat;

const ASK_AGAIN: Duration = Duration::from_secs(2);
/// After this long without an answer, a new connection is tried.
const PATIENCE: Duration = Duration::from_secs(8);
/// Likewise with nothing asked. A server sends a beat much more often.
const SILENCE: Duration = Duration::from_secs(40);

/// The state of one connection. Its times are from any clock that only goes forward.
#[derive(Clone, Debug, Default)]
pub(super) struct Exchange {
    /// Whether a table has come, and no gap since.
    is_current: bool,
    heard_at: Duration,
    /// What is being asked, and when it was first and last sent.
    asked: Option<(ToServer, Duration, Duration)>,
}

#[derive(Debug, PartialEq)]
pub(in crate::online) enum Next {
    Send(String),
    Wait,
    HangUp,
}

impl Session {
    pub(in crate::online) fn opened(&mut self, now: Duration) {
        self.exchange = Exchange { heard_at: now, ..Exchange::default() };
    }

    /// A refusal that came before the end of a connection says more than the end does.
    pub(in crate::online) fn closed(&mut self, why: String) {
        if self.exchange.is_current || self.trouble.is_none() {
            self.trouble = Some(why);
        }
        (self.exchange, self.present, self.reaction) = Default::default();
    }

    pub(in crate::online) fn is_current(&self) -> bool {
        self.exchange.is_current
    }

    /// Call it after anything is heard or chosen, and every second or so, until it says to wait.
    pub(in crate::online) fn next(&mut self, now: Duration) -> Next {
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
            Some(&(_, first, _)) if now > first + PATIENCE => return Next::HangUp,
            Some(&(_, _, last)) if now < last + ASK_AGAIN => return Next::Wait,
            Some(&(_, first, _)) => first,
            None => now,
        };
        let text = to_text(&owed);
        self.exchange.asked = Some((owed, first, now));
        Next::Send(text)
    }

    fn revision(&self) -> u32 {
        self.kept.table.as_ref().map_or(0, |table| table.revision)
    }

    fn owed(&self) -> Option<ToServer> {
        let kept = &self.kept;
        if !self.exchange.is_current {
            let (known, start) = (self.revision(), kept.start.clone());
            return Some(ToServer::Hello { version: VERSION, code: kept.code, token: kept.token, known, start });
        }
        let has_resigned = |seat: Seat| self.record().is_some_and(|record| record.resigned().contains(&seat));
        match (self.stage(), kept.seat) {
            _ if kept.only_looks => None,
            // Only now that the server is bound to its secret may it see the salt.
            (Stage::Connecting, _) => Some(ToServer::Sit { name: kept.name.clone(), salt: kept.salt, wish: kept.wish }),
            (Stage::Gathering | Stage::Playing, Some(seat)) if kept.resigns => {
                (!has_resigned(seat)).then_some(ToServer::Resign)
            }
            (Stage::Playing, Some(seat)) => {
                kept.choice.clone().map(|(number, choice)| ToServer::Move { number, seat, choice })
            }
            (Stage::Over, Some(_)) if !self.is_rematch_offered() => {
                self.rematch.clone().map(|(code, start)| ToServer::Rematch { code, start })
            }
            _ => None,
        }
    }

    pub(in crate::online) fn hear(&mut self, text: &str, now: Duration) {
        // What a later version has added to the protocol is passed over.
        let Ok(message) = serde_json::from_str(text) else { return };
        if self.stopped.is_none() {
            self.exchange.heard_at = now;
            self.stopped = self.take_in(message).err();
        }
    }

    fn take_in(&mut self, message: ToPlayer) -> Result<(), String> {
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
            ToPlayer::Reacted { seat, reaction } if self.is_taken(seat) => self.tell(News::Reacted(seat, reaction)),
            ToPlayer::Reacted { .. } => {}
            ToPlayer::Refused { reason, .. } => return self.be_refused(reason),
        }
        Ok(())
    }

    fn be_refused(&mut self, reason: Refusal) -> Result<(), String> {
        match reason {
            _ if reason.is_final() => return Err(reason.why()),
            Refusal::TooManyGames if self.kept.table.is_none() => return Err(reason.why()),
            _ if reason.ends_the_connection() => (self.trouble, self.exchange.is_current) = (Some(reason.why()), false),
            // These answer a message that was overtaken, and a table comes with them.
            Refusal::Repeated | Refusal::Over | Refusal::NoSeatLeft => {}
            _ => {
                (self.kept.choice, self.rematch) = (None, None);
                self.tell(News::Refused(reason.why()));
            }
        }
        Ok(())
    }

    /// Plays the next move, unless it takes a whole table to judge it.
    fn follow(&mut self, word: &str) -> bool {
        let (Stage::Playing, Some(table), Some(record)) = (self.stage(), &mut self.kept.table, &mut self.record) else {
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
        self.kept.choice = None;
        true
    }

    /// Holds the server to the rules and to its own word.
    pub(super) fn accept(&mut self, table: Table, seat: Option<Seat>) -> Result<(), String> {
        let kept = &mut self.kept;
        let is_the_same = kept.table.as_ref().is_none_or(|earlier| table.goes_on_from(earlier))
            && kept.start.as_ref().is_none_or(|start| *start == table.start)
            && kept.seat.is_none_or(|own| seat == Some(own))
            && seat.is_none_or(|seat| table.sitter(seat).is_some_and(|sitter| sitter.salt == kept.salt));
        if !is_the_same {
            return Err(say!("cheat-history"));
        }
        let record = table.record(kept.code, seat).ok_or_else(|| say!("cheat-rules"))?;
        let verdict = if table.is_full() && record.is_over() { table.verify(&record) } else { Ok(()) };
        kept.choice.take_if(|(number, _)| *number <= record.moves().len());
        (kept.start, kept.seat, kept.table, self.record) = (None, seat, Some(table), Some(record));
        verdict
    }
}
