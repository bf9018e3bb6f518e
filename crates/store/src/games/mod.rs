//! Each game's stored formats, settings and achievements.

pub mod awarchi;
pub mod dicegame;
pub mod euclid;
pub mod oware;
pub mod party;
pub mod skunk;

use serde::Serialize;
use serde::de::DeserializeOwned;
use serde::ser::SerializeStruct;

use super::Achievement;
use super::formats::settings::Fields;
use super::share::Numbers;
use super::summary::Feats;
use pips_core::rules::{DiceEvent, Happening, MancalaEvent, RuleError, Rules, Seat};
use pips_words::Message;

/// What the store needs from each game's position type, to save and share the game and to keep its options.
pub trait Stored: Sized {
    /// A starting position as it is written down.
    type Start: Serialize + DeserializeOwned;
    /// The options that the game's set-up screen remembers.
    type Options: Default;

    const ACHIEVEMENTS: &'static [Achievement];

    /// Updates the mover's feats, given what one move did.
    fn note_feats(happenings: &[Happening], feats: &mut Feats) {
        note_haul(happenings, feats);
    }

    /// The score to reach, in a game that is a race.
    fn target(&self) -> Option<u32> {
        None
    }

    fn to_start(&self) -> Self::Start;

    fn from_start(start: Self::Start) -> Result<Self, RuleError>;

    /// The starting position as the list of numbers in a shared game's text.
    fn to_numbers(start: Self::Start) -> Vec<u32>;

    fn from_numbers(numbers: &mut Numbers) -> Result<Self::Start, Message>;

    /// Adds the options to the settings file. Each field's name begins with the game's name.
    fn write_options<S: SerializeStruct>(options: &Self::Options, file: &mut S) -> Result<(), S::Error>;

    fn read_options(options: &mut Self::Options, file: &mut Fields);
}

/// Where the games of dice and the mancalas keep their first feat: the most that one move banked or captured.
const BEST_HAUL: usize = 0;

fn note_haul(happenings: &[Happening], feats: &mut Feats) {
    let gain = |happening: &Happening| match (happening.get(), happening.get()) {
        (Some(DiceEvent::Banked { pot, .. }), _) => pot,
        (_, Some(MancalaEvent::Captured { beans, .. })) => beans.into(),
        _ => 0,
    };
    feats[BEST_HAUL] = feats[BEST_HAUL].max(happenings.iter().map(gain).sum());
}

/// The number of the seat to move, or 1 if the game is over.
fn turn_of(position: &impl Rules) -> u8 {
    position.turn().unwrap_or(Seat::FIRST).number() as u8
}

fn seat(turn: u8) -> Result<Seat, RuleError> {
    Seat::try_from(usize::from(turn))
}

fn two_scores(position: &impl Rules) -> [u32; 2] {
    [Seat::FIRST, Seat::SECOND].map(|seat| position.score(seat))
}
