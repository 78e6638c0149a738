//! The plans to offer, and how a player's own compares.

use omg_model::{CardId, Mode, Plan, Question, View, Worker};

use super::facts::Facts;
use super::{Coach, reasons, title};
use crate::planner::{Rating, Scheme};
use crate::{Advice, Cancel};

const PLANS: usize = 3;

#[derive(Clone, Debug, PartialEq)]
pub struct Counsel {
    pub advice: Advice,
    /// The VP by which it is behind the best.
    pub gap: f32,
}

/// The best plans that really differ, best first. None, unless it is the player's turn to plan.
pub fn counsel(view: &View, cancel: &Cancel) -> Vec<Counsel> {
    let Some(mut coach) = planning(view, cancel) else { return Vec::new() };
    let schemes = coach.schemes().unwrap_or_default();
    // One more than is offered, for the last to be set apart from.
    let facts = coach.distinct(&schemes, PLANS + 1);
    let offer = |(rank, own): (usize, &Facts)| {
        let other =
            facts.get(rank + 1).or(rank.checked_sub(1).map(|rank| &facts[rank])).unwrap_or(own);
        let choice = coach.planner.choice(&own.scheme);
        let (title, reason) =
            (title::plan(view, &own.scheme), reasons::words(&reasons::between(view, own, other)));
        let advice = Advice { commit: choice.commit, plan: choice.plan()?.clone(), title, reason };
        Some(Counsel { advice, gap: facts[0].lead - own.lead })
    };
    facts.iter().take(PLANS).enumerate().filter_map(offer).collect()
}

/// The VP by which a legal `plan`, with `build` in the slot, is behind the best.
pub fn gap(view: &View, plan: &Plan, build: Option<CardId>, cancel: &Cancel) -> Option<f32> {
    let mut plan = plan.clone();
    if let Some(card) = build {
        omg_turn::may_commit(view, card).ok()?;
        plan.orders.keep.remove(card);
    }
    crate::odds::preview(view, &plan)?;
    let mut coach = planning(view, cancel)?;
    let (_, own) = coach.rate(Scheme { plan, build: build.or(view.own.slot) })?;
    let schemes = coach.schemes()?;
    Some((coach.distinct(&schemes, 1).first()?.lead - own.lead).max(0.0))
}

fn planning<'a>(view: &View<'a>, cancel: &'a Cancel) -> Option<Coach<'a>> {
    view.table
        .prompt
        .filter(|prompt| (prompt.seat, prompt.question) == (view.seat, Question::Plan))?;
    Coach::new(view, cancel)
}

impl Coach<'_> {
    /// The best `count` of some ranked `schemes` that differ in their purchase or their building. Only
    /// if there are too few of those does a different way of working count.
    pub(super) fn distinct(&mut self, schemes: &[(Scheme, Rating)], count: usize) -> Vec<Facts> {
        let view = self.planner.view;
        let gist = |scheme: &Scheme, with_mode: bool| {
            let (card, worker) =
                (scheme.build.map(|card| view.cards[card].name()), scheme.plan.worker);
            (
                card,
                scheme.plan.hire.is_some(),
                worker.map(|worker| (worker.spot, with_mode.then_some(worker.mode))),
            )
        };
        let mut chosen: Vec<&(Scheme, Rating)> = Vec::new();
        for with_mode in [false, true] {
            for rated in schemes {
                let is_new = chosen
                    .iter()
                    .all(|earlier| gist(&earlier.0, with_mode) != gist(&rated.0, with_mode));
                if chosen.len() < count
                    && is_new
                    && !self.is_dominated(&rated.0)
                    && !self.is_futile(&rated.0)
                {
                    chosen.push(rated);
                }
            }
        }
        chosen.sort_by(|a, b| b.1.lead.total_cmp(&a.1.lead));
        chosen
            .into_iter()
            .map(|(scheme, rating)| Facts::of(&mut self.planner, scheme, rating.lead))
            .collect()
    }

    /// It chooses a purchase that it can never pay for.
    fn is_futile(&mut self, scheme: &Scheme) -> bool {
        let view = self.planner.view;
        let is_bound = view.own.slot.is_some()
            && view.table.prompt.is_some_and(|prompt| prompt.question == Question::Plan);
        !is_bound
            && self.planner.cost(scheme).is_some()
            && self.planner.endings(scheme).iter().all(|it| it.purchase.is_none())
    }

    /// The worker is sloppy, where being efficient is certain and takes no more cards.
    fn is_dominated(&mut self, scheme: &Scheme) -> bool {
        let is_open =
            self.planner.view.table.prompt.is_some_and(|prompt| prompt.question == Question::Plan);
        let Some(worker) =
            scheme.plan.worker.filter(|worker| is_open && worker.mode == Mode::Sloppy)
        else {
            return false;
        };
        let mut efficient = scheme.clone();
        efficient.plan.worker = Some(Worker { mode: Mode::Efficient, ..worker });
        let [sloppy, efficient] =
            [scheme, &efficient].map(|scheme| Facts::of(&mut self.planner, scheme, 0.0));
        efficient.starts > 0.999 && efficient.cards_burnt <= sloppy.cards_burnt + 0.001
    }
}
