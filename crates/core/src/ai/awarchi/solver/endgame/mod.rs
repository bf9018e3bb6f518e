//! The endgame table: the exact value of every board with few beans. It grows a bean at a time, for as long as that
//! saves more search than it costs.

mod far_rows;
mod filler;
mod lanes;
mod rows;

use std::sync::Mutex;

use super::memory;
use crate::ai::ShortOfMemory;
use crate::ai::awarchi::board::{Board, HOLES};
use crate::ai::awarchi::sowing::Sower;
use crate::ai::threads::on_threads;
use far_rows::FarRows;
use filler::Filler;
use lanes::{LANES, ZERO};

/// Greater than the bean count of any table, and a power of two, so that indexing modulo this needs no bounds check.
const MOST_ROWS: usize = 32;

/// Maps boards to offsets in the table. Boards with the same bean count in each row form a block, which is a matrix
/// with one line of values for each far row.
struct Layout {
    /// The table holds the boards with up to this many beans.
    beans: usize,
    /// Each block's offset, indexed by the beans in the near row and then in the far row.
    starts: Box<[[usize; MOST_ROWS]; MOST_ROWS]>,
    end: usize,
}

impl Layout {
    /// A block's size includes padding, since values are read a whole SIMD vector at a time.
    fn block_size(near_beans: usize, far_beans: usize) -> usize {
        rows::count(near_beans) * rows::count(far_beans) + LANES
    }

    /// A board's offset, given the [`rows::place`] of each of its rows.
    #[inline(always)]
    fn index(&self, (near_beans, near): (usize, usize), (far_beans, far): (usize, usize)) -> usize {
        self.starts[near_beans % MOST_ROWS][far_beans % MOST_ROWS] + far * rows::count(near_beans) + near
    }

    /// Reserves the blocks in which one row has `more` beans and the other `fewer`, one for each row to move, and
    /// returns their total size.
    fn add(&mut self, more: usize, fewer: usize) -> usize {
        let (start, size) = (self.end, Self::block_size(more, fewer));
        self.starts[more][fewer] = start + size;
        self.starts[fewer][more] = start;
        self.end += if more == fewer { size } else { 2 * size };
        self.end - start
    }
}

pub(in crate::ai::awarchi) struct Endgame {
    sower: Sower,
    most_beans: usize,
    layout: Layout,
    values: Vec<u8>,
    far_rows: Vec<FarRows>,
}

impl Endgame {
    /// A table of the empty board, which may grow to `most_beans`. Its memory is not touched until then.
    pub(in crate::ai::awarchi) fn new(sower: Sower, most_beans: usize) -> Result<Self, ShortOfMemory> {
        let mut layout = Layout { beans: 0, starts: Box::default(), end: 0 };
        let mut values = memory::zeroed(Self::boards(most_beans) as usize + LANES * MOST_ROWS * MOST_ROWS)?;
        values[..layout.add(0, 0)].fill(ZERO);
        Ok(Self { sower, most_beans, layout, values, far_rows: vec![FarRows::new(0, most_beans)] })
    }

    /// How many boards have up to `beans` beans.
    pub(super) fn boards(beans: usize) -> u64 {
        ways_to_fill(2 * HOLES, beans)
    }

    /// The most memory that a table for up to `beans` beans takes.
    pub(super) fn bytes(beans: usize) -> u64 {
        /// The memory that [`FarRows`] takes for each row.
        const BYTES_A_ROW: u64 = 160;
        Self::boards(beans) + BYTES_A_ROW * ways_to_fill(HOLES, beans)
    }

    pub(super) fn beans(&self) -> usize {
        self.layout.beans
    }

    /// How many boards one more bean would add, if there is room for it.
    pub(super) fn next_growth(&self) -> Option<u64> {
        (self.beans() < self.most_beans).then(|| Self::boards(self.beans() + 1) - Self::boards(self.beans()))
    }

