//! A plan in the making, which the tab changes and a lesson watches.

use omg_model::{Action, CardId, Plan};
use omg_strategy::Choice;

/// A whole plan, before any of it is binding.
#[derive(Clone, Default, PartialEq)]
pub(crate) struct PlanDraft {
    pub(crate) plan: Plan,
    /// Its lack of a worker is meant.
    pub(crate) forfeits: bool,
    /// The card to build, which stays in the hand until the plan is finalised.
    pub(crate) build: Option<CardId>,
}

impl PlanDraft {
    pub(crate) fn complete(plan: Plan, build: Option<CardId>) -> Self {
        Self { forfeits: plan.worker.is_none(), plan, build }
    }

    /// `None` while the worker has no job.
    pub(crate) fn choice(&self) -> Option<Choice> {
        self.has_job()
            .then(|| Choice { build: self.build, action: Action::Finalise(self.plan.clone()) })
    }

    pub(crate) fn has_job(&self) -> bool {
        self.plan.worker.is_some() || self.forfeits
    }
}

/// The two questions of a turn. A small panel shows one at a time.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum TurnStep {
    Work,
    Buy,
}

/// What a player has said yes to, when the tab asked first.
#[derive(Clone, Copy)]
pub(crate) enum Confirmation {
    Swap,
    /// Ends the turn in spite of any doubts.
    Insist,
}
