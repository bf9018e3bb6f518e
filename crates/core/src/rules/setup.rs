//! The options from which a game's first position is made.

use super::{HouseRuleChanges, Layout, Position, RuleError, Rules, Seat, Variant};

/// Each game reads the options that it has, and takes its usual value for any that is left out.
#[derive(Clone, Debug, Default)]
pub struct Setup {
    pub seats: Option<usize>,
    pub turn: Option<Seat>,
    pub scores: Option<Vec<u32>>,
    pub pot: Option<u32>,
    pub target: Option<u32>,
    pub round: Option<u8>,
    pub point: Option<u8>,
    pub piles: Option<[u16; 2]>,
    pub variant: Option<Variant>,
    pub house_rules: HouseRuleChanges,
    pub beans: Option<u8>,
    pub board: Option<[u8; 12]>,
}

/// A field of [`Setup`] that only some games read.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SetupOption {
    Scores,
    Pot,
    Target,
    Round,
    Point,
    Piles,
    Variant,
    HouseRules,
    Beans,
    Board,
}

impl Setup {
    /// The options that recreate this position. House rules are left at the variant's defaults.
    pub fn of(position: &Position) -> Self {
        let scores = || Seat::all(position.seats()).map(|seat| position.score(seat)).collect();
        let (scores, variant) = (position.game().traits().keeps_score.then(scores), Some(position.variant()));
        let shared = Self { turn: position.turn(), scores, variant, ..Self::default() };
        match position.layout() {
            Layout::Race { target, pot } => Self { target: Some(target), pot: Some(pot), ..shared },
            Layout::Rounds { round, point, pot } => Self { round: Some(round), point, pot: Some(pot), ..shared },
            Layout::Piles(piles) => Self { piles: Some(piles), ..shared },
            Layout::Mancala(board) => Self { board: Some(board), ..shared },
        }
    }

    pub(super) fn turn(&self) -> Seat {
        self.turn.unwrap_or(Seat::FIRST)
    }

    /// The scores of a game for two.
    pub(super) fn two_scores(&self) -> Result<[u32; 2], RuleError> {
        let scores = self.scores.as_deref().unwrap_or(&[0, 0]);
        scores.try_into().map_err(|_| RuleError::new(format!("--scores takes 2 numbers, not {}", scores.len())))
    }
}
