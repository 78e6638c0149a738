//! Production by hand.

use omg_model::{Action, Buy, Edit, Hire, Query};
use omg_session::Session;

use super::{Asking, Effect, Task, Turn};
use crate::intent::TurnIntent;

impl Turn {
    pub(super) fn produce(&mut self, session: &Session, intent: TurnIntent) -> Option<Effect> {
        match (intent, &mut self.task) {
            (TurnIntent::Revise(edit), _) => self.revise(session, edit),
            (TurnIntent::Undo, Task::Produce { drafts }) if drafts.len() > 1 => drop(drafts.pop()),
            (TurnIntent::Answer, _) => {
                return Some(Effect::Decide(Action::Produce(self.draft()?.production.clone())));
            }
            _ => {}
        }
        None
    }

    pub(super) fn hire(&mut self, session: &Session, hire: Hire) {
        self.revise(session, Edit::Buy(Some(Buy::Hire(hire))));
    }

    pub(super) fn revise(&mut self, session: &Session, edit: Edit) {
        let production = self.draft().map(|draft| draft.production.clone()).unwrap_or_default();
        self.ask(session, Query::Revise(production, edit), Asking::Revise);
    }
}
