//! The questions that a player can ask before deciding, and their answers.

use crate::{
    Account, Action, Buy, CardId, Goods, Orders, Outlook, Plan, Preview, Production, Site, Spot,
};

/// A question from the player whose decision is pending. A query never changes the game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Query {
    /// Is this plan legal so far, and what does it cost?
    Preview(Plan),
    /// What does this draft production become after one more edit? The resolver makes any choices
    /// that the edit leaves open, within the orders.
    Revise(Production, Edit, Orders),
    /// What would the resolver answer to the pending question?
    Suggest,
}

/// A change that a player makes to a draft production.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Edit {
    /// Replace the draft with the resolver's best line.
    Best,
    /// Empty the draft, so that nothing is produced or bought.
    Clear,
    Start(Spot),
    ChainMore(Spot),
    ChainLess(Spot),
    /// Keep a card that was to be spent, and spend another.
    Exchange {
        keep: CardId,
        spend: CardId,
    },
    Buy(Option<Buy>),
    /// Pay with these goods. They need not yet be enough.
    Pay(Goods),
}

/// The answer to a [`Query`]. The variants are in the same order as the queries.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Answer {
    Preview(Box<Preview>),
    Draft(Box<Draft>),
    /// The resolver's suggestion. `None` for a plan or a hand swap, which only a player decides.
    Suggestion(Option<Action>),
}

/// A production that the player is still putting together, and has not confirmed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Draft {
    pub production: Production,
    pub account: Account,
    /// The site after production, before the purchase.
    pub site: Site,
    /// The outlook of each building, or `None` for an office.
    pub outlooks: Vec<Option<Outlook>>,
    /// The cost of the chosen purchase.
    pub cost: Option<u8>,
}
