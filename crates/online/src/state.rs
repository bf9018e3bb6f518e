//! The rules of a log: which entry may come next, who must sign it, and what it does to the game.

use std::sync::Arc;

use super::entry::{Act, Entry, Fault, Opening, Reveal, Says, Statement, TurnLimit};
use super::keys::{Code, Hash, PublicKey};
use super::plan::Plan;
use pips_core::rules::{Choice, Move, Player, Record, Roll, Rules, Seat};
use pips_store::share;

/// A game that reaches this many moves ends there, unfinished.
pub(crate) const MOST_MOVES: usize = 10_000;
/// How often seats may be taken in one game, so that coming and going cannot fill a disk.
const MOST_SITTINGS: usize = 50;

/// A game, as the entries so far leave it.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct State {
    pub(crate) opening: Arc<Opening>,
    /// The hash of the first entry.
    pub(crate) id: Hash,
    /// The hash of the latest entry.
    head: Hash,
    count: usize,
    pub(crate) seats: Vec<Option<Sitter>>,
    /// It knows only those resignations that an entry has given a place.
    pub(crate) record: Record,
    /// The mover's value and plan, while a roll waits for its answer.
    owed: Option<([u8; 16], Option<Plan>)>,
    sittings: usize,
    pub(crate) is_called_off: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Sitter {
    pub(crate) name: String,
    /// `None` until a player of protocol 1 comes back with a key.
    pub(crate) key: Option<PublicKey>,
    commitment: Hash,
    pub(crate) reveals: u32,
}

impl State {
    pub(crate) fn open(entry: &Entry) -> Result<Self, Fault> {
        let (Act::Open(opening), Seat::FIRST, None) = (&entry.act, entry.seat, entry.signature) else {
            return Err(Fault::Illegal);
        };
        let mut record = share::from_text(&opening.start).map_err(|_| Fault::Illegal)?;
        let is_fresh = !record.is_over() && record.resigned().is_empty() && record.moves().len() < MOST_MOVES;
        let has_room = opening.turn_limit.map_or(record.players().len() == 2, TurnLimit::is_allowed);
        Fault::Illegal.unless(
            is_fresh && has_room && record.game().is_in_turns() && opening.reserved.len() == record.players().len(),
        )?;
        record.counts = record.moves().is_empty() && record.start().is_an_opening();
        let (mut seats, mut is_called_off) = (vec![None; opening.reserved.len()], false);
        if let Some(inherited) = &opening.inherited {
            record = inherited.play_on(record, opening)?;
            let unbound = |name: &str| Sitter { name: name.into(), key: None, commitment: Hash::default(), reveals: 0 };
            (seats, is_called_off) =
                (inherited.names().map(|name| name.map(unbound)).collect(), inherited.is_called_off());
        }
        let id = Hash::of("opening", opening);
        let opening = Arc::new(Opening::clone(opening));
        let mut state = Self { opening, id, head: id, count: 1, seats, record, owed: None, sittings: 0, is_called_off };
        // A record that is read from text gets a new id and seed, which would make equal states differ.
        (state.record.id, state.record.seed, state.record.assisted) = (state.code().record_id(), 0, false);
        Ok(state)
    }

    pub(crate) fn code(&self) -> Code {
        self.opening.inherited.as_ref().map_or(Code(self.id.start()), |inherited| inherited.code)
    }

    pub(crate) fn all_seats(&self) -> impl Iterator<Item = Seat> + use<> {
        Seat::all(self.seats.len())
    }

    pub(crate) fn sitter(&self, seat: Seat) -> Option<&Sitter> {
        self.seats.get(seat.index())?.as_ref()
    }

    pub(crate) fn key(&self, seat: Seat) -> Option<PublicKey> {
        self.sitter(seat)?.key
    }

    pub(crate) fn seat_of(&self, key: PublicKey) -> Option<Seat> {
        self.all_seats().find(|&seat| self.key(seat) == Some(key))
    }

