//! A game between computers, played to its end.

use super::game_ai::GameAi;
use super::{Thinker, Work};
use crate::rules::{Choice, Record, Rules, in_any_game};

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
        let joint = in_any_game!(record.position(), game => joint_choice(game, record));
        if joint.is_some() && record.players().iter().any(|player| player.strategy().is_none()) {
            return Some(record.clone());
        }
        let new_thinker = || Thinker::new(*record.position(), strategy, record.rng());
        let choice = joint.or_else(|| thinker.get_or_insert_with(new_thinker).slice())?;
        *thinker = None;
        record.play(record.move_for(choice)).is_err().then(|| record.clone())
    }
}

/// `None` in a game that is played in turns.
fn joint_choice<G: GameAi>(game: &G, record: &Record) -> Option<Choice> {
    Some((G::SIMULTANEOUS?.next_choice)(game, &|seat| record.player(seat).strategy(), record.joint_rng()))
}
