//! Production by hand.

use omg_model::{Action, Buy, Card, Edit, Hire, Query};
use omg_session::Session;

use super::{Asking, Effect, Task, Turn};
use crate::intent::TurnIntent;
use crate::sheet::Sheet;

impl Turn {
    pub(super) fn produce(&mut self, session: &Session, intent: TurnIntent) -> Option<Effect> {
        match (intent, &mut self.task) {
            (TurnIntent::Revise(edit), _) => self.revise(session, edit),
            (TurnIntent::Undo, Task::Produce { drafts }) if drafts.len() > 1 => drop(drafts.pop()),
            (TurnIntent::Answer | TurnIntent::AnswerAnyway, _) => {
                if let Some(card) = self.unbuilt().filter(|_| intent == TurnIntent::Answer) {
                    return Some(Effect::Open(Sheet::Unbuilt(card)));
                }
                return Some(Effect::Decide(Action::Produce(self.draft()?.production.clone())));
            }
            _ => {}
        }
        None
    }

    /// The slot's card, if the draft leaves the coins for it and buys nothing.
    fn unbuilt(&self) -> Option<Card> {
        let (view, draft) = self.view().zip(self.draft())?;
        let card = view.cards[view.own.slot.filter(|_| draft.production.purchase.is_none())?];
        (draft.account.coins_after >= card.cost.into()).then_some(card)
    }

    pub(super) fn hire(&mut self, session: &Session, hire: Hire) {
        self.revise(session, Edit::Buy(Some(Buy::Hire(hire))));
    }

    pub(super) fn revise(&mut self, session: &Session, edit: Edit) {
        let production = self.draft().map(|draft| draft.production.clone()).unwrap_or_default();
        self.ask(session, Query::Revise(production, edit), Asking::Revise);
    }
}
