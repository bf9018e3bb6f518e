//! Numbers the rows of few beans, so that the endgame table can sow by looking numbers up.

use std::ops::Range;

use crate::ai::awarchi::board::{HOLES, Row};
use crate::ai::awarchi::rank::row_rank;

/// Every row of up to so many beans: fewest beans first, and of those, the nearest home first.
///
/// So a move that stays in its row leads to a row of an earlier [stage](Self::stages).
pub(super) struct Rows {
    pub(super) all: Vec<Row>,
    /// By [`row_rank`].
    pub(super) numbers: Vec<u32>,
}

impl Rows {
    pub(super) fn new(most_beans: i32) -> Self {
        let mut all = vec![Row(0)];
        for hole in 0..HOLES {
            let filled = |row: Row| (0..=most_beans - row.beans()).map(move |n| Row(row.0 | (n as u64) << (8 * hole)));
            all = all.into_iter().flat_map(filled).collect();
        }
        all.sort_by_cached_key(|&row| (row.beans(), row.distance()));
        let mut numbers = vec![0; all.len()];
        for (number, &row) in (0..).zip(&all) {
            numbers[row_rank(row)] = number;
        }
        Self { all, numbers }
    }

    #[inline(always)]
    pub(super) fn number(&self, row: Row) -> usize {
        self.numbers[row_rank(row)] as usize
    }

    /// The rows of exactly so many beans.
    pub(super) fn holding(&self, beans: i32) -> Range<usize> {
        self.all.partition_point(|row| row.beans() < beans)..self.all.partition_point(|row| row.beans() <= beans)
    }

    /// Those rows, cut into runs that are equally far from home.
    pub(super) fn stages(&self, beans: i32) -> impl Iterator<Item = Range<usize>> {
        let rows = self.holding(beans);
        self.all[rows.clone()].chunk_by(|&a, &b| a.distance() == b.distance()).scan(rows.start, |end, stage| {
            *end += stage.len();
            Some(*end - stage.len()..*end)
        })
    }

    /// For each row of up to `most_beans`, the number of the row that `change` makes of it.
    pub(super) fn changed(&self, most_beans: i32, change: impl Fn(Row) -> Row) -> Vec<u32> {
        self.all[..self.holding(most_beans).end].iter().map(|&row| self.number(change(row)) as u32).collect()
    }
}
