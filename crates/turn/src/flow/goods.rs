//! Adds and removes goods. Each change updates both the public count on the table and the hidden
//! card in the heaps.

use omg_model::{CardId, Cards, Good, Goods, Seat, Spot};

use super::{Fallible, Flow};
use crate::collaborators::Collaborators;

impl<C: Collaborators> Flow<C> {
    #[inline]
    pub(super) fn put_good(&mut self, seat: Seat, spot: Spot, card: CardId) {
        self.table.areas[seat].site.add_goods(spot, 1);
        self.heaps.put(seat, spot, card);
    }

    #[inline]
    pub(super) fn take_good(&mut self, seat: Seat, good: Good) -> Option<CardId> {
        let spot = self.table.areas[seat].site.take_good(good)?;
        Some(self.heaps.take(seat, spot))
    }

    pub(super) async fn spend_goods(&mut self, seat: Seat, payment: &Goods) -> Fallible<(), C> {
        let site = &mut self.table.areas[seat].site;
        let mut cards = Cards::NONE;
        for (good, mut due) in payment.iter() {
            // The oldest building pays first.
            for spot in site.makers(good).iter() {
                let count = due.min(site[spot].goods.into());
                due -= count;
                site.remove_goods(spot, count as u8);
                (0..count).for_each(|_| cards |= Cards::of(self.heaps.take(seat, spot)));
            }
        }
        self.table.seen_in_discards |= cards & self.table.seen_in_goods;
        self.table.seen_in_goods -= cards;
        self.table.piles = self.collaborators.discard(cards).await?;
        Ok(())
    }
}
