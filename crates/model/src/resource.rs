//! The five resources, and counts of them.

use std::fmt;
use std::ops::{Add, AddAssign, Index, IndexMut, Sub, SubAssign};

use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::packed_bytes;

/// What a card counts as in the market or when spent from the hand. Also a building's colour.
#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Hash,
    Serialize,
    Deserialize,
    strum::IntoStaticStr,
)]
#[strum(serialize_all = "snake_case", const_into_str)]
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
        self.into_str()
    }
}

/// A count of each resource. Sums and differences saturate, so `needs - market` is the shortfall.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
// The alignment stops a `Recipe`'s two variants from overlapping in memory, so that the eight bytes
// are read in one piece.
#[repr(align(2))]
pub struct Resources(
    /// The five counts, padded with zeros to a machine word so that one operation works on them
    /// all.
    [u8; 8],
);

impl Resources {
    pub const NONE: Self = Self([0; 8]);

    /// Counts in the order of [`Resource::ALL`].
    #[inline]
    pub const fn new([wood, stone, clay, grain, wool]: [u8; 5]) -> Self {
        Self([wood, stone, clay, grain, wool, 0, 0, 0])
    }

    #[inline]
    pub const fn of(resource: Resource, count: u8) -> Self {
        Self::from_word((count as u64) << (8 * resource as u32))
    }

    /// A copy in which the count of `resource` is replaced by `count`.
    #[inline]
    pub const fn with(self, resource: Resource, count: u8) -> Self {
        let others = self.word() & !Self::of(resource, u8::MAX).word();
        Self::from_word(others | Self::of(resource, count).word())
    }

    #[inline]
    pub fn total(self) -> u16 {
        packed_bytes::sum(self.word())
    }

    #[inline]
    pub fn is_empty(self) -> bool {
        self == Self::NONE
    }

    /// Whether there is at least as much of every resource as in `other`.
    #[inline]
    pub fn covers(self, other: Self) -> bool {
        packed_bytes::covers(self.word(), other.word())
    }

    /// The smaller of the two counts, for each resource.
    #[inline]
    pub fn min_each(self, other: Self) -> Self {
        Self::from_word(self.word() - (self - other).word())
    }

    /// The resources that are present, with their counts.
    #[inline]
    pub fn iter(self) -> impl Iterator<Item = (Resource, u8)> {
        let mut rest = self.word();
        std::iter::from_fn(move || {
            let resource = *Resource::ALL.get(rest.trailing_zeros() as usize / 8)?;
            let shift = 8 * resource as u32;
            let count = (rest >> shift) as u8;
            rest ^= u64::from(count) << shift;
            Some((resource, count))
        })
    }

    #[inline]
    const fn word(self) -> u64 {
        u64::from_le_bytes(self.0)
    }

    #[inline]
    const fn from_word(word: u64) -> Self {
        Self(word.to_le_bytes())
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
        Self::from_word(packed_bytes::saturating_add(self.word(), other.word()))
    }
}

impl Sub for Resources {
    type Output = Self;

    #[inline]
    fn sub(self, other: Self) -> Self {
        Self::from_word(packed_bytes::saturating_sub(self.word(), other.word()))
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
        resources.into_iter().fold(Self::NONE, |counts, resource| counts + Self::of(resource, 1))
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
