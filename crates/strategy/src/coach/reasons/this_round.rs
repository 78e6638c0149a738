//! Differences in what this round itself scores. A coin is a fifth of a VP, so these need no network.

use omg_model::{Plan, Rules};
use omg_reasons::{Price, Reason};

use super::{Comparison, in_vp};
use crate::Possibilities;
use crate::coach::prospect::Prospect;
use crate::learned::planner::Ending;

impl Comparison<'_> {
    pub(super) fn this_round(&mut self) {
        let (view, both) = (self.view, self.both);
        let made = both.map(|it| it.mean(|ending| ending.gain));
        let starts = both.map(|it| it.chance(|ending| ending.worker_started));
        // By hand, a worker who could start may be left idle by choice.
        let starts_more_often = view.table.rules().automatic && starts[0] >= starts[1] + 0.15;
        let plans = both[0].choice.plan().zip(both[1].choice.plan());
        let more = in_vp(made[0] - made[1]);
        let by_hand = plans.is_some() && !view.table.rules().automatic;
        match plans {
            Some((own, other)) if own.fee() > 0 && other.fee() == 0 => {
                let fee = own.fee();
                self.note(Reason::Moves { made, fee, by_hand }, more - in_vp(fee.into()));
            }
            // By hand, one job can make the same under both. The rest is only what is best held back.
            Some((own, other))
                if by_hand && (own.worker, &own.moves) == (other.worker, &other.moves) => {}
            _ => _ = self.note(Reason::Coins { made, starts_more_often, by_hand }, more),
        }

        let overpaid = |ending: &Ending| {
            let (cost, _) = ending.acquired?.price(&view)?;
            Some(ending.purchase?.payment.coins() - u32::from(cost))
        };
        let change = both.map(|it| it.mean(|ending| overpaid(ending).unwrap_or(0)));
        // A lower price is no gain if the same goods pay it, and the other way about.
        let ((bargain, by_price), by_change) = (self.purchase(), in_vp(change[1] - change[0]));
        self.found.extend(bargain.map(|reason| (reason, by_price + by_change.min(0.0))));
        self.note(Reason::Change(change), by_change + by_price.min(0.0));
        let fees = both.map(|it| f32::from(it.choice.plan().map_or(0, Plan::fee)));
        self.note(Reason::SavesFee, in_vp(fees[1] - fees[0]));
    }

    /// After the final round, only the rounding of the coins is still to come.
    pub(super) fn odd_coins(&mut self) {
        let spare = self.both.map(|it| it.goods(|goods| goods.coins() % Rules::COINS_A_VP));
        self.note(Reason::LeftOver(spare), self.later);
    }

    /// What the better choice gains by the figures of what it buys.
    fn purchase(&mut self) -> (Option<Reason>, f32) {
        let (view, both) = (self.view, self.both);
        let bargain = |price: Option<Price>| {
            price.map_or(0.0, |Price { cost, vp, .. }| f32::from(vp) - in_vp(cost.into()))
        };
        let price_of = |it: &Prospect| {
            let (bought, _) = it.purchase()?;
            let (cost, vp) = bought.price(&view)?;
            Some(Price { cost, paid: it.usually_paid(bought)?, vp })
        };
        let (prices, buys) =
            (both.map(price_of), both.map(|it| it.chance(|it| it.acquired.is_some())));
        let [own, other] = prices.map(bargain);
        let by_choice = !view.table.rules().automatic;
        if buys[0] >= buys[1] + 0.1 && buys[1] > 0.0 && (by_choice || self.is_likelier_paid()) {
            self.note(Reason::BuysMoreOften { by_choice }, (buys[0] - buys[1]) * own.min(other));
        }
        let reason = match prices {
            _ if both[1].planned.is_none() => Reason::Bargain(prices),
            [_, None] if !by_choice => Reason::Unpaid,
            // Under the tabletop rules, a card that is never built may only be one that is not wanted.
            [Some(price), None] => Reason::WorthBuying(price),
            _ => Reason::Bargain(prices),
        };
        let on_paper = if prices[0].is_some() { buys[0] } else { buys[1] } * (own - other);
        let is_rare = prices[0].is_some() && buys[0] < 0.5 && !view.table.rules().automatic;
        // A better bargain that is less often paid for may be no gain.
        let vp = on_paper.min(buys[0] * own - buys[1] * other);
        (Some(reason).filter(|_| !is_rare), vp)
    }

    /// By the odds that the player is shown, from which the sampled sunsets may stray.
    fn is_likelier_paid(&self) -> bool {
        let [own, other] = self.both.map(|Prospect { choice, .. }| {
            let odds = Possibilities::of(&self.view, choice.plan()?, choice.commit)?;
            Some(odds.chance(|it| it.payment.is_some()))
        });
        own.zip(other).is_some_and(|(own, other)| own >= other + 0.05)
    }
}
