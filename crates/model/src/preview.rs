use crate::{Account, Blueprint, Building, Cards, Recipe, Resources, Site};

/// How near one building is to starting, taken alone.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Outlook {
    /// What the market and offices give.
    pub market: Resources,
    /// What the hand would cover.
    pub hand: Resources,
    /// What neither has.
    pub missing: Recipe,
}

impl Outlook {
    /// One for each building of `site`; `None` for an office. `market` is without the offices.
    pub fn of_site(site: &Site, market: Resources, hand: Resources) -> Vec<Option<Self>> {
        let market = market + site.office_resources();
        let outlook = |building: &Building| {
            let Blueprint::Producer(_, recipe) = building.card.blueprint else { return None };
            let shortfall = recipe.missing(market);
            Some(Self {
                market: recipe.served_by(market),
                hand: shortfall.served_by(hand),
                missing: shortfall.missing(hand),
            })
        };
        site.buildings().iter().map(outlook).collect()
    }
}

/// What a plan brings if the sunset turns out one way.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Scenario {
    pub account: Account,
    /// The hand cards that would be spent.
    pub cards: Cards,
}

/// What a plan is likely to bring.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Preview {
    /// The site once the plan's moves are made and paid for.
    pub site: Site,
    /// One for each building; `None` for an office.
    pub outlooks: Vec<Option<Outlook>>,
    /// If the sunset brings all that is missing.
    pub hoped: Scenario,
    /// If the sunset adds nothing.
    pub bare: Scenario,
    /// The hand cards that may be spent, depending on the sunset. No other will be.
    pub at_stake: Cards,
    /// The cost of the planned purchase.
    pub cost: Option<u8>,
}
