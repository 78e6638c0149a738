//! A plan in plain words: what it is, and what speaks for it.

use omg_model::{Input, Mode, Plan, Preview, Resources, Spot, View, Work};
use omg_text::percent;
use omg_turn::may_employ;

use crate::choice::Choice;
use crate::odds::{PlanOdds, plan_odds, preview};

/// Such as "Sloppy at Mill, build Bakery".
pub(crate) fn title(view: &View, choice: &Choice) -> String {
    let Some(plan) = choice.plan() else { return String::new() };
    let name = |spot: Spot| view.site()[spot].card.name();
    let mut parts = vec![match plan.worker {
        Some(worker) => format!("{} at {}", mode(worker.mode), name(worker.spot)),
        None => "Rest the worker".into(),
    }];
    match plan.moves.as_slice() {
        [] => {}
        [step] => parts.push(format!("assistant to {}", name(step.to))),
        steps => parts.push(format!("move {} assistants", steps.len())),
    }
    parts.push(match (choice.commit.or(view.own.slot), plan.hire) {
        (Some(card), _) => format!("build {}", view.cards[card].name()),
        (None, Some(hire)) => format!("hire for {}", name(hire.spot)),
        (None, None) if view.table.rules().hire_is_planned => "buy nothing".into(),
        (None, None) if may_hire_later(view) => "hire afterwards".into(),
        (None, None) => "build nothing".into(),
    });
    parts.join(", ")
}

/// What to add to the title of `choice`, to tell it from `other`, whose title is the same.
pub(crate) fn distinction(choice: &Choice, other: &Choice) -> &'static str {
    match choice.plan().zip(other.plan()) {
        _ if choice.commit != other.commit => " (the other card)",
        Some((plan, other)) if plan.worker != other.worker => " (the other building)",
        Some((plan, other)) if plan.hire != other.hire || plan.moves != other.moves => {
            " (another assistant)"
        }
        _ => " (other orders)",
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
        (view.site()[worker.spot].card.name(), odds.buildings[worker.spot.index()]?);
    let (chance, unaided) = match worker.mode {
        Mode::Efficient => (start.efficient, start.efficient_without_hand),
        Mode::Sloppy => (start.sloppy, start.sloppy_without_hand),
    };
    let mut starts = match chance {
        1.0 => "is sure to start".into(),
        _ => format!("starts {} of the time", stated(chance, odds)),
    };
    if chance - unaided >= 0.01 {
        starts += &format!(" ({} without your hand)", percent(unaided));
    }
    let chained = preview.hoped.account.work.iter().find_map(|work| match *work {
        Work::Chained { spot, producer, runs } if spot == worker.spot => {
            Some(match *producer.chain().first()? {
                Input::Hand(resource) => omg_text::resources(Resources::of(resource, runs)),
                Input::Stock(good) => omg_text::good(good, runs.into()),
            })
        }
        _ => None,
    });
    Some(match chained {
        Some(input) => format!("The {name} {starts} and can chain {input}."),
        None => format!("The {name} {starts}."),
    })
}

fn outcome(view: &View, plan: &Plan, odds: &PlanOdds) -> String {
    let coins = omg_text::coins(odds.expected_coins.round() as u32);
    let hired = plan.hire.and_then(|hire| view.table.on_offer(hire.assistant));
    let card = view.own.slot.map(|card| view.cards[card]);
    let deal = card.map(|card| (card.cost, card.vp)).or(hired.map(|hired| (hired.cost, hired.vp)));
    match deal.zip(odds.pay_chance) {
        Some(((cost, vp), 1.0)) => format!("Expect {coins}; you can pay {cost} for {vp} VP."),
        Some(((cost, vp), chance)) => {
            let chance = stated(chance, odds);
            format!("Expect {coins}; {chance} to pay {cost} for {vp} VP.")
        }
        None if view.table.is_final_round() || may_hire_later(view) => format!("Expect {coins}."),
        None => format!("Expect {coins}, saved for later."),
    }
}

/// A plan is applied whole, so the player is told if it keeps a card or lifts their orders.
fn orders(view: &View, plan: &Plan) -> Option<String> {
    let (now, planned) = (view.own.orders, plan.orders);
    if let Some(card) = view.cards.faces(planned.keep).next() {
        return Some(format!("Keeps your {}.", card.name()));
    }
    let stays_off = |spot| spot == Spot::CHARBURNER || planned.chains_off.contains(spot);
    let lifts = !now.keep.is_empty() || !now.chains_off.iter().all(stays_off);
    lifts.then(|| "Lifts your standing orders.".into())
}

fn may_hire_later(view: &View) -> bool {
    !view.table.rules().hire_is_planned
        && !view.site().vacancies(&[]).is_empty()
        && view.table.offer.iter().any(|assistant| may_employ(view, assistant.id).is_ok())
}

fn mode(mode: Mode) -> &'static str {
    match mode {
        Mode::Efficient => "Efficient",
        Mode::Sloppy => "Sloppy",
    }
}

fn stated(chance: f64, odds: &PlanOdds) -> String {
    format!("{}{}", if odds.approximate { "about " } else { "" }, percent(chance))
}
