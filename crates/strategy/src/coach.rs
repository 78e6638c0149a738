//! Advice and analysis: what is best, by how much, and why. `omg_reasons::words` words it.
//!
//! There is one rating. Advice, the rating of a plan in the making and the analysis all take it from
//! a `Coach`, which sees a decision as it stood before any card was committed.

mod advice;
mod analysis;
mod changes;
mod futures;
pub(crate) mod outline;
mod rated_choice;
mod shortlist;
mod sifting;

use omg_model::{Action, Orders, Question, Rules, View};

pub use self::advice::{Candidate, Rated, advise, rate};
pub use self::analysis::{
    Analysis, Cause, Judged, Kind, LeadChange, LeadChangeKind, Moment, PlanIncome, analyse, judge,
};
pub use self::futures::{Comparison, futures};
use self::rated_choice::RatedChoice;
pub(crate) use self::sifting::{second_opinion, skill_lacking};
use crate::Cancel;
use crate::choice::Choice;
use crate::learned::evaluator::Evaluator;
pub use crate::learned::evaluator::{evaluator_version, is_familiar};
use crate::learned::planner::{Aim, Effort, PlanAndCard, Planner};

/// A smaller loss, in VP, is none at all.
const TRIFLE: f32 = 0.05;

/// Rates the answers to one question by the lead that they give.
struct Coach<'a> {
    planner: Planner<'a>,
    /// The view that it was given, in which a card may be committed already.
    asked: View<'a>,
}

/// Whether a `loss` in VP is beyond the evaluator's noise, which `docs/evaluator.md` measures.
pub fn is_mistake(loss: f32, rules: &Rules) -> bool {
    loss >= if rules.automatic { 0.5 } else { 1.0 }
}

/// Lends `work` the coach. There is none once it is cancelled, for strange cards, or unless the
/// player is to plan, swap or produce.
fn consult<T>(
    asked: &View,
    cancel: &Cancel,
    work: impl FnOnce(&mut Coach) -> Option<T>,
) -> Option<T> {
    cancel.check()?;
    consult_with(&Effort::FULL, asked, work)
}

fn consult_with<T>(
    effort: &Effort,
    asked: &View,
    work: impl FnOnce(&mut Coach) -> Option<T>,
) -> Option<T> {
    let prompt =
        asked.table.prompt.filter(|it| it.seat == asked.seat && is_familiar(asked.cards))?;
    let mut table = asked.table.clone();
    let mut own = asked.own.clone();
    match prompt.question {
        Question::Plan => {
            if let Some(card) = own.slot.take() {
                own.hand.insert(card);
                table.progress.decisions -= 1;
            }
        }
        Question::SwapHand => {}
        Question::Produce if !table.rules().automatic => {}
        Question::Produce | Question::PayForMoves { .. } | Question::Discard { .. } => return None,
    }
    let view = View { table: &table, own: &own, ..*asked };
    work(&mut Coach { planner: planner(&view, effort), asked: *asked })
}

fn planner<'a>(view: &View<'a>, effort: &'a Effort) -> Planner<'a> {
    Planner::new(view, Evaluator::of(view.table), effort, Aim::Lead)
}

/// The VP by which one lead is behind the best.
fn gap(best: f32, own: f32) -> f32 {
    if best - own < TRIFLE { 0.0 } else { best - own }
}

impl Coach<'_> {
    /// A legal answer to the question as it was asked, with any card that is in the slot by then.
    fn answer(&mut self, choice: &Choice) -> Option<RatedChoice> {
        let with_slot = Choice { build: choice.build.or(self.asked.own.slot), ..choice.clone() };
        Some(RatedChoice { choice: choice.clone(), ..self.rate_choice(&with_slot)? })
    }

    /// A legal choice, with the best use of what it leaves to be done by hand.
    fn rate_choice(&mut self, choice: &Choice) -> Option<RatedChoice> {
        let planner = &mut self.planner;
        let mut planned = None;
        let mut orders = Orders::default();
        let mut endings = match &choice.action {
            Action::Finalise(plan) => {
                let mut plan_and_card = PlanAndCard { plan: plan.clone(), build: choice.build };
                planned = plan_and_card.purchase();
                if !planner.view.table.rules().automatic {
                    plan_and_card = planner.with_best_orders(plan_and_card);
                }
                orders = plan_and_card.plan.orders;
                planner.endings(&plan_and_card)
            }
            Action::Produce(production) => vec![planner.produced(production)?],
            Action::SwapHand(swap) => planner.swaps().into_iter().nth(usize::from(*swap))?,
            Action::Commit(_) | Action::Pay(_) | Action::Discard(_) => return None,
        };
        endings.sort_by_key(|ending| ending.gain);
        let lead = planner.rating(&endings).worth;
        Some(RatedChoice { choice: choice.clone(), planned, orders, endings, lead })
    }
}
