//! Computes the endgame values for one split of the beans between the two rows.
//!
//! Sowing changes the mover's row in the same way whatever the far row holds. So each move is tried against all far
//! rows at once, and the values of the resulting boards are adjacent in memory.

use super::far_rows::{Effect, FarRows};
use super::lanes::{Columns, ZERO};
use super::{Layout, rows};
use crate::ai::awarchi::board::{HOLES, Row};
use crate::ai::awarchi::sowing::Sower;

pub(super) struct Filler<'a> {
    pub(super) sower: Sower,
    pub(super) layout: &'a Layout,
    /// The values of the boards with fewer beans in all.
    pub(super) smaller: &'a [u8],
    /// Indexed by bean count.
    pub(super) far_rows: &'a [FarRows],
}

/// A turn so far, and the far rows that it is tried against.
#[derive(Clone, Copy)]
struct Turn<'a> {
    near: Row,
    dropped: Row,
    gain: i32,
    on_last_move: bool,
    far_beans: usize,
    /// The values of the boards after a move that sends no bean home. If `None`, such moves are skipped.
    level_replies: Option<&'a [u8]>,
}

impl Filler<'_> {
    /// `values` holds the block in which the row of `fewer` beans moves, and then the other, if they differ.
    pub(super) fn fill(&self, more: usize, fewer: usize, values: &mut [u8]) {
        let (fewer_moves, more_moves) = values.split_at_mut(Layout::block_size(more, fewer));
        if fewer == 0 {
            fewer_moves.fill(ZERO.wrapping_add(self.leftovers(0, more) as u8));
            more_moves.fill(ZERO.wrapping_add(self.leftovers(more, 0) as u8));
            return;
        }
        let (large_rows, small_rows) = (&self.far_rows[more], &self.far_rows[fewer]);
        let (height, width) = (large_rows.rows.len(), small_rows.rows.len());

        let mut columns = Columns::new(height, width);
        for (number, &near) in small_rows.rows.iter().enumerate().rev() {
            self.best_moves(near, more, None, columns.line(number));
            columns.put(number, fewer_moves);
        }

        // The moves that send no bean home lead from one block to the other, and always to a row of a higher number.
        let mut columns = Columns::new(width, height);
        for (number, &row) in large_rows.rows.iter().enumerate().rev() {
            let replies = columns.line(number);
            self.best_moves(row, fewer, Some(fewer_moves), replies);
            let best = &mut fewer_moves[number * width..][..width];
            for shifts in small_rows.shifts(self.sower, row) {
                for &(before, after) in shifts {
                    best[before as usize] = best[before as usize].max(replies[after as usize].wrapping_neg());
                }
            }
            if more > fewer {
                columns.put(number, more_moves);
            }
        }
    }

    fn leftovers(&self, near_beans: usize, far_beans: usize) -> i32 {
        self.sower.leftovers(Row(near_beans as u64), Row(far_beans as u64))
    }

    /// Sets `best` to the value of this row's best turn against each far row.
    fn best_moves(&self, near: Row, far_beans: usize, level_replies: Option<&[u8]>, best: &mut [u8]) {
        best.fill(0);
        let turn = Turn { near, dropped: Row(0), gain: 0, on_last_move: false, far_beans, level_replies };
        self.try_moves(turn, best);
    }

    fn try_moves(&self, turn: Turn, best: &mut [u8]) {
        for hole in turn.near.filled() {
            let trail = self.sower.trail(turn.near, hole);
            let (near, dropped) = (trail.sow_near(turn.near), trail.sow_far(turn.dropped));
            let turn = Turn { near, dropped, gain: turn.gain + i32::from(trail.gain), ..turn };
            if trail.ends_at_home() && !turn.on_last_move && near.0 != 0 {
                // The boards after an extra move are scattered in memory, so play on instead of looking them up.
                self.try_moves(Turn { on_last_move: self.sower.rules.two_move_limit, ..turn }, best);
            } else {
                let (landed, hole) = trail.column();
                let takes = [0, 1, 2].map(|across| self.sower.captures(trail, near.hole(landed), across));
                self.end_turn(turn, Effect { dropped, hole, takes }, best);
            }
        }
    }

    fn end_turn(&self, turn: Turn, effect: Effect, best: &mut [u8]) {
        let landed = HOLES - 1 - effect.hole;
        let (quiet, emptied) = (rows::place(turn.near), rows::place(turn.near.emptied(landed)));
        let stays_level = quiet.0 + turn.far_beans + effect.dropped.beans() as usize == self.layout.beans;
        for outcome in self.far_rows[turn.far_beans].outcomes(effect) {
            let (first, line) = ((outcome.beans, 0), rows::count(outcome.beans));
            let replies = match (outcome.captured, turn.level_replies) {
                (Some(_), _) => &self.smaller[self.layout.index(first, emptied)..],
                (None, _) if !stays_level => &self.smaller[self.layout.index(first, quiet)..],
                (None, Some(replies)) => &replies[quiet.1 * line..],
                (None, None) => continue,
            };
            let captured = outcome.captured.map_or(0, |across| across + turn.near.hole(landed));
            outcome.rows.raise(best, turn.gain + i32::from(captured), replies, line);
        }
    }
}
