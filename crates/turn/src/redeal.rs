//! Builds a playable game from one player's view, by guessing the cards that they cannot see.

use std::sync::Arc;

use omg_deck::Deck;
use omg_market::Market;
use omg_model::{CardId, Cards, Dice, Orders, Private, Seat, Setup, Stream, View};
use omg_scorer::Scorer;
use smallvec::SmallVec;

use crate::Game;
use crate::flow::{Flow, Heaps};
use crate::wiring::Direct;

impl Game {
    /// A random game that is consistent with `view`. Every card that the player cannot see is dealt
    /// afresh from `seed`. A search plays such games, because a clone of the live game would know
    /// the cards to come.
    ///
    /// The other player gets the opening orders, or no orders in the final round. If they have
    /// finalised a plan that is still secret, they are asked for it again. The results cover only
    /// the rounds from here on.
    pub fn redeal(view: &View, seed: u64) -> Self {
        let table = view.table;
        let rival = view.seat.other();
        let mut unseen: SmallVec<[CardId; 96]> = view.unseen().iter().collect();
        Dice::new(seed, Stream::Redeal).shuffle(&mut unseen);
        let mut unseen = unseen.into_iter();

        let hand = unseen.by_ref().take(table.areas[rival].hand_size.into()).collect();
        let slot = table.areas[rival].slot_filled.then(|| unseen.next()).flatten();
        let mut theirs = Private { hand, slot, ..Private::default() };
        if !table.is_final_round() {
            theirs.orders = Orders::opening();
        }

        let mut goods = table.seen_in_goods.iter().chain(unseen.by_ref());
        let mut heaps = Heaps::default();
        for seat in Seat::ALL {
            for (spot, building) in table.site(seat).iter() {
                let heap = goods.by_ref().take(building.goods.into());
                heap.for_each(|card| heaps.put(seat, spot, card));
            }
        }
        drop(goods);

        let draw: Cards = unseen.by_ref().take(table.piles.draw.into()).collect();
        let discards = unseen.collect::<Cards>() | table.seen_in_discards | view.own.discarded;
        let is_hired =
            |id| table.areas.0.iter().any(|area| area.site.assistants().any(|(_, a)| a.id == id));
        let ids = view.cards.assistants().iter().map(|assistant| assistant.id);
        let stack = ids.filter(|&id| table.on_offer(id).is_none() && !is_hired(id));

        let setup = Setup::new(table.rule_set, Setup::DEFAULT_ROUNDS, seed, Arc::clone(view.cards))
            .in_version(table.rules_version);
        let collaborators = Direct {
            deck: Deck::arranged(&setup, draw, discards, stack),
            market: Market::new(table.rules(), seed, &table.market),
            scorer: Scorer::default(),
        };
        let mut flow = Flow::new(&setup, collaborators);
        flow.table = table.clone();
        flow.heaps = heaps;
        flow.secrets[view.seat] = view.own.clone();
        flow.secrets[rival] = theirs;
        Self(flow)
    }
}
