//! The two seats at the table, and a pair of values indexed by seat.

use std::ops::{Index, IndexMut};

use serde::{Deserialize, Serialize};

/// One of the two places at the table. The seat does not say who goes first, because the first
/// player alternates from round to round.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Seat {
    A,
    B,
}

impl Seat {
    pub const ALL: [Self; 2] = [Self::A, Self::B];

    #[inline]
    pub const fn other(self) -> Self {
        match self {
            Self::A => Self::B,
            Self::B => Self::A,
        }
    }

    #[inline]
    pub const fn index(self) -> usize {
        self as usize
    }

    /// The seat's name, as files and logs spell it.
    pub const fn name(self) -> &'static str {
        match self {
            Self::A => "a",
            Self::B => "b",
        }
    }
}

/// One value for each seat.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct BySeat<T>(pub [T; 2]);

impl<T> BySeat<T> {
    #[inline]
    pub fn from_fn(mut make: impl FnMut(Seat) -> T) -> Self {
        Self([make(Seat::A), make(Seat::B)])
    }
}

impl<T> Index<Seat> for BySeat<T> {
    type Output = T;

    #[inline]
    fn index(&self, seat: Seat) -> &T {
        &self.0[seat.index()]
    }
}

impl<T> IndexMut<Seat> for BySeat<T> {
    #[inline]
    fn index_mut(&mut self, seat: Seat) -> &mut T {
        &mut self.0[seat.index()]
    }
}
