//! Paying with whole goods, when no change is given.

use omg_model::{Good, GoodKinds, Goods, Producer, Resource, Resources};

use crate::chains::Chains;
use crate::effort;

/// The order in which the search tries goods: most valuable first, with ties as in [`Good::ALL`].
const DEAREST_FIRST: [Good; Good::ALL.len()] = {
    let mut goods = Good::ALL;
    let mut index = 1;
    while index < goods.len() {
        let mut place = index;
        while place > 0 && goods[place - 1].value() < goods[place].value() {
            goods.swap(place - 1, place);
            place -= 1;
        }
        index += 1;
    }
    goods
};

/// The highest cost for which every payment is compared. No printed card costs more. A higher cost
/// has too many payments, so the search may fail to save goods that a chain takes together, such as
/// planks and glass.
const SMALL_COST: u8 = 24;

/// How many cards of each resource the hand is assumed to hold when the chains are valued. The real
/// hand is not used, because the payment must not give it away, and because it will have changed by
/// the time that the chains run.
const USUAL_CARDS: u8 = 1;

/// The goods that a payment should avoid spending.
#[derive(Clone, Copy, Debug, Default)]
pub struct Spare {
    kept: GoodKinds,
    chains: Chains,
    /// The goods that those chains take.
    useful: GoodKinds,
}

/// How bad a payment is for the player. Losses are compared field by field, in this order.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
struct Loss {
    overpaid: u32,
    /// The coins that the chains can no longer make.
    chain_coins: u32,
    useful_goods: u32,
}

impl Spare {
    /// Spares the `kept` goods above all, and then the goods that the chains of `buildings` take.
    #[inline]
    pub fn new(kept: GoodKinds, buildings: impl IntoIterator<Item = Producer>) -> Self {
        let mut spare = Self { kept, ..Self::default() };
        for building in buildings {
            spare.chains.insert(building);
            spare.useful = spare.useful | building.chain_goods();
        }
        spare
    }

    /// Spares the same chains' goods, and these `kept` goods in place of any others.
    #[inline]
    pub fn keeping(self, kept: GoodKinds) -> Self {
        Self { kept, ..self }
    }

    /// The coins that the chains could gain from `goods`.
    fn chain_coins(&self, goods: &Goods) -> u32 {
        let hand = Resources::new([USUAL_CARDS; Resource::ALL.len()]);
        self.chains.most_coins(hand, goods)
    }
}

impl Loss {
    const WORST: Self = Self { overpaid: u32::MAX, chain_coins: 0, useful_goods: 0 };
}

/// The best payment of `cost` out of `purse`, or `None` if the purse is worth less.
///
/// Kept goods pay only what the other goods cannot. The payment overpays as little as possible,
/// then leaves the goods from which the chains can gain most, and then spends the fewest goods that
/// a chain takes. Remaining ties go to spending the most valuable goods, which keeps small change.
pub fn pay(purse: &Goods, cost: u8, spare: Spare) -> Option<Goods> {
    let offered = purse.sparing(spare.kept, cost);
    let coins = offered.coins();
    if coins < cost.into() {
        return None;
    }
    let is_offered = |good: Good| u32::from(offered[good] > 0);
    let heaps = DEAREST_FIRST.iter().rfold(0, |bits, &good| bits << 1 | is_offered(good));
    let mut search = Search {
        purse,
        offered,
        spare,
        chain_coins: None,
        payment: Goods::default(),
        best: Goods::default(),
        least: Loss::WORST,
    };
    if cost <= SMALL_COST {
        search.explore(heaps, cost.into(), coins, Loss::default(), &mut |_, _, _| true);
    } else {
        let mut least = vec![[Loss::WORST; Good::ALL.len()]; usize::from(cost) + 1];
        search.explore(heaps, cost.into(), coins, Loss::default(), &mut |good, owed, loss| {
            let least = &mut least[owed as usize][good as usize];
            loss < std::mem::replace(least, loss.min(*least))
        });
    }
    Some(search.best)
}

struct Search<'a> {
    purse: &'a Goods,
    /// The part of the purse that may be spent.
    offered: Goods,
    spare: Spare,
    /// What the chains could gain from the whole purse. It is computed on first use, because most
    /// payments never need it.
    chain_coins: Option<u32>,
    payment: Goods,
    best: Goods,
    /// The loss of the best payment.
    least: Loss,
}

impl Search<'_> {
    /// Tries the ways of paying what is still `owed`. `heaps` has a bit for each good of
    /// [`DEAREST_FIRST`] that is still to be tried. Those goods are worth `available` in all, which
    /// is at least `owed`. `is_best_yet` returns `false` if the search has already reached this
    /// good with the same amount owed and no greater loss.
    fn explore(
        &mut self,
        heaps: u32,
        owed: u32,
        available: u32,
        loss_so_far: Loss,
        is_best_yet: &mut impl FnMut(Good, u32, Loss) -> bool,
    ) {
        effort::note();
        let Some(&good) = DEAREST_FIRST.get(heaps.trailing_zeros() as usize) else { return };
        if !is_best_yet(good, owed, loss_so_far) {
            return;
        }
        let value = u32::from(good.value());
        let held = u32::from(self.offered[good]);
        let others = available - value * held;
        let mut count = held.min(owed.div_ceil(value));
        loop {
            self.payment[good] = count as u16;
            let paid = count * value;
            let mut loss = Loss { overpaid: paid.saturating_sub(owed), ..loss_so_far };
            if count > 0 && self.spare.useful.contains(good) {
                loss.useful_goods += count;
                if loss < self.least {
                    loss.chain_coins = self.chain_coins_lost();
                }
            }
            if loss < self.least {
                if paid >= owed {
                    self.best = self.payment;
                    self.least = loss;
                } else {
                    self.explore(heaps & (heaps - 1), owed - paid, others, loss, is_best_yet);
                }
            }
            let may_pay_fewer = count > 0 && paid + others >= owed + value;
            if self.least <= loss_so_far || !may_pay_fewer {
                break;
            }
            count -= 1;
        }
        self.payment[good] = 0;
    }

    /// How many fewer coins the chains could gain after the payment chosen so far.
    fn chain_coins_lost(&mut self) -> u32 {
        let before = *self.chain_coins.get_or_insert_with(|| self.spare.chain_coins(self.purse));
        before.saturating_sub(self.spare.chain_coins(&self.purse.without(&self.payment)))
    }
}
