//! Making a plan.

use omg_model::{Action, CardId, Hire, Move, Plan, Preview, Query, Spot, View, Worker};
use omg_session::{Request, Session};
use omg_strategy::{Advice, PlanOdds};

use super::{Asking, Effect, Task, Turn, toggle};
use crate::intent::{Placing, Selection, TurnIntent};
use crate::sheet::Sheet;

#[derive(Default)]
pub(crate) struct Planning {
    pub(crate) intention: Intention,
    /// `None` until the game has first answered.
    pub(crate) preview: Option<Preview>,
    pub(crate) odds: Option<PlanOdds>,
    /// `None` while it is being worked out.
    pub(crate) advice: Option<Vec<Advice>>,
    /// The latest request for odds. They come back by themselves, after the preview.
    odds_ticket: u64,
}

/// A plan, and whether its lack of a worker is meant.
#[derive(Clone, Default)]
pub(crate) struct Intention {
    pub(crate) plan: Plan,
    pub(crate) forfeits: bool,
}

impl Planning {
    /// The plan to go on from when the tab opens: at first, only the standing orders.
    pub(super) fn carried_over(&self, view: &View) -> Intention {
        let mut intention = self.intention.clone();
        let orders = &mut intention.plan.orders;
        if self.preview.is_none() {
            *orders = view.own.orders;
        }
        orders.keep = orders.keep & view.own.hand;
        intention
    }
}

impl Turn {
    pub(crate) fn take_odds(&mut self, ticket: u64, odds: PlanOdds) {
        if let Task::Plan(planning) = &mut self.task
            && planning.odds_ticket == ticket
        {
            planning.odds = Some(odds);
        }
    }

    pub(crate) fn take_advice(&mut self, ticket: u64, advice: Vec<Advice>) {
        if let Task::Plan(planning) = &mut self.task
            && ticket == u64::from(self.decision)
        {
            planning.advice = Some(advice);
        }
    }

    pub(super) fn plan(&mut self, session: &Session, intent: TurnIntent) -> Option<Effect> {
        let Task::Plan(planning) = &mut self.task else { return None };
        let mut next = planning.intention.clone();
        let plan = &mut next.plan;
        match intent {
            TurnIntent::Work(spot, mode) => {
                (plan.worker, next.forfeits) = (Some(Worker { spot, mode }), false);
            }
            TurnIntent::Forfeit => (plan.worker, next.forfeits) = (None, !next.forfeits),
            TurnIntent::ToggleChain(spot) => {
                let is_off = plan.orders.chains_off.contains(spot);
                plan.orders.chains_off.set(spot, !is_off);
            }
            TurnIntent::ToggleKeep(card) => toggle(&mut plan.orders.keep, card),
            TurnIntent::CancelHire => plan.hire = None,
            TurnIntent::CancelMove(spot) => {
                // Of two who swapped, neither can go back alone.
                let undone = plan.moves.iter().find(|step| step.to == spot)?.from;
                plan.moves.retain(|step| step.to != spot && step.to != undone);
                make_way(plan, undone);
            }
            TurnIntent::AskToCommit(card) => {
                self.ask(session, Query::Commit(card, next.plan), Asking::Commit(card));
                return None;
            }
            TurnIntent::Commit(card) => return Some(Effect::Decide(Action::Commit(card))),
            TurnIntent::AskAdvice => {
                planning.advice = None;
                let decision = self.decision;
                session.send(Request::Advise { ticket: decision.into(), decision });
                return Some(Effect::Open(Sheet::Advice));
            }
            TurnIntent::TakeAdvice(index) => {
                let Advice { plan, commit, .. } = planning.advice.as_ref()?.get(index)?.clone();
                self.selection = plan
                    .worker
                    .map_or(Selection::Nothing, |worker| Selection::Building(worker.spot));
                self.preview(session, Intention { forfeits: plan.worker.is_none(), plan }, commit);
                return Some(Effect::CloseSheet);
            }
            TurnIntent::Answer => return self.finalise(next),
            _ => return None,
        }
        self.preview(session, next, None);
        None
    }

