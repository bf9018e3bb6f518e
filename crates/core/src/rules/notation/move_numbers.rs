//! The numbers in `1. 3 6  2. 4`, which are not moves.

use crate::rules::{RuleError, require};

/// Drops the numbers from a list of moves.
///
/// Where `2` is a move, `2.` might also be that move with a full stop. It counts as a number only in a list that is
/// numbered from its start, upwards, with a move after each number.
pub(super) struct MoveNumbers {
    could_be_moves: bool,
    has_several: bool,
    latest: Option<u32>,
    has_move_since: bool,
}

impl MoveNumbers {
    pub(super) fn new(words: impl Iterator<Item = impl AsRef<str>>, could_be_moves: bool) -> Self {
        let has_several = words.filter(|word| split_number(word.as_ref()).is_some()).nth(1).is_some();
        Self { could_be_moves, has_several, latest: None, has_move_since: false }
    }

    /// For a variation, which may begin in the middle of a numbered pair of moves.
    pub(super) fn for_variation(&self) -> Self {
        Self { latest: Some(0), has_move_since: true, ..*self }
    }

    /// The next word without its number and its full stop, if that leaves anything.
    pub(super) fn move_in<'a>(&mut self, word: &'a str) -> Result<Option<&'a str>, RuleError> {
        let written = match split_number(word) {
            Some((number, rest)) if !self.is_a_decimal(rest) => {
                let follows_on = match self.latest {
                    Some(latest) => self.has_move_since && number >= latest,
                    None => !self.has_move_since,
                };
                self.require(follows_on)?;
                (self.latest, self.has_move_since) = (Some(number), false);
                rest
            }
            _ => word,
        };
        let written = written.trim_end_matches(['.', '…']);
        self.has_move_since |= !written.is_empty();
        Ok(Some(written).filter(|written| !written.is_empty()))
    }

    pub(super) fn finish(&self) -> Result<(), RuleError> {
        self.require(self.latest.is_none() || self.has_move_since)
    }

    /// Whether the word is a decimal such as `1.5`, not move number 1 and move 5. It is if no other word has a move
    /// number.
    fn is_a_decimal(&self, after_number: &str) -> bool {
        !self.has_several && after_number.parse::<u32>().is_ok()
    }

    fn require(&self, is_a_number: bool) -> Result<(), RuleError> {
        require(is_a_number || !self.could_be_moves, || say!("notation-move-or-number"))
    }
}

/// The number in `12.`, `12)`, `12:` or `12...`, and whatever follows it.
fn split_number(word: &str) -> Option<(u32, &str)> {
    let (digits, marked) = word.split_at(word.find(|letter: char| !letter.is_ascii_digit())?);
    let rest = marked.strip_prefix(['.', ')', ':', '…'])?.trim_start_matches('.');
    Some((digits.parse().ok()?, rest))
}
