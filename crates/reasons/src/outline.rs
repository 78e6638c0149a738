//! The outline of a choice, which holds exactly the details that a player is told. Equal outlines
//! therefore give the same text.

use omg_model::{CardName, GoodKinds, Goods, Mode, Recipe, Resources};

/// A summary of one choice, with only the details that a player is told.
#[derive(Clone, Debug, PartialEq)]
pub enum Outline {
    Plan(PlanOutline),
    Production {
        coins: u32,
        cards: Resources,
        /// The hand cards that are kept, although they could have been spent in place of `cards`.
        kept: Vec<HandCardName>,
        purchase: Option<(Bought, Goods)>,
    },
    Swap(bool),
}

/// The outline of a plan. A player who starts from their standing orders and follows the outline
/// exactly ends up with that plan.
#[derive(Clone, Debug, PartialEq)]
pub struct PlanOutline {
    pub worker: Option<(Mode, BuildingRef)>,
    /// Each assistant's move, as the building that they leave and the building that they go to.
    pub moves: Vec<[BuildingRef; 2]>,
    pub purchase: Option<Bought>,
    /// Whether the plan fixes the purchase. If not, the plan includes no hire, and a card in the
    /// slot need not be built.
    pub is_binding: bool,
    /// If the plan is not binding, the hire that usually turns out best after production.
    pub likely_hire: Option<Bought>,
    /// The chains whose setting differs from the default or from the standing orders, and whether
    /// each is on.
    pub chains: Vec<(BuildingRef, bool)>,
    pub kept: Vec<HandCardName>,
    pub kept_goods: GoodKinds,
    /// The cards that the standing orders keep, but that this plan no longer keeps.
    pub released: Vec<HandCardName>,
    pub released_goods: GoodKinds,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Bought {
    Card(HandCardName),
    Assistant { who: Helper, at: BuildingRef },
}

/// A hand card's name, with only the figures that are needed to tell the card from the others.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct HandCardName {
    pub name: CardName,
    pub cost: Option<u8>,
    pub recipe: Option<Recipe>,
    pub vp: Option<u8>,
    /// Whether the plan builds another card with the same name.
    pub is_the_other: bool,
}

/// An assistant on offer.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Helper {
    pub cost: u8,
    pub vp: u8,
    /// The buildings that the assistant requires. Given only if the player could not otherwise tell
    /// this assistant from another on offer by cost, VP and whether the requirement is met.
    pub requires: Option<Resources>,
}

/// One of a player's buildings.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct BuildingRef {
    pub name: CardName,
    /// How many of the player's older buildings have the same name.
    pub older: usize,
}
