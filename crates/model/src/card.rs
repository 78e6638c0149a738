use serde::{Deserialize, Serialize};

use crate::{Good, Producer, Recipe, Resource, Resources};

/// A card's place in its [`CardSet`](crate::CardSet).
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize,
)]
pub struct CardId(pub u8);

/// The face of a card. It can be a resource, a building or, face down, a good.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Card {
    /// Assigned by [`CardSet::new`](crate::CardSet::new).
    #[serde(skip)]
    pub id: CardId,
    pub blueprint: Blueprint,
    pub cost: u8,
    pub vp: u8,
    /// The printed half sun, which only the tabletop rules read.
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
    /// One more unit in the owner's market.
    Resource(Resource),
    /// One more card at the deal, to a small hand.
    Draw,
}

impl Card {
    /// A card with no half sun, not yet in a set.
    pub const fn new(blueprint: Blueprint, cost: u8, vp: u8) -> Self {
        Self { id: CardId(0), blueprint, cost, vp, sun: false }
    }

    #[inline]
    pub const fn name(&self) -> &'static str {
        self.blueprint.name()
    }

    /// The resource that the card is. A Charburner is none.
    #[inline]
    pub const fn resource(&self) -> Option<Resource> {
        // As a table, with the offices last, since a branch here could not be predicted.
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
    /// What a heap of goods on it is made of. An office's heap is always empty, so any good will do,
    /// and saves a branch.
    #[inline]
    pub(crate) fn heap(&self) -> Good {
        self.producer().unwrap_or(Producer::Charburner).good()
    }

    /// What it adds to its owner's market.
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

/// What a card is called.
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
