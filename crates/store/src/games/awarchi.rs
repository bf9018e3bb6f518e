//! Awarchi's stored formats, settings and achievements.

use serde::ser::SerializeStruct;
use serde::{Deserialize, Serialize};

use super::{BEST_HAUL, Stored, seat, turn_of, two_scores};
use crate::Achievement;
use crate::formats::settings::{Fields, seat_names};
use crate::share::Numbers;
use pips_core::rules::{Awarchi, Game, HouseRules, RuleError, Strategy, mancala};
use pips_words::Message;

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Start {
    rules: HouseRules,
    board: [u8; 12],
    homes: [u8; 2],
    turn: u8,
    second_move: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct AwarchiOptions {
    /// The computer in each seat, or `None` for a person.
    pub seats: [Option<Strategy>; 2],
    pub beans: u8,
    pub rules: HouseRules,
    /// The last rules of the variant that `rules` is not: of Kalah while Awarchi is set up, and the other way round.
    pub other_rules: HouseRules,
}

impl Default for AwarchiOptions {
    fn default() -> Self {
        let seats = [None, Some(Game::Awarchi.opponents().usual)];
        Self { seats, beans: 4, rules: HouseRules::AWARCHI, other_rules: HouseRules::KALAH }
    }
}

impl Stored for Awarchi {
    type Start = Start;
    type Options = AwarchiOptions;

    const ACHIEVEMENTS: &'static [Achievement] = &[
        Achievement::new("full-of-beans", |game, _| game.by_a_person(|seat| game.feats(seat)[BEST_HAUL] >= 12)),
        Achievement::new("head-gardener", |game, _| {
            let is_strong = |plays: Strategy| plays.number() >= 8 || [mancala::MASTER, Self::PERFECT].contains(&plays);
            game.opponent().is_some_and(is_strong) && game.is_unaided_win()
        }),
    ];

    fn to_start(&self) -> Start {
        Start {
            rules: self.house_rules(),
            board: self.board(),
            homes: two_scores(self).map(|beans| beans as u8),
            turn: turn_of(self),
            second_move: self.on_last_move(),
        }
    }

    fn from_start(start: Start) -> Result<Self, RuleError> {
        let game = Self::at(start.rules, start.board, start.homes, seat(start.turn)?)?;
        Ok(if start.second_move { game.as_last_move() } else { game })
    }

    fn to_numbers(start: Start) -> Vec<u32> {
        let switches = start.rules.switches().into_iter().chain([start.second_move]).map(u8::from);
        [start.turn].into_iter().chain(switches).chain(start.board).chain(start.homes).map(u32::from).collect()
    }

    fn from_numbers(numbers: &mut Numbers) -> Result<Start, Message> {
        let turn = numbers.next()?;
        let [switches @ .., second_move] = numbers.array::<u8, 6>()?.map(|switch| switch > 0);
        let rules = HouseRules::from_switches(switches);
        Ok(Start { turn, rules, second_move, board: numbers.array()?, homes: numbers.array()? })
    }

    fn write_options<S: SerializeStruct>(options: &AwarchiOptions, file: &mut S) -> Result<(), S::Error> {
        file.serialize_field("awarchi_seats", &seat_names(options.seats))?;
        file.serialize_field("awarchi_beans", &options.beans)?;
        file.serialize_field("awarchi_rules", &options.rules)?;
        file.serialize_field("awarchi_other_rules", &options.other_rules)
    }

    fn read_options(options: &mut AwarchiOptions, file: &mut Fields) {
        file.seats(Game::Awarchi, &mut options.seats);
        file.count("awarchi_beans", &mut options.beans, 1..=6);
        file.take("awarchi_rules", &mut options.rules, &say!("awarchi-setting-rules"), Some);
        file.take("awarchi_other_rules", &mut options.other_rules, &say!("awarchi-setting-rules"), Some);
    }
}
