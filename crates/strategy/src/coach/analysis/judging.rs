//! One decision against the best, from what its player knew.

use omg_model::{Account, Action, Buy, CardId, Cards, Plan, Production, Site, View};
use omg_words::tr;

use super::{Judged, Kind};
use crate::Cancel;
use crate::choice::Choice;
use crate::coach::facts::Facts;
use crate::coach::{Coach, reasons, title};
use crate::evaluator::Evaluator;
use crate::planner::{Effort, Ending, Planner, Scheme};

/// A smaller loss, in VP, is within what the evaluator may be out by.
const MISTAKE: f32 = 0.5;
/// A smaller one still is no loss at all.
const TRIFLE: f32 = 0.05;

pub(super) struct Verdict {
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
) -> Option<Verdict> {
    let (mut coach, scheme) = (Coach::new(view, cancel)?, Scheme { plan: plan.clone(), build });
    let (schemes, (completed, rating)) = (coach.schemes()?, coach.rate(scheme.clone())?);
    let chosen = Facts::of(&mut coach.planner, &completed, rating.lead);
    let leading = coach.distinct(&schemes, 2);
    let best = leading.first().unwrap_or(&chosen);
    let titles = [&scheme, &best.scheme].map(|scheme| title::plan(view, scheme));
    let mut judged = judged(view, Kind::Plan, titles, &chosen, &leading);
    let both = [&scheme, if judged.loss > 0.0 { &best.scheme } else { &scheme }];
    judged.workplaces = both.map(|scheme| scheme.plan.worker.map(|worker| worker.spot));
    judged.builds = both.map(|scheme| scheme.build.map(|card| view.cards[card]));
    Some(Verdict { judged, score: rating.score, best_score: schemes[0].1.score.max(rating.score) })
}

/// `site` is the player's after it.
pub(super) fn production(
    view: &View,
    production: &Production,
    made: Account,
    site: &Site,
    cancel: &Cancel,
) -> Option<Verdict> {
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
        &Scheme { plan: Plan { hire, ..Plan::default() }, build },
        lead,
        &[ending],
    );

    let schemes = coach.schemes()?;
    let leading = coach.distinct(&schemes, 2);
    let best = leading.first()?;
    let Choice { action: Action::Produce(better), .. } = coach.planner.choice(&best.scheme) else {
        return None;
    };
    let buys = |production: &Production| production.purchase.map(|purchase| purchase.buy);
    let kind = if buys(&better) == buys(production) { Kind::Production } else { Kind::Purchase };
    let titles = [(production, &chosen), (&better, best)]
        .map(|(it, facts)| title::production(view, it, facts.gain as u32));
    Some(Verdict {
        judged: judged(view, kind, titles, &chosen, &leading),
        score: rating.score,
        best_score: schemes[0].1.score,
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

pub(super) fn swap(view: &View, swapped: bool, cancel: &Cancel) -> Option<Verdict> {
    let mut coach = Coach::new(view, cancel)?;
    let (actions, ratings) = ([false, true].map(Action::SwapHand), coach.planner.swaps());
    let [keep, swap] = [0, 1].map(|it| coach.checked(ratings[it], &actions[it].clone().into()));
    let gain = swap?.lead - keep?.lead;
    let loss = Some(if swapped { -gain } else { gain }).filter(|&loss| loss >= TRIFLE);
    let best = swapped != loss.is_some();
    let worth = omg_words::decimal(gain.abs());
    let reason = match gain > 0.0 {
        _ if gain.abs() < TRIFLE => tr!("This hand is as good as a fresh one."),
        true => tr!("A fresh hand is worth {} VP more than this one, on average.", worth),
        false => tr!("This hand is worth {} VP more than a fresh one, on average.", worth),
    };
    let [chosen, best] = [swapped, best].map(|swap| title::swap(&actions[usize::from(swap)]));
    Some(Verdict {
        judged: Judged::new(view, Kind::Swap, [chosen, best], reason, loss),
        score: ratings[usize::from(swapped)].score,
        best_score: ratings[0].score.max(ratings[1].score),
    })
}

/// The reason sets the best of the `leading` choices apart from the chosen one. If the chosen one is
/// as good, it sets that apart from the next.
fn judged(
    view: &View,
    kind: Kind,
    [chosen_title, best_title]: [String; 2],
    chosen: &Facts,
    leading: &[Facts],
) -> Judged {
    let best = leading.first().unwrap_or(chosen);
    let loss = Some(best.lead - chosen.lead).filter(|&loss| loss >= TRIFLE);
    let reasons = match loss {
        Some(_) => reasons::between(view, best, chosen),
        None => reasons::between(view, chosen, leading.last().unwrap_or(chosen)),
    };
    let best_title = match loss {
        None => chosen_title.clone(),
        Some(_) if best_title == chosen_title => tr!("{}, with other cards or goods", best_title),
        Some(_) => best_title,
    };
    Judged {
        missed_purchase: best.pays >= 0.5 && chosen.pays < 0.5,
        ..Judged::new(view, kind, [chosen_title, best_title], reasons::words(&reasons), loss)
    }
}

impl Judged {
    fn new(
        view: &View,
        kind: Kind,
        [chosen, best]: [String; 2],
        reason: String,
        loss: Option<f32>,
    ) -> Self {
        let (round, seat, loss) = (view.table.round, view.seat, loss.unwrap_or(0.0));
        Self {
            round,
            seat,
            kind,
            chosen,
            best,
            reason,
            loss: loss.into(),
            mistake: loss >= MISTAKE,
            missed_purchase: false,
            workplaces: [None; 2],
            builds: [None; 2],
            place: 0,
        }
    }
}
