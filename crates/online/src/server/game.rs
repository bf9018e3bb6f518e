//! One game on the server, and what its players may do to it.

use serde::{Deserialize, Serialize};

use super::limits;
use crate::keys::{Code, Hash, Salt, Secret};
use crate::protocol::Refusal;
use crate::table::{GameState, SeatedPlayer};
use pips_core::rules::{Choice, Move, Player, Record, Rules, Seat};
use pips_store::share;

/// A row of the database.
#[derive(Serialize, Deserialize)]
pub(super) struct StoredGame {
    pub(super) table: GameState,
    secret: Secret,
    /// The hash of each seat's token.
    holders: Vec<Option<Hash>>,
}

pub(super) struct Game {
    pub(super) stored: StoredGame,
    record: Record,
}

fn require(holds: bool, refusal: Refusal) -> Result<(), Refusal> {
    holds.then_some(()).ok_or(refusal)
}

impl Game {
    pub(super) fn new(start: String, secret: Secret) -> Result<Self, Refusal> {
        let record = share::from_text(&start)
            .ok()
            .filter(|record| !record.is_over() && record.resigned().is_empty())
            .ok_or(Refusal::BadStart)?;
        let seats = record.players().len();
        let table = GameState {
            revision: 1,
            start,
            commitment: Hash::of(&secret.0),
            seats: vec![None; seats],
            moves: String::new(),
            resigned: Vec::new(),
            secret: None,
            rematch: None,
        };
        Ok(Self { stored: StoredGame { table, secret, holders: vec![None; seats] }, record })
    }

    pub(super) fn load(code: Code, stored: StoredGame) -> Option<Self> {
        Some(Self { record: stored.table.record(code, None)?, stored })
    }

    pub(super) fn table(&self) -> &GameState {
        &self.stored.table
    }

    pub(super) fn is_over(&self) -> bool {
        self.record.is_over() || self.table().is_called_off()
    }

    pub(super) fn seat_of(&self, holder: Hash) -> Option<Seat> {
        Seat::all(self.stored.holders.len()).find(|seat| self.stored.holders[seat.index()] == Some(holder))
    }

    pub(super) fn sit(&mut self, holder: Hash, name: &str, salt: Salt, wish: Option<Seat>) -> Result<(), Refusal> {
        if self.seat_of(holder).is_some() {
            return Ok(());
        }
        require(!self.table().is_called_off(), Refusal::Over)?;
        let StoredGame { table, holders, .. } = &mut self.stored;
        let mut wished = wish.into_iter().chain(Seat::all(holders.len()));
        let seat = wished.find(|seat| holders.get(seat.index()) == Some(&None)).ok_or(Refusal::NoSeatLeft)?;
        holders[seat.index()] = Some(holder);
        table.seats[seat.index()] = Some(SeatedPlayer { name: Player::clean_name(name), salt });
        self.note_change();
        Ok(())
    }

    pub(super) fn play(&mut self, own: Seat, number: usize, seat: Seat, choice: &str) -> Result<Move, Refusal> {
        let (moves, position) = (self.record.moves().len(), *self.record.position());
        require(seat == own, Refusal::OtherSeat)?;
        require(number > moves, Refusal::Repeated)?;
        require(!self.is_over(), Refusal::Over)?;
        require(self.table().is_full(), Refusal::NotBegun)?;
        require(position.turn() == Some(seat), Refusal::OutOfTurn)?;
        require(number == moves + 1, Refusal::Early)?;
        require(moves < limits::MOVES, Refusal::TooLong)?;
        let legal = position.choices().into_iter().find(|legal| legal.to_string() == choice);
        let played = self.make(legal.ok_or(Refusal::Illegal)?)?;
        self.play_for_the_resigned();
        Ok(played)
    }

    pub(super) fn resign(&mut self, seat: Seat) -> Result<(), Refusal> {
        require(!self.is_over() && self.record.resign(seat).is_ok(), Refusal::Over)?;
        self.stored.table.resigned.push(seat);
        self.note_change();
        self.play_for_the_resigned();
        Ok(())
    }

    pub(super) fn set_rematch(&mut self, code: Code) {
        self.stored.table.rematch = Some(code);
        self.note_change();
    }

    fn make(&mut self, choice: Choice) -> Result<Move, Refusal> {
        let StoredGame { table, secret, .. } = &mut self.stored;
        let played = choice.into_move(|| table.dice(*secret).roll(self.record.moves().len()));
        self.record.play(played).map_err(|_| Refusal::Illegal)?;
        table.moves += &format!("{played} ");
        self.note_change();
        Ok(played)
    }

    /// If the game continues after a resignation, the resigned seat ends each turn as soon as the rules allow.
    fn play_for_the_resigned(&mut self) {
        while !self.is_over()
            && self.record.position().turn().is_some_and(|seat| self.record.resigned().contains(&seat))
        {
            let choices = self.record.position().choices();
            if self.make(if choices.contains(&Choice::PASS) { Choice::PASS } else { choices[0] }).is_err() {
                return;
            }
        }
    }

    fn note_change(&mut self) {
        self.stored.table.revision += 1;
        self.stored.table.secret = self.is_over().then_some(self.stored.secret);
    }
}
