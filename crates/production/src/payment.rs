//! Paying with whole goods, when no change is given.

use omg_model::{Good, GoodKinds, Goods, Producer, Resource, Resources};

use crate::chains::Chains;
use crate::effort;

/// The order in which goods are offered: by value, and otherwise as in [`Good::ALL`].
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

/// Up to this cost, which no printed card exceeds, every payment is weighed. Beyond it there are too
/// many, so goods that a chain takes together, such as planks and glass, may not be spared together.
const SMALL_COST: u8 = 24;

/// The chains are taken to get so many cards of each resource. The real hand is a secret that the
/// payment must not give away, and it will have changed by the time that they run.
const USUAL_CARDS: u8 = 1;

/// What a payment is to spare.
#[derive(Clone, Copy, Debug, Default)]
pub struct Spare {
    kept: GoodKinds,
    chains: Chains,
    /// The goods that those chains take.
    useful: GoodKinds,
}

/// What a payment costs the player. The first field weighs most.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
struct Loss {
    overpaid: u32,
    /// The coins that the chains can no longer make.
    chain_coins: u32,
    useful_goods: u32,
}

impl Spare {
    /// The `kept` goods, and then those that the chains of these `buildings` take.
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

    /// The coins that the chains can make of some `goods`.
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
/// Kept goods pay only what the others cannot. The payment overpays as little as possible, then
/// leaves the goods of which the chains can make the most, and then spends the fewest goods that a
/// chain takes. Remaining ties go to spending the most valuable goods, which keeps small change.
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
    /// As much of the purse as may pay.
    offered: Goods,
    spare: Spare,
    /// What the chains can make of the whole purse. Most payments never need to know.
    chain_coins: Option<u32>,
    payment: Goods,
    best: Goods,
    /// The loss of the best payment.
    least: Loss,
}

impl Search<'_> {
    /// `heaps` has a bit for each of [`DEAREST_FIRST`] that is still to be offered. They are worth
    /// `available` in all, which is at least what is still `owed`. `is_best_yet` says whether
    /// the search has never come to this good, owing as much, with as little loss.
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

    /// By the payment as it stands.
    fn chain_coins_lost(&mut self) -> u32 {
        let before = *self.chain_coins.get_or_insert_with(|| self.spare.chain_coins(self.purse));
        before.saturating_sub(self.spare.chain_coins(&self.purse.without(&self.payment)))
    }
}
