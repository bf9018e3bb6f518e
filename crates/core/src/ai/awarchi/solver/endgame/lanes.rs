//! SIMD operations on sixteen values at a time. A value is a byte, with [`ZERO`] for a margin of 0.

use wide::u8x16;

use crate::ai::awarchi::solver::memory::prefetch;

pub(super) const LANES: usize = 16;
pub(super) const ZERO: u8 = 128;

#[inline(always)]
fn load(bytes: &[u8]) -> u8x16 {
    u8x16::new(*bytes.first_chunk().expect("every list of values ends in padding"))
}

#[inline(always)]
fn store(lanes: u8x16, bytes: &mut [u8]) {
    bytes[..LANES].copy_from_slice(lanes.as_array_ref());
}

/// A mapping from the indices of one list of values to those of another, split into SIMD runs and single values.
#[derive(Default)]
pub(super) struct Pairing {
    vectors: Vec<Run>,
    singles: Vec<(u32, u32)>,
}

/// `length` consecutive indices starting at `to`, whose values are read from consecutive indices starting at `from`.
#[derive(Clone, Copy)]
pub(super) struct Run {
    pub(super) to: u32,
    pub(super) from: u32,
    pub(super) length: u32,
}

impl Pairing {
    pub(super) fn add(&mut self, Run { to, from, length }: Run) {
        /// Shorter runs are done value by value, because a vector load that overlaps the previous store stalls the CPU.
        const SHORTEST_VECTOR: u32 = 4;
        if length < SHORTEST_VECTOR {
            return self.singles.extend((0..length).map(|at| (to + at, from + at)));
        }
        let piece = |at: u32| Run { to: to + at, from: from + at, length: (length - at).min(LANES as u32) };
        self.vectors.extend((0..length).step_by(LANES).map(piece));
    }

    /// Raises each value of `best` to at least `gain` minus the value that it is paired with in `replies`. Both lists
    /// must be padded.
    ///
    /// Prefetches the replies `line` bytes earlier, which the next call is likely to read.
    #[inline(always)]
    pub(super) fn raise(&self, best: &mut [u8], gain: i32, replies: &[u8], line: usize) {
        const MASKS: [[u8; LANES]; 2] = [[u8::MAX; LANES], [0; LANES]];
        let (gains, next_replies) = (u8x16::splat(gain as u8), replies.as_ptr().wrapping_sub(line));
        for &Run { to, from, length } in &self.vectors {
            let (best, from) = (&mut best[to as usize..], from as usize);
            prefetch(next_replies.wrapping_add(from));
            let mask = load(&MASKS.as_flattened()[length.wrapping_neg() as usize % LANES..]);
            store(load(best).max((gains - load(&replies[from..])) & mask), best);
        }
        for &(to, from) in &self.singles {
            best[to as usize] = best[to as usize].max((gain as u8).wrapping_sub(replies[from as usize]));
        }
    }
}

/// A buffer of sixteen lines that are computed one by one, and then transposed into a table as its columns.
pub(super) struct Columns {
    lines: Vec<u8>,
    /// The height of the table, which is the length of a column.
    height: usize,
    width: usize,
}

impl Columns {
    pub(super) fn new(height: usize, width: usize) -> Self {
        Self { lines: vec![0; LANES * (height + LANES)], height, width }
    }

    /// Room for a column, with padding.
    pub(super) fn line(&mut self, column: usize) -> &mut [u8] {
        let length = self.lines.len() / LANES;
        &mut self.lines[column % LANES * length..][..length]
    }

    /// Call this after each column, from the last to the first. It writes to `table` whenever a group of sixteen is
    /// complete.
    pub(super) fn put(&self, column: usize, table: &mut [u8]) {
        if !column.is_multiple_of(LANES) {
            return;
        }
        let (length, columns) = (self.lines.len() / LANES, LANES.min(self.width - column));
        for top in (0..self.height).step_by(LANES) {
            let tile = transposed(std::array::from_fn(|line| load(&self.lines[line * length + top..])));
            for (row, lanes) in (top..self.height).zip(tile) {
                let place = &mut table[row * self.width + column..];
                prefetch(place.as_ptr().wrapping_add(LANES * self.width));
                if columns == LANES {
                    store(lanes, place);
                } else {
                    place[..columns].copy_from_slice(&lanes.as_array_ref()[..columns]);
                }
            }
        }
    }
}

/// Four perfect shuffles of 256 bytes swap their rows and columns.
#[inline(always)]
fn transposed(tile: [u8x16; LANES]) -> [u8x16; LANES] {
    #[inline(always)]
    fn shuffled(tile: [u8x16; LANES]) -> [u8x16; LANES] {
        let mut next = tile;
        for line in 0..LANES / 2 {
            next[2 * line] = u8x16::unpack_low(tile[line], tile[line + LANES / 2]);
            next[2 * line + 1] = u8x16::unpack_high(tile[line], tile[line + LANES / 2]);
        }
        next
    }
    shuffled(shuffled(shuffled(shuffled(tile))))
}
