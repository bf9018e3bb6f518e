//! One player's side of one distant game. This file has what the player can see and ask for.

mod exchange;
mod file;
mod links;
mod receiving;
mod signing;

use std::time::Duration;

use super::address::Address;
use super::entry::{Act, Says, TurnLimit};
use super::keys::{Code, PublicKey};
use super::log::{Log, start_text};
use super::membership::{Decision, Membership};
use super::protocol::Reaction;
use super::state::State;
use pips_core::rules::{Choice, Player, Record, Rules, Seat};
use pips_words::Message;

pub(super) use exchange::Next;

/// The most reactions that are queued until the caller takes them. Later ones are dropped.
const MOST_REACTIONS: usize = 16;

#[derive(Clone, Debug)]
pub struct Session {
    pub(crate) membership: Membership,
    key: PublicKey,
    /// The time since 1970. Whoever drives the session sets it.
    pub(crate) now: Duration,
    file: file::File,
    /// The log as this player's record.
    record: Option<Record>,
    /// Why the game cannot go on. Another link or server may clear it.
    stopped: Option<Message>,
    /// Why there is no connection, once an attempt has failed or a connection has been lost.
    trouble: Option<Message>,
    exchange: exchange::Exchange,
    /// A seat that the player wants to free before the start: their own or a guest's, with its key.
    freeing: Option<(Seat, PublicKey)>,
    /// The start of a rematch that the player offers.
    offer: Option<String>,
    reaction: Option<Reaction>,
    reactions: Vec<(Seat, Reaction)>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stage {
    Connecting,
    /// A seat is free, and the player has not asked for it.
    Invited,
    Gathering,
    Playing,
    Over,
    /// The game was called off, or goes ahead without this player.
    CalledOff,
    Stopped,
    /// The seat has gone to another device.
    Moved,
    /// The seat was imported, and waits for the player's word to connect.
    Paused,
}

impl Session {
    /// A session that keeps its seat in memory only. [`Self::with_file`] makes one that is saved.
    pub fn new(membership: Membership, now: Duration) -> Self {
        let (file, exchange, reactions) = Default::default();
        let (record, stopped, trouble, freeing, offer, reaction) = Default::default();
        let key = membership.secret.0.public_key();
        let mut session = Self {
            membership,
            key,
            now,
            file,
            record,
            stopped,
            trouble,
            exchange,
            freeing,
            offer,
            reaction,
            reactions,
        };
        session.advance();
        session
    }

    pub fn code(&self) -> Code {
        self.membership.code
    }

    pub fn membership(&self) -> &Membership {
        &self.membership
    }

    /// The game's server, unless it is played by link.
    pub fn server(&self) -> Option<&Address> {
        self.membership.place.server.as_ref()
    }

    pub fn site(&self) -> Option<&Address> {
        self.membership.place.site.as_ref()
    }

    pub fn record(&self) -> Option<&Record> {
        self.record.as_ref()
    }

    fn log(&self) -> Option<&Log> {
        self.membership.log.as_ref()
    }

    fn state(&self) -> Option<&State> {
        self.log().map(Log::state)
    }

    /// The player's seat, or `None` for a watcher.
    pub fn seat(&self) -> Option<Seat> {
        let state = self.state()?;
        let old_seat = || self.membership.old_seat.as_ref()?.seat.filter(|&seat| state.key(seat).is_none());
        state.seat_of(self.key).or_else(old_seat)
    }

    /// Whether the player has asked for a seat, as opposed to only looking.
    pub fn has_joined(&self) -> bool {
        self.membership.name.is_some()
    }

    pub fn stage(&self) -> Stage {
        let (place, seat) = (&self.membership.place, self.seat());
        match self.log() {
            _ if place.is_moved => Stage::Moved,
            Some(log)
                if log.is_over() && seat.is_some() && (self.membership.forked_by.is_none() || self.has_claimed()) =>
            {
                Stage::Over
            }
            _ if self.why_stopped().is_some() => Stage::Stopped,
            _ if place.is_paused => Stage::Paused,
            None => Stage::Connecting,
            // The seat must be kept until the server knows that it is free, or the game could begin with nobody in it.
            Some(_) if self.unconfirmed().iter().any(|entry| entry.act == Act::Leave) => Stage::Connecting,
            Some(log) if log.state().is_called_off || self.has_lost_seat() => Stage::CalledOff,
            Some(_) if seat.is_none() && self.free_seat().is_some() => match self.has_joined() {
                true => Stage::Connecting,
                false => Stage::Invited,
            },
            // A seat is not certain until the server has shown it, and a watcher waits for the whole game.
            Some(_) if !self.has_caught_up() => Stage::Connecting,
            Some(log) if log.is_over() => Stage::Over,
            Some(log) if log.state().has_begun() => Stage::Playing,
            Some(_) => Stage::Gathering,
        }
    }

