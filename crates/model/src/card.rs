//! A single card: its cost, its VP, and what it does once it is built.

use serde::{Deserialize, Serialize};

use crate::{Good, Producer, Recipe, Resource, Resources};

/// A card's index in its [`CardSet`](crate::CardSet).
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize,
)]
pub struct CardId(pub u8);

/// The face of a card. A card can be used as a resource, as a building or, face down, as a good.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Card {
    /// Assigned by [`CardSet::new`](crate::CardSet::new).
    #[serde(skip)]
    pub id: CardId,
    pub blueprint: Blueprint,
    pub cost: u8,
    pub vp: u8,
    /// Whether a half sun is printed on the card. Only the tabletop rules use the printed suns.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub sun: bool,
}

/// What a card does once it is built.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Blueprint {
    Producer(Producer, Recipe),
    Office(Gives),
}

/// What a Market Office gives its owner.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Gives {
    /// One more of this resource in every market, for the owner only.
    Resource(Resource),
    /// One more card at the start of a round, if the owner's hand is small.
    Draw,
}

impl Card {
    /// A card with no half sun. The card has no real id until it is put in a card set.
    pub const fn new(blueprint: Blueprint, cost: u8, vp: u8) -> Self {
        Self { id: CardId(0), blueprint, cost, vp, sun: false }
    }

    #[inline]
    pub const fn name(&self) -> &'static str {
        self.blueprint.name()
    }

    /// The resource that the card counts as. `None` for a Charburner.
    #[inline]
    pub const fn resource(&self) -> Option<Resource> {
        // A table lookup avoids an unpredictable branch. The last entry is for the offices.
        const COLOURS: [Option<Resource>; Producer::ALL.len() + 1] = {
            let mut colours = [Some(Resource::Stone); Producer::ALL.len() + 1];
            let mut index = 0;
            while index < Producer::ALL.len() {
                colours[index] = Producer::ALL[index].resource();
                index += 1;
            }
            colours
        };
        COLOURS[match self.blueprint {
            Blueprint::Producer(producer, _) => producer as usize,
            Blueprint::Office(_) => Producer::ALL.len(),
        }]
    }

    #[inline]
    pub const fn producer(&self) -> Option<Producer> {
        self.blueprint.producer()
    }
}

impl Blueprint {
    /// The kind of good that lies on this building. An office never holds goods, so it can give any
    /// kind here, which saves a branch.
    #[inline]
    pub(crate) fn heap(&self) -> Good {
        self.producer().unwrap_or(Producer::Charburner).good()
    }

    /// The resources that this building adds to its owner's market.
    #[inline]
    pub(crate) fn supplies(&self) -> Resources {
        match *self {
            Self::Office(Gives::Resource(resource)) => Resources::of(resource, 1),
            _ => Resources::NONE,
        }
    }

    #[inline]
    pub const fn name(&self) -> &'static str {
        match self {
            Self::Producer(producer, _) => producer.name(),
            Self::Office(_) => "Market Office",
        }
    }

    #[inline]
    pub const fn producer(&self) -> Option<Producer> {
        match *self {
            Self::Producer(producer, _) => Some(producer),
            Self::Office(_) => None,
        }
    }
}

/// Enough of a card to name it: the kind of building, without its cost or recipe.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum CardName {
    Producer(Producer),
    Office(Gives),
}

impl From<&Card> for CardName {
    fn from(card: &Card) -> Self {
        match card.blueprint {
            Blueprint::Producer(producer, _) => Self::Producer(producer),
            Blueprint::Office(gives) => Self::Office(gives),
        }
    }
}
