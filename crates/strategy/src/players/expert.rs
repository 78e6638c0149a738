//! The learned player. It plays for the chance of winning, and not for the most VP.

use omg_model::{Action, Question, View};

use crate::Cancel;
use crate::choice::Choice;
use crate::learned::evaluator::Evaluator;
use crate::learned::planner::{Effort, Planner};

/// Its leading choices, best first, or `None` once it has been cancelled.
pub(super) fn choices(view: &View, question: Question, cancel: &Cancel) -> Option<Vec<Choice>> {
    cancel.check()?;
    let mut planner = Planner::new(view, Evaluator::of(view.table), &Effort::FULL);
    if question == Question::SwapHand {
        let [keep, swap] = planner.swaps();
        return Some(vec![Action::SwapHand(swap.edge > keep.edge).into()]);
    }
    let plans = planner.plans(|rating| rating.edge);
    Some(planner.look_ahead(plans, cancel)?.iter().map(|whole| planner.choice(whole)).collect())
}
