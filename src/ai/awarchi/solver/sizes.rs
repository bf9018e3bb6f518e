//! How large a solve's tables are, and how many threads it has, given the memory that is free.

use super::endgame::Endgame;
use super::table::Table;
use crate::ai::awarchi::board::Board;
use crate::ai::awarchi::sowing::Sower;
use crate::ai::{FreeMemory, MEGABYTE, ShortOfMemory};

/// For all that is not a table.
const RESERVE: u64 = 6 * MEGABYTE;
/// With less, nothing but an ending would ever be solved.
const LEAST_FOR_TABLES: u64 = 2 * MEGABYTE;

#[derive(Debug, PartialEq, Eq)]
pub(super) struct Sizes {
    pub(super) threads: usize,
    pub(super) endgame_beans: i32,
    pub(super) table_bits: u32,
    pub(super) is_cramped: bool,
}

impl Sizes {
    pub(super) fn within(free: FreeMemory, root: Board, sower: Sower, threads: usize) -> Result<Self, ShortOfMemory> {
        free.require(RESERVE + LEAST_FOR_TABLES)?;
        let (threads, left) = free.less(RESERVE).share_with_threads(threads, 0);
        // The system's own tables for so much memory come out of it too.
        let for_tables = left.bytes() - left.bytes() / 16;
        let mut sizes = Self {
            threads,
            endgame_beans: endgame_beans(root, sower),
            table_bits: table_bits(root),
            is_cramped: false,
        };
        loop {
            let (endgame, table) = (Endgame::bytes(sower, sizes.endgame_beans), Table::bytes(sizes.table_bits));
            if endgame + table <= for_tables {
                return Ok(sizes);
            }
            sizes.is_cramped = true;
            if endgame > table {
                sizes.endgame_beans -= 1;
            } else {
                sizes.table_bits -= 1;
            }
        }
    }
}

/// About where one more bean costs as much to tabulate as it saves in search. The table stays under 720 MB.
fn endgame_beans(root: Board, sower: Sower) -> i32 {
    let most = if sower.rules.two_move_limit { 21 } else { 22 };
    (root.beans() * 2 / 5).min(most)
}

/// Room for about every node of the search, up to 1 GiB.
fn table_bits(root: Board) -> u32 {
    (root.beans() as u32 * 3 / 8 + 6).min(27)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::{Awarchi, HouseRules};

    #[test]
    fn the_tables_fit_whatever_is_free_or_are_refused() {
        let (root, _) = Board::of(&Awarchi::new(HouseRules::AWARCHI, 6).unwrap());
        let sower = Sower::new(HouseRules::AWARCHI);
        let within = |resident| Sizes::within(FreeMemory { address_space: u64::MAX, resident }, root, sower, 256);
        let ample = Sizes { threads: 256, endgame_beans: 21, table_bits: 27, is_cramped: false };
        assert_eq!(within(u64::MAX).unwrap(), ample);
        for free in [8, 9, 50, 500, 1500].map(|megabytes| megabytes * MEGABYTE) {
            let sizes = within(free).unwrap();
            let taken = Endgame::bytes(sower, sizes.endgame_beans) + Table::bytes(sizes.table_bits);
            assert!(sizes.is_cramped && taken < free && taken > free / 16, "{free}: {sizes:?}");
        }
        assert!(within(7 * MEGABYTE).unwrap_err().to_string().contains("needs 8 MB, and 7 MB are free"));
    }
}
