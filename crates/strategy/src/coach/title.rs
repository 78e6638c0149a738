//! A choice in a few words. Two that differ are told apart.

use omg_model::{Action, Assistant, Buy, Hire, Mode, Production, Spot, View};
use omg_words::{coins, name, tr};

use crate::planner::Scheme;

/// Such as "Sloppy at Mill, build Bakery for 9; keep Sawmill".
pub(crate) fn plan(view: &View, Scheme { plan, build }: &Scheme) -> String {
    let rules = view.table.rules();
    let mut parts =
        vec![match plan.worker.map(|worker| (worker.mode, building(view, worker.spot))) {
            Some((Mode::Efficient, at)) => tr!("Efficient at {at}", at),
            Some((Mode::Sloppy, at)) => tr!("Sloppy at {at}", at),
            None => tr!("Rest the worker"),
        }];
    match plan.moves.as_slice() {
        [] => {}
        [step] => parts.push(tr!(
            "move the {} assistant to {}",
            building(view, step.from),
            building(view, step.to)
        )),
        steps => parts.push(tr!("move {n} assistant" | "move {n} assistants" % steps.len())),
    }
    parts.push(match (build.map(|card| &view.cards[card]), plan.hire) {
        (Some(card), _) => tr!("build {} for {}", name::card_in_full(card), card.cost),
        (None, Some(hire)) if rules.hire_is_planned => hiring(view, hire),
        (None, Some(hire)) => tr!("then {}", hiring(view, hire)),
        (None, None) if rules.hire_is_planned => tr!("buy nothing"),
        (None, None) => tr!("build nothing"),
    });
    let mut parts = vec![parts.join(", ")];
    if rules.automatic {
        let staffed = view.site().spots() - view.site().vacancies(&plan.moves);
        let may_chain = |&spot: &Spot| {
            let has_chain =
                view.site()[spot].card.producer().is_some_and(|it| !it.chain().is_empty());
            let is_worked = staffed.contains(spot) || plan.worker.is_some_and(|it| it.spot == spot);
            has_chain && (is_worked || view.table.is_final_round())
        };
        for spot in view.site().spots().iter().filter(may_chain) {
            let is_usually_off = spot == Spot::CHARBURNER && !view.table.is_final_round();
            match plan.orders.chains_off.contains(spot) {
                true if !is_usually_off => parts.push(tr!("{} chain off", building(view, spot))),
                false if is_usually_off => parts.push(tr!("{} chain on", building(view, spot))),
                _ => {}
            }
        }
        let kept = plan.orders.keep;
        parts.extend(
            (!kept.is_empty()).then(|| tr!("keep {}", name::cards(view.cards.faces(kept)))),
        );
    }
    parts.join("; ")
}

/// Such as "Make 6 coins with 1 card, buy nothing".
pub(super) fn production(view: &View, production: &Production, gain: u32) -> String {
    let made = match production.cards.len() {
        0 => tr!("Make {}", coins(gain)),
        spent => tr!("Make {} with {}", coins(gain), omg_words::cards(spent as u32)),
    };
    let bought = match (production.purchase.map(|purchase| purchase.buy), view.own.slot) {
        (Some(Buy::Hire(hire)), _) => hiring(view, hire),
        (Some(Buy::Build), Some(card)) => {
            tr!("build {} for {}", name::card_in_full(&view.cards[card]), view.cards[card].cost)
        }
        _ => tr!("buy nothing"),
    };
    [made, bought].join(", ")
}

pub(super) fn swap(action: &Action) -> String {
    if *action == Action::SwapHand(true) { tr!("Swap the hand") } else { tr!("Keep the hand") }
}

/// By the two figures at the top of their card.
pub(super) fn assistant(assistant: &Assistant) -> String {
    tr!("the {}-coin, {}-VP assistant", assistant.cost, assistant.vp)
}

fn hiring(view: &View, hire: Hire) -> String {
    let who = view.table.on_offer(hire.assistant).as_ref().map(assistant).unwrap_or_default();
    tr!("hire {who} at {}", building(view, hire.spot), who)
}

/// Of several of one kind, a later one is numbered.
fn building(view: &View, spot: Spot) -> String {
    let (buildings, card) = (view.site().buildings(), view.site()[spot].card);
    match buildings[..spot.index()]
        .iter()
        .filter(|older| older.card.producer() == card.producer())
        .count()
    {
        0 => name::card(&card),
        older => format!("{} {}", name::card(&card), older + 1),
    }
}
