//! The purse as a bar: the coins now, those that are sure and those that are likely, against a price.

use omg_model::{Buy, Draft, Good, Goods, Rules};
use omg_strategy::{Possibilities, Possibility};
use omg_words::{coins, name, percent, tr};

use super::state::{State, Task};
use super::{Open, Sheet, payment};
use crate::parts::Art;
use crate::parts::{Band, Chip, art, chips, town};

shared_with_slint! {
    purse;

    #[derive(Debug)]
    pub enum Message {
        Open,
    }

    #[derive(Debug, Default, PartialEq)]
    pub struct View {
        pub label: String,
        pub now: u32,
        pub sure: u32,
        pub likely: u32,
        /// Of having at least `likely`.
        pub chance: String,
        /// What is being paid for, if anything is.
        pub purchase: Art,
        pub price: u8,
        /// Whether it will be paid.
        pub verdict: Band,
        pub payment: Vec<Chip>,
        /// The pictures of the kinds of good that are kept from payments.
        pub kept: Vec<Art>,
        /// Other sunsets would have other goods pay.
        pub may_differ: bool,
        /// The coins that it loses, as there is no change.
        pub lost: u32,
        /// The VP that the final round adds.
        pub points: String,
    }
}

pub(super) fn update(tab: &mut State, Message::Open: Message) {
    tab.open(if payment::has_choices(tab) { Sheet::Payment } else { Sheet::Forecast });
}

pub(crate) fn view(open: &Open) -> View {
    let now = open.tab.draft().map_or(open.site().coins(), |draft| draft.account.coins_before);
    let (purchase, price, vp) = open.bought().unwrap_or_default();
    let mut view = View { now, sure: now, likely: now, purchase, price, ..View::default() };
    match (&open.tab.task, open.forecast(), open.tab.draft()) {
        (Task::Pay { fee, payment }, ..) => {
            (view.purchase, view.price) = (Art::PeopleAssistant, *fee);
            view.pay(payment);
        }
        (_, Some(forecast), _) => open.foresee(&mut view, &forecast.plan, vp),
        (.., Some(Draft { account, production, .. })) => {
            (view.sure, view.likely) = (account.coins_after, account.coins_after);
            let payment = production.purchase.map(|purchase| purchase.payment);
            if let Some(payment) = &payment {
                view.pay(payment);
            }
            if open.view.table.is_final_round() {
                view.points = format!("{:+}", open.points(account.coins_after, payment, vp));
            }
        }
        _ => {}
    }
    let kept = Vec::from(open.tab.orders().unwrap_or_default().keep_goods);
    View { label: view.words(&kept), kept: kept.into_iter().map(art::good).collect(), ..view }
}

impl View {
    fn pay(&mut self, payment: &Goods) {
        self.verdict = Band::of(f64::from(payment.coins() >= self.price.into()), false);
        self.payment = chips::goods(payment);
        self.lost = payment.coins().saturating_sub(self.price.into());
    }

    fn words(&self, kept: &[Good]) -> String {
        let kept = Vec::from_iter(kept.iter().copied().map(name::good)).join(", ");
        let sentences = [
            Some(tr!("Purse: {}.", coins(self.now))),
            (self.sure > self.now).then(|| tr!("After production, at least {}.", self.sure)),
            (self.likely > self.sure).then(|| tr!("Perhaps {}.", self.likely)),
            (!kept.is_empty()).then(|| tr!("Kept from payments: {}.", kept)),
            (!self.points.is_empty()).then(|| tr!("This adds {} VP.", self.points)),
        ];
        Vec::from_iter(sentences.into_iter().flatten()).join(" ")
    }
}

impl Open<'_> {
    /// The picture, the price and the VP of what the plan or the draft buys.
    fn bought(&self) -> Option<(Art, u8, u8)> {
        if let Some(Buy::Hire(hire)) = self.tab.buy() {
            let assistant = self.view.table.on_offer(hire.assistant)?;
            return Some((art::assistant(&assistant), assistant.cost, assistant.vp));
        }
        let card = self.view.cards[self.tab.build()?];
        Some((Art::MarksHammer, card.cost, card.vp))
    }

    fn foresee(&self, view: &mut View, plan: &Possibilities, vp: u8) {
        let totals = || plan.all.iter().map(|case| case.account.coins_after);
        let chance = |total| plan.chance(|case| case.account.coins_after >= total);
        view.sure = totals().min().filter(|_| !plan.piles_are_low).unwrap_or(view.now);
        // The most that is more likely than not, or else the likeliest gain. Either would tell of
        // the odds, so without those it is the best case.
        let gains = || totals().filter(|&total| total > view.sure);
        let is_likely = |&total: &u32| !self.help.odds || chance(total) >= 0.5;
        let likely = gains().filter(is_likely).max().or(gains().next());
        view.likely = likely.unwrap_or(view.sure);
        view.chance = if self.help.odds { percent(chance(view.likely)) } else { "?".into() };
        if plan.cost.is_some() {
            if let Some(likeliest) = plan.all.iter().find_map(|case| case.payment) {
                view.pay(&likeliest);
                view.may_differ = !plan.is_sure(|case| case.payment == Some(likeliest));
            }
            view.verdict = Band::of(plan.chance(|case| case.payment.is_some()), self.help.odds);
        }
        if self.view.table.is_final_round() {
            let points =
                |case: &Possibility| self.points(case.account.coins_after, case.payment, vp);
            view.points = town::span(plan.all.iter().map(points));
        }
    }

    /// What ending with this `purse`, less a `payment` for so many `vp`, adds to the score.
    fn points(&self, purse: u32, payment: Option<Goods>, vp: u8) -> i64 {
        let (paid, bought) = payment.map_or((0, 0), |payment| (payment.coins(), vp));
        let score = |coins: u32| i64::from(coins / Rules::COINS_A_VP);
        score(purse.saturating_sub(paid)) + i64::from(bought) - score(self.view.site().coins())
    }
}
