//! The coach, which gives advice and analyses games: which choice is best, by how much, and why.
//! `omg_reasons::words` puts the findings into words.
//!
//! Advice, the rating of an unfinished plan and the analysis all get their ratings from a `Coach`,
//! so they agree. A `Coach` rates a decision as it stood before any card was committed.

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
    Analysis, Cause, Grades, Judged, Kind, LeadChange, LeadChangeKind, Moment, PlanIncome, analyse,
    grades, judge,
};
pub use self::futures::{Comparison, futures};
use self::rated_choice::RatedChoice;
pub(crate) use self::sifting::{second_opinion, seems_to_lack};
use crate::Cancel;
use crate::choice::Choice;
use crate::learned::evaluator::Evaluator;
pub use crate::learned::evaluator::{evaluator_version, is_familiar};
use crate::learned::planner::{Aim, Effort, PlanAndCard, Planner};

/// A loss of fewer VP than this counts as no loss.
const TRIFLE: f32 = 0.05;

/// Rates the answers to one question, by the lead in VP that each answer is expected to give.
struct Coach<'a> {
    planner: Planner<'a>,
    /// The view as the caller passed it. Unlike the planner's view, it may have a card in the slot.
    asked: View<'a>,
}

/// Whether a `loss` in VP is too large to be the evaluator's noise. `docs/evaluator.md` measures
/// that noise.
pub fn is_mistake(loss: f32, rules: &Rules) -> bool {
    loss >= if rules.automatic { 0.5 } else { 1.0 }
}

/// Runs `work` with a coach for the pending question. Returns `None` if the search is cancelled, if
/// the evaluator cannot judge the card set, or if the player is not being asked to plan, to swap
/// their hand or to produce by hand.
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

/// The VP by which the lead `own` is behind the lead `best`, or 0 if that is less than `TRIFLE`.
fn gap(best: f32, own: f32) -> f32 {
    if best - own < TRIFLE { 0.0 } else { best - own }
}

impl Coach<'_> {
    /// Rates a legal answer to the question as it was asked, including any card already in the
    /// slot.
    fn answer(&mut self, choice: &Choice) -> Option<RatedChoice> {
        let with_slot = Choice { build: choice.build.or(self.asked.own.slot), ..choice.clone() };
        Some(RatedChoice { choice: choice.clone(), ..self.rate_choice(&with_slot)? })
    }

    /// Rates a legal choice, assuming that the player makes the best of whatever the choice leaves
    /// to be done by hand.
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
            Action::SwapHand(swap) => planner.endings_of_swap(*swap),
            Action::Commit(_) | Action::Pay(_) | Action::Discard(_) => return None,
        };
        endings.sort_by_key(|ending| ending.gain);
        let lead = planner.rating(&endings).worth;
        Some(RatedChoice { choice: choice.clone(), planned, orders, endings, lead })
    }
}