    /// Whether the seat is kept for one key. The inviter of a game of protocol 1 has the first seat.
    pub(crate) fn is_reserved(&self, seat: Seat) -> bool {
        self.opening.reserved[seat.index()].is_some() || (self.opening.inherited.is_some() && seat == Seat::FIRST)
    }

    /// In a game by link with no dice the inviter moves at once, so that the invitation can carry the first move.
    fn starts_early(&self) -> bool {
        self.opening.turn_limit.is_none() && !self.record.game().has_dice()
    }

    pub(crate) fn has_begun(&self) -> bool {
        !self.is_called_off && (self.starts_early() || self.seats.iter().all(Option::is_some))
    }

    pub(crate) fn is_over(&self) -> bool {
        self.record.is_over() || self.record.moves().len() >= MOST_MOVES
    }

    pub(crate) fn is_roll_owed(&self) -> bool {
        self.owed.is_some()
    }

    fn plays_on(&self, seat: Seat) -> bool {
        !self.record.resigned().contains(&seat)
    }

    /// The seat that answers the mover's rolls.
    pub(crate) fn answerer(&self) -> Option<Seat> {
        let next = |seat: &Seat| Some(seat.next(self.seats.len()));
        std::iter::successors(self.record.position().turn(), next).skip(1).find(|&seat| self.plays_on(seat))
    }

    /// The seat whose entry the game is waiting for, once it has begun.
    pub(crate) fn awaited(&self) -> Option<Seat> {
        let mover = self.record.position().turn().filter(|_| self.has_begun() && !self.is_over())?;
        // No value may be revealed before every seat has committed to its own.
        let missing = self.all_seats().find(|&seat| self.plays_on(seat) && self.key(seat).is_none());
        let turn = if self.is_roll_owed() { self.answerer() } else { Some(mover) };
        missing.filter(|_| !self.starts_early()).or(turn)
    }

    pub(crate) fn may_choose(&self, seat: Seat) -> bool {
        let is_mover = self.record.position().turn() == Some(seat);
        is_mover && self.awaited() == Some(seat) && self.key(seat).is_some()
    }

    /// The hash that the next entry's signature covers.
    pub(crate) fn hash_of_next(&self, seat: Seat, act: &Act) -> Hash {
        Hash::of("entry", &(self.count, self.head, seat, act))
    }

    /// The key that must sign this entry, if it comes next.
    pub(crate) fn signer(&self, Entry { seat, act, .. }: &Entry) -> Result<PublicKey, Fault> {
        let Act::Sit { key, token, .. } = act else { return self.key(*seat).ok_or(Fault::Forged) };
        let reserved = *self.opening.reserved.get(seat.index()).ok_or(Fault::Illegal)?;
        match (self.sitter(*seat), reserved) {
            (Some(Sitter { key: Some(_), .. }), _) => Err(Fault::SeatTaken),
            (Some(_), _) => {
                let held = token.zip(self.opening.inherited.as_ref()).and_then(|(token, old)| old.seat_of(token));
                Fault::Forged.unless(held == Some(*seat)).map(|()| *key)
            }
            (None, Some(reserved)) => Fault::Forged.unless(reserved == *key).map(|()| reserved),
            (None, None) => Ok(self.opening.invitation),
        }
    }

