//! Finds the VP that a player would miss by buying nothing in the final round.

use omg_model::{Card, Goods, Plan, Resources, Rules, Site, View};
use omg_production::{Spare, pay, resolve};

use super::markets;
use super::sunset::Sunset;

/// A purchase that raises the final score, whatever the sunset brings.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct SurePoints {
    /// The hand card to build, or `None` for an assistant.
    pub card: Option<Card>,
    /// The fewest VP that the purchase adds.
    pub vp: u32,
}

/// The purchase that is sure to add the most VP, for a `plan` that buys nothing. `site` is the town
/// after the plan's moves.
pub(super) fn sure_points(
    view: &View,
    site: &Site,
    plan: &Plan,
    sunset: &Sunset,
) -> Option<SurePoints> {
    let position = view.foreseen(site, plan.worker, &plan.orders);
    let markets = markets(&position, sunset);
    let purses = |without: Resources| {
        let mut after_sunset = position.clone();
        let each = markets.iter().map(|&(market, _)| {
            after_sunset.market = market;
            after_sunset.hand = position.hand - without;
            resolve(&after_sunset).account.goods
        });
        Vec::from_iter(each)
    };
    let unbought = purses(Resources::NONE);
    let least_gain = |purses: &[Goods], cost: u8, vp: u8| {
        let gains = purses.iter().zip(&unbought).map(|(purse, unbought)| {
            let left = purse.coins() - pay(purse, cost, Spare::default())?.coins();
            (u32::from(vp) + left / Rules::COINS_A_VP)
                .checked_sub(unbought.coins() / Rules::COINS_A_VP)
        });
        gains.min().flatten().filter(|&gain| gain > 0)
    };

    let hand = view.cards.faces(view.own.hand);
    let builds =
        hand.filter(|card| omg_turn::may_commit(view, card.id).is_ok()).filter_map(|card| {
            // This cheap check rules out most cards, and saves running the resolver for them.
            least_gain(&unbought, card.cost, card.vp)?;
            let spendable = card.resource().filter(|_| !plan.orders.keep.contains(card.id));
            let vp = least_gain(&purses(Resources::from_iter(spendable)), card.cost, card.vp)?;
            Some(SurePoints { card: Some(*card), vp })
        });
    let may_plan_hire = view.table.rules().hire_is_planned && !site.vacancies(&[]).is_empty();
    let hires = view.table.offer.iter().filter(|it| {
        may_plan_hire
            && omg_turn::may_employ(view, it.id).is_ok()
            && !omg_turn::may_be_outbid(view, it)
    });
    let hires = hires.filter_map(|it| {
        Some(SurePoints { card: None, vp: least_gain(&unbought, it.cost, it.vp)? })
    });
    builds.chain(hires).max_by_key(|purchase| purchase.vp)
}
