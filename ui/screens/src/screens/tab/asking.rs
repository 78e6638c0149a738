//! The tab's questions to the session, and the handling of the answers.

use omg_model::{Action, Answer, Edit, Orders, Production, Query, Snapshot};
use omg_reasons::Futures;
use omg_record::SavedDraft;
use omg_session_actor::Error;
use omg_strategy::coach::{Candidate, Rated};
use omg_strategy::{Choice, Forecast, Hindsight};

use super::Effects;
use super::state::{State, Task};
use crate::game::plan::PlanDraft;
use crate::parts::toast::Toast;

/// An answer to one of the tab's questions. Each answer holds a player's secrets, so none arrives
/// once the tab has been lowered.
pub(crate) enum Reply {
    View(Result<(Box<Snapshot>, Option<SavedDraft>), Error>),
    Forecast(Result<Box<Forecast>, Error>),
    /// A draft or a suggestion, which the tab's task adopts unchanged.
    Task(Result<Answer, Error>),
    Hindsight(Result<Hindsight, Error>),
    Advice(Result<Vec<Candidate>, Error>),
    /// The futures for the advice. They are empty if they could not be worked out.
    Futures(Futures),
    /// A choice and its rating. `None` if the choice could not be rated.
    Rated(Option<Box<(Choice, Rated)>>),
}

impl State {
    /// Asks the session for the player's view. The tab slides up when the view arrives.
    pub(crate) fn lift(&mut self, effects: &mut Effects) {
        let seat = self.seat;
        self.asking = Some(effects.ask(
            async move |session| {
                Ok((session.view(seat).await?.into(), session.saved_draft(seat).await?))
            },
            Reply::View,
        ));
    }

    pub(crate) fn lower(&mut self) {
        self.snapshot = None;
        self.asking = None;
        self.placing = None;
        self.rating = None;
        self.explaining = None;
        self.advice = None;
        self.sheets.clear();
        self.deferred.clear();
        if let Some(planning) = self.planning_mut() {
            planning.coming = None;
            planning.looking_back = None;
        }
    }

    pub(crate) fn receive(&mut self, reply: Reply, effects: &mut Effects) -> Option<super::Action> {
        let mut coming = None;
        if let Reply::View(_) | Reply::Forecast(_) | Reply::Task(_) = reply {
            self.asking = None;
            coming = self.planning_mut().and_then(|planning| planning.coming.take());
        }
        match reply {
            Reply::View(Ok((snapshot, saved_draft))) => self.see(effects, *snapshot, saved_draft),
            Reply::Forecast(Ok(forecast)) => {
                self.placing = None;
                let planning = self.planning_mut()?;
                planning.plan_draft = coming?;
                planning.forecast = Some(*forecast);
            }
            Reply::Task(Ok(answer)) => self.take_up(answer),
            Reply::View(Err(error))
            | Reply::Forecast(Err(error))
            | Reply::Task(Err(error))
            | Reply::Hindsight(Err(error)) => {
                self.deferred.clear();
                return Some(super::Action::toast(Toast::Failed(error)));
            }
            Reply::Hindsight(Ok(hindsight)) => self.planning_mut()?.hindsight = hindsight,
            Reply::Advice(plans) => self.advice.as_mut()?.take_plans(plans),
            Reply::Futures(futures) => self.advice.as_mut()?.futures = Some(futures),
            Reply::Rated(rated) => self.rated = rated.map(|both| *both),
        }
        None
    }

    /// Stores the player's view, and begins the task if it has not begun. The task starts from
    /// `saved_draft`, which was left when the game was last open. Without one, the task starts from
    /// the standing orders or from the resolver's choice.
    pub(super) fn see(
        &mut self,
        effects: &mut Effects,
        snapshot: Snapshot,
        saved_draft: Option<SavedDraft>,
    ) {
        let own = snapshot.view().own.clone();
        self.snapshot = Some(snapshot);
        self.needs_noting = true;
        let (rests, build) = saved_draft.as_ref().map_or((false, None), |it| (it.rests, it.build));
        match (&mut self.task, saved_draft.map(|it| it.action)) {
            (Task::Plan(planning), earlier) => {
                // The card to build may have just been committed to the slot, and so have left the
                // hand.
                planning.plan_draft.build.take_if(|_| own.slot.is_some());
                let mut plan_draft = planning.plan_draft.clone();
                if planning.forecast.is_none() {
                    let keep = own.orders.keep | plan_draft.plan.orders.keep;
                    planning.plan_draft.plan.orders = Orders { keep, ..own.orders };
                    plan_draft.plan.orders = planning.plan_draft.plan.orders;
                    if let Some(Action::Finalise(plan)) = earlier {
                        plan_draft = PlanDraft { plan, rests, build };
                    }
                }
                plan_draft.plan.orders.keep = plan_draft.plan.orders.keep & own.hand;
                self.foresee(effects, plan_draft);
                if self.past.is_none() {
                    self.look_back(effects);
                }
            }
            (Task::Produce { drafts, orders }, earlier) if drafts.is_empty() => {
                *orders = own.orders;
                match earlier {
                    Some(Action::Produce(production)) => {
                        self.consult(effects, draft_of(production))
                    }
                    _ => self.revise(effects, Edit::Best),
                }
            }
            (Task::Pay { payment, .. }, Some(Action::Pay(earlier))) => *payment = earlier,
            (Task::Discard { cards, .. }, Some(Action::Discard(earlier))) => {
                *cards = earlier & own.hand
            }
            (Task::Pay { payment, .. }, _) if payment.coins() == 0 => {
                self.consult(effects, Query::Suggest)
            }
            (Task::Discard { cards, .. }, _) if cards.is_empty() => {
                self.consult(effects, Query::Suggest)
            }
            _ => {}
        }
    }

