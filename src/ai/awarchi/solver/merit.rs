//! Guesses which move will take the least search to prove good enough. A bad guess only costs time.

use std::hint::select_unpredictable;

use crate::ai::awarchi::board::{Board, HOLES, ONES, Row, TOP_BITS};
use crate::ai::awarchi::sowing::Step;

/// The higher, the sooner the move is tried. The weights are fitted to the node counts of Kalah middle games.
#[inline(always)]
pub(super) fn merit(board: Board, hole: usize, step: &Step) -> i32 {
    let Board { near, far, .. } = step.board;
    let (own, other) = select_unpredictable(step.again, (near, far), (far, near));
    let (place, sown) = (hole as i32, board.near.hole(hole) as i32);
    let if_again = 511 + 24 * place + 35 * extra_moves(own) + 5 * largest_prey(own, other);
    let if_not = 13 * place + 22 * extra_moves(own) - 7 * extra_moves(other)
        + 23 * largest_prey(own, other)
        + 9 * largest_prey(other, own);

    let for_move = 206 * step.gain + 21 * (step.gain > 0) as i32 - 2 * sown + 4 * (hole == HOLES - 1) as i32;
    let for_own_row = 31 * own.beans() + 6 * occupied(own).beans() - 10 * (steps_to_home(own) / 4) - 15 * overflow(own)
        + 9 * (own.hole(HOLES - 1) == 0) as i32;
    let for_other_row = -31 * other.beans() - 29 * occupied(other).beans()
        + 12 * (steps_to_home(other) / 4)
        + 7 * overflow(other)
        + 7 * (other.hole(HOLES - 1) == 1) as i32;
    select_unpredictable(step.again, if_again, if_not) + for_move + for_own_row + for_other_row
}

/// The row whose every hole holds just enough to reach home.
const REACHING_HOME: u64 = 0x0102_0304_0506;

/// One bean for each hole that has any.
#[inline(always)]
fn occupied(row: Row) -> Row {
    Row(row.filled_top_bits() >> 7)
}

#[inline(always)]
fn extra_moves(row: Row) -> i32 {
    HOLES as i32 - occupied(Row(row.0 ^ REACHING_HOME)).beans()
}

#[inline(always)]
fn steps_to_home(row: Row) -> i32 {
    row.distance() + row.beans()
}

/// The beans that would be sown past home.
#[inline(always)]
fn overflow(row: Row) -> i32 {
    // Each hole less its way home, with the top bit left set where that needed no borrowing.
    let excess = row.0 + (TOP_BITS - REACHING_HOME);
    let reaches_home = (excess & TOP_BITS) >> 7;
    Row(excess & (reaches_home * 0x7f)).beans()
}

/// The most that `hunter` could capture without leaving its row.
#[inline(always)]
fn largest_prey(hunter: Row, hunted: Row) -> i32 {
    let across = hunted.0.swap_bytes() >> 16;
    let empty_holes = (occupied(hunter).0 ^ ONES) * 0xff;
    let exposed = Row(across & empty_holes);
    let prey = |hole| {
        let beans = hunter.hole(hole) as usize;
        exposed.hole((hole + beans).min(HOLES)) * (beans > 0) as u8
    };
    (0..HOLES - 1).map(prey).fold(0, u8::max).into()
}
