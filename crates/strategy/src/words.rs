//! A plan in plain words: what it is, and what speaks for it.

use omg_model::{Input, Mode, Plan, Preview, Resources, Spot, View, Work};
use omg_turn::may_employ;
use omg_words::{name, percent, tr};

use crate::choice::Choice;
use crate::odds::{PlanOdds, plan_odds, preview};

/// Such as "Sloppy at Mill, build Bakery".
pub(crate) fn title(view: &View, choice: &Choice) -> String {
    let Some(plan) = choice.plan() else { return String::new() };
    let at = |spot: Spot| name::card(&view.site()[spot].card);
    let mut parts = vec![match plan.worker.map(|worker| (worker.mode, at(worker.spot))) {
        Some((Mode::Efficient, at)) => tr!("Efficient at {at}", at),
        Some((Mode::Sloppy, at)) => tr!("Sloppy at {at}", at),
        None => tr!("Rest the worker"),
    }];
    match plan.moves.as_slice() {
        [] => {}
        [step] => parts.push(tr!("assistant to {}", at(step.to))),
        steps => parts.push(tr!("move {n} assistant" | "move {n} assistants" % steps.len())),
    }
    parts.push(match (choice.commit.or(view.own.slot), plan.hire) {
        (Some(card), _) => tr!("build {}", name::card(&view.cards[card])),
        (None, Some(hire)) => tr!("hire for {}", at(hire.spot)),
        (None, None) if view.table.rules().hire_is_planned => tr!("buy nothing"),
        (None, None) if may_hire_later(view) => tr!("hire afterwards"),
        (None, None) => tr!("build nothing"),
    });
    parts.join(", ")
}

/// The `title` of `choice`, told apart from that of `other`, which is the same.
pub(crate) fn distinguished(title: &str, choice: &Choice, other: &Choice) -> String {
    match choice.plan().zip(other.plan()) {
        _ if choice.commit != other.commit => tr!("{title} (the other card)", title),
        Some((plan, other)) if plan.worker != other.worker => {
            tr!("{title} (the other building)", title)
        }
        Some((plan, other)) if plan.hire != other.hire || plan.moves != other.moves => {
            tr!("{title} (another assistant)", title)
        }
        _ => tr!("{title} (other cards kept, or chains switched)", title),
    }
}

/// Such as "The Mill starts 94% of the time and can chain 3 grain. Expect 9 coins; 94% to pay 12
/// for 3 VP."
pub(crate) fn reason(view: &View, choice: &Choice) -> String {
    let Some(plan) = choice.plan() else { return String::new() };
    let mut own = view.own.clone();
    if let Some(card) = choice.commit {
        own.hand.remove(card);
        own.orders.keep.remove(card);
        own.slot = Some(card);
    }
    let view = &View { own: &own, ..*view };
    let Some(preview) = preview(view, plan) else { return String::new() };
    let odds = plan_odds(view, plan);
    let sentences =
        [work(view, plan, &odds, &preview), Some(outcome(view, plan, &odds)), orders(view, plan)];
    sentences.into_iter().flatten().collect::<Vec<_>>().join(" ")
}

fn work(view: &View, plan: &Plan, odds: &PlanOdds, preview: &Preview) -> Option<String> {
    let worker = plan.worker?;
    let (name, start) =
        (name::card(&view.site()[worker.spot].card), odds.buildings[worker.spot.index()]?);
    let (chance, unaided) = match worker.mode {
        Mode::Efficient => (start.efficient, start.efficient_without_hand),
        Mode::Sloppy => (start.sloppy, start.sloppy_without_hand),
    };
    let often = stated(chance, odds);
    let chained = preview.hoped.account.work.iter().find_map(|work| match *work {
        Work::Chained { spot, producer, runs } if spot == worker.spot => {
            Some(match *producer.chain().first()? {
                Input::Hand(resource) => omg_words::resources(Resources::of(resource, runs)),
                Input::Stock(good) => omg_words::good(good, runs.into()),
            })
        }
        _ => None,
    });
    let unaided = (chance - unaided >= 0.01).then(|| percent(unaided));
    Some(match (chance == 1.0, unaided, chained) {
        (true, None, None) => tr!("The {name} is sure to start.", name),
        (true, None, Some(input)) => {
            tr!("The {name} is sure to start and can chain {input}.", name, input)
        }
        (true, Some(unaided), None) => {
            tr!("The {name} is sure to start ({unaided} without your hand).", name, unaided)
        }
        (true, Some(unaided), Some(input)) => tr!(
            "The {name} is sure to start ({unaided} without your hand) and can chain {input}.",
            name,
            unaided,
            input
        ),
        (false, None, None) => tr!("The {name} starts {often} of the time.", name, often),
        (false, None, Some(input)) => {
            tr!("The {name} starts {often} of the time and can chain {input}.", name, often, input)
        }
        (false, Some(unaided), None) => tr!(
            "The {name} starts {often} of the time ({unaided} without your hand).",
            name,
            often,
            unaided
        ),
        (false, Some(unaided), Some(input)) => tr!(
            "The {name} starts {often} of the time ({unaided} without your hand) and can chain {input}.",
            name,
            often,
            unaided,
            input
        ),
    })
}

fn outcome(view: &View, plan: &Plan, odds: &PlanOdds) -> String {
    let coins = omg_words::coins(odds.expected_coins.round() as u32);
    let hired = plan.hire.and_then(|hire| view.table.on_offer(hire.assistant));
    let card = view.own.slot.map(|card| view.cards[card]);
    let deal = card.map(|card| (card.cost, card.vp)).or(hired.map(|hired| (hired.cost, hired.vp)));
    match deal.zip(odds.pay_chance) {
        Some(((cost, vp), 1.0)) => {
            tr!("Expect {coins}; you can pay {cost} for {vp} VP.", coins, cost, vp)
        }
        Some(((cost, vp), chance)) => {
            let chance = stated(chance, odds);
            tr!("Expect {coins}; {chance} to pay {cost} for {vp} VP.", coins, chance, cost, vp)
        }
        None if view.table.is_final_round() || may_hire_later(view) => {
            tr!("Expect {coins}.", coins)
        }
        None => tr!("Expect {coins}, saved for later.", coins),
    }
}

/// A plan is applied whole, so the player is told if it keeps a card or lifts their orders.
fn orders(view: &View, plan: &Plan) -> Option<String> {
    let (now, planned) = (view.own.orders, plan.orders);
    if let Some(card) = view.cards.faces(planned.keep).next() {
        return Some(tr!("Keeps your {}.", name::card(card)));
    }
    let stays_off = |spot| spot == Spot::CHARBURNER || planned.chains_off.contains(spot);
    let lifts = !now.keep.is_empty() || !now.chains_off.iter().all(stays_off);
    lifts.then(|| tr!("Lifts your standing orders."))
}

fn may_hire_later(view: &View) -> bool {
    !view.table.rules().hire_is_planned
        && !view.site().vacancies(&[]).is_empty()
        && view.table.offer.iter().any(|assistant| may_employ(view, assistant.id).is_ok())
}

fn stated(chance: f64, odds: &PlanOdds) -> String {
    if odds.approximate { tr!("about {}", percent(chance)) } else { percent(chance) }
}
