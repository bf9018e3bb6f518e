//! A game's entries and statements. Nothing enters a log unchecked, on a player's device or on a server.

use serde::{Deserialize, Serialize};

use super::entry::{Act, Entry, Fault, Opening, Says, Statement};
use super::keys::Secret;
use super::packed::Packed;
use super::state::State;
use pips_core::rules::{Ending, Player, Record, Seat};
use pips_store::share;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "StoredLog", into = "StoredLog")]
pub(crate) struct Log {
    entries: Vec<Entry>,
    statements: Vec<Statement>,
    state: State,
}

#[derive(Serialize, Deserialize)]
struct StoredLog {
    entries: Vec<Packed<Entry>>,
    statements: Vec<Packed<Statement>>,
}

impl Log {
    pub(crate) fn open(opening: Opening) -> Result<Self, Fault> {
        Self::from_entries(&[Entry { seat: Seat::FIRST, act: Act::Open(Box::new(opening)), signature: None }])
    }

    pub(crate) fn from_entries(entries: &[Entry]) -> Result<Self, Fault> {
        let (first, rest) = entries.split_first().ok_or(Fault::Gap)?;
        let mut log = Self { entries: vec![first.clone()], statements: Vec::new(), state: State::open(first)? };
        log.extend(rest).map(|()| log)
    }

    /// Rebuilds a log whose entries were checked when they arrived. Checking the last signature is enough to notice
    /// damage, since it covers every act before it.
    pub(crate) fn restore(entries: Vec<Entry>, statements: Vec<Statement>) -> Result<Self, Fault> {
        let mut log = Self::from_entries(&entries[..entries.len().min(1)])?;
        for (number, entry) in entries.iter().enumerate().skip(1) {
            if let Some(signature) = entry.signature.filter(|_| number + 1 == entries.len()) {
                let hash = log.state.hash_of_next(entry.seat, &entry.act);
                Fault::Forged.unless(log.state.signer(entry)?.has_signed(hash, signature))?;
            }
            log.state.apply(entry)?;
        }
        Ok(Self { entries, statements, ..log })
    }

    pub(crate) fn entries(&self) -> &[Entry] {
        &self.entries
    }

    pub(crate) fn statements(&self) -> &[Statement] {
        &self.statements
    }

    pub(crate) fn state(&self) -> &State {
        &self.state
    }

    /// Adds all of the entries, or none.
    pub(crate) fn extend(&mut self, entries: &[Entry]) -> Result<(), Fault> {
        let (mut state, mut yet_to_sign) = (self.state.clone(), None);
        for entry in entries {
            let signer = state.signer(entry)?;
            let is_signed = |signature| signer.has_signed(state.hash_of_next(entry.seat, &entry.act), signature);
            Fault::Forged
                .unless(yet_to_sign.is_none_or(|key| key == signer) && entry.signature.is_none_or(is_signed))?;
            // A server gets every signature, so that it can hand the log on from any entry.
            Fault::Forged.unless(entry.signature.is_some() || state.opening.turn_limit.is_none())?;
            yet_to_sign = entry.signature.is_none().then_some(signer);
            state.apply(entry)?;
        }
        Fault::Forged.unless(yet_to_sign.is_none())?;
        self.commit(state, entries);
        Ok(())
    }

    /// Adds an entry of one's own.
    pub(crate) fn sign(&mut self, secret: Secret, seat: Seat, act: Act) -> Result<(), Fault> {
        let entry = Entry { seat, signature: Some(secret.sign(self.state.hash_of_next(seat, &act))), act };
        let mut state = self.state.clone();
        state.apply(&entry)?;
        self.commit(state, &[entry]);
        Ok(())
    }

    fn commit(&mut self, state: State, entries: &[Entry]) {
        self.state = state;
        self.entries.extend_from_slice(entries);
        for entry in entries {
            if let Act::Drop(statement) = &entry.act {
                self.statements.extend((!self.has(statement)).then(|| statement.clone()));
            }
        }
    }

    /// How many of `entries`, which begin at number `from`, the log holds already.
    pub(crate) fn count_known(&self, from: usize, entries: &[Entry]) -> Result<usize, Fault> {
        let own = self.entries.get(from..).ok_or(Fault::Gap)?;
        Ok(own.iter().zip(entries).take_while(|(own, other)| own.matches(other)).count())
    }

    fn has(&self, statement: &Statement) -> bool {
        self.statements.iter().any(|known| known.repeats(statement))
    }

