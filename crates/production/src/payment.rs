//! Paying with whole goods, when no change is given.

use omg_model::{Good, GoodKinds, Goods, Producer};

use crate::effort;

/// The order in which goods are offered: by value, and otherwise as in [`Good::ALL`].
const DEAREST_FIRST: [Good; Good::ALL.len()] = {
    let (mut goods, mut index) = (Good::ALL, 1);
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

/// A payment's loss counts one for each useful good, and this, which outweighs them all, for each
/// coin overpaid.
const LOSS_A_COIN: u32 = 1 << 16;

/// Up to this cost, which no printed card exceeds, there are too few payments to be worth a memory.
const SMALL_COST: u8 = 24;

/// The goods that the chains of some buildings can use.
pub fn chain_goods(producers: impl IntoIterator<Item = Producer>) -> GoodKinds {
    producers.into_iter().fold(GoodKinds::NONE, |goods, producer| goods | producer.chain_goods())
}

/// The best payment of `cost` out of `purse`, or `None` if the purse is worth less.
///
/// It overpays as little as possible, and then spends the fewest `useful` goods. Remaining ties go
/// to spending the most valuable goods, which keeps small change for later.
pub fn pay(purse: &Goods, cost: u8, useful: GoodKinds) -> Option<Goods> {
    let coins = purse.coins();
    if coins < cost.into() {
        return None;
    }
    let heaps = DEAREST_FIRST.iter().rfold(0, |bits, &good| bits << 1 | u32::from(purse[good] > 0));
    let nothing = Goods::default();
    let mut search = Search { purse, useful, payment: nothing, best: nothing, least: u32::MAX };
    if cost <= SMALL_COST {
        search.explore(heaps, cost.into(), coins, 0, &mut |_, _, _| true);
    } else {
        let mut least = vec![[u32::MAX; Good::ALL.len()]; usize::from(cost) + 1];
        search.explore(heaps, cost.into(), coins, 0, &mut |good, owed, loss| {
            let least = &mut least[owed as usize][good as usize];
            loss < std::mem::replace(least, loss.min(*least))
        });
    }
    Some(search.best)
}

struct Search<'a> {
    purse: &'a Goods,
    useful: GoodKinds,
    payment: Goods,
    best: Goods,
    /// The loss of the best payment.
    least: u32,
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
        loss_so_far: u32,
        is_best_yet: &mut impl FnMut(Good, u32, u32) -> bool,
    ) {
        effort::note();
        let Some(&good) = DEAREST_FIRST.get(heaps.trailing_zeros() as usize) else { return };
        if !is_best_yet(good, owed, loss_so_far) {
            return;
        }
        let (value, held) = (u32::from(good.value()), u32::from(self.purse[good]));
        let others = available - value * held;
        let mut count = held.min(owed.div_ceil(value));
        loop {
            self.payment[good] = count as u16;
            let paid = count * value;
            let loss = loss_so_far
                + count * u32::from(self.useful.contains(good))
                + paid.saturating_sub(owed) * LOSS_A_COIN;
            if loss < self.least {
                if paid >= owed {
                    (self.best, self.least) = (self.payment, loss);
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
}
