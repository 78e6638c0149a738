use serde::{Deserialize, Serialize};

use crate::{Good, Resource};

/// A kind of production building. Its colour, good and chain belong to its name.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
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

impl Producer {
    /// In the same order as the goods they make, [`Good::ALL`].
    pub const ALL: [Self; 17] = [
        Self::Charburner,
        Self::Sawmill,
        Self::IronSmelter,
        Self::Cooperage,
        Self::ToolMaker,
        Self::Glassmaker,
        Self::WindowManufacturer,
        Self::Mill,
        Self::Bakery,
        Self::Shoemaker,
        Self::FoodFactory,
        Self::BrickManufacturer,
        Self::CattleRanch,
        Self::Tannery,
        Self::WeavingMill,
        Self::TailorsShop,
        Self::Butcher,
    ];

    /// The name printed on the card.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Charburner => "Charburner",
            Self::Sawmill => "Sawmill",
            Self::IronSmelter => "Iron Smelter",
            Self::Cooperage => "Cooperage",
            Self::ToolMaker => "Tool Maker",
            Self::Glassmaker => "Glassmaker",
            Self::WindowManufacturer => "Window Manufacturer",
            Self::Mill => "Mill",
            Self::Bakery => "Bakery",
            Self::Shoemaker => "Shoemaker",
            Self::FoodFactory => "Food Factory",
            Self::BrickManufacturer => "Brick Manufacturer",
            Self::CattleRanch => "Cattle Ranch",
            Self::Tannery => "Tannery",
            Self::WeavingMill => "Weaving Mill",
            Self::TailorsShop => "Tailor's Shop",
            Self::Butcher => "Butcher",
        }
    }

    #[inline]
    pub const fn good(self) -> Good {
        Good::ALL[self as usize]
    }

    /// The resource that its card is. The Charburner is none.
    #[inline]
    pub const fn resource(self) -> Option<Resource> {
        match self {
            Self::Charburner => None,
            Self::Sawmill
            | Self::IronSmelter
            | Self::Cooperage
            | Self::ToolMaker
            | Self::Glassmaker
            | Self::WindowManufacturer => Some(Resource::Wood),
            Self::Mill | Self::Bakery | Self::Shoemaker | Self::FoodFactory => {
                Some(Resource::Grain)
            }
            Self::BrickManufacturer | Self::CattleRanch | Self::Tannery => Some(Resource::Clay),
            Self::WeavingMill | Self::TailorsShop | Self::Butcher => Some(Resource::Wool),
        }
    }

    /// What one run of its chain takes. Each input becomes one good. The Glassmaker has no chain.
    #[inline]
    pub const fn chain(self) -> &'static [Input] {
        use {Good::*, Input::*, Resource::*};
        match self {
            Self::Charburner => &[Hand(Wood)],
            Self::Sawmill => &[Hand(Wood)],
            Self::IronSmelter => &[Hand(Stone), Stock(Coal)],
            Self::Cooperage => &[Stock(Planks)],
            Self::ToolMaker => &[Stock(Iron), Stock(Coal)],
            Self::Glassmaker => &[],
            Self::WindowManufacturer => &[Stock(Planks), Stock(Glass)],
            Self::Mill => &[Hand(Grain)],
            Self::Bakery => &[Stock(Flour), Stock(Coal)],
            Self::Shoemaker => &[Stock(Leather)],
            Self::FoodFactory => &[Stock(Bread)],
            Self::BrickManufacturer => &[Hand(Clay), Stock(Coal)],
            Self::CattleRanch => &[Hand(Grain)],
            Self::Tannery => &[Stock(Cattle)],
            Self::WeavingMill => &[Hand(Wool)],
            Self::TailorsShop => &[Stock(Fabric), Stock(Coal)],
            Self::Butcher => &[Stock(Cattle)],
        }
    }

    /// The coins that one run of its chain adds. A hand card is worth none.
    #[inline]
    pub fn chain_gain(self) -> u16 {
        let gain = |input: &Input| match *input {
            Input::Hand(_) => self.good().value(),
            Input::Stock(good) => self.good().value() - good.value(),
        };
        self.chain().iter().map(gain).sum()
    }
}
