//! Makes the player's entries: those that they asked for, and those that the game makes by itself, such as an answer.

use super::Session;
use crate::entry::{Act, Entry, Fault, Reveal, Says, Statement};
use crate::keys::Secret;
use crate::log::Log;
use crate::membership::Decision;
use crate::version1::{invitation_secret, unsent_invitation};
use pips_core::rules::{Choice, Seat};

impl Session {
    /// Signs whatever is due, and brings the record up to date. Call it after any change.
    pub(super) fn advance(&mut self) {
        self.judge_claim();
        self.forget_stale_requests();
        while let Some((secret, seat, act)) = self.next_entry() {
            if let Some(Err(fault)) = self.membership.log.as_mut().map(|log| log.sign(secret, seat, act)) {
                self.stopped = Some(fault.reason());
            }
            self.note_growth(true);
            self.forget_stale_requests();
        }
        self.stopped = self.stopped.take().or_else(|| self.why_no_seat());
        let upholds_claim = self.membership.upholds_claim == Some(true);
        self.record = self.log().map(|log| log.record(self.seat(), upholds_claim));
        if self.has_caught_up() && self.membership.old_seat.as_mut().is_some_and(|old| std::mem::take(&mut old.resigns))
        {
            match self.seat().filter(|_| !self.may_resign()) {
                Some(seat) => self.free(seat),
                None => self.resign(),
            }
        }
    }

    /// Makes the log of an invitation of protocol 1 that never reached its server, if this is one.
    pub(super) fn revive_old_invitation(&mut self) -> Option<()> {
        let start = self.membership.old_seat.as_ref()?.start.as_ref()?;
        self.membership.log = Some(unsent_invitation(self.code(), start).ok()?);
        Some(())
    }

    pub(super) fn statement(&self, says: Says) -> Option<Statement> {
        Some(Statement::new(self.membership.secret.0, self.state()?.id, self.seat()?, says))
    }

    pub(super) fn declare(&mut self, says: Says) {
        if let Some((statement, log)) = self.statement(says).zip(self.membership.log.as_mut()) {
            log.add_statement(&statement).ok();
        }
        self.advance();
    }

    /// Nobody can prove that a move was late, so each device goes by its own clock, once.
    fn judge_claim(&mut self) {
        let Some((claimant, late, entries)) = self.log().and_then(Log::claim) else { return };
        let limit = self.turn_limit().map_or(u64::MAX, |limit| limit.seconds());
        let has_waited = self.now.as_secs().saturating_sub(self.membership.clear_at) >= limit;
        // A third player or a watcher may have been away too, and has nothing to lose by believing the claim.
        let is_upheld = self.seat() == Some(claimant)
            || (entries == self.entries().len() && (has_waited || self.seat() != Some(late)));
        self.membership.upholds_claim.get_or_insert(is_upheld);
    }

    fn forget_stale_requests(&mut self) {
        let Some(state) = self.membership.log.as_ref().map(Log::state) else { return };
        self.membership.decision.take_if(|(moves, _)| *moves != state.record.moves().len() || state.is_roll_owed());
        let is_sent = self.membership.confirmed >= self.membership.log.as_ref().map_or(0, |log| log.entries().len());
        self.freeing.take_if(|(seat, key)| is_sent && (state.has_begun() || state.key(*seat) != Some(*key)));
    }

    /// Whether this device has all that an earlier one had, and its own entries can no longer be overtaken.
    pub(super) fn has_caught_up(&self) -> bool {
        let (own, entries) = (&self.membership, self.entries());
        let has_reached = own.must_reach.is_none_or(|reached| entries.len() >= reached.0.0);
        let is_seat_sure = !self.unconfirmed().iter().any(|entry| matches!(entry.act, Act::Sit { .. }));
        let has_fetched = self.seat().is_some() || self.is_current() || self.trouble.is_some();
        self.log().is_some() && has_reached && (self.server().is_none() || (is_seat_sure && has_fetched))
    }

    /// Signing waits for the server's news, so that a copy of the seat that has fallen behind makes no second move.
    fn may_sign(&self) -> bool {
        let own = &self.membership;
        let is_settled = !self.unconfirmed().iter().any(Entry::can_be_overtaken);
        let is_informed = self.server().is_none() || (self.is_current() && is_settled && self.has_caught_up());
        is_informed && self.has_joined() && self.why_stopped().is_none() && !own.place.is_moved && !own.place.is_paused
    }

