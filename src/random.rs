//! Seeded random choices that are the same on every platform.

use rand_xoshiro::Xoshiro128PlusPlus;
use rand_xoshiro::rand_core::{Rng, SeedableRng};

/// A stream of random choices.
///
/// People store seeds, so a seed's choices must never change. That is why ranges and shuffles are
/// drawn here: `rand` reserves the right to change its own between versions.
#[derive(Clone, Debug)]
pub struct Random(Xoshiro128PlusPlus);

impl Random {
    /// The stream of this seed.
    pub fn new(seed: u32) -> Self {
        Self(Xoshiro128PlusPlus::seed_from_u64(seed.into()))
    }

    /// A number below `bound`, which must fit 32 bits.
    pub fn below(&mut self, bound: usize) -> usize {
        ((u64::from(self.0.next_u32()) * bound as u64) >> 32) as usize
    }

    /// Puts `items` in a random order.
    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.below(last + 1));
        }
    }

    /// The numbers below `N` in a random order.
    pub fn permutation<const N: usize>(&mut self) -> [u8; N] {
        let mut order = std::array::from_fn(|index| index as u8);
        self.shuffle(&mut order);
        order
    }
}
