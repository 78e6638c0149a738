//! A fast set of card ids, used for hands and piles.

use std::fmt;
use std::ops::{BitAnd, BitOr, BitOrAssign, Sub, SubAssign};

use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::{CardId, packed_bytes};

/// An unordered set of cards, such as a hand. It is a bit set, so it is cheap to copy.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Cards([u64; 4]);

impl Cards {
    pub const NONE: Self = Self([0; 4]);
    pub const CAPACITY: usize = 256;

    /// The set of just this card. If a set will be read straight afterwards, `|=` with this is
    /// quicker than [`Self::insert`], because a processor stalls on reading a value that it has
    /// just partly written.
    #[inline]
    pub fn of(card: CardId) -> Self {
        static SINGLES: [Cards; Cards::CAPACITY] = {
            let mut singles = [Cards::NONE; Cards::CAPACITY];
            let mut id = 0;
            while id < singles.len() {
                let (word, bit) = locate(CardId(id as u8));
                singles[id].0[word] = bit;
                id += 1;
            }
            singles
        };
        SINGLES[usize::from(card.0)]
    }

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

    /// Removes the card, and returns whether it was in the set.
    #[inline]
    pub fn remove(&mut self, card: CardId) -> bool {
        let held = self.contains(card);
        let (word, bit) = locate(card);
        self.0[word] &= !bit;
        held
    }

    #[inline]
    pub fn len(&self) -> usize {
        let [lower, upper] = self.halves();
        (lower.count_ones() + if upper == 0 { 0 } else { count_rarely(upper) }) as usize
    }

    #[inline]
    pub fn is_empty(&self) -> bool {
        self.0.iter().fold(0, |any, word| any | word) == 0
    }

    /// Whether this set contains every card of `other`.
    #[inline]
    pub fn covers(&self, other: Self) -> bool {
        (other - *self).is_empty()
    }

    /// The cards in order of their ids.
    #[inline]
    pub fn iter(&self) -> impl Iterator<Item = CardId> + use<> {
        let [bits, upper] = self.halves();
        Iter { bits, upper, base: 0 }
    }

    /// Visits the cards in order of their ids. For a large set, this is quicker than
    /// [`Self::iter`].
    #[inline]
    pub fn for_each(&self, mut visit: impl FnMut(CardId)) {
        for (mut bits, base) in self.0.into_iter().zip([0, 64, 128, 192]) {
            while bits != 0 {
                visit(CardId(base + bits.trailing_zeros() as u8));
                bits &= bits - 1;
            }
        }
    }

    /// The `n`th card in order of id, counting from 0.
    #[inline]
    pub fn nth(&self, n: usize) -> Option<CardId> {
        let [first, second, ..] = self.0.map(|word| word.count_ones() as usize);
        if n >= first + second {
            return self.iter().nth(n);
        }
        let word = usize::from(n >= first);
        Some(CardId(
            64 * word as u8 + packed_bytes::nth_bit(self.0[word], (n - word * first) as u8),
        ))
    }

    /// How many of these cards each of `sets` holds.
    #[inline]
    pub(crate) fn count_in<const N: usize>(self, sets: &[Self; N]) -> [u8; N] {
        let mut counts = [0; N];
        let mut count_half = |word: usize| {
            for (count, set) in counts.iter_mut().zip(sets) {
                let common = |word: usize| (self.0[word] & set.0[word]).count_ones();
                *count += (common(word) + common(word + 1)) as u8;
            }
        };
        count_half(0);
        if self.halves()[1] != 0 {
            count_half(2);
        }
        counts
    }

    /// The lower and upper 128 bits. A standard deck fits in the lower half, so callers can usually
    /// skip the upper half after checking that it is zero.
    #[inline]
    fn halves(&self) -> [u128; 2] {
        let [a, b, c, d] = self.0;
        [u128::from(a) | u128::from(b) << 64, u128::from(c) | u128::from(d) << 64]
    }

    #[inline]
    fn zip(self, other: Self, combine: impl Fn(u64, u64) -> u64) -> Self {
        Self(std::array::from_fn(|i| combine(self.0[i], other.0[i])))
    }
}

/// An iterator over a set. `bits` holds the remaining cards of the current half, whose first id is
/// `base`. `upper` holds the upper half until its turn comes.
struct Iter {
    bits: u128,
    upper: u128,
    base: u32,
}

impl Iterator for Iter {
    type Item = CardId;

    #[inline]
    fn next(&mut self) -> Option<CardId> {
        if self.bits == 0 {
            if self.upper == 0 {
                return None;
            }
            *self = Self { bits: self.upper, upper: 0, base: u128::BITS };
        }
        let card = CardId((self.base + self.bits.trailing_zeros()) as u8);
        self.bits &= self.bits - 1;
        Some(card)
    }
}

#[cold]
#[inline(never)]
fn count_rarely(bits: u128) -> u32 {
    bits.count_ones()
}

#[inline]
const fn locate(card: CardId) -> (usize, u64) {
    (card.0 as usize / 64, 1 << (card.0 % 64))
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
        ids.into_iter().fold(Self::NONE, |cards, card| cards | Self::of(card))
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn both_halves_are_listed_and_counted() {
        let edges = [0, 63, 64, 127, 128, 191, 192, 255];
        let set = |ids: &[u8]| ids.iter().copied().map(CardId).collect::<Cards>();
        for chosen in 0..=u8::MAX {
            let is_chosen = |&place: &usize| chosen >> place & 1 == 1;
            let ids: Vec<_> =
                (0..edges.len()).filter(is_chosen).map(|place| edges[place]).collect();
            let cards = set(&ids);
            assert_eq!(cards.iter().map(|card| card.0).collect::<Vec<_>>(), ids);
            assert_eq!(cards.len(), ids.len());
            let mut visited = Vec::new();
            cards.for_each(|card| visited.push(card.0));
            assert_eq!(visited, ids);
            assert!(cards.iter().eq((0..).map_while(|n| cards.nth(n))));
            let counts = [chosen & 0b0000_0111, chosen & 0b1111_1000].map(u8::count_ones);
            let parts = [set(&edges[..3]), set(&edges[3..])];
            assert_eq!(cards.count_in(&parts).map(u32::from), counts);
        }
    }
}
