//! A choice cut down to what tells it from another.

use omg_model::{
    Bought, Buy, CardId, CardName, Hire, Moves, Outline, PlanOutline, Post, Production, Spot, View,
};

use crate::learned::planner::WholePlan;

pub(crate) fn plan(view: &View, WholePlan { plan, build }: &WholePlan) -> Outline {
    let (site, rules, is_final) = (view.site(), view.table.rules(), view.table.is_final_round());
    let staffed = site.spots() - site.vacancies(&plan.moves);
    let may_chain = |&spot: &Spot| {
        let has_chain = site[spot].card.producer().is_some_and(|it| !it.chain().is_empty());
        let is_worked = staffed.contains(spot) || plan.worker.is_some_and(|it| it.spot == spot);
        rules.automatic && has_chain && (is_worked || is_final)
    };
    let unusual = |spot: Spot| {
        let is_on = !plan.orders.chains_off.contains(spot);
        (is_on == (spot == Spot::CHARBURNER && !is_final)).then(|| (post(view, spot), is_on))
    };
    let mut kept = Vec::from_iter(view.cards.faces(plan.orders.keep).filter(|_| rules.automatic));
    kept.sort_by_key(|card| card.name());
    Outline::Plan(PlanOutline {
        worker: plan.worker.map(|worker| (worker.mode, post(view, worker.spot))),
        moves: match plan.moves[..] {
            [] => Moves::None,
            [step] => Moves::One { from: post(view, step.from), to: post(view, step.to) },
            _ => Moves::Several(plan.moves.len()),
        },
        purchase: build.map(|card| built(view, card)).or_else(|| hired(view, plan.hire?)),
        hire_is_planned: rules.hire_is_planned,
        chains: site.spots().iter().filter(may_chain).filter_map(unusual).collect(),
        kept: kept.into_iter().map(CardName::from).collect(),
    })
}

pub(super) fn production(view: &View, production: &Production, coins: u32) -> Outline {
    let purchase = production.purchase.and_then(|purchase| match purchase.buy {
        Buy::Build => Some(built(view, view.own.slot?)),
        Buy::Hire(hire) => hired(view, hire),
    });
    Outline::Production { coins, cards: production.cards.len() as u32, purchase }
}

fn built(view: &View, card: CardId) -> Bought {
    Bought::Card { name: CardName::from(&view.cards[card]), cost: view.cards[card].cost }
}

fn hired(view: &View, hire: Hire) -> Option<Bought> {
    let who = view.table.on_offer(hire.assistant)?;
    Some(Bought::Assistant { cost: who.cost, vp: who.vp, at: post(view, hire.spot) })
}

fn post(view: &View, spot: Spot) -> Post {
    let (older, card) = (&view.site().buildings()[..spot.index()], &view.site()[spot].card);
    let older = older.iter().filter(|it| it.card.producer() == card.producer()).count();
    Post { name: card.into(), older }
}
