//! Seeded random numbers, from which all of a game's chance comes.

use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, SeedableRng};

use crate::{Row, Seat};

/// One purpose for which a game's seed is used. Each stream has its own sequence of random numbers,
/// so using one stream never changes another.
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

/// What one draw is for, when the rules deal by key. No two draws of a game have the same key.
#[derive(Clone, Copy, Debug)]
pub struct Key {
    pub round: u16,
    pub destination: Destination,
    /// How many cards have already been drawn for `destination` in this round.
    pub place: u8,
}

impl Key {
    /// Random bits that depend only on the seed, this key and `attempt`. The generator is Steele,
    /// Lea and Flood's `SplitMix64`, because a game has about a hundred keys, and setting up
    /// [`Dice`] for each would slow a simulation.
    #[inline]
    pub fn bits(self, seed: u64, attempt: u32) -> u64 {
        let key = u64::from(self.round) << 16
            | (self.destination.index() as u64) << 8
            | u64::from(self.place);
        // Each key and attempt has its own step of the seed's sequence.
        let step = u64::from(attempt) << 32 | key;
        let bits = seed.wrapping_add(step.wrapping_mul(0x9E37_79B9_7F4A_7C15));
        let bits = (bits ^ bits >> 30).wrapping_mul(0xBF58_476D_1CE4_E5B9);
        let bits = (bits ^ bits >> 27).wrapping_mul(0x94D0_49BB_1331_11EB);
        bits ^ bits >> 31
    }
}

/// Where a drawn card goes, if somebody will see its face.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Destination {
    Hand(Seat),
    Market(Row),
}

impl Destination {
    pub const COUNT: usize = 4;

    #[inline]
    pub fn index(self) -> usize {
        match self {
            Self::Hand(seat) => seat.index(),
            Self::Market(row) => 2 + row as usize,
        }
    }
}

/// A seeded random number generator that gives the same numbers on every platform and in every
/// release.
///
/// Only the raw output of a fixed algorithm is used. The range sampling and the shuffle of `rand`
/// change between its versions, which would break saved games.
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

    /// The next 64 random bits, for example to seed another game.
    #[inline]
    pub fn seed(&mut self) -> u64 {
        self.0.next_u64()
    }

    /// A random number in `0..bound`, or 0 if `bound` is 0. The bias is below `bound` in 2⁶⁴.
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
