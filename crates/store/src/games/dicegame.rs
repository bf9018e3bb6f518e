//! Dicegame's stored formats, settings and achievements.

use serde::ser::SerializeStruct;
use serde::{Deserialize, Serialize};

use super::{BEST_HAUL, Stored, seat, turn_of};
use crate::formats::settings::Fields;
use crate::share::Numbers;
use crate::{Achievement, Summary};
use pips_core::rules::{Dicegame, Game, Registered, RuleError, Rules, Seat, Strategy};
use pips_words::Message;

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Start {
    round: u8,
    scores: Vec<u32>,
    turn: u8,
    point: Option<u8>,
    pot: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct DicegameOptions {
    /// From 1 to 3.
    pub people: usize,
    pub skill: Strategy,
}

impl Default for DicegameOptions {
    fn default() -> Self {
        Self { people: 1, skill: Game::Dicegame.opponents().usual }
    }
}

impl Stored for Dicegame {
    type Start = Start;
    type Options = DicegameOptions;

    const ACHIEVEMENTS: &'static [Achievement] = &[
        Achievement::new("missing-the-point", |game, _| game.by_a_person(|seat| game.feats(seat)[BEST_HAUL] >= 150)),
        Achievement::new("four-hundred-club", |game, _| game.by_a_person(|seat| game.scores[seat.index()] >= 400)),
        Achievement::new("by-a-whisker", |game, _| {
            game.by_a_person(|seat| game.is_won_by(seat) && has_close_rival(game, seat))
        }),
    ];

    fn to_start(&self) -> Start {
        Start { round: self.round(), scores: self.scores(), turn: turn_of(self), point: self.point(), pot: self.pot() }
    }

    fn from_start(start: Start) -> Result<Self, RuleError> {
        Self::at(start.round, &start.scores, seat(start.turn)?, start.point, start.pot)
    }

    fn to_numbers(start: Start) -> Vec<u32> {
        let Start { round, scores, turn, point, pot } = start;
        [vec![turn.into(), round.into(), point.unwrap_or(0).into(), pot, scores.len() as u32], scores].concat()
    }

    fn from_numbers(numbers: &mut Numbers) -> Result<Start, Message> {
        let [turn, round, point] = numbers.array()?;
        Ok(Start { turn, round, point: (point > 0).then_some(point), pot: numbers.next()?, scores: numbers.list()? })
    }

    fn write_options<S: SerializeStruct>(options: &DicegameOptions, file: &mut S) -> Result<(), S::Error> {
        file.serialize_field("dicegame_people", &options.people)?;
        file.serialize_field("dicegame_skill", &options.skill.to_string())
    }

    fn read_options(options: &mut DicegameOptions, file: &mut Fields) {
        file.count("dicegame_people", &mut options.people, 1..=3);
        file.skill(Game::Dicegame, &mut options.skill);
    }
}

fn has_close_rival(game: &Summary, seat: Seat) -> bool {
    let gap = |rival: Seat| game.scores[seat.index()].abs_diff(game.scores[rival.index()]);
    game.seats().any(|(rival, _)| rival != seat && gap(rival) <= 2)
}