    pub(in crate::ai::awarchi) fn grow_to(&mut self, beans: usize, threads: usize) {
        (self.beans()..beans).for_each(|_| self.grow(threads));
    }

    /// Adds the boards of one more bean.
    fn grow(&mut self, threads: usize) {
        let beans = self.beans() + 1;
        self.layout.beans = beans;
        self.far_rows.push(FarRows::new(beans, self.most_beans - beans));
        let (smaller, mut room) = self.values.split_at_mut(self.layout.end);
        // A move that leaves its row drops a bean in a home, and so leads to a smaller board. So each split of these
        // beans between the rows can be filled independently.
        let splits = (0..=beans / 2).map(|fewer| {
            let size = self.layout.add(beans - fewer, fewer);
            (fewer, room.split_off_mut(..size).expect("there is room for the most beans"))
        });
        let splits = Mutex::new(Vec::from_iter(splits));
        let filler = Filler { sower: self.sower, layout: &self.layout, smaller, far_rows: &self.far_rows };
        let next_split = || splits.lock().ok()?.pop();
        on_threads(threads, || {
            while let Some((fewer, values)) = next_split() {
                filler.fill(beans - fewer, fewer, values);
            }
        });
    }

    /// The slot of the board's value, if the table has it. Boards with `on_last_move` set are not stored.
    #[inline(always)]
    pub(in crate::ai::awarchi) fn find(&self, board: Board) -> Option<Slot<'_>> {
        let is_here = board.beans() as usize <= self.layout.beans && !board.on_last_move;
        is_here.then(|| Slot(&self.values[self.layout.index(rows::place(board.near), rows::place(board.far))]))
    }
}

/// A reference to a value that has not been read yet, so that it can be prefetched.
#[derive(Clone, Copy)]
pub(in crate::ai::awarchi) struct Slot<'a>(&'a u8);

impl Slot<'_> {
    #[inline(always)]
    pub(super) fn address(self) -> *const () {
        std::ptr::from_ref(self.0).cast()
    }

    #[inline(always)]
    pub(in crate::ai::awarchi) fn value(self) -> i32 {
        i32::from(*self.0) - i32::from(ZERO)
    }
}

/// The number of ways to put up to `beans` beans in `holes` holes.
fn ways_to_fill(holes: usize, beans: usize) -> u64 {
    (1..=holes as u64).fold(1, |ways, hole| ways * (beans as u64 + hole) / hole)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::ai::awarchi::tests::house_rules;
    use crate::rules::HouseRules;

    /// Every game ends, so only the true values are each the best of their moves.
    fn assert_consistent(rules: HouseRules, beans: usize, stride: usize) {
        fn best(table: &Endgame, board: Board) -> i32 {
            let onward = |next| table.find(next).map_or_else(|| best(table, next), Slot::value);
            let steps = board.near.filled().map(|hole| table.sower.play(board, hole));
            steps.map(|step| step.value(onward(step.board))).max().unwrap()
        }
        let mut table = Endgame::new(Sower::new(rules), beans).unwrap();
        table.grow_to(beans, 2);
        let rows_of_up_to = |most: usize| table.far_rows[1..=most].iter().flat_map(|far_rows| &far_rows.rows);
        for (number, &near) in rows_of_up_to(beans - 1).enumerate() {
            for &far in rows_of_up_to(beans - near.beans() as usize).skip(number % stride).step_by(stride) {
                let board = Board { near, far, on_last_move: false };
                assert_eq!(table.find(board).unwrap().value(), best(&table, board), "{board:x?} under {rules:?}");
            }
        }
    }

    #[test]
    fn every_small_board_is_right_under_all_rules() {
        (0..32).for_each(|switches| assert_consistent(house_rules(switches), 8, 1));
    }

    #[test]
    fn boards_large_enough_to_lap_are_right() {
        assert_consistent(HouseRules::KALAH, 16, 7);
        assert_consistent(HouseRules::AWARCHI, 16, 7);
    }
}
