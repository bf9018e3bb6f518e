//! A whole mancala position, as other programs write it.

use std::str::FromStr;

use crate::rules::{RuleError, SCORES, Seat, Setup, mancala};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct WrittenPosition {
    /// Player 1's holes then player 2's, each in sowing order.
    board: [u8; 12],
    homes: [u8; 2],
    turn: Seat,
}

impl WrittenPosition {
    /// The same options, starting from this position.
    pub fn laid_over(self, setup: Setup) -> Setup {
        Setup { turn: Some(self.turn), ..setup }.with(mancala::BOARD, self.board).with(SCORES, self.homes)
    }

    /// `4-4-4-4-4-4-4-4-4-4-4-4-0-0-S`: the twelve holes, the two homes, and South or North to move.
    fn as_auale_writes(text: &str) -> Option<Self> {
        let (counts, turn) = text.rsplit_once('-')?;
        let counts: Vec<u8> = counts.split('-').map(|count| count.trim().parse().ok()).collect::<Option<_>>()?;
        let [board @ .., first, second]: [u8; 14] = counts.try_into().ok()?;
        Some(Self { board, homes: [first, second], turn: seat(turn.trim())? })
    }

    /// `3,2S,1S,2S/1S,3,2S,3S 20 17 S 50`: the top row and the bottom one from the left, the homes, who is to move, and
    /// perhaps the move's number.
    fn as_playstrategy_writes(text: &str) -> Option<Self> {
        let fields: Vec<&str> = text.split_whitespace().collect();
        let (&[rows, first, second, turn] | &[rows, first, second, turn, _]) = &fields[..] else { return None };
        let (top, bottom) = rows.split_once('/')?;
        let board = row(bottom)?.into_iter().chain(row(top)?.into_iter().rev()).collect::<Vec<_>>().try_into().ok()?;
        Some(Self { board, homes: [first.parse().ok()?, second.parse().ok()?], turn: seat(turn)? })
    }
}

/// `2S` is a hole with two beans, and a bare `3` is three empty holes.
fn row(text: &str) -> Option<[u8; 6]> {
    let mut holes = Vec::new();
    for item in text.split(',') {
        match item.strip_suffix(['S', 's']) {
            Some(beans) => holes.push(beans.parse().ok()?),
            None => holes.extend(std::iter::repeat_n(0, item.parse::<u8>().ok()?.into())),
        }
    }
    holes.try_into().ok()
}

fn seat(side: &str) -> Option<Seat> {
    match side {
        "S" | "s" => Some(Seat::FIRST),
        "N" | "n" => Some(Seat::SECOND),
        _ => None,
    }
}

impl FromStr for WrittenPosition {
    type Err = RuleError;

    fn from_str(text: &str) -> Result<Self, RuleError> {
        let text = super::with_plain_dashes(text.trim());
        let position = Self::as_auale_writes(&text).or_else(|| Self::as_playstrategy_writes(&text));
        position.ok_or_else(|| RuleError::new(say!("notation-position")))
    }
}
