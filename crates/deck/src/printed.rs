//! The tabletop deck: the figures on the published cards.
//!
//! The figures come from public fan transcriptions, chiefly the card list in the GitHub repository
//! armatures/goods. That list is the only source for 77 of the 94 deck cards. No card was checked
//! against a physical copy.

use std::sync::{Arc, LazyLock};

use omg_model::Producer::{self, *};
use omg_model::Resource::*;
use omg_model::{Blueprint, Card, CardSet, Gives, Recipe, Resources};

use crate::assistants::ASSISTANTS;

pub(crate) fn card_set() -> Arc<CardSet> {
    static SET: LazyLock<Arc<CardSet>> = LazyLock::new(|| {
        let cards = ROWS.iter().flat_map(|&(copies, suns, cost, vp, blueprint)| {
            (0..copies).map(move |copy| Card { sun: copy < suns, ..Card::new(blueprint, cost, vp) })
        });
        let set = CardSet::new(cards.collect(), ASSISTANTS.to_vec());
        Arc::new(set.expect("the printed cards are a playable set"))
    });
    Arc::clone(&SET)
}

/// A production building whose `recipe` counts wood, stone, clay, grain and wool, in that order.
const fn needs(producer: Producer, recipe: [u8; 5]) -> Blueprint {
    Blueprint::Producer(producer, Recipe::Exactly(Resources::new(recipe)))
}

