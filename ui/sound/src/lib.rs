//! The game's sounds, and the speaker that plays them.
//!
//! Nothing is recorded: [`Sound::samples`] synthesises each from its recipe. Only the feature
//! `speaker` compiles any C.

mod instruments;
mod recipe;
#[cfg(feature = "speaker")]
mod speaker;

#[cfg(feature = "speaker")]
pub use crate::speaker::Speaker;

/// Samples in a second. There is one channel.
pub const RATE: u32 = 48_000;

/// In order of how much each matters, the least first.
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