    fn has_claimed(&self) -> bool {
        self.log().and_then(Log::claim).is_some_and(|(claimant, ..)| Some(claimant) == self.seat())
    }

    /// Whether the player sat down, and has since left or been removed.
    pub fn has_lost_seat(&self) -> bool {
        let is_own = |act: &Act| matches!(act, Act::Sit { key, .. } if *key == self.key);
        self.seat().is_none() && self.entries().iter().any(|entry| is_own(&entry.act))
    }

    pub fn why_stopped(&self) -> Option<Message> {
        self.membership.forked_by.map(|seat| super::entry::Fault::Forked(seat).reason()).or(self.stopped.clone())
    }

    /// Why nothing can be sent just now.
    pub fn trouble(&self) -> Option<Message> {
        self.file.has_failed.then(|| say!("line-cannot-save")).or(self.trouble.clone())
    }

    pub fn is_taken(&self, seat: Seat) -> bool {
        self.state().is_some_and(|state| state.sitter(seat).is_some())
    }

    pub fn turn_limit(&self) -> Option<TurnLimit> {
        self.state()?.opening.turn_limit
    }

    /// The seat that the game waits for: to choose, or to come and answer a roll.
    pub fn awaited(&self) -> Option<Seat> {
        self.state()?.awaited().filter(|_| self.stage() == Stage::Playing)
    }

    /// Whether the game waits for this player to choose.
    pub fn is_own_turn(&self) -> bool {
        let mover = self.record().and_then(|record| record.position().turn());
        let is_mover = |seat| mover == Some(seat) && self.log().is_some_and(|log| !log.has_resigned(seat));
        self.stage() == Stage::Playing && self.seat().is_some_and(is_mover) && !self.is_choice_pending()
    }

    /// Whether the player has chosen, and the move has yet to be made.
    pub fn is_choice_pending(&self) -> bool {
        let is_own_roll = |state: &State| state.is_roll_owed() && state.record.position().turn() == self.seat();
        self.stage() == Stage::Playing && (self.membership.decision.is_some() || self.state().is_some_and(is_own_roll))
    }

    /// The seat that would have to answer a roll now, if it is not there to do so. The player then gives a plan.
    pub fn absent_answerer(&self) -> Option<Seat> {
        self.state()?.answerer().filter(|&seat| !self.is_present(seat))
    }

    /// The seconds until the turn limit is reached.
    pub fn time_left(&self, now: Duration) -> Option<u64> {
        self.log().filter(|log| !log.is_over())?.state().awaited()?;
        Some(self.membership.changed_at.saturating_add(self.turn_limit()?.seconds()).saturating_sub(now.as_secs()))
    }

    /// Whether the player may claim the win. The game must first have asked the server for a move that it has missed,
    /// and nobody is late for a move that never reached the server.
    pub fn may_claim(&self, now: Duration) -> bool {
        let has_asked = self.is_current() || self.trouble.is_some() || self.why_stopped().is_some();
        let waits = |seat| self.log().is_some_and(|log| log.state().awaited() != Some(seat) && !log.has_resigned(seat));
        has_asked
            && self.unconfirmed().is_empty()
            && self.time_left(now) == Some(0)
            && self.state().and_then(|state| state.seat_of(self.key)).is_some_and(waits)
    }

    pub fn may_resign(&self) -> bool {
        let plays = |log: &Log| log.state().seat_of(self.key).is_some_and(|seat| !log.has_resigned(seat));
        self.stage() == Stage::Playing && self.log().is_some_and(plays)
    }

    /// Whether the player invited the others, or is one of a rematch. Their leaving calls the game off.
    pub fn is_host(&self) -> bool {
        self.state().zip(self.seat()).is_some_and(|(state, seat)| state.is_reserved(seat))
    }

    pub fn may_remove(&self, guest: Seat) -> bool {
        self.state().zip(self.seat()).is_some_and(|(state, seat)| state.may_remove(seat, guest))
    }

    /// The player who is named on the invitation.
    pub fn inviter(&self) -> Option<Seat> {
        self.state()?.all_seats().find(|&seat| self.is_taken(seat))
    }

