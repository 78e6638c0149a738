//! The tab over a decision of a finished game, for the analysis board.

use std::sync::Arc;

use omg_model::Action;
use omg_session_actor::laid_out;
use omg_strategy::{Choice, Forecast};
use omg_turn::Game;

use super::asking::draft_of;
use super::{Effects, State};
use crate::game::plan::Intention;

impl State {
    /// One in which any choice can be tried, beginning with this one.
    pub(crate) fn trying(game: &Arc<Game>, choice: Choice, effects: &mut Effects) -> Option<Self> {
        let mut tab = Self { past: Some(Arc::clone(game)), ..Self::new(game.prompt()?) };
        let (snapshot, choice) = (game.view(tab.seat).snapshot(), laid_out(tab.decision, choice));
        tab.see(effects, snapshot, Some(choice));
        Some(tab)
    }

    /// One that is only drawn. It asks nobody, so that the board never waits for a picture.
    pub(crate) fn showing(game: &Game, Choice { commit, action }: &Choice) -> Option<Self> {
        let mut tab = Self::new(game.prompt()?);
        let view = game.view(tab.seat);
        tab.snapshot = Some(view.snapshot());
        match (action, tab.planning_mut()) {
            (Action::Finalise(plan), Some(planning)) => {
                planning.forecast = Forecast::of(&view, plan, *commit, None);
                planning.intention = Intention::whole(plan.clone(), *commit);
            }
            (Action::Produce(production), _) => {
                tab.take_up(game.consult(tab.decision, &draft_of(production.clone())).ok()?)
            }
            _ => {}
        }
        Some(tab)
    }
}
