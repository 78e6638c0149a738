//! Computes a plan's exact chances, by counting the cards that the player has not seen.

pub(crate) mod forecast;
pub(crate) mod jobs;
pub(crate) mod last_purchase;
pub(crate) mod possibilities;
mod sunset;
#[cfg(test)]
mod tests;

use omg_model::{
    Account, Answer, Blueprint, Cards, Plan, Position, Preview, Query, Recipe, Resources, Staff,
    View,
};
use omg_turn::Game;
use std::collections::HashMap;

use self::sunset::Sunset;

/// One building's chances of starting, assuming that no other building uses the hand cards.
///
/// An assistant needs the same resources as an efficient worker.
#[derive(Clone, Copy, Debug, Default, PartialEq, serde::Serialize)]
pub struct StartOdds {
    pub efficient: f64,
    pub sloppy: f64,
    pub efficient_without_hand: f64,
    pub sloppy_without_hand: f64,
}

/// Each building's odds under the digital rules, if the sunset is drawn from `unseen`.
/// An office has `None`.
pub fn position_odds(position: &Position, unseen: Resources) -> Vec<Option<StartOdds>> {
    building_odds(position, &Sunset::rolled(unseen))
}

/// Asks the turn flow to preview a plan. Returns `None` if the plan is not legal.
pub(crate) fn preview(view: &View, plan: &Plan) -> Option<Box<Preview>> {
    let decision = view.table.prompt.filter(|prompt| prompt.seat == view.seat)?.decision;
    match Game::redeal(view, 0).consult(decision, &Query::Preview(plan.clone())) {
        Ok(Answer::Preview(preview)) => Some(preview),
        _ => None,
    }
}

/// The cards from which the sunset is most likely drawn, and the chance that the sunset empties the
/// draw pile.
fn likely_sunset(view: &View) -> (Sunset, f64) {
    let sunset = sunset_from(view, view.unseen());
    match sunset.chance_of_taking(view.table.piles.draw.into()) {
        // The draw pile will probably run out, so most of the sunset will come from the discards.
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

/// The chances that the sunset starts a building with an efficient worker, and with a sloppy one.
fn start_chances(sunset: &Sunset, shortfall: Recipe) -> (f64, f64) {
    let mut efficient = 0.0;
    let mut sloppy = 0.0;
    sunset.for_each(&[shortfall], Resources::NONE, |cards, chance| {
        let missing = shortfall.missing(cards).total();
        efficient += if missing <= Staff::Efficient.slack() { chance } else { 0.0 };
        sloppy += if missing <= Staff::Sloppy.slack() { chance } else { 0.0 };
    });
    (tidy(efficient), tidy(sloppy))
}

fn building_odds(position: &Position, sunset: &Sunset) -> Vec<Option<StartOdds>> {
    let chance = |shortfall| start_chances(sunset, shortfall);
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
    let mut after_sunset = position.clone();
    markets(position, sunset).into_iter().map(move |(market, chance)| {
        after_sunset.market = market;
        (omg_production::resolve(&after_sunset).account, chance)
    })
}

/// One example of each kind of market that the sunset can leave, with the chance of that kind. Two
/// markets are of the same kind if they leave the same shortfalls that the hand can cover, because
/// the resolver treats such markets alike.
fn markets(position: &Position, sunset: &Sunset) -> Vec<(Resources, f64)> {
    let market = position.own_market();
    let staffed = position.buildings.iter().filter_map(|building| match building.blueprint {
        Blueprint::Producer(_, recipe) => Some((recipe.missing(market), building.staff?)),
        Blueprint::Office(_) => None,
    });
    let (shortfalls, staff): (Vec<_>, Vec<_>) = staffed.unzip();

    let mut places = HashMap::new();
    let mut markets = Vec::new();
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

/// Removes floating-point error from a nearly whole number, so that a certainty is exactly 1.
fn tidy(figure: f64) -> f64 {
    if (figure - figure.round()).abs() < 1e-12 { figure.round() } else { figure }
}
