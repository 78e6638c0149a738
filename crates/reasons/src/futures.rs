//! Where the best choice and a player's own usually lead, and where the difference pays.
//!
//! This is the picture that the coach shows. Its sentence has no figures of its own: a [`Payoff`] only
//! points into the picture, so the two cannot disagree.

use omg_model::{CardName, Good, Producer, Resource, Rules};

use crate::Change;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Futures {
    /// Both are empty if they would show no clear difference, or would favour the worse choice.
    pub best: Vec<Period>,
    /// This alone is empty if the player has no choice yet, or has the best one.
    pub own: Vec<Period>,
    /// What to do differently, the weightiest first.
    pub changes: Vec<Change>,
    pub payoff: Option<Payoff>,
    /// The VP that the best choice can expect to end with.
    pub final_vp: f32,
}

/// What usually happens in one round, or in several. Its figures are means, rounded to whole numbers.
#[derive(Clone, Debug, PartialEq)]
pub struct Period {
    pub when: When,
    /// What the whole town earns.
    pub coins: u32,
    /// The building that the sentence is about, or else the one that earns most.
    pub earner: Option<Earner>,
    /// In the first period, what is left for later, if the two futures differ in that.
    pub left: Option<Left>,
    /// Of the cards in hand and the assistants, those that are usually bought.
    pub purchases: Vec<Purchase>,
    /// How many more there are, of cards that have yet to be drawn or that differ from deal to deal.
    pub other_purchases: u32,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum When {
    ThisRound,
    NextRound,
    /// All the rounds after the next, with the final one.
    Later,
    FinalRound,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Earner {
    pub producer: Producer,
    pub coins: u32,
    pub chain_runs: u8,
    /// That this round's worker starts it, where that is in doubt.
    pub chance: Option<f64>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Purchase {
    /// `None` is an assistant.
    pub card: Option<CardName>,
    pub cost: u32,
    /// The coins that go for it, with any that are lost for want of change.
    pub paid: u32,
    /// As printed on it.
    pub vp: u8,
    /// That this round's purchase is made, where that is in doubt.
    pub chance: Option<f64>,
}

/// So many of something.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Left {
    pub store: Store,
    pub count: u32,
    /// It is what a hand holds before the round, whether it has been kept or swapped.
    pub is_dealt: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Store {
    Good(Good),
    /// Hand cards of one resource.
    Resource(Resource),
    Cards,
    Coins,
}

/// Where the best choice gains most, and how its changes bring that about.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Payoff {
    /// Its place in the best choice's future.
    pub period: usize,
    pub gain: Gain,
    pub cause: Cause,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Gain {
    /// The period's earner earns more.
    Earner,
    /// The whole town does.
    Town,
    /// This round's purchase is better than that of the player's own choice.
    Bargain,
    /// The player's own choice seldom gets the period's purchase at this place.
    Purchase(usize),
    MorePurchases,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Cause {
    /// The gain comes in this round, straight from the change.
    Direct,
    /// The earner is the building that the best choice builds.
    Built,
    /// The earner gets an assistant.
    Staffed,
    /// The earner stays without one, so the worker can make more there.
    Frees,
    /// What is built or staffed makes a good that the earner's chain takes.
    Feeds(Good),
    /// The new office gives a resource that the earner needs.
    Supplies(Resource),
    /// The new building is one that an assistant asks for.
    Unlocks,
    /// The player's own choice loses this card, and the best keeps it to be built.
    Saves(CardName),
    /// The best choice has more of what is [`Left`].
    Leaves(Store),
    /// The game lasts longer than with the player's own choice.
    Prolongs,
    /// The hand has nothing that is soon built.
    NothingToBuild,
}

/// The VP that a reader would make of a future: its coins, and its purchases less their prices.
pub fn worth_on_show(future: &[Period]) -> f64 {
    /// About what an ordinary purchase scores beyond its price.
    const ORDINARY_PURCHASE: f64 = 1.0;
    let in_vp = |coins: u32| f64::from(coins) / f64::from(Rules::COINS_A_VP);
    let bargain = |it: &Purchase| it.chance.unwrap_or(1.0) * (f64::from(it.vp) - in_vp(it.paid));
    let each = future.iter().map(|period| {
        let others = ORDINARY_PURCHASE * f64::from(period.other_purchases);
        in_vp(period.coins) + period.purchases.iter().map(bargain).sum::<f64>() + others
    });
    each.sum()
}

impl Period {
    pub fn purchases_in_all(&self) -> u32 {
        self.purchases.len() as u32 + self.other_purchases
    }
}
