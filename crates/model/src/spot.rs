//! The place of a building within a site, and sets of such places.

use std::ops::Sub;

use serde::{Deserialize, Serialize};

use crate::packed_bytes;

/// A building's index within its site. The oldest building is spot 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Spot(pub u8);

impl Spot {
    pub const CHARBURNER: Self = Self(0);

    #[inline]
    pub const fn index(self) -> usize {
        self.0 as usize
    }
}

/// A set of buildings of one site.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(from = "Vec<Spot>", into = "Vec<Spot>")]
pub struct Spots(u16);

impl Spots {
    pub const NONE: Self = Self(0);

    #[inline]
    pub fn contains(self, spot: Spot) -> bool {
        self.0 & Self::bit(spot) != 0
    }

    #[inline]
    pub fn set(&mut self, spot: Spot, present: bool) {
        self.0 = if present { self.0 | Self::bit(spot) } else { self.0 & !Self::bit(spot) };
    }

    #[inline]
    pub fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    #[inline]
    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    #[inline]
    pub fn iter(self) -> impl Iterator<Item = Spot> {
        let mut bits = self.0;
        std::iter::from_fn(move || {
            let spot = Spot(bits.trailing_zeros() as u8);
            bits &= bits.checked_sub(1)?;
            Some(spot)
        })
    }

    /// The `n`th spot in the set, counting from 0.
    #[inline]
    pub fn nth(self, n: usize) -> Option<Spot> {
        (n < self.len()).then(|| Spot(packed_bytes::nth_bit(self.0.into(), n as u8)))
    }

    /// Adds `spot` if `condition` holds, without branching. `spot` must be below 16.
    #[inline]
    pub(crate) fn insert_if(&mut self, spot: Spot, condition: bool) {
        self.0 |= u16::from(condition) << spot.0;
    }

    /// The first `count` spots of a site.
    #[inline]
    pub(crate) fn first(count: usize) -> Self {
        Self((1 << count) - 1)
    }

    /// The bit for `spot`, or 0 if `spot` is too large for the set. No site has that many
    /// buildings.
    #[inline]
    fn bit(spot: Spot) -> u16 {
        1u16.checked_shl(spot.0.into()).unwrap_or(0)
    }
}

impl Sub for Spots {
    type Output = Self;

    #[inline]
    fn sub(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }
}

impl FromIterator<Spot> for Spots {
    #[inline]
    fn from_iter<I: IntoIterator<Item = Spot>>(spots: I) -> Self {
        Self(spots.into_iter().fold(0, |bits, spot| bits | Self::bit(spot)))
    }
}

impl From<Vec<Spot>> for Spots {
    fn from(spots: Vec<Spot>) -> Self {
        spots.into_iter().collect()
    }
}

impl From<Spots> for Vec<Spot> {
    fn from(spots: Spots) -> Self {
        spots.iter().collect()
    }
}
