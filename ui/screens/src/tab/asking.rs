//! Asking the game, and taking in its answers.

use omg_model::{Action, Answer, CardId, Edit, Query, Snapshot};
use omg_session_actor::Error;

use super::Reaction;
use super::state::{Asking, Intention, Selection, State, Task};
use crate::Sheet;
use crate::effect::Effects;
use crate::question::{Question, Topic};
use crate::shell::Toast;

impl State {
    /// The tab rises when the player's view arrives.
    pub(crate) fn lift(&mut self, effects: &mut Effects) {
        self.asking = Some(Asking::View);
        effects.ask(Question::View(self.seat));
    }

    pub(crate) fn lower(&mut self, effects: &mut Effects) {
        (self.snapshot, self.asking, self.placing) = (None, None, None);
        self.deferred.clear();
        self.planning_mut()
            .into_iter()
            .for_each(|planning| (planning.tried, planning.rated) = (None, None));
        effects.withdraw(Topic::PRIVATE);
    }

    /// Takes in the view, and asks what the task starts from.
    pub(crate) fn see(&mut self, effects: &mut Effects, snapshot: Snapshot) {
        let view = snapshot.view();
        if view.seat != self.seat || self.asking.take().is_none() {
            return;
        }
        match &self.task {
            Task::Plan(planning) => {
                // A plan starts from the standing orders.
                let mut intention = planning.intention.clone();
                let orders = &mut intention.plan.orders;
                if planning.preview.is_none() {
                    *orders = view.own.orders;
                }
                orders.keep = orders.keep & view.own.hand;
                self.preview(effects, intention);
                effects.ask(Question::Hindsight { decision: self.decision });
            }
            Task::Produce { drafts } if drafts.is_empty() => self.revise(effects, Edit::Best),
            Task::Pay { payment, .. } if payment.coins() == 0 => {
                self.consult(effects, Query::Suggest, Asking::Task)
            }
            Task::Discard { cards, .. } if cards.is_empty() => {
                self.consult(effects, Query::Suggest, Asking::Task)
            }
            _ => {}
        }
        self.snapshot = Some(snapshot);
    }

    pub(super) fn preview(&mut self, effects: &mut Effects, intention: Intention) {
        let query = Query::Preview(intention.plan.clone());
        self.consult(effects, query, Asking::Preview(intention));
    }

    pub(super) fn ask_to_commit(&mut self, effects: &mut Effects, card: CardId) {
        if let Some(plan) = self.planning().map(|planning| planning.intention.plan.clone()) {
            self.selection = Selection::Card(card);
            self.consult(effects, Query::Commit(card, plan), Asking::Commit(card));
        }
    }

    pub(super) fn revise(&mut self, effects: &mut Effects, edit: Edit) {
        let production = self.draft().map(|draft| draft.production.clone()).unwrap_or_default();
        self.consult(effects, Query::Revise(production, edit), Asking::Task);
    }

    fn consult(&mut self, effects: &mut Effects, query: Query, asking: Asking) {
        self.asking = Some(asking);
        effects.ask(Question::Consult { decision: self.decision, query });
    }

    pub(crate) fn answered(&mut self, effects: &mut Effects, answer: Answer) -> Option<Reaction> {
        self.placing = None;
        match (self.asking.take()?, answer, &mut self.task) {
            // The game has allowed it, so it is now the plan.
            (Asking::Preview(intention), Answer::Preview(preview), Task::Plan(planning)) => {
                effects.ask(Question::Prospects {
                    decision: self.decision,
                    plan: intention.plan.clone(),
                });
                (planning.intention, planning.preview) = (intention, Some(*preview));
            }
            (Asking::Commit(card), Answer::Commit { best_case }, _) => {
                return Some(Reaction::Open(Sheet::Commit {
                    card: self.view()?.cards[card],
                    best_case,
                }));
            }
            (_, Answer::Draft(draft), Task::Produce { drafts }) => drafts.push(*draft),
            (_, Answer::Suggestion(Some(Action::Pay(best))), Task::Pay { payment, .. }) => {
                *payment = best
            }
            (_, Answer::Suggestion(Some(Action::Discard(best))), Task::Discard { cards, .. }) => {
                *cards = best
            }
            _ => {}
        }
        None
    }

    pub(crate) fn unanswered(&mut self, error: Error) -> Option<Reaction> {
        self.asking.take()?;
        self.deferred.clear();
        Some(Reaction::Refuse(Toast::Failed(error)))
    }

    /// Asks what the plan would bring with the selected card built, unless that is known.
    pub(super) fn try_selected(&mut self, effects: &mut Effects) {
        let (decision, Some(card)) = (self.decision, self.buildable()) else { return };
        let Some(planning) = self.planning_mut() else { return };
        let asked = (card, planning.intention.plan.clone());
        if planning.tried.replace(asked.clone()).as_ref() != Some(&asked) {
            effects.ask(Question::TryBuilding { decision, plan: asked.1, card });
        }
    }
}
