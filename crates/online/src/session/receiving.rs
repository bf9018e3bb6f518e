//! Takes in entries from a server, a link or another copy of the seat. The history that is held never changes, but for
//! entries of one's own that nobody can be relying on.

use super::Session;
use crate::entry::{Act, Entry, Fault};
use crate::log::Log;

impl Session {
    pub(super) fn entries(&self) -> &[Entry] {
        self.log().map_or(&[], Log::entries)
    }

    /// The entries that no server has shown yet. A game by link has none.
    pub(super) fn unconfirmed(&self) -> &[Entry] {
        self.server().and(self.entries().get(self.membership.confirmed..)).unwrap_or_default()
    }

    /// `entries` begin at number `from`. After an error nothing has changed, except that a fork is remembered.
    pub(super) fn receive(&mut self, from: usize, entries: &[Entry]) -> Result<(), Fault> {
        let Some(log) = self.log() else {
            Fault::Gap.unless(from == 0)?;
            let log = Log::from_entries(entries)?;
            self.check_opening(&log)?;
            self.membership.log = Some(log);
            self.note_growth(false);
            return Ok(());
        };
        let known = log.count_known(from, entries)?;
        let (number, new) = (from + known, &entries[known..]);
        let Some(first) = new.first() else { return Ok(()) };
        match log.entries().get(number) {
            None => self.membership.log.iter_mut().try_for_each(|log| log.extend(new))?,
            Some(own) => {
                Fault::Rewritten.unless(number > 0)?;
                let mut other = Log::restore(log.entries()[..number].into(), log.statements().into())?;
                other.extend(new)?;
                if !self.may_take_back(number, own) {
                    return Err(self.note_conflict(own.clone(), first));
                }
                self.membership.log = Some(other);
                self.file.keep_at_most(number);
            }
        }
        self.note_growth(self.is_current());
        Ok(())
    }

    /// Checks that a first entry is the one that the invitation promised, or that follows from a game of protocol 1.
    fn check_opening(&self, log: &Log) -> Result<(), Fault> {
        let (own, opening) = (&self.membership, &log.state().opening);
        let old_table = own.old_seat.as_ref().and_then(|old| old.table.as_ref());
        // Only its own seat vouches for an inherited game, so a link with a secret must not lead to one.
        let fits = match &opening.inherited {
            Some(inherited) => own.invitation.is_none() && old_table.is_none_or(|table| inherited.goes_on_from(table)),
            None => own.invitation.is_none_or(|secret| secret.0.public_key() == opening.invitation),
        };
        Fault::Rewritten
            .unless(fits && log.state().code() == own.code && opening.turn_limit.is_some() == self.server().is_some())
    }

    /// An entry of one's own may go if it never left the device, or if another player's reached the server first.
    fn may_take_back(&self, number: usize, own: &Entry) -> bool {
        let is_unsent = Some(own.seat) == self.seat() && number >= self.file.kept_entries();
        is_unsent || (self.server().is_some() && number >= self.membership.confirmed && own.can_be_overtaken())
    }

    /// Both entries are rightly signed, and have one number.
    fn note_conflict(&mut self, own: Entry, other: &Entry) -> Fault {
        match (&own.act, &other.act) {
            (Act::Sit { .. }, Act::Sit { .. }) => Fault::SeatTaken,
            (Act::Sit { .. }, _) | (_, Act::Sit { .. }) => Fault::Rewritten,
            _ if own.seat != other.seat => Fault::Rewritten,
            _ => Fault::Forked(*self.membership.forked_by.insert(own.seat)),
        }
    }

    /// `is_live` says that the entry was made just now. One that is fetched later may have been waiting for days.
    pub(super) fn note_growth(&mut self, is_live: bool) {
        let (now, waits_for_us) = (self.now.as_secs(), self.is_awaited());
        let own = &mut self.membership;
        own.changed_at = now;
        if is_live || !waits_for_us || own.clear_at == 0 {
            own.clear_at = now;
        }
    }

    /// Call it when this device has all that the server has. If the game waits for somebody else, this player's time
    /// cannot have started yet. That is noted only once in each hundredth of the turn limit, since it writes the file.
    pub(super) fn note_turn_not_begun(&mut self) {
        let step = self.turn_limit().map_or(u64::MAX, |limit| limit.seconds() / 100);
        let is_due = self.now.as_secs().saturating_sub(self.membership.clear_at) > step;
        if is_due && !self.is_awaited() && self.log().is_some_and(|log| !log.is_over()) {
            self.membership.clear_at = self.now.as_secs();
        }
    }

    fn is_awaited(&self) -> bool {
        self.seat().is_some() && self.state().and_then(|state| state.awaited()) == self.seat()
    }
}
