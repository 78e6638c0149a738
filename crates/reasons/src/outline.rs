//! A choice in outline: as much of it as a player is told, and no more. Two that are equal read alike.

use omg_model::{CardName, GoodKinds, Goods, Mode, Recipe, Resources};

#[derive(Clone, Debug, PartialEq)]
pub enum Outline {
    Plan(PlanOutline),
    Production {
        coins: u32,
        cards: Resources,
        /// The hand cards that could have been spent in place of those.
        kept: Vec<Named>,
        purchase: Option<(Bought, Goods)>,
    },
    Swap(bool),
}

/// Whoever follows it to the letter, from their standing orders, has the plan.
#[derive(Clone, Debug, PartialEq)]
pub struct PlanOutline {
    pub worker: Option<(Mode, Post)>,
    /// From where, and to where.
    pub moves: Vec<[Post; 2]>,
    pub purchase: Option<Bought>,
    /// Otherwise a hire is no part of a plan, and a card in the slot need not be built.
    pub is_binding: bool,
    /// The hire that is then most often best.
    pub likely_hire: Option<Bought>,
    /// The chains that are not as usual or not as they were, and whether each is on.
    pub chains: Vec<(Post, bool)>,
    pub kept: Vec<Named>,
    pub kept_goods: GoodKinds,
    /// What the standing orders keep, and the plan does not.
    pub released: Vec<Named>,
    pub released_goods: GoodKinds,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Bought {
    Card(Named),
    Assistant { who: Helper, at: Post },
}

/// A hand card, with as many of its figures as tell it from the others.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Named {
    pub name: CardName,
    pub cost: Option<u8>,
    pub recipe: Option<Recipe>,
    pub vp: Option<u8>,
    /// The plan builds another card of this name.
    pub is_the_other: bool,
}

/// An assistant on offer.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Helper {
    pub cost: u8,
    pub vp: u8,
    /// Only if another on offer has the same figures, and is as much within reach.
    pub requires: Option<Resources>,
}

/// One of a player's buildings.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Post {
    pub name: CardName,
    /// How many older ones have that name.
    pub older: usize,
}
