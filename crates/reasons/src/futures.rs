//! Where the best choice and a player's own choice usually lead, and where the best choice gains.
//!
//! The coach shows the two futures as a picture, together with a sentence. The sentence has no
//! figures of its own: a [`Payoff`] only refers to figures in the picture, so the two cannot
//! disagree.

use omg_model::{CardName, Good, Producer, Resource, Rules};

use crate::Change;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Futures {
    /// The best choice's future. Both futures are empty if they would show no clear difference, or
    /// would favour the worse choice.
    pub best: Vec<Period>,
    /// The future of the player's choice. Empty if the player has not chosen yet, or has chosen the
    /// best.
    pub own: Vec<Period>,
    /// What to do differently. The change that causes the payoff comes last.
    pub changes: Vec<Change>,
    pub payoff: Option<Payoff>,
    /// The player's expected final VP after the best choice.
    pub final_vp: f32,
}

/// What usually happens in one or more rounds. The figures are means, rounded to whole numbers.
#[derive(Clone, Debug, PartialEq)]
pub struct Period {
    pub when: When,
    /// The coins that the whole town earns.
    pub coins: u32,
    /// The building that the sentence is about, or else the one that earns most.
    pub earner: Option<Earner>,
    /// What the player has left for later. Only the first period has this, and only if the two
    /// futures differ in it.
    pub left: Option<Left>,
    /// The hand cards and the assistants that are usually bought in this period.
    pub purchases: Vec<Purchase>,
    /// The number of further purchases, whose cards are not drawn yet or differ from deal to deal.
    pub other_purchases: u32,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum When {
    ThisRound,
    NextRound,
    /// All the rounds after the next round, including the final round.
    Later,
    FinalRound,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Earner {
    pub producer: Producer,
    pub coins: u32,
    pub chain_runs: u8,
    /// The chance that the worker starts this building in this round, if that is in doubt.
    pub chance: Option<f64>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Purchase {
    /// The card that is built, or `None` for an assistant.
    pub card: Option<CardName>,
    pub cost: u32,
    /// The coins paid, including any that are overpaid because no change is given.
    pub paid: u32,
    /// The VP printed on the card.
    pub vp: u8,
    /// The chance that this round's purchase is made, if that is in doubt.
    pub chance: Option<f64>,
}

/// How many goods, cards or coins the player has left.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Left {
    pub store: Store,
    pub count: u32,
    /// Whether this counts the hand at the start of the round, just after it was kept or swapped.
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

/// Where the best choice gains most, and why.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Payoff {
    /// The index in [`Futures::best`] of the period with the gain.
    pub period: usize,
    pub gain: Gain,
    pub cause: Cause,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Gain {
    /// The period's earner earns more.
    Earner,
    /// The whole town earns more.
    Town,
    /// This round's purchase is better than the purchase that the player chose.
    Bargain,
    /// The best choice makes the purchase at this index in the period's `purchases`, and the
    /// player's own choice seldom does.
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
    /// The earner gets no assistant, so the worker can work there and produce more.
    Frees,
    /// A building that the best choice builds or staffs makes this good for the earner's chain.
    Feeds(Good),
    /// The new office gives a resource that the earner needs.
    Supplies(Resource),
    /// The new building helps to meet the requirement of an assistant on offer.
    Unlocks,
    /// The player's own choice loses this card, and the best keeps it to be built.
    Saves(CardName),
    /// The best choice leaves the player more of this store. [`Left`] holds the amounts.
    Leaves(Store),
    /// The game lasts longer than with the player's own choice.
    Prolongs,
    /// The current hand has no card that would be built soon.
    NothingToBuild,
}

/// A future's value in VP, as a player would work it out from the figures shown: the coins earned,
/// plus the purchases' VP, minus their prices.
pub fn worth_on_show(future: &[Period]) -> f64 {
    /// The VP that an ordinary purchase scores beyond its price, roughly.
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
