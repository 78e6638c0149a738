use std::fmt;
use std::ops::{BitAnd, BitOr, BitOrAssign, Sub, SubAssign};

use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::CardId;

/// Some cards in no particular order, such as a hand. A bit set, so it is free to copy.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Cards([u64; 4]);

impl Cards {
    pub const NONE: Self = Self([0; 4]);

    #[inline]
    pub fn contains(&self, card: CardId) -> bool {
        let (word, bit) = locate(card);
        self.0[word] & bit != 0
    }

    #[inline]
    pub fn insert(&mut self, card: CardId) {
        let (word, bit) = locate(card);
        self.0[word] |= bit;
    }

    /// Takes the card out, and says whether it was there.
    #[inline]
    pub fn remove(&mut self, card: CardId) -> bool {
        let held = self.contains(card);
        let (word, bit) = locate(card);
        self.0[word] &= !bit;
        held
    }

    #[inline]
    pub fn len(&self) -> usize {
        self.0.iter().map(|word| word.count_ones() as usize).sum()
    }

    #[inline]
    pub fn is_empty(&self) -> bool {
        self.0.iter().fold(0, |any, word| any | word) == 0
    }

    /// Whether every card of `other` is here.
    #[inline]
    pub fn covers(&self, other: Self) -> bool {
        (other - *self).is_empty()
    }

    /// The cards in order of their ids.
    #[inline]
    pub fn iter(&self) -> impl Iterator<Item = CardId> + use<> {
        let mut words = self.0;
        let mut word = 0;
        std::iter::from_fn(move || {
            while *words.get(word)? == 0 {
                word += 1;
            }
            let bit = words[word].trailing_zeros() as usize;
            words[word] &= words[word] - 1;
            Some(CardId((word * 64 + bit) as u8))
        })
    }

    #[inline]
    fn zip(self, other: Self, combine: impl Fn(u64, u64) -> u64) -> Self {
        Self(std::array::from_fn(|i| combine(self.0[i], other.0[i])))
    }
}

#[inline]
fn locate(card: CardId) -> (usize, u64) {
    (usize::from(card.0 / 64), 1 << (card.0 % 64))
}

impl BitOr for Cards {
    type Output = Self;

    #[inline]
    fn bitor(self, other: Self) -> Self {
        self.zip(other, |a, b| a | b)
    }
}

impl BitAnd for Cards {
    type Output = Self;

    #[inline]
    fn bitand(self, other: Self) -> Self {
        self.zip(other, |a, b| a & b)
    }
}

impl Sub for Cards {
    type Output = Self;

    #[inline]
    fn sub(self, other: Self) -> Self {
        self.zip(other, |a, b| a & !b)
    }
}

impl BitOrAssign for Cards {
    #[inline]
    fn bitor_assign(&mut self, other: Self) {
        *self = *self | other;
    }
}

impl SubAssign for Cards {
    #[inline]
    fn sub_assign(&mut self, other: Self) {
        *self = *self - other;
    }
}

impl FromIterator<CardId> for Cards {
    #[inline]
    fn from_iter<I: IntoIterator<Item = CardId>>(ids: I) -> Self {
        let mut cards = Self::NONE;
        ids.into_iter().for_each(|card| cards.insert(card));
        cards
    }
}

impl fmt::Debug for Cards {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_set().entries(self.iter().map(|card| card.0)).finish()
    }
}

impl Serialize for Cards {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.iter())
    }
}

impl<'de> Deserialize<'de> for Cards {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Vec::<CardId>::deserialize(deserializer).map(Self::from_iter)
    }
}
