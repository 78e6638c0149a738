//! An ordinary draw pile, from which each draw takes a random card.

use omg_model::{CardId, Cards, Dice};

/// Cards to draw from. The array has room for every `u8` index, so no draw needs a bounds check.
#[derive(Clone, Debug)]
pub(crate) struct Pile {
    cards: [CardId; Cards::CAPACITY],
    len: usize,
}

impl Pile {
    /// A pile of some cards of a [`CardSet`](omg_model::CardSet), in order of their ids.
    #[inline]
    pub(crate) fn new(set: Cards) -> Self {
        let mut cards = [CardId(0); Cards::CAPACITY];
        let mut len = 0;
        set.for_each(|card| {
            cards[len % Cards::CAPACITY] = card;
            len += 1;
        });
        Self { cards, len }
    }

    #[inline]
    pub(crate) fn cards(&self) -> &[CardId] {
        &self.cards[..self.len().into()]
    }

    #[inline]
    pub(crate) fn len(&self) -> u8 {
        self.len as u8
    }

    /// Picks a card uniformly at random, and takes it only if it is `wanted`. The pile's last card
    /// moves into the gap.
    #[inline(always)]
    pub(crate) fn take(
        &mut self,
        dice: &mut Dice,
        wanted: impl Fn(CardId) -> bool,
    ) -> Option<CardId> {
        let place = dice.below(self.len().into());
        let card = self.cards[place];
        let last = self.len().checked_sub(1)?.into();
        wanted(card).then(|| {
            self.len = last;
            self.cards[place] = self.cards[last];
            card
        })
    }
}
