//! How the game's values are written in an errand. The public types have no such form of their own to promise.

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::ai::{Grade, Review, Reviewed, Start};
use crate::rules::{Choice, Game, Hole, Player, Position, Record, Rules};
use crate::store::share;

pub(super) mod record {
    use super::*;

    pub(crate) fn serialize<S: Serializer>(record: &Record, to: S) -> Result<S::Ok, S::Error> {
        share::to_text(record).serialize(to)
    }

    pub(crate) fn deserialize<'de, D: Deserializer<'de>>(from: D) -> Result<Record, D::Error> {
        share::from_text(&String::deserialize(from)?).map_err(D::Error::custom)
    }
}

/// As a game of no moves.
pub(super) mod position {
    use super::*;

    pub(crate) fn serialize<S: Serializer>(position: &Position, to: S) -> Result<S::Ok, S::Error> {
        let game = Record::new(*position, vec![Player::human(""); position.seats()], 0);
        record::serialize(&game.map_err(serde::ser::Error::custom)?, to)
    }

    pub(crate) fn deserialize<'de, D: Deserializer<'de>>(from: D) -> Result<Position, D::Error> {
        Ok(*record::deserialize(from)?.start())
    }
}

pub(super) mod choice {
    use super::*;

    #[derive(Serialize, Deserialize)]
    enum Form {
        Roll,
        Pass,
        Take(u16),
        Sow(u8),
    }

    pub(crate) fn serialize<S: Serializer>(choice: &Choice, to: S) -> Result<S::Ok, S::Error> {
        let form = match *choice {
            Choice::Roll => Form::Roll,
            Choice::Pass => Form::Pass,
            Choice::Take(multiple) => Form::Take(multiple),
            Choice::Sow(hole) => Form::Sow(hole.number()),
        };
        form.serialize(to)
    }

    pub(crate) fn deserialize<'de, D: Deserializer<'de>>(from: D) -> Result<Choice, D::Error> {
        Ok(match Form::deserialize(from)? {
            Form::Roll => Choice::Roll,
            Form::Pass => Choice::Pass,
            Form::Take(multiple) => Choice::Take(multiple),
            Form::Sow(number) => Choice::Sow(Hole::new(number).map_err(D::Error::custom)?),
        })
    }
}

pub(super) mod date {
    use jiff::civil::Date;

    use super::*;

    pub(crate) fn serialize<S: Serializer>(date: &Date, to: S) -> Result<S::Ok, S::Error> {
        to.collect_str(date)
    }

    pub(crate) fn deserialize<'de, D: Deserializer<'de>>(from: D) -> Result<Date, D::Error> {
        String::deserialize(from)?.parse().map_err(D::Error::custom)
    }
}

pub(super) mod game {
    use super::*;

    pub(crate) fn serialize<S: Serializer>(game: &Game, to: S) -> Result<S::Ok, S::Error> {
        game.name().serialize(to)
    }

    pub(crate) fn deserialize<'de, D: Deserializer<'de>>(from: D) -> Result<Game, D::Error> {
        Game::named(&String::deserialize(from)?).ok_or_else(|| D::Error::custom("there is no such game"))
    }
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "Start")]
pub(super) enum StartForm {
    From(#[serde(with = "position")] Position),
    Dealt(#[serde(with = "game")] Game),
}

#[derive(Serialize, Deserialize)]
pub(crate) struct ChoiceForm(#[serde(with = "choice")] pub(super) Choice);

#[derive(Serialize, Deserialize)]
pub(crate) struct PositionForm(#[serde(with = "position")] pub(super) Position);

/// A review without the moves themselves, which its asker has.
#[derive(Serialize, Deserialize)]
pub(crate) struct ReviewForm {
    is_whole: bool,
    proven: Vec<bool>,
    opening: Vec<f64>,
    moves: Vec<(ChoiceForm, f64, f64, Grade, Vec<f64>)>,
}

impl ReviewForm {
    pub(super) fn of(Review { is_whole, proven, opening, moves, .. }: Review) -> Self {
        let pack =
            |Reviewed { best, error, luck, grade, standings, .. }| (ChoiceForm(best), error, luck, grade, standings);
        Self { is_whole, proven, opening, moves: moves.into_iter().map(pack).collect() }
    }

    pub(super) fn into_review(self, record: &Record) -> Review {
        let Self { is_whole, proven, opening, moves } = self;
        let moves =
            moves.into_iter().zip(record.steps()).map(|((ChoiceForm(best), error, luck, grade, standings), step)| {
                Reviewed { step, best, error, luck, grade, standings }
            });
        Review { game: record.game(), is_whole, proven, opening, moves: moves.collect() }
    }
}
