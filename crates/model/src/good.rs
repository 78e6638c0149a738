//! Goods, which are the game's only money: their kinds, their values and counts of them.

use std::fmt;
use std::ops::{BitOr, Index, IndexMut};

use serde::{Deserialize, Deserializer, Serialize, Serializer};
use strum::{IntoStaticStr, VariantArray};

/// What a production building makes: a face-down card that is worth coins.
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
    IntoStaticStr,
    VariantArray,
)]
#[strum(serialize_all = "snake_case", const_into_str)]
#[serde(rename_all = "snake_case")]
pub enum Good {
    Coal,
    Planks,
    Iron,
    Barrel,
    Tools,
    Glass,
    Windows,
    Flour,
    Bread,
    Shoes,
    Foodstuff,
    Brick,
    Cattle,
    Leather,
    Fabric,
    Clothes,
    Meat,
}

impl Good {
    pub const ALL: [Self; Self::VARIANTS.len()] = *Self::VARIANTS.first_chunk().unwrap();

    /// The name in lower case.
    pub const fn name(self) -> &'static str {
        self.into_str()
    }

    /// What one good of this kind is worth, in coins.
    #[inline]
    pub const fn value(self) -> u16 {
        // A table lookup is faster than a `match`, whose branch the processor could not predict.
        const VALUES: [u16; Good::ALL.len()] = {
            let mut values = [0; Good::ALL.len()];
            let mut index = 0;
            while index < values.len() {
                values[index] = Good::ALL[index].printed_value();
                index += 1;
            }
            values
        };
        VALUES[self as usize]
    }

    const fn printed_value(self) -> u16 {
        match self {
            Self::Coal => 1,
            Self::Planks | Self::Flour | Self::Brick => 2,
            Self::Iron | Self::Cattle | Self::Fabric => 3,
            Self::Glass | Self::Bread | Self::Clothes => 4,
            Self::Barrel | Self::Windows => 5,
            Self::Tools | Self::Leather => 6,
            Self::Meat => 7,
            Self::Shoes | Self::Foodstuff => 8,
        }
    }
}

/// A set of kinds of good, without counts.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(from = "Vec<Good>", into = "Vec<Good>")]
pub struct GoodKinds(u32);

impl GoodKinds {
    pub const NONE: Self = Self(0);

    #[inline]
    pub const fn with(self, good: Good) -> Self {
        Self(self.0 | 1 << good as u32)
    }

    #[inline]
    pub const fn contains(self, good: Good) -> bool {
        self.0 >> good as u32 & 1 == 1
    }

    #[inline]
    pub const fn is_empty(&self) -> bool {
        self.0 == 0
    }

    pub const fn toggle(&mut self, good: Good) {
        self.0 ^= 1 << good as u32;
    }
}

impl From<Vec<Good>> for GoodKinds {
    fn from(goods: Vec<Good>) -> Self {
        Self::from_iter(goods)
    }
}

impl From<GoodKinds> for Vec<Good> {
    fn from(kinds: GoodKinds) -> Self {
        Good::ALL.into_iter().filter(|&good| kinds.contains(good)).collect()
    }
}

impl BitOr for GoodKinds {
    type Output = Self;

    #[inline]
    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl FromIterator<Good> for GoodKinds {
    fn from_iter<I: IntoIterator<Item = Good>>(goods: I) -> Self {
        goods.into_iter().fold(Self::NONE, Self::with)
    }
}

/// A count of each kind of good, such as all of a player's goods, or one payment.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Goods([u16; Good::ALL.len()]);

impl Goods {
    /// The total value in coins.
    #[inline]
    pub fn coins(&self) -> u32 {
        Good::ALL.iter().map(|&good| u32::from(self[good]) * u32::from(good.value())).sum()
    }

    /// Whether there are at least as many of every good as in `other`.
    #[inline]
    pub fn covers(&self, other: &Self) -> bool {
        self.0.iter().zip(&other.0).all(|(have, want)| have >= want)
    }

    /// What is left after paying `other`.
    pub fn without(&self, other: &Self) -> Self {
        Self(std::array::from_fn(|i| self.0[i].saturating_sub(other.0[i])))
    }

    /// The goods that may be used to pay `cost`: all the goods that are not `kept`. If those are
    /// worth too little, `kept` goods are added, cheapest first, until there are enough.
    #[inline]
    pub fn sparing(&self, kept: GoodKinds, cost: u8) -> Self {
        if kept.is_empty() {
            return *self;
        }
        let (mut held_back, others): (Vec<_>, Vec<_>) =
            self.iter().partition(|&(good, _)| kept.contains(good));
        let mut offered = Self::from_iter(others);
        held_back.sort_by_key(|(good, _)| good.value());
        for (good, count) in held_back {
            let lacking = u32::from(cost).saturating_sub(offered.coins()) as u16;
            offered[good] = count.min(lacking.div_ceil(good.value()));
        }
        offered
    }

    /// The goods that are present, with their counts.
    #[inline]
    pub fn iter(&self) -> impl Iterator<Item = (Good, u16)> + use<> {
        let counts = self.0;
        let mut present = (0..counts.len()).fold(0, |bits, i| bits | u32::from(counts[i] > 0) << i);
        std::iter::from_fn(move || {
            let good = *Good::ALL.get(present.trailing_zeros() as usize)?;
            present &= present - 1;
            Some((good, counts[good as usize]))
        })
    }
}

impl Index<Good> for Goods {
    type Output = u16;

    #[inline]
    fn index(&self, good: Good) -> &u16 {
        &self.0[good as usize]
    }
}

impl IndexMut<Good> for Goods {
    #[inline]
    fn index_mut(&mut self, good: Good) -> &mut u16 {
        &mut self.0[good as usize]
    }
}

impl FromIterator<(Good, u16)> for Goods {
    #[inline]
    fn from_iter<I: IntoIterator<Item = (Good, u16)>>(heaps: I) -> Self {
        let mut goods = Self::default();
        for (good, count) in heaps {
            goods[good] = goods[good].saturating_add(count);
        }
        goods
    }
}

impl fmt::Debug for Goods {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_map().entries(self.iter()).finish()
    }
}

impl Serialize for Goods {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map(self.iter())
    }
}

impl<'de> Deserialize<'de> for Goods {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        crate::tally::deserialize::<D, Good, u16, Self>(deserializer)
    }
}
