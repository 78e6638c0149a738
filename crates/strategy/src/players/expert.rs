//! The `expert` player, which uses the learned evaluator. It maximises its chance of winning rather
//! than its VP.

use omg_model::{Action, Question, View};

use crate::Cancel;
use crate::choice::Choice;
use crate::learned::evaluator::Evaluator;
use crate::learned::planner::{Aim, Effort, Planner};

/// The expert's leading choices, best first. Returns `None` if the search is cancelled.
pub(super) fn choices(view: &View, question: Question, cancel: &Cancel) -> Option<Vec<Choice>> {
    cancel.check()?;
    let mut planner = Planner::new(view, Evaluator::of(view.table), &Effort::FULL, Aim::Win);
    if question == Question::SwapHand {
        return Some(vec![swap(&planner)]);
    }
    let plans = planner.plans();
    Some(planner.look_ahead(plans, cancel)?.iter().map(|plan| planner.choice(plan)).collect())
}

/// A quick version of `expert`'s choice of plan, swap or production, for use in play-outs. It
/// samples few sunsets and does not look ahead, so it is hundreds of times as fast.
pub fn quick_choice(view: &View) -> Option<Choice> {
    let mut planner = Planner::new(view, Evaluator::of(view.table), &Effort::QUICK, Aim::Win);
    match view.table.prompt?.question {
        Question::SwapHand => Some(swap(&planner)),
        Question::Plan | Question::Produce => {
            let (best, _) = planner.plans().swap_remove(0);
            Some(planner.choice(&best))
        }
        Question::PayForMoves { .. } | Question::Discard { .. } => None,
    }
}

fn swap(planner: &Planner) -> Choice {
    let [keep, swap] =
        [false, true].map(|swaps| planner.rating(&planner.endings_of_swap(swaps)).score);
    Action::SwapHand(swap > keep).into()
}
