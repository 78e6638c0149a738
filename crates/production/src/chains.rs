//! Finds how often each of a given set of chains should run.
//!
//! Every run gains coins, so a chain runs as often as it can unless another chain wants the same
//! input. Most such conflicts are settled by running the more profitable chain first. For three
//! chains, the better choice depends on the rest of the position: the Charburner (for wood), the
//! Mill (for grain) and the Iron Smelter (for coal). For those, every number of runs is tried.

use omg_model::Producer::{self, *};
use omg_model::{Good, Goods, Input, Resource, Resources};

use crate::effort;

/// The order in which buildings work: suppliers before their customers, and better customers first.
/// The Tannery and the Bakery each have an early and a late place, of which a town uses one.
const ORDER: [Producer; 19] = [
    Charburner,
    Sawmill,
    Glassmaker,
    WindowManufacturer,
    Cooperage,
    WeavingMill,
    Mill,
    CattleRanch,
    Tannery,
    Butcher,
    Tannery,
    Shoemaker,
    IronSmelter,
    Bakery,
    ToolMaker,
    Bakery,
    FoodFactory,
    TailorsShop,
    BrickManufacturer,
];

/// For each kind of building, a bit for each of its places in [`ORDER`].
const PLACES: [u32; Producer::ALL.len()] = {
    let mut places = [0; Producer::ALL.len()];
    let mut place = 0;
    while place < ORDER.len() {
        places[ORDER[place] as usize] |= 1 << place;
        place += 1;
    }
    let mut kind = 0;
    while kind < places.len() {
        assert!(places[kind] != 0, "every kind of building needs a place in ORDER");
        kind += 1;
    }
    places
};

/// The kinds of building whose chains may run.
#[derive(Clone, Copy, Debug, Default)]
pub struct Chains(u32);

/// Some kinds of building, in the order in which they work.
#[derive(Clone, Copy)]
pub(crate) struct InOrder(u32);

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

impl FromIterator<Producer> for Chains {
    #[inline]
    fn from_iter<I: IntoIterator<Item = Producer>>(producers: I) -> Self {
        Self(producers.into_iter().fold(0, |places, it| places | PLACES[it as usize]))
    }
}

impl Iterator for InOrder {
    type Item = Producer;

    #[inline]
    fn next(&mut self) -> Option<Producer> {
        let producer = *ORDER.get(self.0.trailing_zeros() as usize)?;
        self.0 &= self.0 - 1;
        Some(producer)
    }
}

impl Chains {
    /// The most coins that these chains can add, by using up cards of the `hand` and `goods`.
    pub fn most_coins(self, hand: Resources, goods: &Goods) -> u32 {
        self.best(hand, goods).gain
    }

    pub(crate) fn insert(&mut self, producer: Producer) {
        self.0 |= PLACES[producer as usize];
    }

    pub(crate) fn contains(self, producer: Producer) -> bool {
        self.0 & PLACES[producer as usize] != 0
    }

    /// Puts some `kinds` of building in the order that suits a town with these chains.
    pub(crate) fn in_order(self, kinds: Self) -> InOrder {
        let unused_place = |producer: Producer, works_early: bool| {
            let both = PLACES[producer as usize];
            let late = both & (both - 1);
            if works_early { late } else { both - late }
        };
        // One coal gains 8 as tools and 5 as bread, but 13 as bread that becomes foodstuff.
        let bakery = unused_place(Bakery, self.contains(FoodFactory));
        // One cattle gains 4 as meat and 3 as leather, but 5 as leather that becomes shoes.
        let tannery = unused_place(Tannery, self.contains(Shoemaker));
        InOrder(kinds.0 & !(bakery | tannery))
    }

    /// The runs that gain the most coins. Ties go to the fewest cards, and then to the most runs of
    /// the chains that come first.
    pub(crate) fn best(self, hand: Resources, goods: &Goods) -> Runs {
        let mut best = Runs::default();
        if self.0 != 0 {
            self.explore(self.in_order(self), &mut Stores::new(hand, goods), &mut best);
        }
        best
    }

