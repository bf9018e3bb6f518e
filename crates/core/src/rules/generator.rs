//! The seeded RNG for dice, deals, the computers' random choices and visual scatter.

use std::convert::Infallible;

use rand::{Rng, TryRng, rand_core};
use web_time::{SystemTime, UNIX_EPOCH};

/// SplitMix64, as an RNG for `rand`: `Generator::new(seed).random_range(-1.0..1.0)`.
///
/// Use [`Self::below`] and [`Self::pick`] for anything that a seed must always reproduce, such as a deal or a
/// computer's move. The range methods of `rand` give different numbers, which may change between its versions.
#[derive(Clone, Copy, Debug, serde::Serialize, serde::Deserialize)]
pub struct Generator {
    seed: u64,
    draws: u64,
}

impl Generator {
    pub fn new(seed: u64) -> Self {
        Self::at(seed, 0)
    }

    /// The RNG in its state after `draws` draws.
    #[inline]
    pub fn at(seed: u64, draws: u64) -> Self {
        Self { seed, draws }
    }

    /// A number in `0..count`.
    #[inline]
    pub fn below(&mut self, count: u64) -> u64 {
        self.next_u64() % count
    }

    /// One of the items, if there are any.
    #[inline]
    pub fn pick<'a, T>(&mut self, items: &'a [T]) -> Option<&'a T> {
        (!items.is_empty()).then(|| &items[self.below(items.len() as u64) as usize])
    }

    /// Shuffles the items. All orders are equally likely for up to a dozen items.
    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        // One draw supplies all the swaps: it is read as a mixed-radix number, with one digit for each swap.
        let mut digits = Self::new(self.next_u64()).next_u64();
        for size in 2..=items.len() {
            items.swap(size - 1, (digits % size as u64) as usize);
            digits /= size as u64;
        }
    }
}

impl TryRng for Generator {
    type Error = Infallible;

    #[inline]
    fn try_next_u64(&mut self) -> Result<u64, Infallible> {
        let drawn = scramble(self.seed, self.draws);
        self.draws = self.draws.wrapping_add(1);
        Ok(drawn)
    }

    fn try_next_u32(&mut self) -> Result<u32, Infallible> {
        Ok((self.next_u64() >> 32) as u32)
    }

    fn try_fill_bytes(&mut self, bytes: &mut [u8]) -> Result<(), Infallible> {
        rand_core::utils::fill_bytes_via_next_word(bytes, || self.try_next_u64())
    }
}

pub(super) fn since_1970() -> std::time::Duration {
    SystemTime::now().duration_since(UNIX_EPOCH).unwrap_or_default()
}

/// A seed that nobody can predict.
pub fn fresh_seed() -> u64 {
    getrandom::u64().unwrap_or_else(|_| scramble(since_1970().as_nanos() as u64, 0))
}

/// The seed of the next game in a run started with `--seed`. It comes from a draw far beyond any that the dice use.
pub fn next_seed(seed: u64) -> u64 {
    Generator::at(seed, u64::MAX / 2).next_u64()
}

/// Output `n` of SplitMix64. Saves and the checksums of shared games rely on it, so it is spelt out here, where no
/// update of a dependency can change it.
#[inline]
pub fn scramble(seed: u64, n: u64) -> u64 {
    let bits = seed.wrapping_add(n.wrapping_add(1).wrapping_mul(0x9e37_79b9_7f4a_7c15));
    let bits = (bits ^ (bits >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    let bits = (bits ^ (bits >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
    bits ^ (bits >> 31)
}

#[cfg(test)]
mod tests {
    use rand::RngExt;

    use super::*;

    #[test]
    fn it_gives_the_published_splitmix_sequence() {
        let mut generator = Generator::new(1_234_567);
        let outputs: [u64; 3] = std::array::from_fn(|_| generator.random());
        assert_eq!(outputs, [6_457_827_717_110_365_317, 3_203_168_211_198_807_973, 9_817_491_932_198_370_423]);
    }

    #[test]
    fn a_sitting_has_the_seeds_that_it_had() {
        assert_eq!([next_seed(7), next_seed(next_seed(7))], [17_269_066_681_482_095_964, 6_955_363_036_864_318_396]);
    }
}
