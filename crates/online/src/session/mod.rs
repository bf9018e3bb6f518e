//! One player's side of one online game: its last known state, and the player's pending requests.

mod exchange;

use super::keys::{Code, random};
use super::link::Link;
use super::membership::{Membership, start_text};
use super::protocol::Reaction;
use pips_core::rules::{Choice, Record, Rules, Seat};
use pips_words::Message;

pub(super) use exchange::Next;

/// The most events that are queued until the caller takes them. Later ones are dropped.
const MOST_EVENTS: usize = 16;

#[derive(Clone, Debug)]
pub struct Session {
    membership: Membership,
    /// The record built by replaying the latest state from the server.
    record: Option<Record>,
    present: Vec<Seat>,
    /// Why the game cannot go on.
    stopped: Option<Message>,
    /// Why there is no connection, once an attempt has failed or a connection has been lost.
    trouble: Option<Message>,
    exchange: exchange::Exchange,
    rematch: Option<(Code, String)>,
    reaction: Option<Reaction>,
    news: Vec<SessionEvent>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stage {
    /// The player has no seat yet, and it is not yet known that every seat is taken.
    Connecting,
    Gathering,
    Playing,
    /// The game is over, and every roll has been verified.
    Over,
    CalledOff,
    Stopped,
}

/// An event that is reported to the player once.
#[derive(Clone, Debug, PartialEq)]
pub enum SessionEvent {
    Reacted(Seat, Reaction),
    Refused(Message),
}

impl Session {
    pub fn new(mut membership: Membership) -> Self {
        let (table, seat) = (membership.table.take(), membership.seat.take());
        let (present, exchange, news) = Default::default();
        let mut session = Self {
            membership,
            record: None,
            present,
            stopped: None,
            trouble: None,
            exchange,
            rematch: None,
            reaction: None,
            news,
        };
        if let Some(table) = table {
            session.stopped = session.accept(table, seat).err();
        }
        session
    }

    pub fn membership(&self) -> &Membership {
        &self.membership
    }

    pub fn record(&self) -> Option<&Record> {
        self.record.as_ref()
    }

    /// The player's seat, or `None` for a watcher.
    pub fn seat(&self) -> Option<Seat> {
        self.membership.seat
    }

    pub fn stage(&self) -> Stage {
        match (&self.membership.table, &self.record) {
            _ if self.stopped.is_some() => Stage::Stopped,
            (Some(table), _) if table.is_called_off() => Stage::CalledOff,
            (Some(table), Some(record)) if table.is_full() && record.is_over() => Stage::Over,
            (Some(table), _) if table.is_full() => Stage::Playing,
            (Some(_), _) if self.seat().is_some() => Stage::Gathering,
            _ => Stage::Connecting,
        }
    }

    pub fn why_stopped(&self) -> Option<&Message> {
        self.stopped.as_ref()
    }

    pub fn trouble(&self) -> Option<&Message> {
        self.trouble.as_ref()
    }

    pub fn is_taken(&self, seat: Seat) -> bool {
        self.membership.table.as_ref().is_some_and(|table| table.sitter(seat).is_some())
    }

    pub fn is_present(&self, seat: Seat) -> bool {
        self.present.contains(&seat)
    }

    /// Whether the game waits for this player to choose.
    pub fn is_own_turn(&self) -> bool {
        let is_open = self.stage() == Stage::Playing && self.membership.choice.is_none() && !self.membership.resigns;
        is_open && self.seat().is_some() && self.record().and_then(|record| record.position().turn()) == self.seat()
    }

    /// Whether the player has chosen, and the server has yet to play it.
    pub fn is_choice_pending(&self) -> bool {
        self.membership.choice.is_some() && self.stage() == Stage::Playing
    }

    /// Makes a choice for the position after this many moves. Returns false, and does nothing, if the game has moved
    /// on, it is not this player's turn, or the choice is illegal.
    pub fn choose(&mut self, moves: usize, choice: Choice) -> bool {
        let is_legal = |record: &Record| record.moves().len() == moves && record.position().choices().contains(&choice);
        let is_open = self.is_own_turn() && self.record().is_some_and(is_legal);
        if is_open {
            self.membership.choice = Some((moves + 1, choice.to_string()));
        }
        is_open
    }

    /// Resigns. If a seat is still free, that calls the game off.
    pub fn resign(&mut self) {
        self.membership.resigns = self.seat().is_some();
    }

    pub fn react(&mut self, reaction: Reaction) {
        self.reaction = self.seat().map(|_| reaction);
    }

    /// Asks for a rematch. [`Self::rematch`] will return this game, or the one that another player asked for first.
    pub fn offer_rematch(&mut self, start: &Record) -> Result<(), Message> {
        self.rematch = Some((Code(random()?), start_text(start)));
        Ok(())
    }

    /// The membership for the rematch, once there is one.
    /// Each player asks for the next seat, so that another one starts.
    pub fn rematch(&self) -> Option<Result<Membership, Message>> {
        let table = self.membership.table.as_ref()?;
        let link = Link { server: self.membership.server.clone(), code: table.rematch? };
        let wish = self.seat().map(|seat| seat.next(table.seats.len()));
        Some(Membership::joining(link, &self.membership.name).map(|mut joining| {
            joining.wish = wish;
            joining
        }))
    }

    pub fn is_rematch_offered(&self) -> bool {
        self.membership.table.as_ref().is_some_and(|table| table.rematch.is_some())
    }

    pub fn take_events(&mut self) -> Vec<SessionEvent> {
        std::mem::take(&mut self.news)
    }

    fn tell(&mut self, news: SessionEvent) {
        if self.news.len() < MOST_EVENTS {
            self.news.push(news);
        }
    }
}
