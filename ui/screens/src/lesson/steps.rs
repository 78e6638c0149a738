//! What the teacher asks for next, and the control that does it.

use omg_model::{Card, Good, Input, Mode, Spot, Staff, View, Worker};
use omg_words::{name, tr};

use crate::tab::{Drawer, Hint, Planning, Selection, State as Tab};

type Step = (String, Hint);

/// On a `compact` panel the assistants are in a drawer, which takes one more tap.
pub(crate) fn next(tab: &Tab, compact: bool) -> Option<Step> {
    let (view, planning) = tab.view().zip(tab.planning())?;
    if view.table.is_final_round() && planning.intention.plan.worker.is_none() {
        return Some((tr!("This round is yours to plan. Try the advice."), Hint::Advice));
    }
    let purchase = || match view.table.round {
        1 => build(tab, &view, workshop(&view, planning)?),
        3 => hire(tab, &view, planning, compact),
        4 => build(tab, &view, customer(&view)?.0),
        _ => None,
    };
    let finalise = || (tr!("Your plan is ready. Press Finalise plan."), Hint::Answer);
    Some(work(tab, &view, planning).or_else(purchase).unwrap_or_else(finalise))
}

/// The hand card that the teacher would build: one whose chain takes a single card from the hand.
pub(super) fn workshop(view: &View, planning: &Planning) -> Option<Card> {
    let takes_cards = |card: &&Card| {
        card.producer().is_some_and(|producer| matches!(producer.chain(), [Input::Hand(_)]))
    };
    // In the first round the worker makes coal, at a coin each.
    let coal = planning.intention.plan.worker.map_or(0, |worker| Staff::from(worker.mode).output());
    let affordable = |card: &&Card| u32::from(card.cost) <= view.site().coins() + u32::from(coal);
    view.cards
        .faces(view.own.hand)
        .filter(takes_cards)
        .filter(affordable)
        .max_by_key(|card| card.cost)
        .copied()
}

/// A hand card within the pupil's means whose chain takes just one kind of their goods, and that good.
pub(super) fn customer(view: &View) -> Option<(Card, Good)> {
    let hand = view.cards.faces(view.own.hand);
    hand.filter(|card| u32::from(card.cost) <= view.site().coins()).find_map(|&card| {
        let &[Input::Stock(good)] = card.producer()?.chain() else { return None };
        (!view.site().makers(good).is_empty()).then_some((card, good))
    })
}

/// The worker at the newest building that is free.
pub(super) fn best_worker(view: &View, planning: &Planning) -> Option<Worker> {
    let spot = view.site().vacancies(&planning.intention.plan.moves).iter().last()?;
    planning.prospects.as_ref()?.best_job(spot)
}

fn work(tab: &Tab, view: &View, planning: &Planning) -> Option<Step> {
    if planning.intention.has_job() {
        return None;
    }
    let Worker { spot, mode } = best_worker(view, planning)?;
    Some(match mode {
        _ if tab.selection != Selection::Building(spot) => tap(view, spot),
        Mode::Efficient => {
            (tr!("Efficient is likely to bring more here, so press it."), Hint::Work(mode))
        }
        Mode::Sloppy => {
            (tr!("Sloppy is likely to bring more here, so press it."), Hint::Work(mode))
        }
    })
}

fn build(tab: &Tab, view: &View, card: Card) -> Option<Step> {
    view.own.slot.is_none().then(|| {
        if tab.selection == Selection::Card(card.id) {
            (tr!("Press Build to commit the {}.", name::card(&card)), Hint::Build)
        } else {
            let text = tr!("Tap the {} in your hand, or drag it to the slot.", name::card(&card));
            (text, Hint::Select(Selection::Card(card.id)))
        }
    })
}

fn hire(tab: &Tab, view: &View, planning: &Planning, compact: bool) -> Option<Step> {
    let is_free = view.own.slot.is_none() && planning.intention.plan.hire.is_none();
    let mut offer = view.table.offer.iter().map(|assistant| assistant.id).filter(|_| is_free);
    let assistant = offer.find(|&id| omg_turn::may_employ(view, id).is_ok())?;
    Some(if tab.placing.is_some() {
        tap(view, Spot::CHARBURNER)
    } else if tab.selection == Selection::Assistant(assistant) {
        (tr!("Press Hire them."), Hint::Hire)
    } else if compact && tab.drawer != Drawer::Offer {
        (tr!("Open the assistants, at the top right."), Hint::Offer)
    } else {
        let text = tr!("Tap the assistant who asks for a building that you own.");
        (text, Hint::Select(Selection::Assistant(assistant)))
    })
}

fn tap(view: &View, spot: Spot) -> Step {
    let text = tr!("Tap your {}.", name::card(&view.site()[spot].card));
    (text, Hint::Select(Selection::Building(spot)))
}
