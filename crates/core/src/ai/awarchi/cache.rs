//! The lookahead's transposition table, which grows a little at a time so that no slice pays for all of it.

use super::rank::scatter;

/// 16 MB.
const MAX_ENTRIES: usize = 1 << 20;
const GROWTH: usize = 1 << 12;

/// What one search of a position found.
#[derive(Clone, Copy, Default)]
pub(super) struct Entry {
    pub(super) key: u64,
    pub(super) lower: i16,
    pub(super) upper: i16,
    pub(super) depth: u8,
    /// As [`super::lookahead::Score::proof_depth`].
    pub(super) proof_depth: u8,
    pub(super) best_hole: u8,
}

/// The newest entry for each slot. Key 0 is the finished game, which is never looked up.
pub(super) struct Cache {
    entries: Vec<Entry>,
    /// How many entries are in use: a power of two. Any beyond that are the part of the next doubling copied so far.
    size: usize,
}

impl Cache {
    pub(super) fn new() -> Self {
        // Reserving touches no memory, and means that growing never has to reallocate the table.
        let mut entries = Vec::with_capacity(MAX_ENTRIES);
        entries.resize(GROWTH, Entry::default());
        Self { entries, size: GROWTH }
    }

    /// Does one step of doubling the table. The new half is a copy of the old, so that an entry is found whichever half
    /// its key maps to.
    pub(super) fn grow(&mut self) {
        if self.size < MAX_ENTRIES {
            let copied = self.entries.len() - self.size;
            self.entries.extend_from_within(copied..copied + GROWTH);
            if self.entries.len() == 2 * self.size {
                self.size *= 2;
            }
        }
    }

    #[inline(always)]
    pub(super) fn get(&self, key: u64) -> Option<Entry> {
        let entry = self.entries[self.slot(key)];
        if entry.key == key { Some(entry) } else { None }
    }

    #[inline(always)]
    pub(super) fn put(&mut self, entry: Entry) {
        let slot = self.slot(entry.key);
        self.entries[slot] = entry;
    }

    #[inline(always)]
    fn slot(&self, key: u64) -> usize {
        (scatter(key) >> (64 - MAX_ENTRIES.ilog2())) as usize & (self.size - 1)
    }
}
