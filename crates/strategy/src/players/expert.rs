//! The learned player. It plays for the chance of winning, and not for the most VP.

use omg_model::{Action, Question, View};

use crate::choice::Choice;
use crate::evaluator::Evaluator;
use crate::planner::{Effort, Planner};

/// Its leading choices, best first.
pub(super) fn choices(view: &View, question: Question) -> Vec<Choice> {
    let mut planner = Planner::new(view, Evaluator::of(view.table), &Effort::FULL);
    if question == Question::SwapHand {
        let [keep, swap] = planner.swaps();
        return vec![Action::SwapHand(swap.edge > keep.edge).into()];
    }
    let schemes = planner.schemes(|rating| rating.edge);
    planner.look_ahead(schemes).iter().map(|scheme| planner.choice(scheme)).collect()
}
