//! Changes to a plan: placing the worker, choosing a purchase, and giving an assistant a building.

use omg_model::{Buy, CardId, Edit, Hire, Move, Plan, Spot, Worker};

use super::state::{Placing, State};
use super::{Action, Effects};
use crate::game::help::Help;
use crate::game::plan::PlanDraft;
use crate::parts::toast::Toast;

impl State {
    /// Applies `change` to the plan. The change is shown once the game has allowed it. Changing an
    /// advised plan makes that plan the player's own.
    pub(super) fn replan(&mut self, effects: &mut Effects, change: impl FnOnce(&mut PlanDraft)) {
        let Some(planning) = self.planning_mut() else { return };
        let mut plan_draft = planning.plan_draft.clone();
        change(&mut plan_draft);
        if plan_draft != planning.plan_draft {
            planning.set_aside = None;
        }
        self.foresee(effects, plan_draft);
    }

    pub(super) fn buy_nothing(&mut self, effects: &mut Effects) {
        self.placing = None;
        match self.draft() {
            Some(_) => self.revise(effects, Edit::Buy(None)),
            None => self.replan(effects, |next| (next.build, next.plan.hire) = (None, None)),
        }
    }

    /// Plans to build `card`, in place of any other purchase.
    pub(super) fn plan_to_build(&mut self, effects: &mut Effects, card: CardId) -> Option<Action> {
        if let Err(refusal) = omg_turn::may_commit(&self.view()?, card) {
            return Some(Action::toast(Toast::Failed(refusal.into())));
        }
        self.placing = None;
        self.replan(effects, |next| (next.build, next.plan.hire) = (Some(card), None));
        None
    }

    pub(super) fn may_build(&self, card: CardId, plan_draft: &PlanDraft) -> bool {
        plan_draft.plan.hire.is_none()
            && self.view().is_some_and(|view| omg_turn::may_commit(&view, card).is_ok())
    }

    /// Selects a building, and moves the worker there if the building is free.
    pub(super) fn send_worker(&mut self, effects: &mut Effects, spot: Spot, help: Help) {
        self.selected = Some(spot);
        self.placing = None;
        let Some(planning) = self.planning() else { return };
        let best = planning.forecast.as_ref().and_then(|forecast| forecast.jobs.best(spot));
        let worker = match planning.plan_draft.plan.worker {
            Some(worker) if worker.spot == spot => None,
            worker if help.picks_mode => best.and(worker).map(|worker| Worker { spot, ..worker }),
            _ => best,
        };
        if worker.is_some() {
            self.replan(effects, |next| (next.plan.worker, next.rests) = (worker, false));
        }
    }

    pub(super) fn place(&mut self, effects: &mut Effects, placing: Placing, spot: Spot) {
        match placing {
            Placing::Hire(assistant) if self.draft().is_some() => {
                self.revise(effects, Edit::Buy(Some(Buy::Hire(Hire { assistant, spot }))));
            }
            Placing::Hire(assistant) => self.replan(effects, |next| {
                (next.build, next.plan.hire) = (None, Some(Hire { assistant, spot }))
            }),
            Placing::Move(from) => {
                let swaps = self.site().and_then(|site| site.get(spot)?.assistant).is_some();
                self.selected = Some(spot);
                self.placing = None;
                self.replan(effects, |next| move_assistant(&mut next.plan, from, spot, swaps));
            }
        }
    }
}

/// Takes back the move that ends at `spot`. If two assistants swapped places, both go back.
pub(super) fn move_back(plan: &mut Plan, spot: Spot) {
    if let Some(home) = plan.moves.iter().find(|step| step.to == spot).map(|step| step.from) {
        plan.moves.retain(|step| step.to != spot && step.to != home);
        make_way(plan, home);
    }
}

/// Plans a move to `to` for the assistant whom the plan now has at `from`. If `swaps` is true, the
/// assistant at `to` moves to `from` in exchange.
fn move_assistant(plan: &mut Plan, from: Spot, to: Spot, swaps: bool) {
    let home = |at| plan.moves.iter().find(|step| step.to == at).map_or(at, |step| step.from);
    let there = Move { from: home(from), to };
    let back = (swaps && from != to).then(|| Move { from: home(to), to: from });
    plan.moves.retain(|step| step.to != from && step.to != to);
    for step in [Some(there), back].into_iter().flatten().filter(|step| step.from != step.to) {
        // The push cannot fail: a plan has room for a move by every assistant.
        let _ = plan.moves.try_push(step);
    }
    make_way(plan, to);
}

/// Removes the planned worker or hire from `spot`, because an assistant is moving there.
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
