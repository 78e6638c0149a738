//! Picks the few best choices that are worth showing as advice.

use omg_model::{Action, Mode, Plan, Question, Spot, View, Worker};

use super::Coach;
use super::rated_choice::RatedChoice;
use crate::choice::Choice;
use crate::learned::planner::{Effort, Ending, PlanAndCard, Planner};

const SHOWN: usize = 3;

impl Coach<'_> {
    /// The choices to show, best first. The list is never empty.
    pub(super) fn leading(&mut self) -> Option<Vec<RatedChoice>> {
        let choices = match self.asked.table.prompt?.question {
            Question::SwapHand => {
                vec![Action::SwapHand(false).into(), Action::SwapHand(true).into()]
            }
            _ => distinct(&mut self.planner),
        };
        ranked(choices.iter().map(|choice| self.rate_choice(choice)))
    }

    /// Like `leading`, but only among the plans that are still possible with the card in the slot.
    pub(super) fn leading_with_slot(&mut self) -> Option<Vec<RatedChoice>> {
        let choices = distinct(&mut super::planner(&self.asked, &Effort::FULL));
        ranked(choices.iter().map(|choice| self.answer(choice)))
    }
}

fn ranked(rated: impl Iterator<Item = Option<RatedChoice>>) -> Option<Vec<RatedChoice>> {
    let mut ranked: Vec<_> = rated.collect::<Option<_>>()?;
    ranked.sort_by(|a, b| b.lead.total_cmp(&a.lead));
    Some(ranked).filter(|ranked| !ranked.is_empty())
}

/// The best plans that differ in their purchase or in the worker's building. Plans that differ only
/// in working efficiently or sloppily are added only if there are too few others.
fn distinct(planner: &mut Planner) -> Vec<Choice> {
    let view = planner.view;
    let plans = planner.plans();
    let gist = |plan_and_card, with_mode| gist(&view, plan_and_card, with_mode);
    let mut chosen: Vec<&PlanAndCard> = Vec::new();
    for with_mode in [false, true] {
        for (plan_and_card, _) in &plans {
            let is_new =
                chosen.iter().all(|it| gist(it, with_mode) != gist(plan_and_card, with_mode));
            if chosen.len() < SHOWN && is_new && is_sensible(planner, plan_and_card) {
                chosen.push(plan_and_card);
            }
        }
    }
    let choice = |plan_and_card: &PlanAndCard| {
        let mut plan_and_card = planner.with_best_orders(plan_and_card.clone());
        // If a chain cannot run this round, leave it switched on or off as the player has it.
        let Plan { worker, moves, orders, .. } = &mut plan_and_card.plan;
        let is_idle =
            |&spot: &Spot| worker.is_none_or(|it| it.spot != spot) && !view.table.is_final_round();
        for spot in view.site().vacancies(moves).iter().filter(is_idle) {
            orders.chains_off.set(spot, view.own.orders.chains_off.contains(spot));
        }
        planner.choice(&plan_and_card)
    };
    chosen.into_iter().map(choice).collect()
}

/// The parts of a plan that make it a distinct idea. Plans with equal gists count as the same idea.
pub(super) fn gist(
    view: &View,
    plan_and_card: &PlanAndCard,
    with_mode: bool,
) -> impl PartialEq + use<> {
    let job =
        plan_and_card.plan.worker.map(|worker| (worker.spot, with_mode.then_some(worker.mode)));
    (
        plan_and_card.build.map(|card| view.cards[card].name()),
        plan_and_card.plan.hire.is_some(),
        job,
    )
}

/// Whether a plan is worth advising. A plan is not if it aims for a purchase that it never makes,
/// or if it works sloppily where working efficiently is certain to start and spends no more cards.
fn is_sensible(planner: &mut Planner, plan_and_card: &PlanAndCard) -> bool {
    let view = planner.view;
    let endings = planner.endings(plan_and_card);
    let is_planning = view.table.prompt.is_some_and(|prompt| prompt.question == Question::Plan);
    let is_bound = is_planning && view.own.slot.is_some();
    let is_made = endings.iter().any(|ending| ending.acquired == plan_and_card.purchase());
    if plan_and_card.purchase().is_some() && !is_made && !is_bound {
        return false;
    }
    let Some(worker) =
        plan_and_card.plan.worker.filter(|it| is_planning && it.mode == Mode::Sloppy)
    else {
        return true;
    };
    let mut efficient = plan_and_card.clone();
    efficient.plan.worker = Some(Worker { mode: Mode::Efficient, ..worker });
    let efficient = planner.endings(&efficient);
    let spent_cards = |endings| Ending::mean(endings, |ending| ending.spent_cards.len() as f32);
    efficient.iter().any(|it| !it.worker_started)
        || spent_cards(&efficient) > spent_cards(&endings) + 0.001
}
