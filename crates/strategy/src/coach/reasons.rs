//! What sets one choice apart from another.
//!
//! The gap between two ratings is split into what this round adds and what is expected later. A
//! reason is given only for a part in which the choice is ahead, and only if the other lacks it.

#[cfg(test)]
mod tests;

use omg_model::{Assistant, Blueprint, Gives, Good, Producer, Reason, Resources, Rules, View};

use super::facts::{Facts, in_vp};
use crate::learned::evaluator::features::free_chains;

const MOST_GIVEN: usize = 2;
/// A lesser part of the gap, in VP, is not worth explaining.
const SLIGHT: f32 = 0.05;

/// The weightiest first. There is always one.
pub(super) fn between(view: &View, own: &Facts, other: &Facts) -> Vec<Reason> {
    let later = (own.lead - own.now()) - (other.lead - other.now());
    let mut weighed = this_round(own, other);
    if later >= SLIGHT && !view.table.is_final_round() {
        // The evaluator gives one figure for all of these, so the first found has the most of it.
        let causes = later_on(view, own, other);
        weighed.extend(
            causes.into_iter().zip(1..).map(|(reason, rank)| (reason, later / rank as f32)),
        );
    }
    weighed.retain(|&(_, vp)| vp >= SLIGHT);
    weighed.sort_by(|a, b| b.1.total_cmp(&a.1));
    let unpaid = (own.price().is_some() && own.pays == 0.0).then_some(Reason::Unpaid);
    let is_ahead_now = own.lead - other.lead >= 2.0 * SLIGHT;
    let plain =
        weighed.is_empty().then_some(if is_ahead_now { Reason::Now } else { Reason::Level });
    weighed
        .into_iter()
        .take(MOST_GIVEN)
        .map(|(reason, _)| reason)
        .chain(plain)
        .chain(unpaid)
        .collect()
}

fn this_round(own: &Facts, other: &Facts) -> Vec<(Reason, f32)> {
    let (more, bought) =
        (own.gain - other.gain, own.pays * own.bargain() - other.pays * other.bargain());
    let is_no_better_a_buy = other.price().is_some() && own.bargain() <= other.bargain();
    let purchase =
        own.price().filter(|_| own.pays > 0.0).and_then(|(cost, vp)| match is_no_better_a_buy {
            true => (own.pays >= other.pays + 0.05).then_some(Reason::PaidMoreOften),
            false => Some(Reason::Scores { vp, cost }),
        });
    let production = match more {
        0.5.. => Some(Reason::MoreCoins(more.round() as u32)),
        _ => (own.starts >= other.starts + 0.1).then_some(Reason::StartsMoreOften),
    };
    let is_exact = own.pays > 0.0 && own.change == 0.0;
    let each = [
        production.map(|reason| (reason, in_vp(more))),
        purchase.map(|reason| (reason, bought)),
        is_exact.then_some((Reason::WastesNoChange, in_vp(other.change))),
    ];
    each.into_iter().flatten().collect()
}

fn later_on(view: &View, own: &Facts, other: &Facts) -> Vec<Reason> {
    let rivals = merits(view, other);
    let mut reasons: Vec<_> =
        merits(view, own).into_iter().filter(|merit| !rivals.contains(merit)).collect();
    let spared = other.cards_burnt - own.cards_burnt;
    let saved = other.price().filter(|_| own.price().is_none() && other.pays >= 0.5);
    reasons.extend(hoarding(own, other));
    reasons.extend((spared >= 0.5).then(|| Reason::SparesCards(spared.round() as u32)));
    reasons.extend(saved.map(|(cost, _)| Reason::Saves(cost)));
    if reasons.is_empty() { vec![Reason::Later] } else { reasons }
}

/// What a purchase that is likely to be made does for the rounds to come.
fn merits(view: &View, facts: &Facts) -> Vec<Reason> {
    let (site, mut merits) = (view.site(), Vec::new());
    if facts.pays < 0.5 {
        return merits;
    }
    let is_last_but_one = view.table.last_round == Some(view.table.round + 1);
    let ends = facts.site.buildings().len() == Rules::BUILDINGS_TO_END && facts.card.is_some();
    merits.extend((ends && !is_last_but_one && facts.lead > 0.0).then_some(Reason::EndsTheGame));
    merits.extend(
        facts.whole.plan.hire.and_then(|hire| site[hire.spot].card.producer()).map(Reason::Staffs),
    );
    let owned = || site.buildings().iter().filter_map(|building| building.card.producer());
    match facts.card.map(|card| card.blueprint) {
        Some(Blueprint::Producer(new, _)) if !site.has(new) => {
            merits.extend(
                owned().find(|own| own.chain_goods().contains(new.good())).map(Reason::Feeds),
            );
            let supplied = owned()
                .map(Producer::good)
                .find(|&good| good != Good::Coal && new.chain_goods().contains(good));
            merits.extend(supplied.map(Reason::Takes));
            merits.extend(
                owned()
                    .all(|own| own.good().value() < new.good().value())
                    .then_some(Reason::DearerGood(new.good())),
            );
        }
        Some(Blueprint::Office(Gives::Resource(kind))) => {
            let needs_it = |building: &omg_model::Building| match building.card.blueprint {
                Blueprint::Producer(_, recipe) => !recipe
                    .missing(site.office_resources())
                    .served_by(Resources::of(kind, 1))
                    .is_empty(),
                Blueprint::Office(_) => false,
            };
            merits.extend(site.buildings().iter().any(needs_it).then_some(Reason::Supplies(kind)));
        }
        _ => {}
    }
    let has_room =
        view.table.rules().max_assistants.is_none_or(|limit| site.assistants().count() < limit);
    let is_unlocked = |it: &&Assistant| {
        has_room && facts.site.colours().covers(it.requires) && !site.colours().covers(it.requires)
    };
    merits.extend(
        view.table
            .offer
            .iter()
            .filter(is_unlocked)
            .max_by_key(|it| it.vp)
            .copied()
            .map(Reason::Unlocks),
    );
    merits
}

/// More for the final round's chains: by the cards that are kept, where it is they that do it.
fn hoarding(own: &Facts, other: &Facts) -> Option<Reason> {
    let more = Some(own.hoard - other.hoard).filter(|&more| more >= 1.5)?;
    let worth = |cards| {
        free_chains(&own.site, &own.goods, own.hand)
            - free_chains(&own.site, &own.goods, own.hand - cards)
    };
    let extra = own.hand - other.hand;
    let best = extra
        .iter()
        .map(|(kind, count)| Resources::of(kind, count))
        .max_by_key(|&cards| worth(cards));
    Some(match best.map(|cards| (cards, worth(cards))) {
        Some((cards, coins))
            if 2.0 * coins as f32 >= more && (own.price().is_none() || own.pays > 0.99) =>
        {
            Reason::Keeps { cards, coins }
        }
        _ => Reason::Hoards(more.round() as u32),
    })
}