    pub fn join(&mut self, name: &str) {
        self.membership.name.get_or_insert_with(|| Player::clean_name(name));
        self.advance();
    }

    /// Decides for the position after this many moves. Returns false, and does nothing, if the game has moved on, it
    /// is not this player's turn, or the choice is illegal.
    pub fn decide(&mut self, moves: usize, decision: Decision) -> bool {
        let choice = if let Decision::Choose(choice) = decision { choice } else { Choice::ROLL };
        let is_legal = |record: &Record| record.moves().len() == moves && record.position().choices().contains(&choice);
        let is_open = self.is_own_turn() && self.record().is_some_and(is_legal);
        if is_open {
            self.membership.decision = Some((moves, decision));
            self.advance();
        }
        is_open
    }

    /// Frees a seat before the start: the player's own, or a guest's. If the game begins first, nothing happens.
    pub fn free(&mut self, seat: Seat) {
        self.freeing = self.state().and_then(|state| Some((seat, state.key(seat)?)));
        self.advance();
    }

    pub fn resign(&mut self) {
        if self.may_resign() {
            self.declare(Says::Resign);
        }
    }

    pub fn claim(&mut self) {
        if let Some(late) = self.state().and_then(State::awaited).filter(|_| self.may_claim(self.now)) {
            self.declare(Says::Claim { late, entries: self.entries().len() });
        }
    }

    pub fn react(&mut self, reaction: Reaction) {
        self.reaction = self.seat().map(|_| reaction);
    }

    pub fn take_reactions(&mut self) -> Vec<(Seat, Reaction)> {
        std::mem::take(&mut self.reactions)
    }

    /// Whether a rematch can be offered through the server. Every seat needs a key, which old games lack.
    pub fn allows_rematch(&self) -> bool {
        let has_keys = |state: &State| state.all_seats().all(|seat| state.key(seat).is_some());
        self.server().is_some() && self.seat().is_some() && self.state().is_some_and(has_keys)
    }

    /// Offers a rematch. [`Self::rematch`] will return this game, or the one that another player offered first.
    pub fn offer_rematch(&mut self, start: &Record) {
        self.offer =
            Some(start_text(start)).filter(|start| self.log().is_some_and(|log| log.rematch_from(start).is_some()));
    }

    pub fn is_rematch_offered(&self) -> bool {
        let offers = |log: &Log| log.statements().iter().any(|said| matches!(said.says, Says::Rematch { .. }));
        self.seat().is_some() && self.log().is_some_and(offers)
    }

    /// The player's seat in the rematch, once one is on offer.
    pub fn rematch(&self) -> Option<Membership> {
        let (log, own) = (self.log()?.rematch()?, &self.membership);
        let name = self.state()?.sitter(self.seat()?)?.name.clone();
        let mut next = Membership::new(log.state().code(), own.secret.0, own.place.clone());
        (next.invitation, next.name, next.log) = (own.invitation, Some(name), Some(log));
        Some(next)
    }

    /// How many moves the player has watched.
    pub fn shown(&self) -> usize {
        self.membership.shown
    }

    /// When the player saw the game end, if they have.
    pub fn seen_since(&self) -> Option<Duration> {
        self.membership.is_seen.then(|| Duration::from_secs(self.membership.changed_at))
    }

    /// Notes that the player has watched this many moves and, if those are all of a finished game, its end.
    pub fn note_shown(&mut self, moves: usize) {
        self.membership.shown = self.membership.shown.max(moves);
        let is_the_end = self.stage() == Stage::Over && self.record().is_some_and(|all| all.moves().len() == moves);
        if is_the_end && !self.membership.is_seen {
            (self.membership.is_seen, self.membership.changed_at) = (true, self.now.as_secs());
        }
    }

    /// Plays on from this device, after an import or after the seat was moved away.
    pub fn resume(&mut self) {
        (self.membership.place.is_moved, self.membership.place.is_paused) = (false, false);
        self.advance();
    }

    /// Takes the game to another server, which gets the log from whichever player comes first.
    pub fn set_server(&mut self, server: Address) {
        if self.server().is_some_and(|old| *old != server) {
            let place = &mut self.membership.place;
            place.site.take_if(|site| Some(&*site) == place.server.as_ref());
            place.former_servers.retain(|former| *former != server);
            place.former_servers.extend(place.server.replace(server));
            self.trouble = None;
            self.hang_up();
        }
        self.stopped = None;
    }
}
