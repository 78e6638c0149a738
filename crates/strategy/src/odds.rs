//! The exact chances of a plan, over the cards that its player has not seen.

pub(crate) mod forecast;
pub(crate) mod last_purchase;
mod sunset;
#[cfg(test)]
mod tests;

use std::collections::HashMap;

use omg_model::{
    Account, Answer, Blueprint, Cards, Plan, Position, Preview, Query, Recipe, Resources,
};
use omg_model::{Staff, View};
use omg_turn::Game;

use self::sunset::Sunset;

/// A recycling of the piles that is less likely than this cannot move a figure by half a point.
const NEGLIGIBLE: f64 = 0.005;

/// One building's chances of starting, were it the only one to draw on the hand.
///
/// An assistant needs what an efficient worker does.
#[derive(Clone, Copy, Debug, Default, PartialEq, serde::Serialize)]
pub struct StartOdds {
    pub efficient: f64,
    pub sloppy: f64,
    pub efficient_without_hand: f64,
    pub sloppy_without_hand: f64,
}

/// What a plan can expect of the sunset.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct PlanOdds {
    /// By spot; `None` for an office.
    pub buildings: Vec<Option<StartOdds>>,
    /// What production adds on average, chains included. Fees and the purchase are not taken off.
    pub expected_coins: f64,
    /// The chance of then affording the purchase, if there is one.
    pub pay_chance: Option<f64>,
    /// The draw pile may run out during the sunset, so the figures are not exact.
    pub approximate: bool,
}

/// Each building's odds under the digital rules, if the sunset is drawn from `unseen`.
/// An office has `None`.
pub fn position_odds(position: &Position, unseen: Resources) -> Vec<Option<StartOdds>> {
    building_odds(position, &Sunset::rolled(unseen))
}

/// The odds of `plan` for the player who is planning, with the card in their slot, if any.
///
/// Of a plan that is not legal, the moves and the purchase are left out.
pub fn plan_odds(view: &View, plan: &Plan) -> PlanOdds {
    let preview = preview(view, plan);
    let site = preview.as_ref().map_or(view.site(), |preview| &preview.site);
    let cost = preview.as_ref().and_then(|preview| preview.cost);
    let position = view.position(site, plan.worker, &plan.orders);

    let (sunset, recycling) = likely_sunset(view);
    let (mut expected_coins, mut can_pay) = (0.0, 0.0);
    for (account, chance) in accounts(&position, &sunset) {
        expected_coins += chance * f64::from(account.gain());
        can_pay +=
            if cost.is_some_and(|cost| account.coins_after >= cost.into()) { chance } else { 0.0 };
    }
    PlanOdds {
        buildings: building_odds(&position, &sunset),
        expected_coins: tidy(expected_coins),
        pay_chance: cost.map(|_| tidy(can_pay)),
        approximate: recycling > NEGLIGIBLE,
    }
}

/// The turn manager's preview of a legal plan.
pub(crate) fn preview(view: &View, plan: &Plan) -> Option<Box<Preview>> {
    let decision = view.table.prompt.filter(|prompt| prompt.seat == view.seat)?.decision;
    match Game::redeal(view, 0).consult(decision, &Query::Preview(plan.clone())) {
        Ok(Answer::Preview(preview)) => Some(preview),
        _ => None,
    }
}

/// The sunset, and the chance that it empties the draw pile.
fn likely_sunset(view: &View) -> (Sunset, f64) {
    let sunset = sunset_from(view, view.unseen());
    match sunset.chance_of_taking(view.table.piles.draw.into()) {
        // Most of the sunset will then come from the discards.
        recycling if recycling > 0.5 => {
            let discards = view.table.seen_in_discards | view.own.discarded;
            (sunset_from(view, view.unseen() | discards), recycling)
        }
        recycling => (sunset, recycling),
    }
}

fn sunset_from(view: &View, pile: Cards) -> Sunset {
    if !view.table.rules().printed_suns {
        return Sunset::rolled(view.cards.resources(pile));
    }
    let sunny: Cards = view.cards.faces(pile).filter(|card| card.sun).map(|card| card.id).collect();
    Sunset::printed(view.cards.resources(pile - sunny), view.cards.resources(sunny))
}

fn building_odds(position: &Position, sunset: &Sunset) -> Vec<Option<StartOdds>> {
    let chance = |shortfall: Recipe| {
        let (mut efficient, mut sloppy) = (0.0, 0.0);
        sunset.for_each(&[shortfall], Resources::NONE, |cards, chance| {
            let missing = shortfall.missing(cards).total();
            efficient += if missing <= Staff::Efficient.slack() { chance } else { 0.0 };
            sloppy += if missing <= Staff::Sloppy.slack() { chance } else { 0.0 };
        });
        (tidy(efficient), tidy(sloppy))
    };
    let market = position.own_market();
    let odds = position.buildings.iter().map(|building| {
        let Blueprint::Producer(_, recipe) = building.blueprint else { return None };
        let shortfall = recipe.missing(market);
        let (efficient, sloppy) = chance(shortfall.missing(position.hand));
        let (efficient_without_hand, sloppy_without_hand) = chance(shortfall);
        Some(StartOdds { efficient, sloppy, efficient_without_hand, sloppy_without_hand })
    });
    odds.collect()
}

/// The resolver's account after each kind of sunset, with its chance.
fn accounts(position: &Position, sunset: &Sunset) -> impl Iterator<Item = (Account, f64)> {
    let mut evening = position.clone();
    markets(position, sunset).into_iter().map(move |(market, chance)| {
        evening.market = market;
        (omg_production::resolve(&evening).account, chance)
    })
}

/// One market of each kind that the sunset can leave, with its chance. Markets that leave the same
/// shortfalls within the hand's reach are of one kind, since they are resolved alike.
fn markets(position: &Position, sunset: &Sunset) -> Vec<(Resources, f64)> {
    let market = position.own_market();
    let staffed = position.buildings.iter().filter_map(|building| match building.blueprint {
        Blueprint::Producer(_, recipe) => Some((recipe.missing(market), building.staff?)),
        Blueprint::Office(_) => None,
    });
    let (shortfalls, staff): (Vec<_>, Vec<_>) = staffed.unzip();

    let (mut places, mut markets) = (HashMap::new(), Vec::new());
    sunset.for_each(&shortfalls, position.hand, |cards, chance| {
        let in_reach = shortfalls.iter().zip(&staff).map(|(shortfall, staff)| {
            Some(shortfall.missing(cards))
                .filter(|left| left.missing(position.hand).total() <= staff.slack())
        });
        let place = places.entry(in_reach.collect::<Vec<_>>()).or_insert_with(|| {
            markets.push((position.market + cards, 0.0));
            markets.len() - 1
        });
        markets[*place].1 += chance;
    });
    markets
}

/// Takes the rounding error off a whole number, so that a certainty is exactly 1.
fn tidy(figure: f64) -> f64 {
    if (figure - figure.round()).abs() < 1e-12 { figure.round() } else { figure }
}
