//! Asking the game, and taking in its answers.

use omg_model::{Action, Answer, CardId, Edit, Production, Query, Refusal, Snapshot};
use omg_session::{Request, Session};

use super::{Effect, Intention, Task, Turn};
use crate::sheet::Sheet;

/// What an answer will be used for.
pub(super) enum Asking {
    Preview { intention: Intention, then_commit: Option<CardId> },
    Commit(CardId),
    Revise,
    Suggest,
}

impl Turn {
    /// Takes in the view that [`Turn::lift`] asked for, and asks what the task starts from.
    pub(crate) fn see(&mut self, session: &Session, snapshot: Snapshot) {
        let view = snapshot.view();
        if view.seat != self.seat || !std::mem::take(&mut self.lifting) {
            return;
        }
        match &self.task {
            Task::Plan(planning) => self.preview(session, planning.carried_over(&view), None),
            Task::Produce { drafts } if drafts.is_empty() => {
                self.ask(session, Query::Revise(Production::default(), Edit::Best), Asking::Revise);
            }
            Task::Pay { payment, .. } if payment.coins() == 0 => {
                self.ask(session, Query::Suggest, Asking::Suggest);
            }
            Task::Discard { cards, .. } if cards.is_empty() => {
                self.ask(session, Query::Suggest, Asking::Suggest);
            }
            _ => {}
        }
        self.snapshot = Some(snapshot);
    }

    pub(crate) fn answered(
        &mut self,
        session: &Session,
        ticket: u64,
        answer: Result<Answer, Refusal>,
    ) -> Option<Effect> {
        let asking = self.asking.take_if(|_| ticket == self.ticket)?;
        let answer = match answer {
            Ok(answer) => answer,
            Err(refusal) => {
                self.deferred.clear();
                return Some(Effect::Refuse(omg_text::refusal(&refusal)));
            }
        };
        self.placing = None;
        match (asking, answer, &mut self.task) {
            (Asking::Preview { intention, then_commit }, Answer::Preview(preview), _) => {
                self.adopt(session, intention, *preview, then_commit);
            }
            (Asking::Commit(card), Answer::Commit { best_case }, _) => {
                let card = self.view()?.cards[card];
                return Some(Effect::Open(Sheet::Commit { card, best_case }));
            }
            (_, Answer::Draft(draft), Task::Produce { drafts }) => drafts.push(*draft),
            (_, Answer::Suggestion(Some(Action::Pay(best))), Task::Pay { payment, .. }) => {
                *payment = best;
            }
            (_, Answer::Suggestion(Some(Action::Discard(best))), Task::Discard { cards, .. }) => {
                *cards = best;
            }
            _ => {}
        }
        None
    }

    pub(super) fn ask(&mut self, session: &Session, query: Query, asking: Asking) {
        self.ticket += 1;
        self.asking = Some(asking);
        session.send(Request::Consult { ticket: self.ticket, decision: self.decision, query });
    }
}
