//! The game's sounds, and the speaker that plays them.
//!
//! There are no recordings: [`Sound::samples`] synthesises each sound. C code is compiled only with
//! the `speaker` feature.

mod instruments;
mod recipe;
#[cfg(feature = "speaker")]
mod speaker;

#[cfg(feature = "speaker")]
pub use crate::speaker::Speaker;

/// The sample rate in hertz. All sounds are mono.
pub const RATE: u32 = 48_000;

/// A sound effect. The variants are ordered from the least important to the most important.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Sound {
    Card,
    /// Several cards, dealt or swept away.
    Cards,
    /// A worker or an assistant is set down.
    Worker,
    HalfSun,
    Failure,
    Coins,
    Goods,
    Building,
    HandOver,
    Result,
}

impl Sound {
    pub const ALL: [Self; 10] = [
        Self::Card,
        Self::Cards,
        Self::Worker,
        Self::HalfSun,
        Self::Failure,
        Self::Coins,
        Self::Goods,
        Self::Building,
        Self::HandOver,
        Self::Result,
    ];
}
