//! The guide's input features. Each feature is the index of one vector of weights.

use crate::ai::awarchi::board::{Board, HOLES, MAX_BEANS, ONES, Row, TOP_BITS};

/// The cap on the bean count of a hole or a capture, so that it fits in four bits.
const MOST: u8 = 15;
pub(super) const COLUMN_LINES: usize = 256;
const ROW_LINES: usize = MAX_BEANS + 1;
const GOAL_LINES: usize = 128;
const SLACK_LINES: usize = 64;

const NEAR_PREY: usize = HOLES * COLUMN_LINES;
const FAR_PREY: usize = NEAR_PREY + 32;
const NEAR_BEANS: usize = FAR_PREY + 16;
const FAR_BEANS: usize = NEAR_BEANS + ROW_LINES;
const TO_REACH: usize = FAR_BEANS + ROW_LINES;
const TO_DENY: usize = TO_REACH + GOAL_LINES;
const SLACK: usize = TO_DENY + GOAL_LINES;
pub(super) const LINES: usize = SLACK + SLACK_LINES;

#[inline(always)]
pub(super) fn of_board(Board { near, far, on_last_move }: Board) -> [usize; 10] {
    let columns = Row(capped(near).0 << 4 | across(capped(far)).0);
    let column = |hole: usize| hole * COLUMN_LINES + columns.hole(hole) as usize;
    [
        column(0),
        column(1),
        column(2),
        column(3),
        column(4),
        column(5),
        NEAR_PREY + largest_prey(near, far) + 16 * usize::from(on_last_move),
        FAR_PREY + largest_prey(far, near),
        NEAR_BEANS + (near.beans() as usize).min(MAX_BEANS),
        FAR_BEANS + (far.beans() as usize).min(MAX_BEANS),
    ]
}

/// How far each side is from settling a test for `goal`, and how far the guessed value, in half beans, is from it.
#[inline(always)]
pub(super) fn of_goal(board: Board, goal: i32, half_beans: i32) -> [usize; 3] {
    let line = |number: i32, lines: usize| number.clamp(0, lines as i32 - 1) as usize;
    [
        TO_REACH + line(board.beans() + goal, GOAL_LINES),
        TO_DENY + line(board.beans() - goal, GOAL_LINES),
        SLACK + line(half_beans - 2 * goal + SLACK_LINES as i32 / 2, SLACK_LINES),
    ]
}

#[inline(always)]
fn capped(row: Row) -> Row {
    let most = u64::from(MOST);
    let is_over = ((row.0 + (0x7f - most) * ONES) & TOP_BITS) >> 7;
    Row((row.0 | (is_over * most)) & (most * ONES))
}

/// The row reversed, so that each hole lines up with the one opposite it.
#[inline(always)]
fn across(row: Row) -> Row {
    Row(row.0.swap_bytes() >> 16)
}

/// The most that `hunter` could capture without leaving its row.
#[inline(always)]
fn largest_prey(hunter: Row, hunted: Row) -> usize {
    let empty_holes = ((hunter.filled_top_bits() >> 7) ^ ONES) * 0xff;
    let exposed = Row(across(hunted).0 & empty_holes);
    let prey = |hole| {
        let beans = hunter.hole(hole) as usize;
        exposed.hole((hole + beans).min(HOLES)) * (beans > 0) as u8
    };
    prey(0).max(prey(1)).max(prey(2)).max(prey(3)).max(prey(4)).min(MOST).into()
}