    /// The seat that this player could take, with the secret that must sign for it, if they have that.
    pub(super) fn free_seat(&self) -> Option<(Seat, Option<Secret>)> {
        let (state, own) =
            (self.state().filter(|state| !state.is_called_off && !self.has_lost_seat())?, &self.membership);
        let (opening, mut seats) = (&state.opening, state.all_seats());
        let by_token =
            opening.inherited.as_ref().zip(own.old_seat.as_ref()).and_then(|(old, seat)| old.seat_of(seat.token));
        if let Some(seat) = by_token.or(state.all_seats().find(|seat| opening.reserved[seat.index()] == Some(self.key)))
        {
            return state.key(seat).is_none().then_some((seat, Some(own.secret.0)));
        }
        let seat = seats.find(|&seat| state.sitter(seat).is_none() && opening.reserved[seat.index()].is_none())?;
        let old_secret = opening.inherited.as_ref().map(|_| invitation_secret(own.code));
        Some((seat, old_secret.or(own.invitation.map(|secret| secret.0))))
    }

    /// Why a player who expects a seat cannot have it.
    fn why_no_seat(&self) -> Option<pips_words::Message> {
        let (own, entries) = (&self.membership, self.entries());
        if let Some((count, signature)) = own.must_reach.map(|reached| reached.0)
            && entries.get(count.wrapping_sub(1)).is_some_and(|entry| entry.signature != signature)
        {
            return Some(Fault::Rewritten.reason());
        }
        let had_a_seat = own.old_seat.as_ref().is_some_and(|old| old.seat.is_some());
        match self.free_seat() {
            _ if self.seat().is_some() || !self.has_caught_up() || self.has_lost_seat() => None,
            Some((_, None)) => Some(say!("link-cut-short")),
            None if had_a_seat => Some(Fault::SeatTaken.reason()),
            _ => None,
        }
    }

    fn next_entry(&self) -> Option<(Secret, Seat, Act)> {
        let (log, own) = (self.log().filter(|_| self.may_sign())?, &self.membership);
        let (state, secret) = (log.state(), own.secret.0);
        let Some(seat) = state.seat_of(self.key) else {
            let (seat, signer) = self.free_seat()?;
            let commitment = Reveal::commitment(self.key, Reveal::value(secret, state.id, 0));
            let token = own.old_seat.as_ref().filter(|_| state.sitter(seat).is_some()).map(|old| old.token);
            return Some((signer?, seat, Act::Sit { key: self.key, name: own.name.clone()?, commitment, token }));
        };
        let reveal = || Some(Reveal::new(secret, self.key, state.id, state.sitter(seat)?.reveals));
        let act = match (self.freeing, own.decision.clone()) {
            _ if log.is_over() || state.is_called_off => None,
            (Some((freed, _)), _) if freed == seat && !state.has_begun() => Some(Act::Leave),
            (Some((freed, _)), _) if state.may_remove(seat, freed) => Some(Act::Remove(freed)),
            _ if state.is_roll_owed() => (state.answerer() == Some(seat)).then(reveal)?.map(Act::Answer),
            _ if let Some(resignation) = resignation_to_record(log, seat) => Some(Act::Drop(resignation.clone())),
            _ if !state.may_choose(seat) || log.has_resigned(seat) => None,
            (_, Some((_, Decision::Follow(plan)))) => Some(Act::Roll(reveal()?, Some(plan))),
            (_, Some((_, Decision::Choose(Choice::ROLL)))) => Some(Act::Roll(reveal()?, None)),
            (_, Some((_, Decision::Choose(choice)))) => Some(Act::Move(choice)),
            (_, None) => None,
        };
        Some((secret, seat, act?))
    }
}

/// Of the seats that play on, the one whose turn comes first records a resignation, so that no two do it at once.
fn resignation_to_record(log: &Log, own: Seat) -> Option<&Statement> {
    let state = log.state();
    let turns = std::iter::successors(state.awaited(), |seat| Some(seat.next(state.seats.len())));
    turns.take(state.seats.len()).find(|&seat| !log.has_resigned(seat)).filter(|&seat| seat == own)?;
    log.statements().iter().find(|said| said.says == Says::Resign && state.may_drop(own, said.seat))
}
