//! Reduces a choice to an outline, which has only the details that distinguish it from other
//! choices.

use omg_model::{
    Action, Assistant, AssistantId, Blueprint, Card, CardId, CardName, Cards, Good, Plan, Spot,
    View,
};
use omg_reasons::{Bought, BuildingRef, HandCardName, Helper, Outline, PlanOutline};

use super::rated_choice::RatedChoice;
use crate::learned::planner::Acquired;

pub(super) fn of(view: &View, rated: &RatedChoice) -> Option<Outline> {
    Some(match &rated.choice.action {
        Action::Finalise(whole) => {
            let outline = plan(view, whole, rated.planned.and_then(Acquired::card));
            let usual = rated.usual_purchase();
            let hire = usual.filter(|it| !outline.is_binding && it.card().is_none());
            Outline::Plan(PlanOutline {
                likely_hire: hire.and_then(|it| bought(view, it)),
                ..outline
            })
        }
        Action::Produce(production) => {
            let ending = rated.endings.first()?;
            let bought = ending.acquired.and_then(|acquired| bought(view, acquired));
            let cards = view.cards.resources(production.cards);
            let hand = view.own.hand;
            let kept = (view.cards.faces(hand - production.cards))
                .filter(|card| card.resource().is_some_and(|kind| cards[kind] > 0));
            Outline::Production {
                coins: ending.gain,
                cards,
                kept: kept.map(|card| named(card, view.cards.faces(hand))).collect(),
                purchase: bought.zip(production.purchase.map(|purchase| purchase.payment)),
            }
        }
        Action::SwapHand(swap) => Outline::Swap(*swap),
        Action::Commit(_) | Action::Pay(_) | Action::Discard(_) => return None,
    })
}

pub(crate) fn plan(view: &View, plan: &Plan, build: Option<CardId>) -> PlanOutline {
    let site = view.site();
    let rules = view.table.rules();
    let is_final = view.table.is_final_round();
    let orders = plan.orders;
    let standing = view.own.orders;
    let staffed = site.spots() - site.vacancies(&plan.moves);
    let may_chain = |&spot: &Spot| {
        let has_chain = site[spot].card.producer().is_some_and(|it| !it.chain().is_empty());
        let is_worked = staffed.contains(spot) || plan.worker.is_some_and(|it| it.spot == spot);
        has_chain && (is_worked || is_final)
    };
    let switch = |spot: Spot| {
        let is_off = orders.chains_off.contains(spot);
        let is_usual = is_off == (spot == Spot::CHARBURNER && !is_final);
        (!is_usual || is_off != standing.chains_off.contains(spot))
            .then(|| (post(view, spot), !is_off))
    };

    let spendable = view.own.hand - Cards::from_iter(build);
    let names = |cards: Cards| {
        let name = |card: &Card| HandCardName {
            is_the_other: build.is_some_and(|it| CardName::from(&view.cards[it]) == card.into()),
            ..named(card, view.cards.faces(spendable))
        };
        Vec::from_iter(view.cards.faces(cards & spendable).map(name))
    };
    let kept = names(orders.keep);
    let mut released = names(standing.keep);
    for card in &kept {
        released.iter().position(|it| it == card).map(|place| released.remove(place));
    }
    let is_released =
        |&good: &Good| standing.keep_goods.contains(good) && !orders.keep_goods.contains(good);
    let purchase = build.map(Acquired::Card).or(plan.hire.map(Acquired::Assistant));
    PlanOutline {
        worker: plan.worker.map(|worker| (worker.mode, post(view, worker.spot))),
        moves: plan.moves.iter().map(|it| [it.from, it.to].map(|spot| post(view, spot))).collect(),
        purchase: purchase.and_then(|acquired| bought(view, acquired)),
        is_binding: rules.hire_is_planned,
        likely_hire: None,
        chains: site.spots().iter().filter(may_chain).filter_map(switch).collect(),
        kept,
        kept_goods: orders.keep_goods,
        released,
        released_goods: Good::ALL.into_iter().filter(is_released).collect(),
    }
}

fn helper(view: &View, id: AssistantId) -> Option<Helper> {
    let who = view.table.on_offer(id)?;
    let is_open = |it: &Assistant| view.site().colours().covers(it.requires);
    let figures = |it: &Assistant| (it.cost, it.vp, is_open(it));
    let is_alike = view
        .table
        .offer
        .iter()
        .any(|it| figures(it) == figures(&who) && it.requires != who.requires);
    Some(Helper { cost: who.cost, vp: who.vp, requires: is_alike.then_some(who.requires) })
}

pub(super) fn bought(view: &View, acquired: Acquired) -> Option<Bought> {
    Some(match acquired {
        Acquired::Card(card) => {
            // A card that is already in the slot cannot be confused with a card in the hand.
            let others = if view.own.slot.is_some() { Cards::NONE } else { view.own.hand };
            let card = &view.cards[card];
            let others = view.cards.faces(others).filter(|other| other.cost == card.cost);
            Bought::Card(HandCardName { cost: Some(card.cost), ..named(card, others) })
        }
        Acquired::Assistant(hire) => {
            Bought::Assistant { who: helper(view, hire.assistant)?, at: post(view, hire.spot) }
        }
    })
}

/// Names `card`. Its cost, recipe and VP are each included only if that figure distinguishes the
/// card from one more of the `others`.
pub(super) fn named<'a>(card: &Card, others: impl Iterator<Item = &'a Card>) -> HandCardName {
    let name = CardName::from(card);
    let mut alike = Vec::from_iter(others.filter(|&other| name == other.into()));
    let mut tells = |is_same: &dyn Fn(&Card) -> bool| {
        let before = alike.len();
        alike.retain(|other| is_same(other));
        alike.len() < before
    };
    let cost = tells(&|other| other.cost == card.cost).then_some(card.cost);
    let recipe = match card.blueprint {
        Blueprint::Producer(_, recipe) => {
            tells(&|it| it.blueprint == card.blueprint).then_some(recipe)
        }
        Blueprint::Office(_) => None,
    };
    let vp = tells(&|other| other.vp == card.vp).then_some(card.vp);
    HandCardName { name, cost, recipe, vp, is_the_other: false }
}

pub(super) fn post(view: &View, spot: Spot) -> BuildingRef {
    let older = &view.site().buildings()[..spot.index()];
    let card = &view.site()[spot].card;
    let older = older.iter().filter(|it| it.card.producer() == card.producer()).count();
    BuildingRef { name: card.into(), older }
}
