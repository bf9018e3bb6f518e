//! Keeps a session in step with its file, which other tabs and copies of the game may write too.
//!
//! A write succeeds only if the file is as this session last saw it. Otherwise the session first takes in what is there.
//! So of two copies that move at once, only one ever sends its move.

use std::sync::Arc;
use std::time::Duration;

use super::Session;
use crate::entry::Fault;
use crate::membership::Membership;
use pips_words::Message;

#[derive(Clone, Debug, Default)]
pub(super) struct File {
    is_used: bool,
    /// The file as this session last read or wrote it.
    last: Option<Arc<(Vec<u8>, Membership)>>,
    /// How many of the log's entries are in it.
    entries: usize,
    pub(super) has_failed: bool,
}

/// A write that is due.
pub(crate) struct Draft {
    pub(crate) expected: Option<Vec<u8>>,
    pub(crate) membership: Membership,
}

impl File {
    pub(super) fn kept_entries(&self) -> usize {
        if self.is_used { self.entries } else { usize::MAX }
    }

    pub(super) fn keep_at_most(&mut self, entries: usize) {
        self.entries = self.entries.min(entries);
    }
}

impl Session {
    /// A session that sends nothing before it is saved. If it has a file already, [`Self::take_file`] reads that.
    pub fn with_file(membership: Membership, now: Duration) -> Self {
        let mut session = Self::new(membership, now);
        session.file.is_used = true;
        session
    }

    pub fn from_file(bytes: Vec<u8>, now: Duration) -> Result<Self, Message> {
        let membership = Membership::read(&bytes)?;
        let mut session = Self::with_file(membership.clone(), now);
        session.note_file(bytes, membership);
        Ok(session)
    }

    /// Whether the file holds all that the session does.
    pub fn is_kept(&self) -> bool {
        let is_written = self.file.last.as_deref().is_some_and(|(_, kept)| *kept == self.membership);
        is_written || !self.file.is_used || !self.has_joined()
    }

    pub(crate) fn draft(&self) -> Option<Draft> {
        let expected = || self.file.last.as_deref().map(|(bytes, _)| bytes.clone());
        (!self.is_kept()).then(|| Draft { expected: expected(), membership: self.membership.clone() })
    }

    /// Notes that the file now has these bytes, which hold this membership.
    pub(crate) fn note_file(&mut self, bytes: Vec<u8>, mut kept: Membership) {
        let common = self.log().zip(kept.log.as_ref()).and_then(|(own, kept)| own.count_known(0, kept.entries()).ok());
        // A file of version 1 lacks the seat's new secret, so it must be written before anything is sent.
        let is_old = kept.old_seat.is_some() && bytes != kept.write().as_bytes();
        kept.name.take_if(|_| is_old);
        (self.file.entries, self.file.has_failed) = (common.unwrap_or(0), false);
        self.file.last = Some(Arc::new((bytes, kept)));
    }

    pub(crate) fn note_no_file(&mut self) {
        (self.file.last, self.file.entries) = (None, 0);
    }

    pub(crate) fn note_failed_write(&mut self) {
        self.file.has_failed = true;
    }

    /// Takes in what another tab or copy has written.
    pub fn take_file(&mut self, bytes: Vec<u8>) -> Result<(), Message> {
        let last = self.file.last.clone();
        if last.as_deref().is_some_and(|(known, _)| *known == bytes) {
            return Ok(());
        }
        let theirs = Membership::read(&bytes)?;
        if theirs.secret == self.membership.secret {
            if last.is_none_or(|last| last.1.place != theirs.place) {
                self.membership.place.clone_from(&theirs.place);
            }
            self.merge(&theirs);
        } else {
            // The other copy joined first. Nothing that this one signed has been sent, so its own secret is of no use.
            (self.key, self.membership, self.stopped) = (theirs.secret.0.public_key(), theirs.clone(), None);
            self.hang_up();
        }
        self.note_file(bytes, theirs);
        self.advance();
        Ok(())
    }

    /// Adds what an imported copy of this seat knows. Returns false if it is another seat's.
    pub fn take_copy(&mut self, theirs: &Membership) -> bool {
        let tokens = [theirs, &self.membership].map(|copy| copy.old_seat.as_ref().map(|old| old.token));
        let is_same_seat = theirs.secret == self.membership.secret;
        if is_same_seat {
            self.merge(theirs);
            self.advance();
        }
        is_same_seat || (tokens[0].is_some() && tokens[0] == tokens[1])
    }

    fn merge(&mut self, theirs: &Membership) {
        let times = (self.membership.changed_at, self.membership.clear_at);
        if let Some(log) = &theirs.log {
            let known = self.log().and_then(|own| own.count_known(0, log.entries()).ok()).unwrap_or(0);
            // The other copy may not yet know that its last entry was overtaken.
            let is_overtaken = known < self.membership.confirmed && known >= theirs.confirmed;
            if !(is_overtaken && log.entries().get(known).is_some_and(|entry| entry.can_be_overtaken())) {
                self.stopped = self.receive(0, log.entries()).err().map(Fault::reason).or(self.stopped.take());
                self.membership.confirmed = self.membership.confirmed.max(theirs.confirmed).min(self.entries().len());
            }
            for statement in log.statements() {
                self.membership.log.as_mut().map(|own| own.add_statement(statement));
            }
        }
        let own = &mut self.membership;
        (own.changed_at, own.clear_at) = (times.0.max(theirs.changed_at), times.1.max(theirs.clear_at));
        (own.shown, own.is_seen) = (own.shown.max(theirs.shown), own.is_seen || theirs.is_seen);
        (own.forked_by, own.upholds_claim) =
            (own.forked_by.or(theirs.forked_by), theirs.upholds_claim.or(own.upholds_claim));
        own.decision = own.decision.take().or(theirs.decision.clone());
    }
}