/// Each row gives the copies, how many of them carry a half sun, the cost, the VP and the building.
const ROWS: &[(u8, u8, u8, u8, Blueprint)] = &[
    (1, 0, 0, 0, needs(Charburner, [1, 2, 0, 0, 0])),
    (1, 0, 0, 0, needs(Charburner, [1, 0, 2, 0, 0])),
    (1, 0, 0, 0, needs(Charburner, [1, 0, 0, 2, 0])),
    (1, 0, 0, 0, needs(Charburner, [1, 0, 0, 0, 2])),
    (1, 0, 2, 2, needs(Sawmill, [0, 0, 1, 0, 3])),
    (1, 1, 2, 2, needs(Sawmill, [0, 1, 3, 0, 0])),
    (1, 1, 3, 2, needs(Sawmill, [0, 2, 2, 0, 0])),
    (1, 0, 3, 2, needs(Sawmill, [0, 0, 2, 0, 2])),
    (1, 0, 4, 2, needs(Sawmill, [2, 0, 2, 0, 0])),
    (1, 0, 6, 2, needs(IronSmelter, [0, 1, 3, 0, 0])),
    (1, 1, 6, 2, needs(IronSmelter, [0, 0, 1, 0, 3])),
    (1, 1, 8, 2, needs(IronSmelter, [0, 2, 0, 2, 0])),
    (1, 0, 8, 2, needs(IronSmelter, [0, 0, 2, 2, 0])),
    (1, 0, 8, 2, needs(IronSmelter, [0, 2, 0, 0, 2])),
    (1, 1, 9, 2, needs(IronSmelter, [2, 0, 0, 2, 0])),
    (1, 0, 11, 3, needs(Cooperage, [0, 2, 3, 0, 0])),
    (1, 1, 11, 3, needs(Cooperage, [0, 0, 3, 2, 0])),
    (1, 0, 11, 3, needs(Cooperage, [0, 3, 0, 0, 2])),
    (1, 1, 11, 3, needs(Cooperage, [0, 0, 2, 3, 0])),
    (1, 0, 15, 4, needs(ToolMaker, [0, 0, 3, 3, 0])),
    (1, 1, 17, 4, needs(ToolMaker, [4, 0, 0, 0, 2])),
    (1, 1, 17, 4, needs(ToolMaker, [3, 0, 0, 0, 3])),
    (1, 0, 17, 4, needs(ToolMaker, [3, 3, 0, 0, 0])),
    (2, 1, 2, 2, Blueprint::Producer(Glassmaker, Recipe::Any(12))),
    (2, 1, 5, 2, Blueprint::Producer(Glassmaker, Recipe::Any(11))),
    (1, 1, 7, 3, needs(WindowManufacturer, [0, 1, 0, 4, 0])),
    (1, 1, 9, 3, needs(WindowManufacturer, [0, 2, 3, 0, 0])),
    (1, 0, 9, 3, needs(WindowManufacturer, [0, 0, 2, 0, 3])),
    (2, 0, 8, 3, Blueprint::Office(Gives::Resource(Wood))),
    (3, 3, 8, 3, Blueprint::Office(Gives::Resource(Wool))),
    (3, 3, 8, 3, Blueprint::Office(Gives::Resource(Stone))),
    (3, 0, 8, 3, Blueprint::Office(Gives::Resource(Clay))),
    (3, 0, 8, 3, Blueprint::Office(Gives::Resource(Grain))),
    (3, 1, 6, 2, Blueprint::Office(Gives::Draw)),
    (1, 0, 2, 2, needs(Mill, [0, 0, 0, 3, 1])),
    (1, 1, 3, 2, needs(Mill, [1, 0, 0, 3, 0])),
    (1, 1, 3, 2, needs(Mill, [0, 0, 0, 2, 2])),
    (1, 0, 3, 2, needs(Mill, [0, 0, 2, 2, 0])),
    (1, 1, 4, 2, needs(Mill, [2, 2, 0, 0, 0])),
    (1, 0, 4, 2, needs(Mill, [3, 0, 0, 0, 1])),
    (1, 1, 9, 3, needs(Bakery, [0, 0, 0, 2, 3])),
    (1, 1, 9, 3, needs(Bakery, [0, 2, 3, 0, 0])),
    (1, 1, 9, 3, needs(Bakery, [0, 0, 2, 3, 0])),
    (1, 1, 12, 3, needs(Bakery, [3, 0, 0, 0, 2])),
    (1, 1, 11, 3, needs(Bakery, [2, 0, 0, 0, 3])),
    (1, 0, 12, 4, needs(Shoemaker, [0, 0, 0, 2, 4])),
    (1, 1, 12, 4, needs(Shoemaker, [0, 0, 0, 4, 2])),
    (1, 1, 15, 4, needs(Shoemaker, [3, 0, 0, 3, 0])),
    (1, 0, 17, 5, needs(FoodFactory, [0, 0, 2, 0, 4])),
    (1, 0, 19, 5, needs(FoodFactory, [0, 3, 0, 3, 0])),
    (1, 0, 21, 5, needs(FoodFactory, [4, 0, 2, 0, 0])),
    (1, 1, 5, 2, needs(WeavingMill, [0, 0, 3, 1, 0])),
    (1, 0, 5, 2, needs(WeavingMill, [0, 0, 1, 0, 3])),
    (1, 1, 5, 2, needs(WeavingMill, [0, 3, 0, 1, 0])),
    (1, 0, 6, 2, needs(WeavingMill, [0, 0, 0, 2, 2])),
    (1, 0, 6, 2, needs(WeavingMill, [0, 2, 0, 0, 2])),
    (1, 0, 8, 2, needs(WeavingMill, [2, 0, 2, 0, 0])),
    (1, 1, 8, 2, needs(WeavingMill, [2, 0, 0, 2, 0])),
    (1, 0, 8, 2, needs(WeavingMill, [2, 2, 0, 0, 0])),
    (1, 0, 6, 3, needs(TailorsShop, [0, 0, 4, 1, 0])),
    (1, 0, 7, 3, needs(TailorsShop, [0, 2, 0, 0, 3])),
    (1, 0, 7, 3, needs(TailorsShop, [0, 0, 0, 3, 2])),
    (1, 1, 7, 3, needs(TailorsShop, [0, 2, 3, 0, 0])),
    (1, 0, 7, 3, needs(TailorsShop, [0, 0, 3, 2, 0])),
    (1, 0, 10, 3, needs(TailorsShop, [3, 0, 2, 0, 0])),
    (1, 1, 12, 4, needs(Butcher, [0, 4, 0, 2, 0])),
    (1, 1, 15, 4, needs(Butcher, [3, 0, 3, 0, 0])),
    (1, 0, 16, 4, needs(Butcher, [4, 0, 0, 0, 2])),
    (1, 0, 2, 2, needs(BrickManufacturer, [0, 3, 1, 0, 0])),
    (1, 1, 3, 2, needs(BrickManufacturer, [0, 2, 2, 0, 0])),
    (1, 1, 3, 2, needs(BrickManufacturer, [0, 2, 0, 0, 2])),
    (1, 1, 3, 2, needs(BrickManufacturer, [0, 2, 0, 2, 0])),
    (1, 0, 5, 2, needs(BrickManufacturer, [3, 0, 0, 0, 1])),
    (1, 0, 5, 2, needs(BrickManufacturer, [2, 0, 0, 0, 2])),
    (1, 1, 5, 2, needs(BrickManufacturer, [2, 2, 0, 0, 0])),
    (1, 0, 5, 2, needs(BrickManufacturer, [3, 1, 0, 0, 0])),
    (1, 1, 6, 2, needs(CattleRanch, [0, 2, 0, 2, 0])),
    (1, 0, 6, 2, needs(CattleRanch, [0, 0, 2, 0, 2])),
    (1, 0, 6, 2, needs(CattleRanch, [0, 2, 0, 0, 2])),
    (1, 0, 6, 2, needs(CattleRanch, [0, 0, 0, 2, 2])),
    (1, 1, 8, 2, needs(CattleRanch, [2, 0, 0, 2, 0])),
    (1, 0, 8, 2, needs(CattleRanch, [2, 2, 0, 0, 0])),
    (1, 0, 13, 3, needs(Tannery, [0, 0, 0, 3, 2])),
    (1, 1, 15, 3, needs(Tannery, [3, 2, 0, 0, 0])),
    (1, 0, 15, 3, needs(Tannery, [3, 0, 0, 0, 2])),
];
