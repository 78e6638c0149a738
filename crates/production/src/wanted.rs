//! Which hand cards a player is least likely to want.
//!
//! The least wanted card is a copy of a production building that the player already owns. Ties go
//! to the card that costs the most for each VP, and then to the one that comes first in the card
//! set.

use omg_model::{Card, CardId, CardSet, Cards, Resources, Site};

/// The least wanted cards of `hand` that make up `resources`.
#[inline]
pub fn cards_to_spend(set: &CardSet, site: &Site, hand: Cards, resources: Resources) -> Cards {
    let mut chosen = Cards::NONE;
    for (resource, count) in resources.iter() {
        let mut fitting = hand & set.of_resource(resource);
        if fitting.len() <= count.into() {
            chosen |= fitting;
            continue;
        }
        for _ in 0..count {
            let mut least = Appeal::MOST;
            for card in set.faces(fitting) {
                least = least.min(appeal(card, site));
            }
            if least != Appeal::MOST {
                fitting -= least.card();
                chosen |= least.card();
            }
        }
    }
    chosen
}

/// The `count` least wanted cards of `hand`. Cards in `keep` are chosen only if the others run out.
pub fn cards_to_discard(set: &CardSet, site: &Site, hand: Cards, keep: Cards, count: u8) -> Cards {
    let mut cards: Vec<_> = set.faces(hand).collect();
    cards.sort_by_key(|card| (keep.contains(card.id), appeal(card, site)));
    cards.iter().take(count.into()).map(|card| card.id).collect()
}

/// How much a card is wanted, with the card's id in the lowest byte. Packing both into one number
/// lets cards be compared without a branch.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Appeal(u64);

impl Appeal {
    const MOST: Self = Self(u64::MAX);

    #[inline]
    fn card(self) -> Cards {
        Cards::of(CardId(self.0 as u8))
    }
}

#[inline]
fn appeal(card: &Card, site: &Site) -> Appeal {
    let is_new = !card.producer().is_some_and(|producer| site.has(producer));
    // Scaled so that any two different ratios within the card set's limits stay different.
    let vp_a_coin = (u32::from(card.vp) << 16).checked_div(card.cost.into()).unwrap_or(u32::MAX);
    Appeal(u64::from(is_new) << 40 | u64::from(vp_a_coin) << 8 | u64::from(card.id.0))
}
