//! The kinds of production building, with the colour, good and chain of each.

use serde::{Deserialize, Serialize};
use strum::VariantArray;

use crate::{Good, GoodKinds, Resource};

/// A kind of production building. All cards of one kind have the same colour, good and chain.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize, VariantArray,
)]
#[serde(rename_all = "snake_case")]
pub enum Producer {
    Charburner,
    Sawmill,
    IronSmelter,
    Cooperage,
    ToolMaker,
    Glassmaker,
    WindowManufacturer,
    Mill,
    Bakery,
    Shoemaker,
    FoodFactory,
    BrickManufacturer,
    CattleRanch,
    Tannery,
    WeavingMill,
    TailorsShop,
    Butcher,
}

/// One input of a chain. The market and the offices never feed a chain.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Input {
    /// A card from the hand.
    Hand(Resource),
    /// One of the player's own goods.
    Stock(Good),
}

/// The name, colour and chain of each of [`Producer::ALL`].
const FACTS: [(&str, Option<Resource>, &[Input]); Producer::ALL.len()] = {
    use {Good::*, Input::*, Resource::*};
    [
        ("Charburner", None, &[Hand(Wood)]),
        ("Sawmill", Some(Wood), &[Hand(Wood)]),
        ("Iron Smelter", Some(Wood), &[Hand(Stone), Stock(Coal)]),
        ("Cooperage", Some(Wood), &[Stock(Planks)]),
        ("Tool Maker", Some(Wood), &[Stock(Iron), Stock(Coal)]),
        ("Glassmaker", Some(Wood), &[]),
        ("Window Manufacturer", Some(Wood), &[Stock(Planks), Stock(Glass)]),
        ("Mill", Some(Grain), &[Hand(Grain)]),
        ("Bakery", Some(Grain), &[Stock(Flour), Stock(Coal)]),
        ("Shoemaker", Some(Grain), &[Stock(Leather)]),
        ("Food Factory", Some(Grain), &[Stock(Bread)]),
        ("Brick Manufacturer", Some(Clay), &[Hand(Clay), Stock(Coal)]),
        ("Cattle Ranch", Some(Clay), &[Hand(Grain)]),
        ("Tannery", Some(Clay), &[Stock(Cattle)]),
        ("Weaving Mill", Some(Wool), &[Hand(Wool)]),
        ("Tailor's Shop", Some(Wool), &[Stock(Fabric), Stock(Coal)]),
        ("Butcher", Some(Wool), &[Stock(Cattle)]),
    ]
};

const CHAIN_GAINS: [u16; Producer::ALL.len()] = {
    let mut gains = [0; Producer::ALL.len()];
    let mut index = 0;
    while index < gains.len() {
        let mut inputs = Producer::ALL[index].chain();
        while let [input, rest @ ..] = inputs {
            let worth = if let Input::Stock(good) = input { good.value() } else { 0 };
            gains[index] += Producer::ALL[index].good().value() - worth;
            inputs = rest;
        }
        index += 1;
    }
    gains
};

const CHAIN_GOODS: [GoodKinds; Producer::ALL.len()] = {
    let mut goods = [GoodKinds::NONE; Producer::ALL.len()];
    let mut index = 0;
    while index < goods.len() {
        let mut inputs = Producer::ALL[index].chain();
        while let [input, rest @ ..] = inputs {
            if let Input::Stock(good) = *input {
                goods[index] = goods[index].with(good);
            }
            inputs = rest;
        }
        index += 1;
    }
    goods
};

impl Producer {
    /// Every kind, in the same order as the goods that they make in [`Good::ALL`].
    pub const ALL: [Self; Self::VARIANTS.len()] = *Self::VARIANTS.first_chunk().unwrap();

    /// The name printed on the card.
    pub const fn name(self) -> &'static str {
        FACTS[self as usize].0
    }

    #[inline]
    pub const fn good(self) -> Good {
        Good::ALL[self as usize]
    }

    /// The resource that this building's card counts as. `None` for the Charburner.
    #[inline]
    pub const fn resource(self) -> Option<Resource> {
        FACTS[self as usize].1
    }

    /// The inputs that one run of this building's chain takes. Each input becomes one good. The
    /// list is empty for the Glassmaker, which has no chain.
    #[inline]
    pub const fn chain(self) -> &'static [Input] {
        FACTS[self as usize].2
    }

    /// The kinds of good that this building's chain takes.
    #[inline]
    pub const fn chain_goods(self) -> GoodKinds {
        CHAIN_GOODS[self as usize]
    }

    /// The coins that one run of this building's chain adds. A hand card counts as 0 coins.
    #[inline]
    pub const fn chain_gain(self) -> u16 {
        CHAIN_GAINS[self as usize]
    }
}
