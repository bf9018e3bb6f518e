//! Each game's part of the files and the records.

pub(crate) mod awarchi;
pub(crate) mod dicegame;
pub(crate) mod euclid;
pub(crate) mod oware;
pub(crate) mod skunk;

use serde::Serialize;
use serde::de::DeserializeOwned;
use serde::ser::SerializeStruct;

use super::Achievement;
use super::formats::settings::Fields;
use super::share::Numbers;
use crate::rules::{RuleError, Rules, Seat};

/// A position whose game can be saved, shared and remembered.
pub(crate) trait Stored: Sized {
    /// A starting position as it is written down.
    type Start: Serialize + DeserializeOwned;
    /// What the game's set-up remembers.
    type Options: Default;

    const ACHIEVEMENTS: &'static [Achievement];

    fn to_start(&self) -> Self::Start;

    fn from_start(start: Self::Start) -> Result<Self, RuleError>;

    /// The start as a shared game spells it.
    fn to_numbers(start: Self::Start) -> Vec<u32>;

    fn from_numbers(numbers: &mut Numbers) -> Result<Self::Start, String>;

    /// Adds fields to the file of settings. Their names begin with the game's.
    fn write_options<S: SerializeStruct>(options: &Self::Options, file: &mut S) -> Result<(), S::Error>;

    fn read_options(options: &mut Self::Options, file: &mut Fields);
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
