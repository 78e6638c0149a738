//! The payment sheet. The player picks the goods for a payment, or the goods that an automatic
//! payment should keep.

use omg_model::{Edit, Good, GoodKinds, Goods, Refusal};
use omg_words::{coins, name, tr};

use super::state::{State, Task};
use super::{Action, Effects, Open};
use crate::parts::toast::Toast;
use crate::parts::{Art, Control, Item, Tone, art};

shared_with_slint! {
    payment;

    #[derive(Debug)]
    pub enum Message {
        PayLess { good: Good },
        PayMore { good: Good },
        ToggleKeep { good: Good },
    }

    #[derive(Debug, Default, PartialEq)]
    pub struct View {
        pub title: String,
        pub text: String,
        pub heaps: Vec<Heap>,
    }

    #[derive(Debug, PartialEq)]
    pub struct Heap {
        pub item: Item,
        pub good: u8,
        /// Either a Keep button, or the two buttons for paying less and more.
        pub buttons: Vec<Control>,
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

/// The goods that the plan keeps from payments. `None` unless the player is planning.
fn kept(tab: &State) -> Option<GoodKinds> {
    tab.planning().map(|planning| planning.plan_draft.plan.orders.keep_goods)
}

pub(super) fn has_choices(tab: &State) -> bool {
    bill(tab).is_some() || kept(tab).is_some()
}

pub(super) fn update(tab: &mut State, effects: &mut Effects, message: Message) -> Option<Action> {
    let (good, change) = match message {
        Message::PayLess { good } => (good, -1),
        Message::PayMore { good } => (good, 1),
        Message::ToggleKeep { good } => {
            tab.replan(effects, |next| next.plan.orders.keep_goods.toggle(good));
            return None;
        }
    };
    let Bill { purse, mut payment, .. } = bill(tab)?;
    payment[good] = payment[good].checked_add_signed(change)?;
    match &mut tab.task {
        _ if !purse.covers(&payment) => {
            return Some(Action::toast(Toast::Failed(Refusal::GoodsNotHeld.into())));
        }
        Task::Pay { payment: chosen, .. } => *chosen = payment,
        _ => tab.revise(effects, Edit::Pay(payment)),
    }
    None
}

pub(crate) fn view(open: &Open) -> View {
    if let Some(kept) = kept(open.tab) {
        return open.keeping(kept);
    }
    let Some(Bill { cost, purse, payment }) = bill(open.tab) else {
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
        buttons: vec![
            Control::icon(Art::GlyphsMinus, tr!("Pay less {}", name::good(good))),
            Control::icon(Art::GlyphsPlus, tr!("Pay more {}", name::good(good))),
        ],
    });
    let paid = payment.coins();
    let price = coins(cost.into());
    let title = match paid.checked_sub(cost.into()) {
        None => tr!("Paying {} of {}: not enough yet", paid, price),
        Some(0) => tr!("Paying exactly {}", price),
        Some(over) => tr!("Paying {} for {}: {} lost, with no change", paid, price, over),
    };
    View { title, text: String::new(), heaps: heaps.collect() }
}

impl Open<'_> {
    fn keeping(&self, kept: GoodKinds) -> View {
        let site = self.site();
        let plan = self.forecast().map(|forecast| &forecast.plan);
        let payment = plan.and_then(|plan| plan.all.iter().find_map(|case| case.payment));
        let heap = |good: Good| {
            let worth = coins(good.value().into());
            let paid = payment.map_or(0, |it| it[good]);
            let item = Item {
                art: art::good(good),
                title: omg_words::good(good, site.goods()[good].into()),
                text: match paid {
                    0 => tr!("Worth {} each", worth),
                    _ if paid > site.goods()[good] => tr!(
                        "Worth {} each. The plan pays with {}, counting those that your work makes.",
                        worth,
                        paid
                    ),
                    _ => tr!("Worth {} each. The plan pays with {}.", worth, paid),
                },
                tone: if paid > 0 { Tone::Warn } else { Tone::Plain },
            };
            let keep = Control::new(tr!("Keep {}", name::good(good))).with_art(Art::MarksKeep);
            Heap { item, good: good as u8, buttons: vec![keep.switch(kept.contains(good))] }
        };
        View {
            title: tr!("Your goods"),
            text: tr!("Kept goods pay only when the others are not enough."),
            heaps: Good::ALL
                .into_iter()
                .filter(|&it| !site.makers(it).is_empty())
                .map(heap)
                .collect(),
        }
    }
}
