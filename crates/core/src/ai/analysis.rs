//! What each choice in a position is worth.

use super::gamble::{Stakes, pass_if};
use crate::rules::Choice;

/// Values closer than this are equal: the difference is rounding.
pub const TOLERANCE: f64 = 1e-9;

/// The worth of choices to the mover: the chance to win, or in a mancala the final margin in beans.
#[derive(Clone, Debug, PartialEq, serde::Serialize, serde::Deserialize)]
pub struct Analysis {
    /// Each choice with its worth. Empty once the game is over.
    pub values: Vec<(Choice, f64)>,
    /// Whether the values are proven, not estimated.
    pub exact: bool,
}

impl Analysis {
    /// The worth of the best choice.
    pub fn value(&self) -> Option<f64> {
        self.values.iter().map(|&(_, value)| value).reduce(f64::max)
    }

    /// The choices that reach [`Self::value`].
    pub fn best(&self) -> Vec<Choice> {
        let top = self.value().unwrap_or(0.0);
        self.values.iter().filter(|(_, value)| top - value <= TOLERANCE).map(|&(choice, _)| choice).collect()
    }

    /// The one choice to recommend. If rolling and passing are equal it is to pass, unless passing is a certain loss.
    pub fn favourite(&self) -> Option<Choice> {
        match (self.value_of(Choice::ROLL), self.value_of(Choice::PASS)) {
            (Some(roll), Some(pass)) => Some(pass_if(Stakes { roll, pass }.favours_passing())),
            _ => self.best().first().copied(),
        }
    }

    pub(super) fn set_value(&mut self, choice: Choice, value: f64) {
        match self.values.iter_mut().find(|(known, _)| *known == choice) {
            Some(entry) => entry.1 = value,
            None => self.values.push((choice, value)),
        }
    }

    /// The worth of one choice.
    pub fn value_of(&self, choice: Choice) -> Option<f64> {
        self.values.iter().find(|(known, _)| *known == choice).map(|&(_, value)| value)
    }
}
