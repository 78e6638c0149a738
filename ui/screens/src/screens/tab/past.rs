//! Opens the tab on a decision of a finished game, for the analysis board and for training.

use std::sync::Arc;

use omg_model::{Action, Plan};
use omg_session_actor::laid_out;
use omg_strategy::coach::Candidate;
use omg_strategy::{Choice, Forecast};
use omg_turn::Game;

use super::asking::draft_of;
use super::{Effects, State};
use crate::game::plan::PlanDraft;

impl State {
    /// Creates a tab in which the player can try any choice. The tab starts from `choice`, or else
    /// with nothing chosen.
    pub(crate) fn trying(
        game: &Arc<Game>,
        choice: Option<Choice>,
        effects: &mut Effects,
    ) -> Option<Self> {
        let mut tab = Self { past: Some(Arc::clone(game)), ..Self::new(game.prompt()?) };
        let snapshot = game.view(tab.seat).snapshot();
        let choice = choice.map(|it| laid_out(tab.decision, it));
        tab.see(effects, snapshot, choice);
        Some(tab)
    }

    /// The whole choice that begins with `step`, the first action that the tab has sent. No running
    /// game receives that action, so the tab will never send a second one.
    pub(crate) fn decided(&mut self, step: Action) -> Option<Choice> {
        self.forget_taps();
        if let Action::Commit(_) = step { self.choice() } else { Some(step.into()) }
    }

    /// Creates a tab that is only drawn and takes no taps. It asks the session nothing, so that the
    /// board never waits for a picture.
    pub(crate) fn showing(game: &Game, candidate: &Candidate) -> Option<Self> {
        let &Candidate { choice: Choice { build, ref action }, orders, .. } = candidate;
        let mut tab = Self::new(game.prompt()?);
        let view = game.view(tab.seat);
        tab.snapshot = Some(view.snapshot());
        match (action, tab.planning_mut()) {
            (Action::Finalise(plan), Some(planning)) => {
                planning.forecast = Forecast::within(&view, plan, orders, build, None);
                planning.plan_draft = PlanDraft::complete(Plan { orders, ..plan.clone() }, build);
            }
            (Action::Produce(production), _) => {
                tab.take_up(game.consult(tab.decision, &draft_of(production.clone())).ok()?)
            }
            _ => {}
        }
        Some(tab)
    }
}