    /// Checks everything but the signature. After an error the state must not be used.
    pub(crate) fn apply(&mut self, &Entry { seat, ref act, .. }: &Entry) -> Result<(), Fault> {
        Fault::Illegal.unless(!self.is_called_off && seat.index() < self.seats.len())?;
        (self.head, self.count) = (self.hash_of_next(seat, act), self.count + 1);
        match act {
            Act::Open(_) => return Err(Fault::Illegal),
            &Act::Sit { key, ref name, commitment, .. } => {
                self.sittings += 1;
                let is_plain = *name == Player::clean_name(name);
                Fault::Illegal.unless(is_plain && self.seat_of(key).is_none() && self.sittings <= MOST_SITTINGS)?;
                self.seats[seat.index()] = Some(Sitter { name: name.clone(), key: Some(key), commitment, reveals: 0 });
            }
            Act::Leave => {
                Fault::Illegal.unless(!self.has_begun())?;
                self.is_called_off = self.is_reserved(seat);
                self.seats[seat.index()].take_if(|_| !self.is_called_off);
            }
            &Act::Remove(guest) => {
                Fault::Illegal.unless(self.may_remove(seat, guest))?;
                self.seats[guest.index()] = None;
            }
            &Act::Move(choice) => {
                let is_listed = choice != Choice::ROLL && self.record.position().choices().contains(&choice);
                Fault::Illegal.unless(self.may_choose(seat) && is_listed)?;
                self.play(Move::Plain(choice))?;
            }
            Act::Roll(reveal, plan) => {
                Fault::Illegal
                    .unless(self.may_choose(seat) && self.record.position().choices().contains(&Choice::ROLL))?;
                self.owed = Some((self.take_value(seat, reveal)?, plan.clone()));
            }
            Act::Answer(reveal) => {
                let (value, plan) = self.owed.take().filter(|_| self.answerer() == Some(seat)).ok_or(Fault::Illegal)?;
                let values = [value, self.take_value(seat, reveal)?];
                self.roll(values, plan)?;
            }
            Act::Drop(statement) => {
                self.check(statement)?;
                Fault::Illegal.unless(statement.says == Says::Resign && self.may_drop(seat, statement.seat))?;
                self.record.resign(statement.seat).map_err(|_| Fault::Illegal)?;
            }
        }
        while !self.is_over() && self.record.position().turn().is_some_and(|mover| !self.plays_on(mover)) {
            self.play(Move::SKIP)?;
        }
        Ok(())
    }

    pub(crate) fn may_remove(&self, seat: Seat, guest: Seat) -> bool {
        !self.has_begun() && self.is_reserved(seat) && self.sitter(guest).is_some() && !self.is_reserved(guest)
    }

    /// The mover records resignations, unless it has resigned itself. Nothing may come between a roll and its answer.
    pub(crate) fn may_drop(&self, seat: Seat, resigned: Seat) -> bool {
        let is_open = self.may_choose(seat) || self.may_choose(resigned);
        is_open && seat != resigned && self.plays_on(seat) && self.plays_on(resigned)
    }

    pub(crate) fn check(&self, Statement { seat, says, signature }: &Statement) -> Result<(), Fault> {
        let hash = Statement::hash(self.id, *seat, says);
        Fault::Forged.unless(self.key(*seat).is_some_and(|key| key.has_signed(hash, *signature)))?;
        Fault::Illegal.unless(self.has_begun())
    }

    fn take_value(&mut self, seat: Seat, &Reveal { value, next }: &Reveal) -> Result<[u8; 16], Fault> {
        let sitter = self.seats[seat.index()].as_mut().ok_or(Fault::Illegal)?;
        Fault::Illegal.unless(sitter.key.is_some_and(|key| Reveal::commitment(key, value) == sitter.commitment))?;
        (sitter.commitment, sitter.reveals) = (next, sitter.reveals + 1);
        Ok(value)
    }

    /// The dice depend on nothing that either seat could still vary, such as a plan or a signature.
    fn roll(&mut self, values: [[u8; 16]; 2], plan: Option<Plan>) -> Result<(), Fault> {
        let mover = self.record.position().turn();
        for rolls in 1.. {
            let bits = Hash::of("dice", &(self.id, self.record.moves().len(), values));
            self.play(Move::Roll(Roll::from_bits(u64::from_le_bytes(bits.start()))))?;
            match plan.as_ref().filter(|_| self.record.position().turn() == mover && !self.is_over()) {
                Some(plan) if plan.passes(self.record.position(), rolls) => return self.play(Move::PASS),
                Some(_) => {}
                None => break,
            }
        }
        Ok(())
    }

    fn play(&mut self, played: Move) -> Result<(), Fault> {
        self.record.play(played).map(drop).map_err(|_| Fault::Illegal)
    }
}
