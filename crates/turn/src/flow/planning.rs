//! The planning phase: committing a card to build, finalising a plan, and revealing both plans.

use omg_model::{CardId, Cards, Event, Phase, Plan, Row, Seat, Stage};

use super::Flow;
use crate::collaborators::Collaborators;

impl<C: Collaborators> Flow<C> {
    #[inline]
    pub(super) fn still_planning(&self) -> Option<Seat> {
        self.table.turn_order().into_iter().find(|&seat| self.secrets[seat].plan.is_none())
    }

    #[inline]
    pub(super) fn commit(&mut self, seat: Seat, card: CardId) {
        self.take_from_hand(seat, Cards::of(card), 1);
        self.secrets[seat].slot = Some(card);
        self.table.areas[seat].slot_filled = true;
        self.announce(|| Event::SlotFilled { seat });
    }

    pub(super) fn finalise(&mut self, seat: Seat, plan: &Plan) {
        self.secrets[seat].orders = plan.orders;
        self.secrets[seat].plan = Some(plan.clone());
        if self.table.rules().moves_paid_at_once {
            self.table.progress.fees_due[seat] = plan.fee();
        }
        self.announce(|| Event::Finalised { seat });
    }

    pub(super) fn show_plans(&mut self) {
        for seat in self.table.turn_order() {
            let Some(plan) = &self.secrets[seat].plan else { continue };
            let area = &mut self.table.areas[seat];
            let worker = plan.worker;
            let hire = plan.hire;
            if !plan.moves.is_empty() {
                area.site.move_assistants(&plan.moves);
            }
            area.worker = worker;
            area.hire = hire;
            if self.log.is_some() {
                self.write(Event::PlanShown { seat, worker, moves: plan.moves.to_vec(), hire });
            }
        }
        self.enter(Phase::Sunset, Stage::Reveal(Row::Sunset));
    }
}
