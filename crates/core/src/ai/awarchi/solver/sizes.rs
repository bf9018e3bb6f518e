//! How large a solver's tables may be, and how far it goes, given the effort and the memory that is free.

use super::endgame::Endgame;
use super::table::TranspositionTable;
use crate::ai::proving::Effort;
use crate::ai::{FreeMemory, MEGABYTE, ShortOfMemory};
use crate::rules::Awarchi;

/// Memory set aside for everything but the tables.
const RESERVE: u64 = 6 * MEGABYTE;
/// The least memory for the tables. With less, only endgames could be solved.
const LEAST_FOR_TABLES: u64 = 2 * MEGABYTE;
/// Four beans a hole.
const USUAL_BEANS: usize = 48;

#[derive(Debug, PartialEq, Eq)]
pub(super) struct Sizes {
    pub(super) threads: usize,
    pub(super) endgame_beans: usize,
    pub(super) table_bits: u32,
    pub(super) is_cramped: bool,
    /// The nodes that each thread searches in one slice.
    pub(super) slice_nodes: u64,
    /// The solver gives up on a position with more than `most_beans` beans, or after `most_nodes` nodes in all.
    pub(super) most_beans: usize,
    pub(super) most_nodes: u64,
}

impl Sizes {
    pub(super) fn within(free: FreeMemory, beans: usize, effort: Effort) -> Result<Self, ShortOfMemory> {
        free.require(RESERVE + LEAST_FOR_TABLES)?;
        let mut sizes = Self::wanted(beans, effort);
        let left;
        (sizes.threads, left) = free.less(RESERVE).share_with_threads(sizes.threads, 0);
        // Leave room for the operating system's page tables.
        let for_tables = left.bytes() - left.bytes() / 16;
        loop {
            let (endgame, table) = (Endgame::bytes(sizes.endgame_beans), TranspositionTable::bytes(sizes.table_bits));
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

    fn wanted(beans: usize, effort: Effort) -> Self {
        let sizes = |endgame_beans: usize, table_bits: u32| Self {
            threads: 1,
            endgame_beans: (beans / 2).min(endgame_beans),
            table_bits: (beans as u32 * 3 / 8 + 4).min(table_bits),
            is_cramped: false,
            slice_nodes: 1 << 12,
            most_beans: beans,
            most_nodes: u64::MAX,
        };
        match effort {
            // 27 MB at most.
            Effort::Quick => Self { most_beans: Awarchi::QUICKLY_SOLVED, most_nodes: 2_000_000, ..sizes(15, 18) },
            // 82 MB at most. In a larger game than usual, the first moves would take hours.
            Effort::Patient if beans > USUAL_BEANS => Self { most_beans: Awarchi::QUICKLY_SOLVED, ..sizes(17, 21) },
            Effort::Patient => sizes(17, 21),
            // 1.8 GB at most.
            Effort::Full { threads } | Effort::Cold { threads } => {
                Self { threads, slice_nodes: 1 << 17, ..sizes(24, 26) }
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_tables_fit_whatever_is_free_or_are_refused() {
        let effort = Effort::Cold { threads: 256 };
        let within = |resident| Sizes::within(FreeMemory { address_space: u64::MAX, resident }, 72, effort);
        let taken = |sizes: &Sizes| Endgame::bytes(sizes.endgame_beans) + TranspositionTable::bytes(sizes.table_bits);
        let ample = within(u64::MAX).unwrap();
        assert!(!ample.is_cramped && ample.threads == 256 && taken(&ample) < 1_900_000_000, "{ample:?}");
        for free in [8, 9, 50, 500, 1500].map(|megabytes| megabytes * MEGABYTE) {
            let sizes = within(free).unwrap();
            assert!(sizes.is_cramped && taken(&sizes) < free && taken(&sizes) > free / 16, "{free}: {sizes:?}");
        }
        assert!(within(7 * MEGABYTE).unwrap_err().to_string().contains("needs 8 MB, and 7 MB are free"));
    }
}
