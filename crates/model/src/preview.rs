//! Previews of a plan or a production, for showing to the player before they confirm it.

use crate::{Account, Blueprint, Recipe, Resources, Site, Spot, Work};

/// Where each part of one building's recipe comes from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Outlook {
    /// What the market and offices give.
    pub market: Resources,
    pub hand: Resources,
    /// What is still missing after the market, the offices and the hand.
    pub missing: Recipe,
}

impl Outlook {
    /// The outlook for `recipe` if the `hand` supplies all that it can of what the `market` lacks.
    pub fn of(recipe: Recipe, market: Resources, hand: Resources) -> Self {
        let shortfall = recipe.missing(market);
        Self {
            market: recipe.served_by(market),
            hand: shortfall.served_by(hand),
            missing: shortfall.missing(hand),
        }
    }

    /// The outlook of each building of `site` in the production that `account` describes, or `None`
    /// for an office. `market` must not include the offices. No hand card is counted for two
    /// staffed buildings.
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
                    // The building could have started, so a chain must have put those cards to
                    // better use. Count only the cards that nothing spent.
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

/// The state in which a legal plan would leave the player at the start of production.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Preview {
    /// The site once the plan's moves are made and paid for.
    pub site: Site,
    /// The cost of the planned purchase.
    pub cost: Option<u8>,
}
