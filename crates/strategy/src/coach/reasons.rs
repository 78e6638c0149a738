//! What a better choice has that another lacks.
//!
//! Each difference between the two is taken away in turn, and both are rated again. It is a reason
//! only if the gap then shrinks, and the more it shrinks, the earlier it is given.

mod stores;
mod this_round;
mod town;

use omg_model::{Action, Orders, Phase, Plan, Rules, View};
use omg_reasons::{Reason, Theme};

use super::prospect::Prospect;
use super::{Coach, TRIFLE, gap};
use crate::choice::Choice;
use crate::learned::evaluator::{Holdings, Setting};
use crate::learned::planner::{Planner, WholePlan};

const MOST_GIVEN: usize = 2;
/// A reason must be worth so much of the gap, as far as its first VP, and of the weightiest reason.
const OF_THE_GAP: f32 = 0.25;
const OF_THE_WEIGHTIEST: f32 = 0.45;
/// The VP that one part of a plan must bring, to be named by itself.
const LEAST_ALONE: f32 = 0.25;

/// Two choices, the better first.
struct Comparison<'a> {
    planner: &'a Planner<'a>,
    view: View<'a>,
    both: [&'a Prospect; 2],
    /// What each leaves, poor sunset beside poor and rich beside rich, with the chance of that.
    pairs: Vec<(f32, [Holdings; 2])>,
    /// The part of the gap that comes after this round.
    later: f32,
    /// Each with the VP by which the gap shrinks without it.
    found: Vec<(Reason, f32)>,
}

impl Coach<'_> {
    /// The weightiest first. There is always one.
    pub(super) fn reasons(&mut self, better: &Prospect, worse: &Prospect) -> Vec<Reason> {
        self.weigh(better, worse, None)
    }

    /// The same, against a player's own choice, whose orders may not be the best for it.
    pub(super) fn reasons_against(&mut self, better: &Prospect, played: &Prospect) -> Vec<Reason> {
        let orders = self.worth_of_the_orders(better, played);
        self.weigh(better, played, orders)
    }

    fn weigh(
        &mut self,
        better: &Prospect,
        worse: &Prospect,
        orders: Option<(Reason, f32)>,
    ) -> Vec<Reason> {
        let (gap, table) = (gap(better.lead, worse.lead), self.planner.view.table);
        if gap == 0.0 {
            return vec![Reason::Level];
        }
        let job = self.worth_of_the_job(better, worse);
        let mut comparison = Comparison::new(&self.planner, [better, worse]);
        comparison.this_round();
        if table.is_final_round() && table.phase >= Phase::Planning {
            comparison.odd_coins();
        } else {
            comparison.stores();
            comparison.town();
        }
        let mut found = comparison.found;
        let weightiest_of = |found: &[(Reason, f32)], is_one: fn(Reason) -> bool| {
            found.iter().filter(|it| is_one(it.0)).map(|it| it.1).fold(0.0, f32::max)
        };
        let of_the_town = weightiest_of(&found, is_of_the_town);
        // No part of a plan counts for more than changing that part alone would bring.
        for (reason, vp) in &mut found {
            // A purchase that fails loses all that it would have brought.
            if *reason == Reason::Unpaid {
                *vp = vp.max(0.0) + of_the_town;
            }
            let by_job =
                job.map(|job| if comes_of_working(*reason) { job } else { gap - job.max(0.0) });
            let by_job =
                by_job.filter(|_| comes_of_working(*reason) || better.planned != worse.planned);
            *vp = by_job.into_iter().chain(orders.map(|(_, vp)| gap - vp)).fold(*vp, f32::min);
        }
        let at = better
            .choice
            .plan()
            .and_then(|plan| self.planner.view.site()[plan.worker?.spot].card.producer());
        if let Some((vp, at)) = job.map(|job| job.min(gap)).zip(at)
            && better.planned != worse.planned
            && vp >= LEAST_ALONE
            && 2.0 * weightiest_of(&found, comes_of_working) < vp
        {
            found.push((Reason::Job { vp, at }, vp));
        }
        found.extend(orders);
        found.sort_by(|a, b| b.1.total_cmp(&a.1));
        let weightiest = found.first().map_or(0.0, |&(_, vp)| vp);
        let least = (OF_THE_GAP * gap.min(1.0)).max(OF_THE_WEIGHTIEST * weightiest).max(TRIFLE);
        found.retain(|&(_, vp)| vp >= least);
        let reasons = Vec::from_iter(found.into_iter().take(MOST_GIVEN).map(|(reason, _)| reason));
        if reasons.is_empty() { vec![Reason::Several] } else { reasons }
    }

    /// What the worse plan gains by working as the better one does. `None` if their jobs are the same.
    fn worth_of_the_job(&mut self, better: &Prospect, worse: &Prospect) -> Option<f32> {
        let (own, other) = (better.choice.plan()?, worse.choice.plan()?);
        if own.worker == other.worker || own.moves != other.moves {
            return None;
        }
        let action = Action::Finalise(Plan { hire: other.hire, ..own.clone() });
        Some(self.answer(&Choice { action, ..worse.choice })?.lead - worse.lead)
    }

    /// Where the purchases differ, that would hide what the played plan lost by its orders.
    fn worth_of_the_orders(
        &mut self,
        better: &Prospect,
        played: &Prospect,
    ) -> Option<(Reason, f32)> {
        let (view, plan) = (self.planner.view, played.choice.plan()?);
        if better.planned == played.planned
            || !view.table.rules().automatic
            || gap(better.lead, played.lead) == 0.0
        {
            return None;
        }
        let whole = WholePlan { plan: plan.clone(), build: played.choice.commit };
        let orders = self.planner.with_best_orders(whole).plan.orders;
        let action = Action::Finalise(Plan { orders, ..plan.clone() });
        let vp =
            self.prospect(&Choice { action, ..played.choice })?.lead.min(better.lead) - played.lead;
        let is_only_a_keep = Orders { keep: plan.orders.keep, ..orders } == plan.orders
            && (orders.keep - plan.orders.keep).len() == 1
            && (plan.orders.keep - orders.keep).is_empty();
        let kept = (orders.keep - plan.orders.keep).iter().next().filter(|_| is_only_a_keep);
        let keeps = kept.map(|card| (&view.cards[card]).into());
        (vp >= LEAST_ALONE).then_some((Reason::Orders { vp, keeps }, vp))
    }
}