    pub(super) fn place(&mut self, session: &Session, placing: Placing, spot: Spot) {
        let Task::Plan(planning) = &self.task else { return };
        let mut next = planning.intention.clone();
        match placing {
            Placing::Hire(assistant) => next.plan.hire = Some(Hire { assistant, spot }),
            Placing::Move(from) => {
                let site = planning.preview.as_ref().map(|preview| &preview.site);
                let swaps = site.and_then(|site| site.get(spot)?.assistant).is_some();
                move_assistant(&mut next.plan, from, spot, swaps);
                self.selection = Selection::Building(spot);
            }
        }
        self.preview(session, next, None);
    }

    pub(super) fn preview(&mut self, session: &Session, next: Intention, commit: Option<CardId>) {
        let query = Query::Preview(next.plan.clone());
        self.ask(session, query, Asking::Preview { intention: next, then_commit: commit });
    }

    /// The game has allowed `intention`, so it is now the plan.
    pub(super) fn adopt(
        &mut self,
        session: &Session,
        intention: Intention,
        preview: Preview,
        then_commit: Option<CardId>,
    ) {
        let Task::Plan(planning) = &mut self.task else { return };
        let (ticket, plan) = (self.ticket, intention.plan.clone());
        session.send(Request::Odds { ticket, decision: self.decision, plan: plan.clone() });
        (planning.intention, planning.preview) = (intention, Some(preview));
        planning.odds_ticket = ticket;
        if let Some(card) = then_commit {
            self.ask(session, Query::Commit(card, plan), Asking::Commit(card));
        }
    }

    fn finalise(&self, Intention { plan, forfeits }: Intention) -> Option<Effect> {
        let view = self.view()?;
        let could_work = !view.site().vacancies(&plan.moves).is_empty();
        Some(
            if view.table.rules().may_forfeit && could_work && plan.worker.is_none() && !forfeits {
                Effect::Refuse("Place your worker on a building first, or press Forfeit.".into())
            } else {
                Effect::Decide(Action::Finalise(plan))
            },
        )
    }
}

/// Sends the assistant who is planned to stand at `from` to `to`, and if it `swaps`, the reverse.
fn move_assistant(plan: &mut Plan, from: Spot, to: Spot, swaps: bool) {
    let home = |at| plan.moves.iter().find(|step| step.to == at).map_or(at, |step| step.from);
    let there = Move { from: home(from), to };
    let back = (swaps && from != to).then(|| Move { from: home(to), to: from });
    plan.moves.retain(|step| step.to != from && step.to != to);
    for step in [Some(there), back].into_iter().flatten().filter(|step| step.from != step.to) {
        // There are never more assistants than a plan has room for.
        let _ = plan.moves.try_push(step);
    }
    make_way(plan, to);
}

/// An assistant is coming to `spot`, so nobody else is planned there any more.
fn make_way(plan: &mut Plan, spot: Spot) {
    plan.worker.take_if(|worker| worker.spot == spot);
    plan.hire.take_if(|hire| hire.spot == spot);
}

#[cfg(test)]
mod tests {
    use omg_model::Mode;

    use super::*;

    fn moves(plan: &Plan) -> Vec<(u8, u8)> {
        plan.moves.iter().map(|step| (step.from.0, step.to.0)).collect()
    }

    #[test]
    fn moving_twice_is_one_move_and_moving_home_is_none() {
        let mut plan = Plan::default();
        move_assistant(&mut plan, Spot(1), Spot(2), false);
        move_assistant(&mut plan, Spot(2), Spot(3), false);
        assert_eq!(moves(&plan), [(1, 3)]);
        move_assistant(&mut plan, Spot(3), Spot(1), false);
        assert_eq!(moves(&plan), []);
    }

    #[test]
    fn two_assistants_swap_and_the_worker_makes_way() {
        let mut plan = Plan::default();
        move_assistant(&mut plan, Spot(1), Spot(2), true);
        assert_eq!(moves(&plan), [(1, 2), (2, 1)]);

        plan.worker = Some(Worker { spot: Spot(0), mode: Mode::Sloppy });
        move_assistant(&mut plan, Spot(2), Spot(0), false);
        assert_eq!((moves(&plan), plan.worker), (vec![(2, 1), (1, 0)], None));
    }
}
