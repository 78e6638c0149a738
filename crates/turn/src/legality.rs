//! The checks of what a player may do. Every check sees only that player's view, so no refusal can
//! leak the other player's secrets.

use omg_model::{
    Assistant, AssistantId, Buy, CardId, Cards, Goods, Hire, Move, Plan, Refusal, Site, Spot,
    Spots, View,
};

/// Whether `card` may go into the construction slot. It need not be affordable.
#[inline]
pub fn may_commit(view: &View, card: CardId) -> Result<(), Refusal> {
    ensure(view.own.slot.is_none(), Refusal::SlotFilled)?;
    ensure(view.own.hand.contains(card), Refusal::NotInHand)?;
    match view.table.rules().max_buildings {
        Some(limit) if view.site().buildings().len() >= limit => {
            Err(Refusal::TooManyBuildings { limit })
        }
        _ => Ok(()),
    }
}

/// Whether the player may hire this assistant. The cost and a free building are not checked here.
#[inline]
pub fn may_employ(view: &View, id: AssistantId) -> Result<Assistant, Refusal> {
    let assistant = view.table.on_offer(id).ok_or(Refusal::NotOnOffer)?;
    let is_building = view.table.rules().hire_is_planned && view.own.slot.is_some();
    ensure(!is_building, Refusal::BuildOrHire)?;
    let missing = assistant.requires - view.site().colours();
    ensure(missing.is_empty(), Refusal::RequirementUnmet { missing })?;
    match view.table.rules().max_assistants {
        Some(limit) if view.site().assistants().count() >= limit => {
            Err(Refusal::TooManyAssistants { limit })
        }
        _ => Ok(assistant),
    }
}

/// Whether the other player goes first and, judging by the table alone, could hire this assistant.
pub fn may_be_outbid(view: &View, assistant: &Assistant) -> bool {
    let table = view.table;
    let first = &view.table.areas[view.table.first];
    let is_full = |limit| first.site.assistants().count() >= limit;
    table.first != view.seat
        && !first.slot_filled
        && first.site.colours().covers(assistant.requires)
        && !table.rules().max_assistants.is_some_and(is_full)
}

/// Whether `plan` is legal and complete.
#[inline]
pub(crate) fn may_finalise(view: &View, plan: &Plan) -> Result<(), Refusal> {
    may_plan(view, plan)?;
    let may_rest = || view.table.rules().may_rest || view.site().vacancies(&plan.moves).is_empty();
    ensure(plan.worker.is_some() || may_rest(), Refusal::WorkerMustWork)
}

/// Whether `plan` is legal so far. The worker need not be placed yet.
#[inline]
pub(crate) fn may_plan(view: &View, plan: &Plan) -> Result<(), Refusal> {
    let site = view.site();
    let rules = view.table.rules();
    if !plan.moves.is_empty() {
        may_move(site, &plan.moves)?;
        let cost = plan.fee();
        let coins = site.coins();
        ensure(coins >= cost.into(), Refusal::CannotAfford { cost, coins })?;
    }
    if let Some(worker) = plan.worker {
        is_vacant(site, &plan.moves, worker.spot)?;
    }
    if let Some(hire) = plan.hire {
        ensure(rules.hire_is_planned, Refusal::HireComesLater)?;
        may_hire(view, &plan.moves, hire)?;
    }
    ensure(view.own.hand.covers(plan.orders.keep), Refusal::NotInHand)?;
    ensure((plan.orders.chains_off - site.spots()).is_empty(), Refusal::NoSuchBuilding)
}

/// The purchase that the player's plan calls for.
#[inline]
pub(crate) fn planned_buy(view: &View) -> Option<Buy> {
    view.own.slot.map(|_| Buy::Build).or(view.table.areas[view.seat].hire.map(Buy::Hire))
}

/// What the planned purchase costs, if there is one that the player may still make.
#[inline]
pub(crate) fn planned_cost(view: &View) -> Option<u8> {
    price(view, planned_buy(view)?).ok()
}

/// What `buy` costs, if the player may make it after producing.
#[inline]
pub(crate) fn price(view: &View, buy: Buy) -> Result<u8, Refusal> {
    match buy {
        Buy::Build => view.own.slot.map(|card| view.cards[card].cost).ok_or(Refusal::SlotEmpty),
        Buy::Hire(hire) => may_hire(view, &[], hire).map(|assistant| assistant.cost),
    }
}

pub(crate) fn may_pay(purse: &Goods, payment: &Goods, cost: u8) -> Result<(), Refusal> {
    ensure(purse.covers(payment), Refusal::GoodsNotHeld)?;
    let paid = payment.coins();
    ensure(paid >= cost.into(), Refusal::Underpaid { cost, paid })
}

pub(crate) fn may_discard(view: &View, cards: Cards, count: u8) -> Result<(), Refusal> {
    ensure(view.own.hand.covers(cards), Refusal::NotInHand)?;
    ensure(cards.len() == usize::from(count), Refusal::WrongDiscardCount { count })
}

#[inline]
pub(crate) fn ensure(holds: bool, otherwise: Refusal) -> Result<(), Refusal> {
    if holds { Ok(()) } else { Err(otherwise) }
}

fn may_hire(view: &View, moves: &[Move], hire: Hire) -> Result<Assistant, Refusal> {
    let assistant = may_employ(view, hire.assistant)?;
    is_vacant(view.site(), moves, hire.spot)?;
    Ok(assistant)
}

fn may_move(site: &Site, moves: &[Move]) -> Result<(), Refusal> {
    let mut staffed: Spots = site.assistants().map(|(spot, _)| spot).collect();
    for step in moves {
        ensure(staffed.contains(step.from), Refusal::NobodyToMove)?;
        ensure(step.from != step.to, Refusal::AlreadyThere)?;
        staffed.set(step.from, false);
    }
    for step in moves {
        is_workplace(site, step.to)?;
        ensure(!staffed.contains(step.to), Refusal::Occupied)?;
        staffed.set(step.to, true);
    }
    Ok(())
}

#[inline]
fn is_vacant(site: &Site, moves: &[Move], spot: Spot) -> Result<(), Refusal> {
    if site.vacancies(moves).contains(spot) {
        return Ok(());
    }
    is_workplace(site, spot).and(Err(Refusal::Occupied))
}

#[inline]
fn is_workplace(site: &Site, spot: Spot) -> Result<(), Refusal> {
    let building = site.get(spot).ok_or(Refusal::NoSuchBuilding)?;
    ensure(building.good().is_some(), Refusal::OfficeHoldsNobody)
}
