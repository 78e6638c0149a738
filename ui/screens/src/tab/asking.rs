//! Asking the game, and taking in its answers.

use omg_model::{Action, Answer, CardId, Edit, Query, Snapshot};
use omg_record::Unconfirmed;
use omg_session_actor::Error;
use omg_strategy::forecast::Prospects;

use super::state::{Asking, Intention, Planning, Selection, State, Task};
use super::{Message, Reaction, Tap};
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
        if let Some(planning) = self.planning_mut() {
            planning.rated = None;
        }
        effects.withdraw(Topic::PRIVATE);
    }

    /// Takes in the view. A task that has not begun starts from what was left `unconfirmed` when the
    /// game was last open, or else from the standing orders or the resolver's choice.
    pub(crate) fn see(
        &mut self,
        effects: &mut Effects,
        snapshot: Snapshot,
        unconfirmed: Option<Unconfirmed>,
    ) {
        let own = snapshot.view().own.clone();
        if snapshot.view().seat != self.seat || self.asking.take().is_none() {
            return;
        }
        self.snapshot = Some(snapshot);
        let forfeits = unconfirmed.as_ref().is_some_and(|it| it.forfeits);
        match (&mut self.task, unconfirmed.map(|it| it.action)) {
            (Task::Plan(planning), earlier) => {
                // The card on show may have just gone into the slot.
                planning.intention.build.take_if(|_| own.slot.is_some());
                let mut intention = planning.intention.clone();
                if planning.prospects.is_none() {
                    (planning.intention.plan.orders, intention.plan.orders) =
                        (own.orders, own.orders);
                    if let Some(Action::Finalise(plan)) = earlier {
                        intention = Intention { plan, forfeits, build: None };
                    }
                }
                intention.plan.orders.keep = intention.plan.orders.keep & own.hand;
                self.foresee(effects, intention);
                effects.ask(Question::Hindsight { decision: self.decision });
            }
            (Task::Produce { drafts }, Some(Action::Produce(production))) if drafts.is_empty() => {
                // Either edit leaves it as it is.
                let edit = production.purchase.map_or(Edit::Buy(None), |it| Edit::Pay(it.payment));
                self.consult(effects, Query::Revise(production, edit), Asking::Task);
            }
            (Task::Produce { drafts }, _) if drafts.is_empty() => self.revise(effects, Edit::Best),
            (Task::Pay { payment, .. }, Some(Action::Pay(earlier))) => *payment = earlier,
            (Task::Discard { cards, .. }, Some(Action::Discard(earlier))) => {
                *cards = earlier & own.hand
            }
            (Task::Pay { payment, .. }, _) if payment.coins() == 0 => {
                self.consult(effects, Query::Suggest, Asking::Task)
            }
            (Task::Discard { cards, .. }, _) if cards.is_empty() => {
                self.consult(effects, Query::Suggest, Asking::Task)
            }
            _ => {}
        }
    }

    /// Has the session keep the decision as it stands.
    pub(super) fn note(&self, effects: &mut Effects) {
        // Advice that is only being looked at is not the player's plan.
        let is_own = |it: &Planning| it.prospects.is_some() && it.set_aside.is_none();
        if matches!(self.task, Task::Swap { .. }) || !self.planning().is_none_or(is_own) {
            return;
        }
        let Some(action) = self.action() else { return };
        let forfeits = self.planning().is_some_and(|planning| planning.intention.forfeits);
        effects.ask(Question::Note(Unconfirmed { decision: self.decision, action, forfeits }));
    }

    /// Asks for the prospects of a plan, with which it will go on show.
    pub(super) fn foresee(&mut self, effects: &mut Effects, mut intention: Intention) {
        intention.build = intention.build.filter(|&card| self.may_build(card, &intention));
        let (plan, build) = (intention.plan.clone(), intention.build);
        self.asking = Some(Asking::Prospects(intention));
        effects.ask(Question::Prospects { decision: self.decision, plan, build });
    }

    pub(crate) fn foreseen(&mut self, prospects: Prospects) -> Option<Reaction> {
        let Asking::Prospects(intention) = self.asking.take()? else { return None };
        self.placing = None;
        let planning = self.planning_mut()?;
        (planning.intention, planning.prospects) = (intention, Some(prospects));
        None
    }

    /// The question is put over the plan with that card in it.
    pub(super) fn ask_to_commit(&mut self, effects: &mut Effects, card: CardId) {
        self.select(effects, Selection::Card(card));
        if self.is_waiting() {
            self.deferred.push_front(Tap::Tab(Message::DropCard { card }));
        } else if let Some(plan) = self.planning().map(|planning| planning.intention.plan.clone()) {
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

    pub(crate) fn answered(&mut self, answer: Answer) -> Option<Reaction> {
        self.placing = None;
        match (self.asking.take()?, answer, &mut self.task) {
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
}
