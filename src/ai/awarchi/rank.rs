//! Numbers every board, without gaps and fewest beans first, so that a table's keys never collide.

use super::board::{Board, HOLES, MAX_BEANS};

/// `FEWER[h][n]` is the number of ways to put fewer than `n` beans in `h + 1` holes.
///
/// A row is as long as a byte counts, so that indexing by a byte needs no check.
static FEWER: [[u64; 256]; 2 * HOLES] = {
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

/// How many boards hold at most so many beans.
pub(super) fn boards_up_to(beans: i32) -> u64 {
    FEWER[2 * HOLES - 1][beans as usize + 1]
}

/// The board's place among all boards, by the combinatorial number system.
#[inline(always)]
pub(super) fn rank(board: Board) -> u64 {
    let near = board.near.running_totals().0.to_le_bytes();
    let far = super::board::Row(board.far.0 + near[HOLES - 1] as u64).running_totals().0.to_le_bytes();
    let (mut rank, mut hole) = (0, 0);
    while hole < HOLES {
        rank += FEWER[hole][near[hole] as usize] + FEWER[HOLES + hole][far[hole] as usize];
        hole += 1;
    }
    rank
}

/// A number below 2⁴⁸ that no other position shares.
#[inline(always)]
pub(super) fn key(board: Board) -> u64 {
    2 * rank(board) + board.on_last_move as u64
}

/// Spreads keys evenly over the top bits of a word. Different keys stay different in its top 48 bits.
#[inline(always)]
pub(super) fn scatter(key: u64) -> u64 {
    (key << 16).wrapping_mul(0x9e37_79b9_7f4a_7c15)
}
