//! The plan that a player is still making. The tab changes the plan, and a lesson watches it.

use omg_model::{Action, CardId, Plan};
use omg_strategy::Choice;

/// A whole plan, before any of it is binding.
#[derive(Clone, Default, PartialEq)]
pub(crate) struct PlanDraft {
    pub(crate) plan: Plan,
    /// Whether the player has chosen to rest the worker, rather than not having placed it yet.
    pub(crate) rests: bool,
    /// The card to build, which stays in the hand until the plan is finalised.
    pub(crate) build: Option<CardId>,
}

impl PlanDraft {
    pub(crate) fn complete(plan: Plan, build: Option<CardId>) -> Self {
        Self { rests: plan.worker.is_none(), plan, build }
    }

    /// The draft as a choice that the coach can rate. `None` until the worker is placed or rested.
    pub(crate) fn choice(&self) -> Option<Choice> {
        self.has_job()
            .then(|| Choice { build: self.build, action: Action::Finalise(self.plan.clone()) })
    }

    pub(crate) fn has_job(&self) -> bool {
        self.plan.worker.is_some() || self.rests
    }
}

/// The two steps of a turn. A small panel shows one step at a time.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum TurnStep {
    Work,
    Buy,
}

/// What a player has agreed to in one of the tab's confirmation dialogs.
#[derive(Clone, Copy)]
pub(crate) enum Confirmation {
    Swap,
    /// Ends the turn in spite of any warnings.
    EndTurn,
}
