//! Euclid's stored formats, settings and achievements.

use serde::ser::SerializeStruct;
use serde::{Deserialize, Serialize};

use super::{Stored, seat, turn_of};
use crate::Achievement;
use crate::formats::settings::{Fields, Names, name_of};
use crate::share::Numbers;
use crate::summary::Feats;
use pips_core::rules::{Euclid, EuclidEvent, Game, Happening, RuleError, Strategy};
use pips_words::Message;

/// The feat of how often the opponent was left with a forced move.
const FORCINGS: usize = 2;

const DEALS: &Names<Deal> = &[(Deal::Choose, "choose"), (Deal::Random, "random"), (Deal::Typed, "typed")];

/// Where the piles come from.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Deal {
    /// The piles are dealt, and the player then chooses who starts.
    #[default]
    Choose,
    Random,
    Typed,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Start {
    piles: [u16; 2],
    turn: u8,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct EuclidOptions {
    /// 1 or 2.
    pub people: usize,
    pub skill: Strategy,
    pub deal: Deal,
    pub piles: [u16; 2],
}

impl Default for EuclidOptions {
    fn default() -> Self {
        Self { people: 1, skill: Game::Euclid.opponents().usual, deal: Deal::default(), piles: [34, 21] }
    }
}

impl Stored for Euclid {
    type Start = Start;
    type Options = EuclidOptions;

    const ACHIEVEMENTS: &'static [Achievement] = &[
        Achievement::new("puppet-master", |game, _| {
            game.by_a_person(|seat| game.is_won_by(seat) && game.feats(seat)[FORCINGS] >= 3)
        }),
        Achievement::new("golden-touch", |game, _| game.opponent() == Some(Self::PERFECT) && game.is_unaided_win()),
    ];

    fn note_feats(happenings: &[Happening], feats: &mut Feats) {
        feats[FORCINGS] +=
            u32::from(happenings.iter().any(|event| matches!(event.get(), Some(EuclidEvent::Forced(_)))));
    }

    fn to_start(&self) -> Start {
        Start { piles: self.piles(), turn: turn_of(self) }
    }

    fn from_start(start: Start) -> Result<Self, RuleError> {
        Self::new(start.piles, seat(start.turn)?)
    }

    fn to_numbers(start: Start) -> Vec<u32> {
        vec![start.turn.into(), start.piles[0].into(), start.piles[1].into()]
    }

    fn from_numbers(numbers: &mut Numbers) -> Result<Start, Message> {
        Ok(Start { turn: numbers.next()?, piles: numbers.array()? })
    }

    fn write_options<S: SerializeStruct>(options: &EuclidOptions, file: &mut S) -> Result<(), S::Error> {
        file.serialize_field("euclid_people", &options.people)?;
        file.serialize_field("euclid_skill", &options.skill.to_string())?;
        file.serialize_field("euclid_deal", name_of(options.deal, DEALS))?;
        file.serialize_field("euclid_piles", options.piles.as_slice())
    }

    fn read_options(options: &mut EuclidOptions, file: &mut Fields) {
        file.count("euclid_people", &mut options.people, 1..=2);
        file.skill(Game::Euclid, &mut options.skill);
        file.named("euclid_deal", &mut options.deal, DEALS);
        file.take("euclid_piles", &mut options.piles, &say!("euclid-setting-piles"), |piles: [u16; 2]| {
            piles.iter().all(|pile| (1..=Self::MAX_PILE).contains(pile)).then_some(piles)
        });
    }
}
