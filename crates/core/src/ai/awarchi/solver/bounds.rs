//! Proven lower and upper bounds on a value.

use crate::ai::awarchi::board::{Board, UNBOUNDED};
use crate::ai::awarchi::sowing::Step;

/// A value lies between these two, inclusive.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::ai::awarchi) struct Bounds {
    pub(super) lower: i32,
    pub(super) upper: i32,
}

impl Bounds {
    /// The bounds that hold without any search: neither player can gain more than the beans in play.
    #[inline(always)]
    pub(in crate::ai::awarchi) fn of(board: Board) -> Self {
        Self { lower: -board.beans(), upper: board.beans() }
    }

    pub(super) fn exactly(value: i32) -> Self {
        Self { lower: value, upper: value }
    }

    pub(super) fn is_exact(self) -> bool {
        self.lower == self.upper
    }

    /// The bounds that a null-window test for `goal` proves by returning `value`.
    #[inline(always)]
    pub(super) fn from_test(value: i32, goal: i32) -> Self {
        if value >= goal { Self { lower: value, upper: UNBOUNDED } } else { Self { lower: -UNBOUNDED, upper: value } }
    }

    /// The value for a null-window test for `goal` to return, if these bounds already decide it.
    #[inline(always)]
    pub(in crate::ai::awarchi) fn settle(self, goal: i32) -> Option<i32> {
        if self.lower >= goal { Some(self.lower) } else { (self.upper < goal).then_some(self.upper) }
    }

    #[inline(always)]
    pub(super) fn meet(self, other: Self) -> Self {
        Self { lower: self.lower.max(other.lower), upper: self.upper.min(other.upper) }
    }

    /// Converts bounds on the board after a move into bounds on the move.
    #[inline(always)]
    pub(in crate::ai::awarchi) fn before(self, step: &Step) -> Self {
        let (lower, upper) = if step.again { (self.lower, self.upper) } else { (-self.upper, -self.lower) };
        Self { lower: step.gain + lower, upper: step.gain + upper }
    }
}
