//! The twelve holes, packed a row to a word and seen from the mover's side.

use crate::rules::{Awarchi, Choice, Hole, Pit, Rules, Seat};

pub(super) const HOLES: usize = 6;
pub(super) const MAX_BEANS: usize = Awarchi::MAX_BEANS as usize;
/// Larger than any possible margin.
pub(super) const UNBOUNDED: i32 = 2 * MAX_BEANS as i32 + 1;

/// A 1 in each of a row's bytes.
pub(super) const ONES: u64 = 0x0101_0101_0101;
/// The top bit of each of a row's bytes.
pub(super) const TOP_BITS: u64 = 0x80 * ONES;

/// Six holes in sowing order, a byte each. No sum of holes exceeds 72, so bytes never carry into each other.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Row(pub(super) u64);

impl Row {
    fn of(position: &Awarchi, seat: Seat) -> Self {
        Self(Hole::all().map(|hole| u64::from(position.beans(Pit::of(seat, hole))) << (8 * hole.index())).sum())
    }

    #[inline(always)]
    pub(super) fn hole(self, hole: usize) -> u8 {
        (self.0 >> (8 * hole)) as u8
    }

    pub(super) fn emptied(self, hole: usize) -> Self {
        Self(self.0 & !(0xff << (8 * hole)))
    }

    /// The row whose every hole holds the sum of the holes up to it.
    #[inline(always)]
    pub(super) fn running_totals(self) -> Self {
        Self(self.0.wrapping_mul(ONES))
    }

    #[inline(always)]
    pub(super) fn beans(self) -> i32 {
        self.running_totals().hole(HOLES - 1).into()
    }

    /// The holes that are not empty, nearest home first.
    #[inline(always)]
    pub(super) fn filled(self) -> Holes {
        Holes(self.filled_top_bits())
    }

    /// The top bit of each hole that is not empty: adding 127 carries into it from any count but 0.
    #[inline(always)]
    pub(super) fn filled_top_bits(self) -> u64 {
        (self.0 + 0x7f * ONES) & TOP_BITS
    }
}

/// Some of a row's holes, as the top bits of their bytes.
#[derive(Clone, Copy)]
pub(super) struct Holes(u64);

impl Holes {
    pub(super) const NONE: Self = Self(0);

    #[inline(always)]
    pub(super) fn with(self, hole: usize) -> Self {
        Self(self.0 | 0x80 << (8 * hole))
    }

    /// The hole, if there is just one.
    #[inline(always)]
    pub(super) fn only(mut self) -> Option<usize> {
        self.next().filter(|_| self.0 == 0)
    }
}

impl Iterator for Holes {
    type Item = usize;

    #[inline(always)]
    fn next(&mut self) -> Option<usize> {
        if self.0 == 0 {
            return None;
        }
        let bit = 63 - self.0.leading_zeros();
        self.0 ^= 1 << bit;
        Some(bit as usize / 8)
    }
}

/// A position without its homes. A finished game is the empty board.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Board {
    /// The mover's row.
    pub(super) near: Row,
    pub(super) far: Row,
    /// The two-move limit ends the turn after this move.
    pub(super) on_last_move: bool,
}

impl Board {
    /// The board, and by how much the mover's home leads.
    pub(super) fn of(position: &Awarchi) -> (Self, i32) {
        let Some(mover) = position.turn() else { return (Self::default(), 0) };
        let (near, far) = (Row::of(position, mover), Row::of(position, mover.other()));
        (Self { near, far, on_last_move: position.on_last_move() }, position.lead(mover))
    }

    /// The beans still in play, which bound what either side can gain.
    #[inline(always)]
    pub(super) fn beans(self) -> i32 {
        Row(self.near.0 + self.far.0).beans()
    }
}

/// The choice that sows the hole with this index.
pub(super) fn choice(hole: usize) -> Choice {
    Choice::from(Hole::all().nth(hole).expect("a row has six holes"))
}
