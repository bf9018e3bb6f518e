//! Two dice, and the sequence of rolls that a seed determines.

use std::fmt;

use super::{RuleError, require, scramble};

/// The faces that two dice show.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, serde::Serialize, serde::Deserialize)]
pub struct Roll([u8; 2]);

impl Roll {
    /// # Errors
    /// A face outside 1 to 6 is refused.
    pub fn new(first: u8, second: u8) -> Result<Self, RuleError> {
        for face in [first, second] {
            require((1..=6).contains(&face), || say!("rule-bad-face", face))?;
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
    pub fn nth(seed: u64, n: u64) -> Self {
        Self::from_bits(scramble(seed, n))
    }

    /// The roll that 64 random bits stand for.
    pub fn from_bits(bits: u64) -> Self {
        Self::numbered(((u128::from(bits) * 36) >> 64) as u8)
    }

    /// How many of the 36 rolls make this sum.
    pub fn ways(sum: u8) -> u8 {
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

#[cfg(test)]
mod tests {
    use super::*;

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