fn comes_of_working(reason: Reason) -> bool {
    matches!(
        reason,
        Reason::Coins { .. } | Reason::Resource { .. } | Reason::Spent(_) | Reason::Card(_)
    )
}

fn is_of_the_town(reason: Reason) -> bool {
    matches!(reason.theme(), Some(Theme::Chains | Theme::Workplaces | Theme::Assistants))
}

impl<'a> Comparison<'a> {
    fn new(planner: &'a Planner<'a>, both: [&'a Prospect; 2]) -> Self {
        let spans = both.map(|it| {
            let mut end = 0.0;
            let spans = it.endings.iter().map(|ending| {
                end += ending.chance;
                (end - ending.chance, end, &ending.left)
            });
            Vec::from_iter(spans)
        });
        let pairs = spans[0].iter().flat_map(|own| {
            spans[1].iter().filter_map(move |other| {
                let shared = own.1.min(other.1) - own.0.max(other.0);
                (shared > 0.0).then(|| (shared, [own.2.clone(), other.2.clone()]))
            })
        });
        let (view, pairs) = (planner.view, pairs.collect());
        let mut comparison = Self { planner, view, both, pairs, later: 0.0, found: Vec::new() };
        comparison.later = -comparison.shrink(|_, _| {});
        comparison
    }

    /// How far the gap shrinks after an `edit`. What this round itself scores is left as it is.
    fn shrink(&self, edit: impl Fn(&mut [Holdings; 2], &mut Setting)) -> f32 {
        let each = self.pairs.iter().map(|(chance, pair)| {
            let (mut pair, mut setting) = (pair.clone(), self.planner.setting.clone());
            edit(&mut pair, &mut setting);
            let [own, other] = pair.map(|left| self.planner.lead_to_come(&left, &setting));
            chance * (own - other)
        });
        self.later - each.sum::<f32>()
    }

    /// Gives the `vp` back.
    fn note(&mut self, reason: Reason, vp: f32) -> f32 {
        self.found.push((reason, vp));
        vp
    }
}

fn in_vp(coins: f32) -> f32 {
    coins / Rules::COINS_A_VP as f32
}
