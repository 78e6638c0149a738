//! Which card each good really is. A good is a card that lies face down on a building, and no
//! player may look at it.

use omg_model::{BySeat, CardId, Cards, Seat, Site, Spot};

/// The heap of face-down cards on each building, stored as linked lists. The last card put down is
/// the first taken. The order matters because a hand card that feeds a chain is shown before it
/// becomes a good. A fixed order lets both players follow where that card goes.
///
/// The height of each heap is not stored here. It is the building's count of goods on the table.
#[derive(Clone, Debug)]
pub(crate) struct Heaps {
    top: BySeat<[CardId; Site::CAPACITY]>,
    /// For each card in a heap, the one that it lies on.
    under: [CardId; Cards::CAPACITY],
}

impl Default for Heaps {
    fn default() -> Self {
        Self { top: BySeat::default(), under: [CardId::default(); Cards::CAPACITY] }
    }
}

impl Heaps {
    #[inline]
    pub(crate) fn put(&mut self, seat: Seat, spot: Spot, card: CardId) {
        self.under[usize::from(card.0)] =
            std::mem::replace(&mut self.top[seat][spot.index()], card);
    }

    /// Takes the top card of a building's heap, which must not be empty.
    #[inline]
    pub(crate) fn take(&mut self, seat: Seat, spot: Spot) -> CardId {
        let top = &mut self.top[seat][spot.index()];
        std::mem::replace(top, self.under[usize::from(top.0)])
    }

    /// Puts the card `new` in the place of the card `old`. `cards` is the size of the card set.
    #[inline]
    pub(crate) fn replace(&mut self, old: CardId, new: CardId, cards: usize) {
        self.under[usize::from(new.0)] = self.under[usize::from(old.0)];
        let exchange = |card: &mut CardId| *card = if *card == old { new } else { *card };
        self.top.0.as_flattened_mut().iter_mut().for_each(exchange);
        // Blocks of a fixed size let the processor compare a whole block at once.
        let blocks = self.under.as_chunks_mut::<32>().0.iter_mut().take(cards.div_ceil(32));
        blocks.for_each(|block| block.iter_mut().for_each(exchange));
    }

    /// The cards of a building's heap, from the top down. `height` is the building's count of
    /// goods.
    pub(crate) fn heap(&self, seat: Seat, spot: Spot, height: u8) -> impl Iterator<Item = CardId> {
        let next = |card: &CardId| Some(self.under[usize::from(card.0)]);
        std::iter::successors(Some(self.top[seat][spot.index()]), next).take(height.into())
    }
}
