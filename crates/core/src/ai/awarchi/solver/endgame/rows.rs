//! Gives each row an index among the rows that hold the same number of beans.
//!
//! The first hole is the most significant. So when a move changes the first holes of the far row, long runs of
//! consecutive rows stay consecutive. Also, a move that stays within its row always leads to a higher index.

use crate::ai::awarchi::board::{HOLES, ONES, Row};
use crate::ai::awarchi::rank::FEWER;

/// How many different rows hold exactly `beans` beans.
#[inline(always)]
pub(super) fn count(beans: usize) -> usize {
    FEWER[HOLES - 2][beans + 1] as usize
}

/// The row's bean count, and its index among the rows with that count.
#[inline(always)]
pub(super) fn place(row: Row) -> (usize, usize) {
    let totals = row.running_totals();
    let beans = totals.hole(HOLES - 1);
    let further_on = Row((u64::from(beans) * ONES).wrapping_sub(totals.0));
    let term = |hole: usize| FEWER[HOLES - 2 - hole][further_on.hole(hole) as usize];
    (beans.into(), (term(0) + term(1) + term(2) + term(3) + term(4)) as usize)
}

/// All the rows that hold exactly `beans` beans, in index order.
pub(super) fn holding(beans: usize) -> Vec<Row> {
    fn fill(row: u64, hole: usize, left: u64, rows: &mut Vec<Row>) {
        if hole == HOLES - 1 {
            return rows.push(Row(row | left << (8 * hole)));
        }
        (0..=left).rev().for_each(|here| fill(row | here << (8 * hole), hole + 1, left - here, rows));
    }
    let mut rows = Vec::with_capacity(count(beans));
    fill(0, 0, beans as u64, &mut rows);
    rows
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn rows_are_listed_by_their_numbers() {
        for beans in 0..9 {
            let places: Vec<_> = holding(beans).into_iter().map(place).collect();
            assert_eq!(places, Vec::from_iter((0..count(beans)).map(|number| (beans, number))));
        }
    }
}
