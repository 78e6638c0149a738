//! Changing a plan, and giving an assistant a building.

use omg_model::{Buy, Edit, Hire, Mode, Move, Plan, Preview, Spot, Worker};

use super::state::{Intention, Placing, Planning, Selection, State};
use crate::effect::Effects;

impl State {
    /// The change counts once the game has allowed it.
    pub(super) fn replan(&mut self, effects: &mut Effects, change: impl FnOnce(&mut Intention)) {
        if let Some(mut intention) = self.planning().map(|planning| planning.intention.clone()) {
            change(&mut intention);
            self.preview(effects, intention);
        }
    }

    /// The first free building to be tapped gets the worker.
    pub(super) fn offer_job(&mut self, effects: &mut Effects, spot: Spot) {
        let is_idle = |it: &&Planning| it.intention.plan.worker.is_none() && !it.intention.forfeits;
        let preview =
            self.planning().filter(is_idle).and_then(|planning| planning.preview.as_ref());
        let vacant = preview.filter(|preview| preview.site.vacancies(&[]).contains(spot));
        let worker = vacant.and_then(|preview| careful_worker(preview, spot));
        if worker.is_some() && !self.is_taught {
            self.replan(effects, |next| next.plan.worker = worker);
        }
    }

    pub(super) fn place(&mut self, effects: &mut Effects, placing: Placing, spot: Spot) {
        match placing {
            Placing::Hire(assistant) if self.draft().is_some() => {
                self.revise(effects, Edit::Buy(Some(Buy::Hire(Hire { assistant, spot }))));
            }
            Placing::Hire(assistant) => {
                self.replan(effects, |next| next.plan.hire = Some(Hire { assistant, spot }))
            }
            Placing::Move(from) => {
                let preview = self.planning().and_then(|planning| planning.preview.as_ref());
                let swaps = preview.and_then(|preview| preview.site.get(spot)?.assistant).is_some();
                self.selection = Selection::Building(spot);
                self.replan(effects, |next| move_assistant(&mut next.plan, from, spot, swaps));
            }
        }
    }
}

/// The worker at `spot`, sloppy if the market and the hand leave it short.
pub(crate) fn careful_worker(preview: &Preview, spot: Spot) -> Option<Worker> {
    let outlook = (*preview.outlooks.get(spot.index())?)?;
    let mode = if outlook.missing.total() == 0 { Mode::Efficient } else { Mode::Sloppy };
    Some(Worker { spot, mode })
}

/// Takes back the move that ends at `spot`. Of two who swapped, neither can go back alone.
pub(super) fn move_back(plan: &mut Plan, spot: Spot) {
    if let Some(home) = plan.moves.iter().find(|step| step.to == spot).map(|step| step.from) {
        plan.moves.retain(|step| step.to != spot && step.to != home);
        make_way(plan, home);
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
