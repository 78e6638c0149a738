//! Picking the goods for a payment.

use omg_model::{Edit, Good, Goods, Refusal};
use omg_words::{coins, name, tr};

use super::state::{State, Task};
use super::{Action, Effects, Open, Sheet};
use crate::parts::toast::Toast;
use crate::parts::{Item, Tone, art};

shared_with_slint! {
    payment;

    #[derive(Debug)]
    pub enum Message {
        PayLess { good: Good },
        PayMore { good: Good },
    }

    #[derive(Debug, Default, PartialEq)]
    pub struct View {
        pub title: String,
        pub heaps: Vec<Heap>,
    }

    #[derive(Debug, PartialEq)]
    pub struct Heap {
        pub item: Item,
        pub good: u8,
        pub name: String,
    }
}

struct Bill {
    cost: u8,
    purse: Goods,
    payment: Goods,
}

fn bill(tab: &State) -> Option<Bill> {
    if let Task::Pay { fee, payment } = tab.task {
        return Some(Bill { cost: fee, purse: tab.view()?.site().goods(), payment });
    }
    let draft = tab.draft()?;
    let payment = draft.production.purchase?.payment;
    Some(Bill { cost: draft.cost?, purse: draft.account.goods, payment })
}

pub(super) fn update(tab: &mut State, effects: &mut Effects, message: Message) -> Option<Action> {
    let Bill { purse, mut payment, .. } = bill(tab)?;
    match message {
        Message::PayLess { good } => payment[good] = payment[good].checked_sub(1)?,
        Message::PayMore { good } => payment[good] += 1,
    }
    match &mut tab.task {
        _ if !purse.covers(&payment) => {
            return Some(Action::Toast(Toast::Failed(Refusal::GoodsNotHeld.into())));
        }
        Task::Pay { payment: chosen, .. } => *chosen = payment,
        _ => tab.revise(effects, Edit::Pay(payment)),
    }
    None
}

pub(crate) fn view(open: Option<&Open>) -> View {
    let paying = open.filter(|open| matches!(open.tab.sheet(), Some(Sheet::Payment)));
    let Some(Bill { cost, purse, payment }) = paying.and_then(|open| bill(open.tab)) else {
        return View::default();
    };
    let heaps = purse.iter().map(|(good, held)| Heap {
        item: Item {
            art: art::good(good),
            title: tr!("Pay {} of your {}", payment[good], omg_words::good(good, held.into())),
            text: tr!("Worth {} each", coins(good.value().into())),
            tone: if payment[good] > 0 { Tone::Warn } else { Tone::Plain },
        },
        good: good as u8,
        name: name::good(good),
    });
    let (paid, price) = (payment.coins(), coins(cost.into()));
    let title = match paid.checked_sub(cost.into()) {
        None => tr!("Paying {} of {}: not enough yet", paid, price),
        Some(0) => tr!("Paying exactly {}", price),
        Some(over) => tr!("Paying {} for {}: {} lost, with no change", paid, price, over),
    };
    View { title, heaps: heaps.collect() }
}
