//! A whole mancala position, as other programs write it.

use std::fmt;
use std::str::FromStr;

use crate::rules::pit_counts::PitCounts;

use crate::rules::{Game, Pit, Position, RuleError, Rules, SCORES, Seat, Setup, mancala, require};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct WrittenPosition {
    /// Player 1's holes then player 2's, each in sowing order.
    pub board: [u8; 12],
    pub homes: [u8; 2],
    pub turn: Seat,
}

impl WrittenPosition {
    pub const USUAL: Self = Self { board: [4; 12], homes: [0; 2], turn: Seat::FIRST };

    pub fn of(position: &Position) -> Self {
        let homes = [Seat::FIRST, Seat::SECOND].map(|seat| position.beans(Pit::home(seat)));
        Self { board: position.holes().unwrap_or_default(), homes, turn: position.turn().unwrap_or(Seat::FIRST) }
    }

    pub fn beans_mut(&mut self, pit: Pit) -> &mut u8 {
        match (pit.owner().index(), pit.hole()) {
            (seat, Some(hole)) => &mut self.board[6 * seat + hole.index()],
            (seat, None) => &mut self.homes[seat],
        }
    }

    pub fn total(&self) -> u32 {
        self.board.iter().chain(&self.homes).map(|&beans| u32::from(beans)).sum()
    }

    /// As another program writes it, or as a person types it: the twelve holes, and then perhaps the two homes and `S`
    /// or `N`, with any marks between them.
    pub fn typed(text: &str) -> Result<Self, RuleError> {
        if let Ok(position) = text.parse() {
            return Ok(position);
        }
        let mut words =
            Vec::from_iter(text.split(|mark: char| !mark.is_alphanumeric()).filter(|word| !word.is_empty()));
        let turn = words.pop_if(|word| seat(word).is_some()).and_then(seat).unwrap_or(Seat::FIRST);
        let counts: Option<Vec<u32>> = words.iter().map(|word| word.parse().ok()).collect();
        let counts = counts.ok_or_else(|| RuleError::new(say!("notation-position")))?;
        require([12, 14].contains(&counts.len()), || say!("notation-position-count", count = counts.len()))?;
        PitCounts::require_few_enough(counts.iter().fold(0, |sum: u32, &beans| sum.saturating_add(beans)))?;
        let count = |index: usize| counts.get(index).map_or(0, |&beans| beans as u8);
        Ok(Self { board: std::array::from_fn(count), homes: [12, 13].map(count), turn })
    }

    /// The position under these rules, or why nobody could move in it.
    pub fn playable(self, game: Game, rules: Setup) -> Result<Position, RuleError> {
        let position = game.set_up(&self.laid_over(rules))?;
        let is_empty = |seat: &Seat| self.board[6 * seat.index()..][..6] == [0; 6];
        let leader = if self.homes[0] > self.homes[1] { Seat::FIRST } else { Seat::SECOND };
        require(position.turn().is_some(), || match [self.turn, self.turn.other()].into_iter().find(is_empty) {
            Some(seat) => say!("position-row-empty", seat = seat.number()),
            None => say!("position-majority", seat = leader.number()),
        })?;
        Ok(position)
    }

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

/// As Aualé writes it.
impl fmt::Display for WrittenPosition {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.board.iter().chain(&self.homes).try_for_each(|beans| write!(f, "{beans}-"))?;
        f.write_str(if self.turn == Seat::FIRST { "S" } else { "N" })
    }
}
