//! One decision against the best, from what its player knew.

use omg_model::{
    Account, Action, Buy, CardId, Cards, Outline, Plan, Production, Reason, Site, View,
};

use super::{Judged, Kind};
use crate::Cancel;
use crate::choice::Choice;
use crate::coach::facts::Facts;
use crate::coach::{Coach, outline, reasons};
use crate::learned::evaluator::Evaluator;
use crate::learned::planner::{Effort, Ending, Planner, WholePlan};

/// A smaller loss, in VP, is within what the evaluator may be out by.
const MISTAKE: f32 = 0.5;
/// A smaller one still is no loss at all.
const TRIFLE: f32 = 0.05;

pub(super) struct Graded {
    pub(super) judged: Judged,
    /// The player's own score with their choice, and with the best.
    pub(super) score: f32,
    pub(super) best_score: f32,
}

/// `view` is from before any card was committed.
pub(super) fn plan(
    view: &View,
    plan: &Plan,
    build: Option<CardId>,
    cancel: &Cancel,
) -> Option<Graded> {
    let (mut coach, whole) = (Coach::new(view, cancel)?, WholePlan { plan: plan.clone(), build });
    let (plans, (completed, rating)) = (coach.plans()?, coach.rate(whole.clone())?);
    let chosen = Facts::of(&mut coach.planner, &completed, rating.lead);
    let leading = coach.distinct(&plans, 2);
    let best = leading.first().unwrap_or(&chosen);
    let outlines = [&whole, &best.whole].map(|whole| outline::plan(view, whole));
    let mut judged = judged(view, Kind::Plan, outlines, &chosen, &leading);
    let both = [&whole, if judged.loss > 0.0 { &best.whole } else { &whole }];
    judged.workplaces = both.map(|whole| whole.plan.worker.map(|worker| worker.spot));
    judged.builds = both.map(|whole| whole.build.map(|card| view.cards[card]));
    Some(Graded { judged, score: rating.score, best_score: plans[0].1.score.max(rating.score) })
}

/// `site` is the player's after it.
pub(super) fn production(
    view: &View,
    production: &Production,
    made: Account,
    site: &Site,
    cancel: &Cancel,
) -> Option<Graded> {
    let mut coach = Coach::new(view, cancel)?;
    let (build, hire) = match production.purchase.map(|purchase| purchase.buy) {
        Some(Buy::Build) => (view.own.slot, None),
        Some(Buy::Hire(hire)) => (None, Some(hire)),
        None => (None, None),
    };
    let hand = hand_after(view, production);
    let rating = coach.planner.rate_outcome(site, hand);
    let lead = coach.checked(rating, &Action::Produce(production.clone()).into())?.lead;
    let ending = Ending {
        chance: 1.0,
        gain: made.gain(),
        // Whether it can start is settled by now, so that is no reason for or against.
        worker_started: true,
        burnt: production.cards,
        purchase: production.purchase,
        goods: site.goods(),
        hand,
    };
    let chosen = Facts::of_endings(
        &coach.planner,
        &WholePlan { plan: Plan { hire, ..Plan::default() }, build },
        lead,
        &[ending],
    );

    let plans = coach.plans()?;
    let leading = coach.distinct(&plans, 2);
    let best = leading.first()?;
    let Choice { action: Action::Produce(better), .. } = coach.planner.choice(&best.whole) else {
        return None;
    };
    let buys = |production: &Production| production.purchase.map(|purchase| purchase.buy);
    let kind = if buys(&better) == buys(production) { Kind::Production } else { Kind::Purchase };
    let outlines = [(production, &chosen), (&better, best)]
        .map(|(it, facts)| outline::production(view, it, facts.gain as u32));
    Some(Graded {
        judged: judged(view, kind, outlines, &chosen, &leading),
        score: rating.score,
        best_score: plans[0].1.score,
    })
}

pub(super) fn hand_after(view: &View, production: &Production) -> Cards {
    let is_built = production.purchase.is_some_and(|purchase| purchase.buy == Buy::Build);
    (view.own.hand - production.cards) | Cards::from_iter(view.own.slot.filter(|_| !is_built))
}

/// The score of what a round left a player, as they would have rated it when they `planned`.
pub(super) fn outcome(planned: &View, site: &Site, hand: Cards) -> f32 {
    Planner::new(planned, Evaluator::of(planned.table), &Effort::QUICK)
        .rate_outcome(site, hand)
        .score
}

pub(super) fn swap(view: &View, swapped: bool, cancel: &Cancel) -> Option<Graded> {
    let mut coach = Coach::new(view, cancel)?;
    let (actions, ratings) = ([false, true].map(Action::SwapHand), coach.planner.swaps());
    let [keep, swap] = [0, 1].map(|it| coach.checked(ratings[it], &actions[it].clone().into()));
    let gain = swap?.lead - keep?.lead;
    let loss = Some(if swapped { -gain } else { gain }).filter(|&loss| loss >= TRIFLE);
    let reason = match gain {
        _ if gain.abs() < TRIFLE => Reason::HandsAreAlike,
        0.0.. => Reason::FreshHandIsBetter(gain),
        _ => Reason::ThisHandIsBetter(-gain),
    };
    Some(Graded {
        judged: Judged::new(
            view,
            Kind::Swap,
            [swapped, !swapped].map(Outline::Swap),
            vec![reason],
            loss,
        ),
        score: ratings[usize::from(swapped)].score,
        best_score: ratings[0].score.max(ratings[1].score),
    })
}

/// The reason sets the best of the `leading` choices apart from the chosen one. If the chosen one is
/// as good, it sets that apart from the next.
fn judged(
    view: &View,
    kind: Kind,
    outlines: [Outline; 2],
    chosen: &Facts,
    leading: &[Facts],
) -> Judged {
    let best = leading.first().unwrap_or(chosen);
    let loss = Some(best.lead - chosen.lead).filter(|&loss| loss >= TRIFLE);
    let reasons = match loss {
        Some(_) => reasons::between(view, best, chosen),
        None => reasons::between(view, chosen, leading.last().unwrap_or(chosen)),
    };
    Judged {
        missed_purchase: best.pays >= 0.5 && chosen.pays < 0.5,
        ..Judged::new(view, kind, outlines, reasons, loss)
    }
}

impl Judged {
    fn new(
        view: &View,
        kind: Kind,
        [chosen, best]: [Outline; 2],
        reasons: Vec<Reason>,
        loss: Option<f32>,
    ) -> Self {
        let better = loss.map(|_| best);
        let (round, seat, loss) = (view.table.round, view.seat, loss.unwrap_or(0.0));
        Self {
            round,
            seat,
            kind,
            chosen,
            better,
            reasons,
            loss: loss.into(),
            mistake: loss >= MISTAKE,
            expected_coins: 0.0,
            produced_coins: 0.0,
            missed_purchase: false,
            workplaces: [None; 2],
            builds: [None; 2],
            place: 0,
        }
    }
}
