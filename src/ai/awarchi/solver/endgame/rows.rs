//! Numbers the rows that hold the same number of beans.
//!
//! The first hole counts for most. So whatever a move does to the first holes of a far row, it leaves long runs of
//! rows in their order. And a move that stays in its row leads to a higher number.

use crate::ai::awarchi::board::{HOLES, ONES, Row};
use crate::ai::awarchi::rank::FEWER;

/// How many rows hold so many beans.
#[inline(always)]
pub(super) fn count(beans: usize) -> usize {
    FEWER[HOLES - 2][beans + 1] as usize
}

/// The row's beans, and its number among the rows that hold as many.
#[inline(always)]
pub(super) fn place(row: Row) -> (usize, usize) {
    let totals = row.running_totals();
    let beans = totals.hole(HOLES - 1);
    let further_on = Row((u64::from(beans) * ONES).wrapping_sub(totals.0));
    let term = |hole: usize| FEWER[HOLES - 2 - hole][further_on.hole(hole) as usize];
    (beans.into(), (term(0) + term(1) + term(2) + term(3) + term(4)) as usize)
}

/// The rows that hold so many beans, in the order of their numbers.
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
