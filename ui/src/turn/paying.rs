//! Picking the goods for a payment.

use omg_model::{Edit, Good, Goods, Refusal};
use omg_session::Session;

use super::{Effect, Task, Turn};

/// A payment that the player is choosing.
pub(crate) struct Bill {
    pub(crate) cost: u8,
    pub(crate) purse: Goods,
    pub(crate) payment: Goods,
}

impl Turn {
    pub(crate) fn bill(&self) -> Option<Bill> {
        if let Task::Pay { fee, payment } = self.task {
            return Some(Bill { cost: fee, purse: self.view()?.site().goods(), payment });
        }
        let draft = self.draft()?;
        let payment = draft.production.purchase?.payment;
        Some(Bill { cost: draft.cost?, purse: draft.account.goods, payment })
    }

    pub(super) fn pay(&mut self, session: &Session, good: Good, change: i16) -> Option<Effect> {
        let Bill { purse, mut payment, .. } = self.bill()?;
        payment[good] = payment[good].checked_add_signed(change)?;
        if !purse.covers(&payment) {
            return Some(Effect::Refuse(omg_text::refusal(&Refusal::GoodsNotHeld)));
        }
        match &mut self.task {
            Task::Pay { payment: chosen, .. } => *chosen = payment,
            _ => self.revise(session, Edit::Pay(payment)),
        }
        None
    }
}
