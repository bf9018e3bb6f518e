//! A game between computers, played to its end.

use super::{Thinker, Work};
use crate::rules::{Record, Rules};

pub struct Playout {
    record: Record,
    thinker: Option<Thinker>,
}

impl Playout {
    pub fn new(record: Record) -> Self {
        Self { record, thinker: None }
    }
}

impl Work for Playout {
    /// The finished game, or the game so far if a person is to move.
    type Answer = Record;

    fn slice(&mut self) -> Option<Record> {
        let Self { record, thinker } = self;
        let Some(strategy) = record.position().turn().and_then(|seat| record.player(seat).strategy()) else {
            return Some(record.clone());
        };
        let choice = thinker.get_or_insert_with(|| Thinker::new(*record.position(), strategy, record.rng())).slice()?;
        *thinker = None;
        record.play(record.move_for(choice)).is_err().then(|| record.clone())
    }
}