    fn look_back(&mut self, effects: &mut Effects) {
        let decision = self.decision;
        let Some(planning) = self.planning_mut() else { return };
        planning.looking_back = Some(
            effects.ask(async move |session| session.hindsight(decision).await, Reply::Hindsight),
        );
    }

    /// The half-made decision in the form in which it is saved. `None` if there is nothing to save.
    pub(crate) fn saved_draft(&self) -> Option<SavedDraft> {
        let (action, rests, build) = match &self.task {
            Task::Swap { early: true } => return None,
            Task::Plan(planning) => {
                planning.forecast.as_ref()?;
                let shown = &planning.plan_draft;
                (Action::Finalise(shown.plan.clone()), shown.rests, shown.build)
            }
            _ => (self.action()?, false, None),
        };
        Some(SavedDraft { decision: self.decision, action, rests, build, observed: None })
    }

    /// Whether the tab has been tapped since this last returned true, and has handled every tap.
    pub(crate) fn take_change(&mut self) -> bool {
        !self.is_waiting() && self.deferred.is_empty() && std::mem::take(&mut self.needs_noting)
    }

    /// Asks for the forecast of a plan. The plan is shown only when its forecast arrives.
    pub(super) fn foresee(&mut self, effects: &mut Effects, mut plan_draft: PlanDraft) {
        plan_draft.build = plan_draft.build.filter(|&card| self.may_build(card, &plan_draft));
        let about = self.occasion();
        let plan = plan_draft.plan.clone();
        let build = plan_draft.build;
        let Some(planning) = self.planning_mut() else { return };
        planning.coming = Some(plan_draft);
        let jobs = planning.forecast.as_ref().map(|forecast| forecast.jobs.clone());
        self.asking = Some(effects.ask(
            async move |session| {
                // The turn actor decides whether the plan is legal, and says why if it is not.
                session.consult(about.clone(), Query::Preview(plan.clone())).await?;
                session.forecast(about, plan, build, jobs).await.map(Box::new)
            },
            Reply::Forecast,
        ));
    }

    pub(super) fn revise(&mut self, effects: &mut Effects, edit: Edit) {
        let production = self.draft().map(|draft| draft.production.clone()).unwrap_or_default();
        self.consult(effects, Query::Revise(production, edit, self.orders().unwrap_or_default()));
    }

    /// Changes the orders of a production draft, and replaces the draft with the best line that
    /// obeys the new orders.
    pub(super) fn lay_out(&mut self, effects: &mut Effects, change: impl FnOnce(&mut Orders)) {
        if let Task::Produce { orders, .. } = &mut self.task {
            change(orders);
            self.revise(effects, Edit::Best);
        }
    }

    pub(super) fn consult(&mut self, effects: &mut Effects, query: Query) {
        let about = self.occasion();
        self.asking = Some(
            effects.ask(async move |session| session.consult(about, query).await, Reply::Task),
        );
    }

    pub(super) fn take_up(&mut self, answer: Answer) {
        self.placing = None;
        match (answer, &mut self.task) {
            (Answer::Draft(draft), Task::Produce { drafts, .. }) => drafts.push(*draft),
            (Answer::Suggestion(Some(Action::Pay(best))), Task::Pay { payment, .. }) => {
                *payment = best
            }
            (Answer::Suggestion(Some(Action::Discard(best))), Task::Discard { cards, .. }) => {
                *cards = best
            }
            _ => {}
        }
    }
}

/// The query that turns a whole `production` into a draft. The query needs an edit, so it uses one
/// that changes nothing.
pub(super) fn draft_of(production: Production) -> Query {
    let edit = production.purchase.map_or(Edit::Buy(None), |it| Edit::Pay(it.payment));
    Query::Revise(production, edit, Orders::default())
}
