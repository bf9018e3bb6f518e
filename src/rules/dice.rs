//! Two dice, and the rolls that a seed stands for.

use std::fmt;

use super::{RuleError, require};

/// The faces that two dice show.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Roll([u8; 2]);

impl Roll {
    /// # Errors
    /// A face outside 1 to 6 is refused.
    pub fn new(first: u8, second: u8) -> Result<Self, RuleError> {
        for face in [first, second] {
            require((1..=6).contains(&face), || format!("a die shows 1 to 6, not {face}"))?;
        }
        Ok(Self([first, second]))
    }

    /// The 36 equally likely rolls.
    pub fn all() -> impl Iterator<Item = Self> {
        (0..36).map(Self::numbered)
    }

    /// Both faces, in order.
    pub fn faces(self) -> [u8; 2] {
        self.0
    }

    /// Both faces added.
    pub fn sum(self) -> u8 {
        self.0[0] + self.0[1]
    }

    /// Roll `n` of the game with this seed. It depends on nothing else, so neither resuming nor
    /// another choice of moves can change it.
    pub(crate) fn nth(seed: u64, n: u64) -> Self {
        Self::numbered(((u128::from(scramble(seed, n)) * 36) >> 64) as u8)
    }

    /// How many of the 36 rolls make this sum.
    pub(crate) fn ways(sum: u8) -> u8 {
        6u8.saturating_sub(sum.abs_diff(7))
    }

    fn numbered(number: u8) -> Self {
        Self([number / 6 + 1, number % 6 + 1])
    }
}

impl fmt::Display for Roll {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}-{}", self.0[0], self.0[1])
    }
}

/// Output `n` of the SplitMix64 generator. Saves rely on it, so it is spelt out here, where no
/// update of a dependency can change it.
pub(crate) fn scramble(seed: u64, n: u64) -> u64 {
    let bits = seed.wrapping_add(n.wrapping_add(1).wrapping_mul(0x9e37_79b9_7f4a_7c15));
    let bits = (bits ^ (bits >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    let bits = (bits ^ (bits >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
    bits ^ (bits >> 31)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn scramble_gives_the_published_splitmix_sequence() {
        let outputs = [0, 1, 2].map(|n| scramble(1_234_567, n));
        assert_eq!(outputs, [6_457_827_717_110_365_317, 3_203_168_211_198_807_973, 9_817_491_932_198_370_423]);
    }

    #[test]
    fn the_dice_are_fair() {
        const THROWS: u64 = 360_000;
        let mut seen = std::collections::HashMap::new();
        for n in 0..THROWS {
            *seen.entry(Roll::nth(n / 300, n % 300)).or_insert(0.0) += 1.0;
        }
        let expected = THROWS as f64 / 36.0;
        let chi_squared: f64 = Roll::all().map(|roll| (seen[&roll] - expected).powi(2) / expected).sum();
        // Fair dice pass 66.6 once in a thousand, at 35 degrees of freedom.
        assert!(chi_squared < 66.6, "{chi_squared}");
    }
}