    fn explore(self, mut order: InOrder, stores: &mut Stores, best: &mut Runs) {
        effort::note();
        while let Some(producer) = order.next() {
            let most = stores.possible_runs(producer);
            if !self.has_rival(producer) {
                stores.run(producer, most);
                continue;
            }
            // This loop goes on to try no run at all.
            for runs in (1..=most).rev() {
                let mut after = *stores;
                after.run(producer, runs);
                self.explore(order, &mut after, best);
            }
        }
        let runs = &stores.runs;
        if runs.gain > best.gain || runs.gain == best.gain && runs.cards_spent < best.cards_spent {
            *best = *runs;
        }
    }

    fn has_rival(self, producer: Producer) -> bool {
        self.0 & LINKS[producer as usize].rivals != 0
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

/// What the chains have left to work with, and the runs so far.
#[derive(Clone, Copy)]
struct Stores {
    /// The count on each shelf: the goods, then the hand's resources, and last an empty shelf.
    shelves: [u16; EMPTY_SHELF + 1],
    runs: Runs,
}

const FIRST_CARD_SHELF: usize = Good::ALL.len();
const EMPTY_SHELF: usize = FIRST_CARD_SHELF + Resource::ALL.len();

/// One chain in terms of [`Stores::shelves`], so that running it takes no branch.
#[derive(Clone, Copy)]
struct Link {
    /// The shelves of its inputs. A chain with one input names that shelf twice.
    from: [u8; 2],
    to: u8,
    /// The number of its inputs, and how many of those are hand cards.
    inputs: u8,
    cards: u8,
    gain: u16,
    /// The places of the chains with which it competes for an input.
    rivals: u32,
}

static LINKS: [Link; Producer::ALL.len()] = {
    let mut links = [Link::of(Charburner); Producer::ALL.len()];
    let mut index = 0;
    while index < links.len() {
        links[index] = Link::of(Producer::ALL[index]);
        index += 1;
    }
    links
};

impl Link {
    const fn of(producer: Producer) -> Self {
        const fn shelf(input: Option<&Input>) -> u8 {
            match input {
                Some(&Input::Stock(good)) => good as u8,
                Some(&Input::Hand(resource)) => FIRST_CARD_SHELF as u8 + resource as u8,
                None => EMPTY_SHELF as u8,
            }
        }
        let inputs = producer.chain();
        Self {
            from: [shelf(inputs.first()), shelf(inputs.last())],
            to: producer.good() as u8,
            inputs: inputs.len() as u8,
            cards: matches!(inputs.first(), Some(Input::Hand(_))) as u8,
            gain: producer.chain_gain(),
            rivals: match producer {
                Charburner => PLACES[Sawmill as usize],
                Mill => PLACES[CattleRanch as usize],
                IronSmelter => {
                    PLACES[ToolMaker as usize]
                        | PLACES[Bakery as usize]
                        | PLACES[TailorsShop as usize]
                        | PLACES[BrickManufacturer as usize]
                }
                _ => 0,
            },
        }
    }
}

impl Stores {
    fn new(hand: Resources, goods: &Goods) -> Self {
        let mut shelves = [0; EMPTY_SHELF + 1];
        for good in Good::ALL {
            shelves[good as usize] = goods[good];
        }
        for resource in Resource::ALL {
            shelves[FIRST_CARD_SHELF + resource as usize] = hand[resource].into();
        }
        Self { shelves, runs: Runs::default() }
    }

    fn possible_runs(&self, producer: Producer) -> u8 {
        let [first, last] = LINKS[producer as usize].from.map(|it| self.shelves[usize::from(it)]);
        first.min(last).try_into().unwrap_or(u8::MAX)
    }

    #[inline(always)]
    fn run(&mut self, producer: Producer, times: u8) {
        let link = &LINKS[producer as usize];
        let runs = u16::from(times);
        let [first, last] = link.from.map(usize::from);
        self.shelves[first] -= runs;
        self.shelves[last] -= runs * u16::from(link.inputs == 2);
        self.shelves[usize::from(link.to)] += runs * u16::from(link.inputs);
        self.runs.times[producer as usize] = times;
        self.runs.chains.0 |= PLACES[producer as usize] * u32::from(times > 0);
        self.runs.cards_spent += runs * u16::from(link.cards);
        self.runs.gain += u32::from(link.gain) * u32::from(runs);
    }
}