    pub(crate) fn add_statement(&mut self, statement: &Statement) -> Result<(), Fault> {
        if self.statements.contains(statement) {
            return Ok(());
        }
        self.state.check(statement)?;
        Fault::Illegal.unless(match &statement.says {
            Says::Resign => true,
            // The late seat may have moved since, and then the claim has crossed its move.
            &Says::Claim { late, entries } => {
                let fits = entries < self.entries.len()
                    || (entries == self.entries.len() && self.state.awaited() == Some(late));
                let may_claim = late != statement.seat && self.state.sitter(late).is_some();
                fits && may_claim && self.state.opening.turn_limit.is_some()
            }
            Says::Rematch { start } => self.is_over() && self.rematch_from(start).is_some(),
        })?;
        self.statements.extend((!self.has(statement)).then(|| statement.clone()));
        Ok(())
    }

    pub(crate) fn has_resigned(&self, seat: Seat) -> bool {
        let has_said = self.statements.iter().any(|said| said.seat == seat && said.says == Says::Resign);
        has_said || self.state.record.resigned().contains(&seat)
    }

    fn is_decided(&self) -> bool {
        self.state.is_over() || self.state.all_seats().filter(|&seat| !self.has_resigned(seat)).count() < 2
    }

    /// Who claims the win, against whom, and after how many entries. A game that is decided anyway has no claim.
    pub(crate) fn claim(&self) -> Option<(Seat, Seat, usize)> {
        self.statements.iter().filter(|_| !self.is_decided()).find_map(|said| match said.says {
            Says::Claim { late, entries } => Some((said.seat, late, entries)),
            _ => None,
        })
    }

    pub(crate) fn is_over(&self) -> bool {
        self.state.has_begun() && (self.is_decided() || self.claim().is_some())
    }

    /// The game that a seat has offered as a rematch.
    pub(crate) fn rematch(&self) -> Option<Self> {
        self.statements.iter().find_map(|said| match &said.says {
            Says::Rematch { start } => self.rematch_from(start),
            _ => None,
        })
    }

    /// Every seat is reserved for the key that had the seat before it, so that another player starts.
    pub(crate) fn rematch_from(&self, start: &str) -> Option<Self> {
        let mut reserved: Vec<_> =
            self.state.all_seats().map(|seat| self.state.key(seat).map(Some)).collect::<Option<_>>()?;
        reserved.rotate_right(1);
        let (start, after) = (start.to_owned(), Some(self.state.id));
        let next = Self::open(Opening { start, reserved, after, inherited: None, ..*self.state.opening }).ok()?;
        (next.state.record.game() == self.state.record.game()).then_some(next)
    }

    /// The game as it is seen from a seat, or by a watcher. A claim counts as a win only if `upholds_claim`.
    pub(crate) fn record(&self, own: Option<Seat>, upholds_claim: bool) -> Record {
        let player = |seat| {
            let name = self.state.sitter(seat).map_or("", |sitter| &sitter.name);
            if own == Some(seat) { Player::human(name) } else { Player::friend(name) }
        };
        let mut record = self.state.record.clone().without_resignations().played_by(player);
        // Resignations keep the order in which they became known, whether or not an entry has recorded them yet.
        let stated =
            Vec::from_iter(self.statements.iter().filter(|said| said.says == Says::Resign).map(|said| said.seat));
        let inherited = self.state.record.resigned().iter().filter(|seat| !stated.contains(seat));
        let late = self.claim().filter(|_| upholds_claim).map(|(_, late, _)| late);
        for &seat in inherited.chain(&stated).chain(&late) {
            record.resign(seat).ok();
        }
        record.ending = match late {
            Some(_) => Ending::Claimed,
            None if self.is_over() && !record.is_over() => Ending::Abandoned,
            None => Ending::Played,
        };
        record.counts &= own.is_some() && record.ending != Ending::Abandoned;
        record
    }
}

/// A game's start as shared text, without its players.
pub(crate) fn start_text(start: &Record) -> String {
    share::to_text(&start.clone().played_by(|_| Player::human("")))
}

impl TryFrom<StoredLog> for Log {
    type Error = String;

    fn try_from(StoredLog { entries, statements }: StoredLog) -> Result<Self, String> {
        let statements = statements.into_iter().map(|Packed(statement)| statement).collect();
        let log = Self::restore(entries.into_iter().map(|Packed(entry)| entry).collect(), statements);
        log.map_err(|fault| fault.reason().english())
    }
}

impl From<Log> for StoredLog {
    fn from(Log { entries, statements, .. }: Log) -> Self {
        Self {
            entries: entries.into_iter().map(Packed).collect(),
            statements: statements.into_iter().map(Packed).collect(),
        }
    }
}
