//! The transposition table of the Oware search.

#[derive(Clone, Copy, Default)]
pub(super) struct Entry {
    key: u64,
    lower: i16,
    upper: i16,
    pub(super) depth: u16,
    pub(super) hole: u8,
}

impl Entry {
    /// The entry for a search with the window `alpha` to `beta` that returned `value`.
    pub(super) fn new(key: u64, depth: u16, hole: usize, value: i32, alpha: i32, beta: i32) -> Self {
        let lower = if value > alpha { value as i16 } else { i16::MIN };
        let upper = if value < beta { value as i16 } else { i16::MAX };
        Self { key, lower, upper, depth, hole: hole as u8 }
    }

    /// The value to return for the window `alpha` to `beta`, if this entry's bounds allow a cutoff.
    pub(super) fn settle(self, alpha: i32, beta: i32) -> Option<i32> {
        let (lower, upper) = (i32::from(self.lower), i32::from(self.upper));
        if lower >= beta || lower == upper { Some(lower) } else { (upper <= alpha).then_some(upper) }
    }
}

/// Each bucket keeps its deepest entry, and the latest of the others.
pub(super) struct TranspositionTable(Vec<[Entry; 2]>);

impl TranspositionTable {
    /// A table of `2^bits` buckets, 32 bytes each.
    pub(super) fn new(bits: u32) -> Self {
        Self(vec![Default::default(); 1 << bits])
    }

    #[inline(always)]
    fn bucket(&self, key: u64) -> usize {
        (key >> 32) as usize & (self.0.len() - 1)
    }

    #[inline(always)]
    pub(super) fn get(&self, key: u64) -> Option<Entry> {
        self.0[self.bucket(key)].into_iter().find(|entry| entry.key == key && entry.depth > 0)
    }

    #[inline(always)]
    pub(super) fn put(&mut self, entry: Entry) {
        let bucket = self.bucket(entry.key);
        let [deepest, latest] = &mut self.0[bucket];
        if deepest.key == entry.key {
            *deepest = entry;
        } else if entry.depth >= deepest.depth {
            *latest = std::mem::replace(deepest, entry);
        } else {
            *latest = entry;
        }
    }
}
