use std::fmt;
use std::ops::{Add, AddAssign, Index, IndexMut, Sub, SubAssign};

use serde::{Deserialize, Deserializer, Serialize, Serializer};

/// What a card is in the market or when spent from the hand; also a building's colour.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Resource {
    Wood,
    Stone,
    Clay,
    Grain,
    Wool,
}

impl Resource {
    pub const ALL: [Self; 5] = [Self::Wood, Self::Stone, Self::Clay, Self::Grain, Self::Wool];

    /// The name in lower case, as files spell it.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Wood => "wood",
            Self::Stone => "stone",
            Self::Clay => "clay",
            Self::Grain => "grain",
            Self::Wool => "wool",
        }
    }
}

/// A count of each resource. Sums and differences saturate, so `needs - market` is the shortfall.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Resources([u8; 5]);

impl Resources {
    pub const NONE: Self = Self([0; 5]);

    /// Counts in the order of [`Resource::ALL`].
    pub const fn new(counts: [u8; 5]) -> Self {
        Self(counts)
    }

    #[inline]
    pub const fn of(resource: Resource, count: u8) -> Self {
        let mut counts = [0; 5];
        counts[resource as usize] = count;
        Self(counts)
    }

    #[inline]
    pub fn total(self) -> u16 {
        self.0.into_iter().map(u16::from).sum()
    }

    #[inline]
    pub fn is_empty(self) -> bool {
        self == Self::NONE
    }

    /// Whether there is at least as much of every resource as in `other`.
    #[inline]
    pub fn covers(self, other: Self) -> bool {
        (other - self).is_empty()
    }

    /// What the two have in common.
    #[inline]
    pub fn overlap(self, other: Self) -> Self {
        self.zip(other, u8::min)
    }

    /// The resources that are present, with their counts.
    #[inline]
    pub fn iter(self) -> impl Iterator<Item = (Resource, u8)> {
        Resource::ALL.into_iter().zip(self.0).filter(|&(_, count)| count > 0)
    }

    #[inline]
    fn zip(self, other: Self, combine: impl Fn(u8, u8) -> u8) -> Self {
        Self(std::array::from_fn(|i| combine(self.0[i], other.0[i])))
    }
}

impl Index<Resource> for Resources {
    type Output = u8;

    #[inline]
    fn index(&self, resource: Resource) -> &u8 {
        &self.0[resource as usize]
    }
}

impl IndexMut<Resource> for Resources {
    #[inline]
    fn index_mut(&mut self, resource: Resource) -> &mut u8 {
        &mut self.0[resource as usize]
    }
}

impl Add for Resources {
    type Output = Self;

    #[inline]
    fn add(self, other: Self) -> Self {
        self.zip(other, u8::saturating_add)
    }
}

impl Sub for Resources {
    type Output = Self;

    #[inline]
    fn sub(self, other: Self) -> Self {
        self.zip(other, u8::saturating_sub)
    }
}

impl AddAssign for Resources {
    #[inline]
    fn add_assign(&mut self, other: Self) {
        *self = *self + other;
    }
}

impl SubAssign for Resources {
    #[inline]
    fn sub_assign(&mut self, other: Self) {
        *self = *self - other;
    }
}

impl FromIterator<Resource> for Resources {
    #[inline]
    fn from_iter<I: IntoIterator<Item = Resource>>(resources: I) -> Self {
        let mut counts = Self::NONE;
        for resource in resources {
            counts[resource] = counts[resource].saturating_add(1);
        }
        counts
    }
}

impl fmt::Debug for Resources {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_map().entries(self.iter()).finish()
    }
}

impl Serialize for Resources {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map(self.iter())
    }
}

impl<'de> Deserialize<'de> for Resources {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        crate::tally::deserialize::<D, Resource, u8, Self>(deserializer)
    }
}
