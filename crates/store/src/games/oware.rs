//! Oware's stored formats, settings and achievements.

use std::collections::BTreeSet;

use serde::ser::SerializeStruct;
use serde::{Deserialize, Serialize};

use super::{BEST_HAUL, Stored, seat, turn_of, two_scores};
use crate::Achievement;
use crate::formats::settings::{Fields, is_plain, seat_names};
use crate::share::Numbers;
use pips_core::rules::{Game, Hole, Oware, RuleError, Rules, Strategy, mancala};
use pips_words::Message;

/// The position after the last capture, and the sowings since. The sowings are needed to detect a repeated position.
#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Start {
    board: [u8; 12],
    homes: [u8; 2],
    turn: u8,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    sown: Vec<u8>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct OwareOptions {
    /// The computer in each seat, or `None` for a person.
    pub seats: [Option<Strategy>; 2],
    /// The names of the rules that have already been explained to the player.
    pub explained: BTreeSet<String>,
}

impl Default for OwareOptions {
    fn default() -> Self {
        Self { seats: [None, Some(Game::Oware.opponents().usual)], explained: BTreeSet::new() }
    }
}

impl Stored for Oware {
    type Start = Start;
    type Options = OwareOptions;

    const ACHIEVEMENTS: &'static [Achievement] = &[
        Achievement::new("chain-reaction", |game, _| game.by_a_person(|seat| game.feats(seat)[BEST_HAUL] >= 10)),
        Achievement::new("village-champion", |game, _| {
            game.opponent().is_some_and(|plays| plays.number() >= 8 || plays == mancala::MASTER)
                && game.is_unaided_win()
        }),
    ];

    fn to_start(&self) -> Start {
        let (anchor, sown) = self.history();
        let homes = two_scores(&anchor).map(|beans| beans as u8);
        Start { board: anchor.board(), homes, turn: turn_of(&anchor), sown: sown.map(Hole::number).collect() }
    }

    fn from_start(start: Start) -> Result<Self, RuleError> {
        let mut game = Self::at(start.board, start.homes, seat(start.turn)?)?;
        start.sown.into_iter().try_for_each(|hole| game.play(Hole::new(hole)?.into(), |_| {}))?;
        Ok(game)
    }

    fn to_numbers(Start { board, homes, turn, sown }: Start) -> Vec<u32> {
        [turn].into_iter().chain(board).chain(homes).chain([sown.len() as u8]).chain(sown).map(u32::from).collect()
    }

    fn from_numbers(numbers: &mut Numbers) -> Result<Start, Message> {
        let (turn, board, homes) = (numbers.next()?, numbers.array()?, numbers.array()?);
        let sown = (0..numbers.next::<u8>()?).map(|_| numbers.next::<u8>()).collect::<Result<_, _>>()?;
        Ok(Start { board, homes, turn, sown })
    }

    fn write_options<S: SerializeStruct>(options: &OwareOptions, file: &mut S) -> Result<(), S::Error> {
        file.serialize_field("oware_seats", &seat_names(options.seats))?;
        file.serialize_field("oware_explained", &options.explained)
    }

    fn read_options(options: &mut OwareOptions, file: &mut Fields) {
        file.seats(Game::Oware, &mut options.seats);
        let plain = |rules: BTreeSet<String>| rules.iter().all(|rule| is_plain(rule)).then_some(rules);
        file.take("oware_explained", &mut options.explained, &say!("oware-setting-explained"), plain);
    }
}
