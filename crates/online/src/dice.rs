//! Dice that neither the server nor a player can rig: ChaCha20, keyed by the server's secret and every player's salt.

use rand_chacha::ChaCha20Rng;
use rand_chacha::rand_core::{Rng, SeedableRng};

use super::keys::{Hash, Salt, Secret};
use pips_core::rules::Roll;

pub(super) struct Dice(Hash);

impl Dice {
    /// The salts are in the order of the seats.
    pub(super) fn new(secret: Secret, salts: impl Iterator<Item = Salt>) -> Self {
        Self(Hash::of(&Vec::from_iter(secret.0.into_iter().chain(salts.flat_map(|salt| salt.0)))))
    }

    /// The roll for the move that follows this many moves.
    pub(super) fn roll(&self, moves: usize) -> Roll {
        let mut generator = ChaCha20Rng::from_seed(self.0.0);
        generator.set_stream(moves as u64);
        Roll::from_bits(generator.next_u64())
    }
}
