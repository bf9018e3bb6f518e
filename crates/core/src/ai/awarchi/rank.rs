//! A perfect hash of boards: it numbers them without gaps, fewest beans first, so that a table's keys never collide.

use super::board::{Board, HOLES, MAX_BEANS, Row};

/// `FEWER[h][n]` is the number of ways to put fewer than `n` beans in `h + 1` holes.
///
/// Each inner array has 256 entries, so that indexing by a byte needs no bounds check.
pub(super) static FEWER: [[u64; 256]; 2 * HOLES] = {
    let mut fewer = [[0; 256]; 2 * HOLES];
    let mut hole = 0;
    while hole < 2 * HOLES {
        let mut beans = 1;
        while beans <= MAX_BEANS + 1 {
            fewer[hole][beans] = fewer[hole][beans - 1] + if hole == 0 { 1 } else { fewer[hole - 1][beans] };
            beans += 1;
        }
        hole += 1;
    }
    fewer
};

/// What a row adds to a rank, when it starts at this hole of the twelve.
#[inline(always)]
fn rank_from(first_hole: usize, row: Row) -> u64 {
    let totals = row.running_totals();
    let (mut rank, mut hole) = (0, 0);
    // A `while` loop, because iterating over a range is slow in the dev profile.
    while hole < HOLES {
        rank += FEWER[first_hole + hole][totals.hole(hole) as usize];
        hole += 1;
    }
    rank
}

/// A number below 2⁴⁸ that no other position shares.
#[inline(always)]
pub(super) fn key(board: Board) -> u64 {
    let rank = rank_from(0, board.near) + rank_from(HOLES, Row(board.far.0 + board.near.beans() as u64));
    2 * rank + board.on_last_move as u64
}

/// Spreads keys evenly over the top bits of a word. Different keys stay different in its top 48 bits.
#[inline(always)]
pub(super) fn scatter(key: u64) -> u64 {
    (key << 16).wrapping_mul(0x9e37_79b9_7f4a_7c15)
}
