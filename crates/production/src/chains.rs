//! Finds how often each of a given set of chains should run.
//!
//! Every run gains coins, so a chain runs as often as it can unless another chain wants the same
//! input. Most such conflicts are settled by running the more profitable chain first. For three
//! chains, the better choice depends on the rest of the position: the Charburner (for wood), the
//! Mill (for grain) and the Iron Smelter (for coal). For those, every number of runs is tried.

use arrayvec::ArrayVec;
use omg_model::Producer::{self, *};
use omg_model::{Goods, Input, Resources};

use crate::effort;

/// The kinds of building whose chains may run.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Chains(u32);

/// How often each chain runs, with the total coins gained and cards spent.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Runs {
    times: [u8; Producer::ALL.len()],
    /// The chains that run at all.
    pub(crate) chains: Chains,
    pub(crate) gain: u32,
    pub(crate) cards_spent: u16,
}

impl Runs {
    pub(crate) fn of(&self, producer: Producer) -> u8 {
        self.times[producer as usize]
    }
}

impl Chains {
    pub(crate) fn insert(&mut self, producer: Producer) {
        self.0 |= 1 << producer as u32;
    }

    pub(crate) fn contains(self, producer: Producer) -> bool {
        self.0 & 1 << producer as u32 != 0
    }

    pub(crate) fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// The buildings in `kinds`, in the order in which they should work when `self` may chain.
    pub(crate) fn in_order(self, kinds: Self) -> ArrayVec<Producer, { Producer::ALL.len() }> {
        if kinds.0 & kinds.0.wrapping_sub(1) == 0 {
            return Producer::ALL
                .get(kinds.0.trailing_zeros() as usize)
                .copied()
                .into_iter()
                .collect();
        }
        // Write every entry, and advance only past the wanted ones, to avoid an unpredictable
        // branch.
        let mut order = Producer::ALL;
        let mut kept = 0;
        for producer in self.order() {
            order[kept] = producer;
            kept += usize::from(kinds.contains(producer));
        }
        let mut order = ArrayVec::from(order);
        order.truncate(kept);
        order
    }

    /// Every kind of building, in working order. A building comes before those whose chains take
    /// its good. Of two chains that take the same good, the more profitable comes first.
    fn order(self) -> [Producer; Producer::ALL.len()] {
        // One coal gains 8 as tools and 5 as bread, but 13 as bread that becomes foodstuff.
        let (best_for_coal, next_for_coal) =
            if self.contains(FoodFactory) { (Bakery, ToolMaker) } else { (ToolMaker, Bakery) };
        // One cattle gains 4 as meat and 3 as leather, but 5 as leather that becomes shoes.
        let (best_for_cattle, next_for_cattle) =
            if self.contains(Shoemaker) { (Tannery, Butcher) } else { (Butcher, Tannery) };
        [
            Charburner,
            Sawmill,
            Glassmaker,
            WindowManufacturer,
            Cooperage,
            WeavingMill,
            Mill,
            CattleRanch,
            best_for_cattle,
            next_for_cattle,
            Shoemaker,
            IronSmelter,
            best_for_coal,
            next_for_coal,
            FoodFactory,
            TailorsShop,
            BrickManufacturer,
        ]
    }

    /// The runs that gain the most coins. Ties go to spending the fewest cards, and then to running
    /// the earlier chains more often.
    pub(crate) fn best(self, hand: Resources, goods: &Goods) -> Runs {
        let mut best = Runs::default();
        if !self.is_empty() {
            let order = self.in_order(self);
            self.explore(&order, Stores { hand, goods: *goods, runs: best }, &mut best);
        }
        best
    }

    fn explore(self, order: &[Producer], mut stores: Stores, best: &mut Runs) {
        effort::note();
        for (index, &producer) in order.iter().enumerate() {
            let most = stores.possible_runs(producer);
            if most == 0 {
                continue;
            }
            if self.has_rival(producer) {
                for runs in (0..=most).rev() {
                    let mut after = stores;
                    after.run(producer, runs);
                    self.explore(&order[index + 1..], after, best);
                }
                return;
            }
            stores.run(producer, most);
        }
        let runs = stores.runs;
        if runs.gain > best.gain || runs.gain == best.gain && runs.cards_spent < best.cards_spent {
            *best = runs;
        }
    }

    fn has_rival(self, producer: Producer) -> bool {
        let rivals: &[Producer] = match producer {
            Charburner => &[Sawmill],
            Mill => &[CattleRanch],
            IronSmelter => &[ToolMaker, Bakery, TailorsShop, BrickManufacturer],
            _ => &[],
        };
        rivals.iter().any(|&rival| self.contains(rival))
    }
}

/// How often a chain could run if no other chain took its inputs.
pub(crate) fn possible_runs(producer: Producer, hand: Resources, goods: &Goods) -> u8 {
    let held = |input: &Input| match *input {
        Input::Hand(resource) => hand[resource],
        Input::Stock(good) => goods[good].try_into().unwrap_or(u8::MAX),
    };
    producer.chain().iter().map(held).min().unwrap_or(0)
}

#[derive(Clone, Copy)]
struct Stores {
    hand: Resources,
    goods: Goods,
    runs: Runs,
}

impl Stores {
    fn possible_runs(&self, producer: Producer) -> u8 {
        possible_runs(producer, self.hand, &self.goods)
    }

    fn run(&mut self, producer: Producer, runs: u8) {
        for input in producer.chain() {
            match *input {
                Input::Hand(resource) => {
                    self.hand[resource] -= runs;
                    self.runs.cards_spent += u16::from(runs);
                }
                Input::Stock(good) => self.goods[good] -= u16::from(runs),
            }
            self.goods[producer.good()] += u16::from(runs);
        }
        self.runs.times[producer as usize] = runs;
        self.runs.chains.0 |= u32::from(runs > 0) << producer as u32;
        self.runs.gain += u32::from(producer.chain_gain()) * u32::from(runs);
    }
}
