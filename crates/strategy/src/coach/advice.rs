//! The plans to offer, and how a player's own compares.

use omg_model::{CardId, Outline, Plan, Question, Reason, View};

use super::facts::Facts;
use super::{Coach, outline, reasons};
use crate::Cancel;
use crate::learned::planner::WholePlan;
use crate::odds::possibilities::committed;

const PLANS: usize = 3;

/// A whole plan, and what speaks for it.
#[derive(Clone, Debug, PartialEq)]
pub struct Advice {
    /// The card to put in the construction slot first. `None` if the slot is already filled.
    pub commit: Option<CardId>,
    pub plan: Plan,
    pub outline: Outline,
    /// What sets it apart from the next.
    pub reasons: Vec<Reason>,
    /// The VP by which it is behind the best.
    pub gap: f32,
}

/// The best plans that really differ, best first. None, unless it is the player's turn to plan.
pub fn advise(view: &View, cancel: &Cancel) -> Vec<Advice> {
    let Some(mut coach) = planning(view, cancel) else { return Vec::new() };
    let plans = coach.plans().unwrap_or_default();
    // One more than is offered, for the last to be set apart from.
    let facts = coach.distinct(&plans, PLANS + 1);
    let offer = |(rank, own): (usize, &Facts)| {
        let other =
            facts.get(rank + 1).or(rank.checked_sub(1).map(|rank| &facts[rank])).unwrap_or(own);
        let choice = coach.planner.choice(&own.whole);
        Some(Advice {
            commit: choice.commit,
            plan: choice.plan()?.clone(),
            outline: outline::plan(view, &own.whole),
            reasons: reasons::between(view, own, other),
            gap: facts[0].lead - own.lead,
        })
    };
    facts.iter().take(PLANS).enumerate().filter_map(offer).collect()
}

/// A player's own plan beside the best one, each by the lead in VP that it gives.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Rated {
    pub own: f32,
    pub best: f32,
}

impl Rated {
    pub fn gap(self) -> f32 {
        (self.best - self.own).max(0.0)
    }
}

/// Rates a legal `plan`, with `build` in the slot. The best is looked for only if no `earlier` plan
/// has been rated at this decision.
pub fn rate(
    view: &View,
    plan: &Plan,
    build: Option<CardId>,
    earlier: Option<Rated>,
    cancel: &Cancel,
) -> Option<Rated> {
    let (own, plan) = committed(view, plan, build)?;
    crate::odds::preview(view, &plan)?;
    let mut coach = planning(view, cancel)?;
    let (_, rated) = coach.rate(WholePlan { plan, build: own.slot })?;
    let best = match earlier {
        Some(earlier) => earlier.best,
        None => {
            let plans = coach.plans()?;
            coach.distinct(&plans, 1).first()?.lead
        }
    };
    Some(Rated { own: rated.lead, best })
}

fn planning<'a>(view: &View<'a>, cancel: &'a Cancel) -> Option<Coach<'a>> {
    view.table
        .prompt
        .filter(|prompt| (prompt.seat, prompt.question) == (view.seat, Question::Plan))?;
    Coach::new(view, cancel)
}
