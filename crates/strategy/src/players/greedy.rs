//! The `greedy` baseline, which looks no further than this round's sunrise.

use std::cmp::Reverse;

use omg_model::{Action, Blueprint, CardId, Mode, Plan, View, Worker};
use omg_turn::may_commit;

/// The coins that `greedy` assumes it will produce before it has to pay.
const HOPE: u32 = 2;

pub(super) fn plan(view: &View) -> Action {
    match card(view) {
        Some(card) => Action::Commit(card),
        None => Action::Finalise(Plan {
            worker: worker(view),
            orders: view.binding_orders(),
            ..Plan::default()
        }),
    }
}

pub(crate) fn card(view: &View) -> Option<CardId> {
    let budget = view.site().coins() + HOPE;
    let wanted = view.cards.faces(view.own.hand).filter(|card| u32::from(card.cost) <= budget);
    let most = wanted.min_by_key(|card| (Reverse(card.vp), card.cost))?.id;
    may_commit(view, most).is_ok().then_some(most)
}

pub(crate) fn worker(view: &View) -> Option<Worker> {
    let supply = view.own_market() + view.cards.resources(view.own.hand);
    let options = view.site().vacancies(&[]).iter().filter_map(|spot| {
        let Blueprint::Producer(producer, recipe) = view.site()[spot].card.blueprint else {
            return None;
        };
        Some((spot, producer.good().value(), recipe.missing(supply).total()))
    });
    let rank = |&(_, value, missing): &_| (Reverse(if missing <= 1 { value } else { 0 }), missing);
    let (spot, _, missing) = options.min_by_key(rank)?;
    Some(Worker { spot, mode: if missing == 0 { Mode::Efficient } else { Mode::Sloppy } })
}
