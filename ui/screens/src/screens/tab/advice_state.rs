//! The state of the tab's open advice: the answers that it has received so far.

use omg_reasons::Futures;
use omg_session_actor::Error;
use omg_strategy::coach::{Candidate, Comparison};

use crate::effect::Pending;

pub(crate) struct Advice {
    /// The best choice. `None` while the coach is searching for it.
    pub(super) best: Option<Result<Candidate, Error>>,
    pub(super) solved: Option<Solved>,
    /// The choices whose futures have been requested. Futures take longer than the rating, so the
    /// rating does not wait for them.
    pub(super) compared: Option<Comparison>,
    pub(super) futures: Option<Futures>,
    pub(super) asking: Option<Pending>,
}

/// An exercise that has been solved.
pub(crate) struct Solved {
    /// The weaker choice that the exercise asked the player to improve on. If the player's answer
    /// is the best choice, the advice compares the answer with this one.
    pub(crate) trap: Candidate,
    pub(crate) was_played: bool,
}

impl Advice {
    pub(super) fn new(
        best: Option<Candidate>,
        solved: Option<Solved>,
        asking: Option<Pending>,
    ) -> Self {
        Self { best: best.map(Ok), solved, compared: None, futures: None, asking }
    }

    pub(super) fn take_plans(&mut self, plans: Result<Vec<Candidate>, Error>) {
        self.best = Some(plans.and_then(|plans| plans.into_iter().next().ok_or(Error::NoAdvice)));
    }

    pub(super) fn best(&self) -> Option<&Candidate> {
        self.best.as_ref()?.as_ref().ok()
    }
}
