//! A choice in outline: as much of it as a player is told, and no more. Two that are equal read alike.

use crate::{Blueprint, Card, Gives, Mode, Producer};

#[derive(Clone, Debug, PartialEq)]
pub enum Outline {
    Plan(PlanOutline),
    Production { coins: u32, cards: u32, purchase: Option<Bought> },
    Swap(bool),
}

#[derive(Clone, Debug, PartialEq)]
pub struct PlanOutline {
    pub worker: Option<(Mode, Post)>,
    pub moves: Moves,
    pub purchase: Option<Bought>,
    /// Otherwise a hire is only what the player means to do after producing.
    pub hire_is_planned: bool,
    /// The chains that are not as usual, and whether each is on.
    pub chains: Vec<(Post, bool)>,
    pub kept: Vec<CardName>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Moves {
    None,
    One { from: Post, to: Post },
    Several(usize),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Bought {
    Card { name: CardName, cost: u8 },
    Assistant { cost: u8, vp: u8, at: Post },
}

/// One of a player's buildings.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Post {
    pub name: CardName,
    /// How many older ones have that name.
    pub older: usize,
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
