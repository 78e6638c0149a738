//! What the teacher asks for next, and the control that does it.

use omg_model::{Card, Input, Mode, Spot, View, Worker};

use crate::intent::{Placing, Selection, Shelf, TurnIntent};
use crate::turn::{Planning, Turn};

type Step = (String, TurnIntent);

/// On a `compact` panel the assistants are in a drawer, which takes one more tap.
pub(crate) fn next_step(turn: &Turn, compact: bool) -> Option<Step> {
    let (view, planning) = turn.view().zip(turn.planning())?;
    if view.table.is_final_round() && planning.intention.plan.worker.is_none() {
        return Some((
            "This round is yours to plan. Try the advice.".into(),
            TurnIntent::AskAdvice,
        ));
    }
    let purchase = || match view.table.round {
        1 => build(turn, &view),
        3 => hire(turn, &view, planning, compact),
        _ => None,
    };
    let finalise = || ("Your plan is ready. Press Finalise plan.".into(), TurnIntent::Answer);
    Some(work(turn, &view, planning).or_else(purchase).unwrap_or_else(finalise))
}

/// The hand card that the teacher would build: one whose chain takes a single card from the hand.
pub(super) fn workshop(view: &View) -> Option<Card> {
    let takes_cards = |card: &&Card| {
        card.producer().is_some_and(|producer| matches!(producer.chain(), [Input::Hand(_)]))
    };
    let affordable = |card: &&Card| u32::from(card.cost) <= view.site().coins() + 2;
    view.cards
        .faces(view.own.hand)
        .filter(takes_cards)
        .filter(affordable)
        .max_by_key(|card| card.cost)
        .copied()
}

/// The newest building that is free, worked sloppily if the market and hand leave it short.
pub(super) fn best_worker(view: &View, planning: &Planning) -> Option<Worker> {
    let spot = view.site().vacancies(&planning.intention.plan.moves).iter().last()?;
    let outlook = (*planning.preview.as_ref()?.outlooks.get(spot.index())?)?;
    let mode = if outlook.missing.total() == 0 { Mode::Efficient } else { Mode::Sloppy };
    Some(Worker { spot, mode })
}

fn work(turn: &Turn, view: &View, planning: &Planning) -> Option<Step> {
    if planning.intention.plan.worker.is_some() || planning.intention.forfeits {
        return None;
    }
    let Worker { spot, mode } = best_worker(view, planning)?;
    Some(match mode {
        _ if turn.selection != Selection::Building(spot) => tap(view, spot),
        Mode::Efficient => {
            ("Nothing is missing, so press Efficient.".into(), TurnIntent::Work(spot, mode))
        }
        Mode::Sloppy => {
            ("Something is missing, so press Sloppy.".into(), TurnIntent::Work(spot, mode))
        }
    })
}

fn build(turn: &Turn, view: &View) -> Option<Step> {
    let card = workshop(view).filter(|_| view.own.slot.is_none())?;
    Some(if turn.selection == Selection::Card(card.id) {
        (format!("Press Build to commit the {}.", card.name()), TurnIntent::AskToCommit(card.id))
    } else {
        let text = format!("Tap the {} in your hand, or drag it to the slot.", card.name());
        (text, TurnIntent::Select(Selection::Card(card.id)))
    })
}

fn hire(turn: &Turn, view: &View, planning: &Planning, compact: bool) -> Option<Step> {
    let is_free = view.own.slot.is_none() && planning.intention.plan.hire.is_none();
    let mut offer = view.table.offer.iter().map(|assistant| assistant.id).filter(|_| is_free);
    let assistant = offer.find(|&id| omg_turn::may_employ(view, id).is_ok())?;
    Some(if turn.placing.is_some() {
        tap(view, Spot::CHARBURNER)
    } else if turn.selection == Selection::Assistant(assistant) {
        ("Press Hire.".into(), TurnIntent::Place(Placing::Hire(assistant)))
    } else if compact && turn.shelf != Shelf::Offer {
        ("Open the assistants, at the top right.".into(), TurnIntent::Show(Shelf::Offer))
    } else {
        let text = "Tap the assistant who asks for your colour of building.";
        (text.into(), TurnIntent::Select(Selection::Assistant(assistant)))
    })
}

fn tap(view: &View, spot: Spot) -> Step {
    let text = format!("Tap your {}.", view.site()[spot].card.name());
    (text, TurnIntent::Select(Selection::Building(spot)))
}
