use crate::{
    Account, Action, Buy, CardId, Goods, Orders, Outlook, Plan, Preview, Production, Site, Spot,
};

/// Something that the player to move asks before deciding. It changes nothing.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Query {
    /// Is this plan legal so far, and what does it cost?
    Preview(Plan),
    /// What is this production by hand after one more change? Whatever the change leaves to the
    /// resolver is decided within the orders.
    Revise(Production, Edit, Orders),
    /// What would the resolver answer to the pending question?
    Suggest,
}

/// A change to production by hand.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Edit {
    /// Take the resolver's line.
    Best,
    /// Do nothing at all.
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

/// The answer to each [`Query`], in the same order.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Answer {
    Preview(Box<Preview>),
    Draft(Box<Draft>),
    /// `None` for a plan or a hand swap, which only a player decides.
    Suggestion(Option<Action>),
}

/// Production by hand, not yet confirmed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Draft {
    pub production: Production,
    pub account: Account,
    /// The site after production, before the purchase.
    pub site: Site,
    /// One for each building; `None` for an office.
    pub outlooks: Vec<Option<Outlook>>,
    /// The cost of the chosen purchase.
    pub cost: Option<u8>,
}
