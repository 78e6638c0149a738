use crate::{Account, Blueprint, Recipe, Resources, Site, Spot, Work};

/// Where each part of one building's recipe comes from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Outlook {
    /// What the market and offices give.
    pub market: Resources,
    pub hand: Resources,
    /// What neither gives.
    pub missing: Recipe,
}

impl Outlook {
    /// With as much from the `hand` as it has.
    pub fn of(recipe: Recipe, market: Resources, hand: Resources) -> Self {
        let shortfall = recipe.missing(market);
        Self {
            market: recipe.served_by(market),
            hand: shortfall.served_by(hand),
            missing: shortfall.missing(hand),
        }
    }

    /// One for each building of `site` in the production that has this `account`, and `None` for an
    /// office. `market` is without the offices. No hand card serves two staffed buildings.
    pub fn of_site(
        site: &Site,
        market: Resources,
        hand: Resources,
        account: &Account,
    ) -> Vec<Option<Self>> {
        let market = market + site.office_resources();
        let starts = account.work.iter().filter(|work| work.is_start());
        let mut left = starts.fold(hand, |left, start| left - start.hand_cards());
        let mut unspent = hand - account.hand_spent;
        let mut outlook = |spot: Spot, recipe| {
            let work = account.work.iter().filter(|work| !matches!(work, Work::Chained { .. }));
            match work.copied().find(|work| work.spot() == spot) {
                Some(Work::Started { hand, .. }) => Self::of(recipe, market, hand),
                Some(Work::Idle { staff, .. }) => {
                    let mut outlook = Self::of(recipe, market, left);
                    // It could have started, so a chain has made more of those cards.
                    if outlook.missing.total() <= staff.slack() {
                        outlook = Self::of(recipe, market, unspent);
                    }
                    left -= outlook.hand;
                    unspent -= outlook.hand;
                    outlook
                }
                _ => Self::of(recipe, market, unspent),
            }
        };
        let each = site.iter().map(|(spot, building)| match building.card.blueprint {
            Blueprint::Producer(_, recipe) => Some(outlook(spot, recipe)),
            Blueprint::Office(_) => None,
        });
        each.collect()
    }
}

/// What a legal plan starts production with.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Preview {
    /// The site once the plan's moves are made and paid for.
    pub site: Site,
    /// The cost of the planned purchase.
    pub cost: Option<u8>,
}
