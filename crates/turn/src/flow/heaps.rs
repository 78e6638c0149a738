//! The faces of the cards that lie as goods, which nobody may see.

use omg_model::{BySeat, CardId, Cards, Seat, Site, Spot};

/// A heap of cards on each building. The last one put down is the first taken, so both players can
/// tell when a card that they saw go into a chain leaves it.
///
/// The table says how high each heap is.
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

    /// The heap must not be empty.
    #[inline]
    pub(crate) fn take(&mut self, seat: Seat, spot: Spot) -> CardId {
        let top = &mut self.top[seat][spot.index()];
        std::mem::replace(top, self.under[usize::from(top.0)])
    }

    /// Puts `new` where `old` lies, in a set of so many `cards`.
    #[inline]
    pub(crate) fn replace(&mut self, old: CardId, new: CardId, cards: usize) {
        self.under[usize::from(new.0)] = self.under[usize::from(old.0)];
        let exchange = |card: &mut CardId| *card = if *card == old { new } else { *card };
        self.top.0.as_flattened_mut().iter_mut().for_each(exchange);
        // In blocks of a fixed size, which the processor compares at a stroke.
        let blocks = self.under.as_chunks_mut::<32>().0.iter_mut().take(cards.div_ceil(32));
        blocks.for_each(|block| block.iter_mut().for_each(exchange));
    }

    /// The cards of a heap that is so high, from the top.
    pub(crate) fn heap(&self, seat: Seat, spot: Spot, height: u8) -> impl Iterator<Item = CardId> {
        let next = |card: &CardId| Some(self.under[usize::from(card.0)]);
        std::iter::successors(Some(self.top[seat][spot.index()]), next).take(height.into())
    }
}
