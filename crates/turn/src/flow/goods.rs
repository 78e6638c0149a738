//! Goods as cards. The table shows only how many lie on a building; their faces are kept here.

use omg_model::{CardId, Cards, Good, Goods, Seat, Site, Spot};
use smallvec::SmallVec;

use super::{Fallible, Flow};
use crate::crew::Crew;

/// The face-down cards on each building of a site. The last one put down is the first taken, so
/// both players can tell when a card that they saw go into a chain leaves it.
pub(crate) type Faces = [SmallVec<[CardId; 16]>; Site::CAPACITY];

impl<C: Crew> Flow<C> {
    #[inline]
    pub(super) fn put_good(&mut self, seat: Seat, spot: Spot, card: CardId) {
        self.table.areas[seat].site.add_goods(spot, 1);
        self.faces[seat][spot.index()].push(card);
    }

    #[inline]
    pub(super) fn take_good(&mut self, seat: Seat, good: Good) -> Option<CardId> {
        let spot = self.table.areas[seat].site.take_good(good)?;
        self.faces[seat][spot.index()].pop()
    }

    pub(super) async fn spend_goods(&mut self, seat: Seat, payment: &Goods) -> Fallible<(), C> {
        let (site, mut cards) = (&mut self.table.areas[seat].site, Cards::NONE);
        for (good, mut due) in payment.iter() {
            // The oldest building pays first.
            for spot in site.makers(good).iter() {
                let count = due.min(site[spot].goods.into());
                due -= count;
                site.remove_goods(spot, count as u8);
                let (faces, left) = (&mut self.faces[seat][spot.index()], site[spot].goods.into());
                faces[left..].iter().for_each(|&card| cards.insert(card));
                faces.truncate(left);
            }
        }
        self.table.seen_in_discards |= cards & self.table.seen_in_goods;
        self.table.seen_in_goods -= cards;
        self.table.piles = self.crew.discard(cards).await?;
        Ok(())
    }
}
