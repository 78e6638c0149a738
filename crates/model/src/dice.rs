use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, SeedableRng};

use crate::Seat;

/// One use of a game's seed. Each has its own numbers, so that none disturbs another.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stream {
    Generation,
    SetUp,
    Draws,
    Suns,
    Assistants,
    /// Dealing the unseen cards afresh, for a search.
    Redeal,
    Player(Seat),
}

/// The game's only source of chance, the same on every platform and in every release.
///
/// rand's own range sampling and shuffle change between its versions, and saved games must not,
/// so only the named generator's raw output is used.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Dice(Xoshiro256PlusPlus);

impl Dice {
    #[inline]
    pub fn new(seed: u64, stream: Stream) -> Self {
        let label: u64 = match stream {
            Stream::Generation => 1,
            Stream::SetUp => 2,
            Stream::Draws => 3,
            Stream::Suns => 4,
            Stream::Assistants => 5,
            Stream::Redeal => 6,
            Stream::Player(seat) => 7 + seat.index() as u64,
        };
        // An odd multiplier keeps the streams of neighbouring seeds apart.
        Self(Xoshiro256PlusPlus::seed_from_u64(seed ^ label.wrapping_mul(0xD1B5_4A32_D192_ED03)))
    }

    /// Sixty-four fresh bits, such as a seed for another game.
    #[inline]
    pub fn seed(&mut self) -> u64 {
        self.0.next_u64()
    }

    /// A number in `0..bound`, or 0 if the bound is. The bias is below `bound` in 2⁶⁴.
    #[inline]
    pub fn below(&mut self, bound: usize) -> usize {
        ((u128::from(self.seed()) * bound as u128) >> 64) as usize
    }

    /// A Fisher-Yates shuffle.
    #[inline]
    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.below(last + 1));
        }
    }
}
