//! The digital deck: the published mix of buildings, with recipes and costs drawn from the seed.

use omg_model::Producer::{self, *};
use omg_model::Resource::{self, *};
use omg_model::{Blueprint, Card, CardSet, Dice, Gives, Recipe, Resources, Stream};

use crate::assistants::ASSISTANTS;

/// Each row gives a building, its copies, its lowest and highest cost, its VP, and how many
/// resources it needs.
const PRODUCERS: [(Producer, u8, [u8; 2], u8, u8); 16] = [
    (Sawmill, 5, [2, 4], 2, 4),
    (IronSmelter, 6, [6, 9], 2, 4),
    (Cooperage, 4, [11, 11], 3, 5),
    (ToolMaker, 4, [15, 17], 4, 6),
    (Glassmaker, 4, [2, 5], 2, 12),
    (WindowManufacturer, 3, [7, 9], 3, 5),
    (Mill, 6, [2, 4], 2, 4),
    (Bakery, 5, [9, 12], 3, 5),
    (Shoemaker, 3, [12, 15], 4, 6),
    (FoodFactory, 3, [15, 20], 4, 6),
    (BrickManufacturer, 8, [2, 5], 2, 4),
    (CattleRanch, 6, [6, 8], 2, 4),
    (Tannery, 3, [13, 15], 3, 5),
    (WeavingMill, 8, [5, 8], 2, 4),
    (TailorsShop, 6, [6, 10], 3, 5),
    (Butcher, 3, [12, 16], 4, 6),
];

/// Each row gives what an office supplies, its copies, its cost and its VP.
const OFFICES: [(Gives, u8, u8, u8); 6] = [
    (Gives::Resource(Wood), 2, 8, 3),
    (Gives::Resource(Stone), 3, 8, 3),
    (Gives::Resource(Clay), 3, 8, 3),
    (Gives::Resource(Grain), 3, 8, 3),
    (Gives::Resource(Wool), 3, 8, 3),
    (Gives::Draw, 3, 6, 2),
];

/// Every pair of two different resources. The first five pairs name each resource twice, and so do
/// the last five.
const PAIRS: [(Resource, Resource); 10] = [
    (Wood, Stone),
    (Clay, Grain),
    (Wool, Wood),
    (Stone, Clay),
    (Grain, Wool),
    (Wood, Clay),
    (Stone, Wool),
    (Grain, Wood),
    (Clay, Wool),
    (Stone, Grain),
];

/// How many cards need particular resources: all production buildings except the Glassmakers.
const RECIPES: usize = 73;
const MOST_OF_ONE: u8 = 4;
/// 1 if a recipe needs much wood and 0 if not, indexed by the wood that it needs. A table is faster
/// than a comparison, whose branch the processor could not predict.
const LEANS_ON_WOOD: [u8; MOST_OF_ONE as usize + 1] = [0, 0, 1, 1, 1];

pub(crate) fn card_set(seed: u64) -> CardSet {
    let mut dice = Dice::new(seed, Stream::Generation);
    let mut cards = Vec::with_capacity(98);
    loop {
        cards.clear();
        for other in [Stone, Clay, Grain, Wool] {
            let needs = Resources::of(Wood, 1) + Resources::of(other, 2);
            cards.push(Card::new(Blueprint::Producer(Charburner, Recipe::Exactly(needs)), 0, 0));
        }
        if is_even(add_producers(&mut cards, &mut dice)) {
            break;
        }
    }
    for (gives, copies, cost, vp) in OFFICES {
        cards.extend((0..copies).map(|_| Card::new(Blueprint::Office(gives), cost, vp)));
    }
    CardSet::new(cards, ASSISTANTS.to_vec()).expect("the tables above make a playable set")
}

/// Adds the deck's production buildings, and returns their total demand for each resource. Cycling
/// through [`PAIRS`] already puts each resource in about equally many recipes.
fn add_producers(cards: &mut Vec<Card>, dice: &mut Dice) -> [u32; 5] {
    let mut rotations = [PAIRS; RECIPES.div_ceil(PAIRS.len())];
    let pairs = &mut rotations.as_flattened_mut()[..RECIPES];
    dice.shuffle(pairs);
    let mut dealt = 0;
    let mut demand = [0; 5];
    for (producer, copies, [cheapest, dearest], vp, units) in PRODUCERS {
        for _ in 0..copies {
            let (recipe, wood) = if producer == Glassmaker {
                (Recipe::Any(units), 0)
            } else {
                let (one, other) = pairs[dealt];
                dealt += 1;
                let least = units.saturating_sub(MOST_OF_ONE).max(1);
                let share = between(dice, least, units - least);
                let needs = Resources::of(one, share).with(other, units - share);
                demand[one as usize] += u32::from(share);
                demand[other as usize] += u32::from(units - share);
                (Recipe::Exactly(needs), needs[Wood])
            };
            // Wood is the commonest card, so a building that needs much wood gets the highest cost.
            let lower = between(dice, cheapest, (dearest - 1).max(cheapest));
            let cost = lower + (dearest - lower) * LEANS_ON_WOOD[usize::from(wood)];
            cards.push(Card::new(Blueprint::Producer(producer, recipe), cost, vp));
        }
    }
    demand
}

fn between(dice: &mut Dice, low: u8, high: u8) -> u8 {
    low + dice.below(usize::from(high - low) + 1) as u8
}

/// Whether the demand for every resource is within 20% of an equal share.
fn is_even(demand: [u32; 5]) -> bool {
    let total: u32 = demand.iter().sum();
    demand.iter().all(|&units| (units * 5).abs_diff(total) * 5 <= total)
}
