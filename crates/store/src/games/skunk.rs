//! Skunk's stored formats, settings and achievements.

use serde::ser::SerializeStruct;
use serde::{Deserialize, Serialize};

use super::{BEST_HAUL, Stored, note_haul, seat, turn_of, two_scores};
use crate::formats::settings::{Fields, Names, name_of};
use crate::share::Numbers;
use crate::summary::Feats;
use crate::{Achievement, Summary};
use pips_core::rules::{Game, Happening, Registered, RuleError, Skunk, SkunkEvent, Strategy};
use pips_words::Message;

/// The feat of the largest score that was lost to a double skunk.
const WORST_WIPEOUT: usize = 1;

const SEATINGS: &Names<Seating> = &[
    (Seating::ComputerFirst, "computer first"),
    (Seating::ComputerSecond, "computer second"),
    (Seating::TwoPeople, "two people"),
];

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Seating {
    ComputerFirst,
    #[default]
    ComputerSecond,
    TwoPeople,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Start {
    target: u32,
    scores: [u32; 2],
    pot: u32,
    turn: u8,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SkunkOptions {
    pub seating: Seating,
    pub skill: Strategy,
    pub target: u32,
}

impl Default for SkunkOptions {
    fn default() -> Self {
        Self { seating: Seating::default(), skill: Game::Skunk.opponents().usual, target: 200 }
    }
}

impl Stored for Skunk {
    type Start = Start;
    type Options = SkunkOptions;

    const ACHIEVEMENTS: &'static [Achievement] = &[
        Achievement::new("authors-challenge", meets_authors_challenge),
        Achievement::new("smelling-of-roses", |game, _| {
            game.by_a_person(|seat| game.is_won_by(seat) && game.feats(seat)[WORST_WIPEOUT] >= 50)
        }),
        Achievement::new("no-sense-of-smell", |game, _| game.by_a_person(|seat| game.feats(seat)[BEST_HAUL] >= 60)),
    ];

    fn note_feats(happenings: &[Happening], feats: &mut Feats) {
        note_haul(happenings, feats);
        for happening in happenings {
            if let Some(SkunkEvent::DoubleSkunked { score, .. }) = happening.get() {
                feats[WORST_WIPEOUT] = feats[WORST_WIPEOUT].max(score);
            }
        }
    }

    fn target(&self) -> Option<u32> {
        Some(Skunk::target(self))
    }

    fn to_start(&self) -> Start {
        Start { target: self.target(), scores: two_scores(self), pot: self.pot(), turn: turn_of(self) }
    }

    fn from_start(start: Start) -> Result<Self, RuleError> {
        Self::at(start.target, start.scores, start.pot, seat(start.turn)?)
    }

    fn to_numbers(start: Start) -> Vec<u32> {
        vec![start.turn.into(), start.target, start.scores[0], start.scores[1], start.pot]
    }

    fn from_numbers(numbers: &mut Numbers) -> Result<Start, Message> {
        Ok(Start { turn: numbers.next()?, target: numbers.next()?, scores: numbers.array()?, pot: numbers.next()? })
    }

    fn write_options<S: SerializeStruct>(options: &SkunkOptions, file: &mut S) -> Result<(), S::Error> {
        file.serialize_field("skunk_seating", name_of(options.seating, SEATINGS))?;
        file.serialize_field("skunk_skill", &options.skill.to_string())?;
        file.serialize_field("skunk_target", &options.target)
    }

    fn read_options(options: &mut SkunkOptions, file: &mut Fields) {
        file.named("skunk_seating", &mut options.seating, SEATINGS);
        file.skill(Game::Skunk, &mut options.skill);
        let targets = pips_words::one_of(&Self::TARGETS.map(|target| target.to_string()));
        file.take("skunk_target", &mut options.target, &targets, |target| {
            Self::TARGETS.contains(&target).then_some(target)
        });
    }
}

fn meets_authors_challenge(game: &Summary, earlier: &[&Summary]) -> bool {
    let is_attempt = |game: &&Summary| {
        game.game == Game::Skunk && game.opponent() == Some(Skunk::CHALLENGING) && game.target == Some(200)
    };
    let last_ten = std::iter::once(game).chain(earlier.iter().rev().copied()).filter(is_attempt).take(10);
    is_attempt(&game) && last_ten.filter(|attempt| attempt.is_unaided_win()).count() >= 6
}
