//! An upper bound on what some chains could gain. The search uses it to skip hopeless lines.
//!
//! Each chain has one main input, and may take coal or glass as a second input. Choose any price
//! for coal and for glass. Every other card and good is then worth what its best chain gains from
//! it, after paying that price for the second input. No line can gain more than the total worth of
//! all that the player holds. At the best prices, which solve the dual linear programme, this bound
//! is within a few coins of the best line.

use std::ops::RangeInclusive;

use arrayvec::ArrayVec;
use omg_model::{Good, Goods, Input, Producer, Resource, Resources};

use crate::chains::Chains;
use crate::effort;

/// The prices to try. Each range ends at the most that one such good can gain: coal as bread that
/// becomes foodstuff, and glass as windows.
const COAL_PRICES: RangeInclusive<u32> = 0..=13;
const GLASS_PRICES: RangeInclusive<u32> = 0..=4;

/// A hand that must still spend `count` cards, chosen from the resources in `from`.
#[derive(Clone, Copy)]
pub(crate) struct Owing<'a> {
    pub(crate) hand: Resources,
    pub(crate) count: u16,
    pub(crate) from: &'a [Resource],
}

/// Whether the chains might gain at least `coins`. The answer is `false` only if they cannot,
/// whichever cards the hand spends on what it owes.
pub(crate) fn may_gain(coins: u32, chains: Chains, cards: Owing, goods: &Goods) -> bool {
    let order = ArrayVec::<_, { Producer::ALL.len() }>::from_iter(chains.in_order(chains));
    let mut prices = GLASS_PRICES.flat_map(|glass| COAL_PRICES.map(move |coal| (coal, glass)));
    prices.all(|(coal, glass)| Worth::at(coal, glass, &order).of(cards, goods) >= coins)
}

/// What one of each card and good can gain in the chains.
#[derive(Default)]
struct Worth {
    cards: [u32; Resource::ALL.len()],
    goods: [u32; Good::ALL.len()],
}

impl Worth {
    /// The worths at these prices for coal and glass. In `order`, a building must come before the
    /// buildings whose chains take its good.
    fn at(coal: u32, glass: u32, order: &[Producer]) -> Self {
        effort::note();
        let mut worth = Self::default();
        worth.goods[Good::Coal as usize] = coal;
        worth.goods[Good::Glass as usize] = glass;
        for producer in order.iter().rev() {
            let inputs = producer.chain();
            let [own, shared @ ..] = inputs else { continue };
            let made = inputs.len() as u32 * worth.goods[producer.good() as usize];
            let price = shared.iter().map(|&input| *worth.input(input)).sum();
            let own = worth.input(*own);
            *own = (u32::from(producer.chain_gain()) + made).saturating_sub(price).max(*own);
        }
        worth
    }

    fn input(&mut self, input: Input) -> &mut u32 {
        match input {
            Input::Hand(resource) => &mut self.cards[resource as usize],
            Input::Stock(good) => &mut self.goods[good as usize],
        }
    }

    /// The total worth of the goods and the hand, if the hand pays what it owes with the cards that
    /// are worth least.
    fn of(&self, Owing { hand, mut count, from }: Owing, goods: &Goods) -> u32 {
        let mut resources = Resource::ALL;
        resources.sort_unstable_by_key(|&resource| self.cards[resource as usize]);
        let cards = resources.map(|resource| {
            let held = u16::from(hand[resource]);
            let given = if from.contains(&resource) { held.min(count) } else { 0 };
            count -= given;
            u32::from(held - given) * self.cards[resource as usize]
        });
        let goods = Good::ALL.map(|good| u32::from(goods[good]) * self.goods[good as usize]);
        cards.iter().chain(&goods).sum()
    }
}
