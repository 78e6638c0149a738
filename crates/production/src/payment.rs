//! Paying with whole goods, when no change is given.

use std::cmp::Reverse;

use arrayvec::ArrayVec;
use omg_model::{Good, Goods, Input, Producer};

/// For each kind of building, a bit for each good that its chain takes.
const TAKES: [u32; Producer::ALL.len()] = {
    let (mut takes, mut index) = ([0; Producer::ALL.len()], 0);
    while index < takes.len() {
        let mut inputs = Producer::ALL[index].chain();
        while let [input, rest @ ..] = inputs {
            if let Input::Stock(good) = *input {
                takes[index] |= 1 << good as u32;
            }
            inputs = rest;
        }
        index += 1;
    }
    takes
};

/// The goods that the chains of some buildings can use.
pub fn chain_goods(
    producers: impl IntoIterator<Item = Producer>,
) -> ArrayVec<Good, { Good::ALL.len() }> {
    let mut wanted =
        producers.into_iter().fold(0, |bits, producer| bits | TAKES[producer as usize]);
    let mut goods = ArrayVec::new();
    while let Some(&good) = Good::ALL.get(wanted.trailing_zeros() as usize) {
        goods.push(good);
        wanted &= wanted - 1;
    }
    goods
}

/// The best payment of `cost` out of `purse`, or `None` if the purse is worth less.
///
/// It overpays as little as possible, and then spends the fewest `useful` goods. Remaining ties go
/// to spending the most valuable goods, which keeps small change for later.
pub fn pay(purse: &Goods, cost: u8, useful: &[Good]) -> Option<Goods> {
    let coins = purse.coins();
    if coins < cost.into() {
        return None;
    }
    let mut heaps = ArrayVec::<_, { Good::ALL.len() }>::new();
    purse.iter().for_each(|heap| heaps.push(heap));
    heaps.sort_by_key(|&(good, _)| Reverse(good.value()));
    let mut search = Search { useful, payment: Goods::default(), best: None };
    search.explore(&heaps, cost.into(), coins, 0);
    search.best.map(|(_, payment)| payment)
}

struct Search<'a> {
    useful: &'a [Good],
    payment: Goods,
    /// Coins overpaid and useful goods spent, with the payment.
    best: Option<((u32, u16), Goods)>,
}

impl Search<'_> {
    /// `heaps` are worth `available` in all, and `due` is still to pay.
    fn explore(&mut self, heaps: &[(Good, u16)], due: i32, available: u32, useful_spent: u16) {
        let loss = (due.min(0).unsigned_abs(), useful_spent);
        if self.best.as_ref().is_some_and(|&(best, _)| best <= loss) {
            return;
        }
        if due <= 0 {
            self.best = Some((loss, self.payment));
            return;
        }
        let Some((&(good, held), rest)) = heaps.split_first() else { return };
        let (value, owed) = (u32::from(good.value()), due.unsigned_abs());
        let others = available - value * u32::from(held);
        let fewest = owed.saturating_sub(others).div_ceil(value) as u16;
        let most = held.min(owed.div_ceil(value) as u16);
        for count in (fewest..=most).rev() {
            self.payment[good] = count;
            let useful = if self.useful.contains(&good) { count } else { 0 };
            self.explore(
                rest,
                due - i32::from(count * good.value()),
                others,
                useful_spent + useful,
            );
        }
        self.payment[good] = 0;
    }
}
