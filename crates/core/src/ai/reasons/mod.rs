//! Why a choice was an error: a sentence, and the moves that show it. Each claim is read off those moves.

pub(super) mod dice;
pub(super) mod mancala;
#[cfg(test)]
mod tests;

use crate::rules::{Choice, Move, Step};
use pips_words::Message;

pub struct Reason {
    /// One or two whole sentences.
    pub text: Message,
    /// Moves from the position before the error. The first is the move that was played, or else the better one.
    pub line: Vec<Move>,
}

/// What is known of a choice that was not the best.
pub(super) struct Error<'a> {
    pub(super) step: Step,
    pub(super) best: Choice,
    /// What the choice made and the best one are worth to the mover.
    pub(super) worths: [f64; 2],
    /// The lines that begin with those two choices, in a game that is searched.
    pub(super) lines: &'a [Vec<Choice>; 2],
}
