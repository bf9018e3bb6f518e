//! The solver's transposition table: proven bounds, shared between threads without locks.

use std::hint::select_unpredictable;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use super::bounds::Bounds;
use crate::ai::ShortOfMemory;
use crate::ai::awarchi::rank::scatter;

const WAYS: usize = 4;
/// An entry keeps the low 40 bits of its scattered 48-bit key, so its bucket must imply the other 8.
const MIN_BUCKET_BITS: u32 = 8;
const TAG: u64 = !0 << 24;
/// Bounds are stored as distances from ±`BIAS`, so that an all-zero entry decodes to the widest bounds.
const BIAS: i32 = 127;

/// Half a cache line. An entry is a tag, then a byte each of upper bound, lower bound and effort. An empty slot is 0.
#[derive(Default)]
#[repr(align(32))]
struct Bucket([AtomicU64; WAYS]);

pub(super) struct TranspositionTable {
    buckets: Vec<Bucket>,
    bucket_bits: u32,
}

impl TranspositionTable {
    /// A table of about `2^entry_bits` entries, eight bytes each.
    pub(super) fn new(entry_bits: u32) -> Result<Self, ShortOfMemory> {
        let bucket_bits = Self::bucket_bits(entry_bits);
        Ok(Self { buckets: super::memory::allocate(1 << bucket_bits)?, bucket_bits })
    }

    pub(super) fn bytes(entry_bits: u32) -> u64 {
        (size_of::<Bucket>() as u64) << Self::bucket_bits(entry_bits)
    }

    fn bucket_bits(entry_bits: u32) -> u32 {
        entry_bits.saturating_sub(WAYS.ilog2()).max(MIN_BUCKET_BITS)
    }

    #[inline(always)]
    fn locate(&self, key: u64) -> (&Bucket, u64) {
        let scattered = scatter(key);
        (&self.buckets[(scattered >> (64 - self.bucket_bits)) as usize], scattered << MIN_BUCKET_BITS)
    }

    #[inline(always)]
    pub(super) fn get(&self, key: u64) -> Bounds {
        let (bucket, tag) = self.locate(key);
        let mut found = 0;
        for slot in &bucket.0 {
            let entry = slot.load(Relaxed);
            found = found.max(select_unpredictable(entry & TAG == tag, entry, 0));
        }
        bounds_in(found)
    }

    /// Replaces the position's own entry, or else the bucket's entry with the least effort. `effort` is the base-2
    /// logarithm of the nodes searched.
    #[inline(always)]
    pub(super) fn put(&self, key: u64, bounds: Bounds, effort: i32) {
        let (bucket, tag) = self.locate(key);
        let mut cheapest = u64::MAX;
        for (way, slot) in bucket.0.iter().enumerate() {
            let entry = slot.load(Relaxed);
            let cost = select_unpredictable(entry & TAG == tag, 0, effort_in(entry) + 1);
            // The slot's index goes in the low bits, so that one minimum finds both the lowest cost and its slot.
            cheapest = cheapest.min(cost * WAYS as u64 + way as u64);
        }
        let effort = effort.clamp(0, 63) as u64 + 1;
        bucket.0[cheapest as usize % WAYS].store(entry(tag, bounds, effort), Relaxed);
    }
}

#[inline(always)]
fn entry(tag: u64, bounds: Bounds, effort: u64) -> u64 {
    let (upper, lower) = ((BIAS - bounds.upper) as u64, (BIAS + bounds.lower) as u64);
    tag | upper << 16 | lower << 8 | effort
}

#[inline(always)]
fn bounds_in(entry: u64) -> Bounds {
    let (upper, lower) = ((entry >> 16) as u8, (entry >> 8) as u8);
    Bounds { lower: lower as i32 - BIAS, upper: BIAS - upper as i32 }
}

#[inline(always)]
fn effort_in(entry: u64) -> u64 {
    entry & 0xff
}
