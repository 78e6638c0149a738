//! Finds the changes that turn a player's choice into the best choice.
//!
//! A choice has three parts: the work, the purchase and the orders. To find what a part is worth,
//! the best choice is rated again with only that part replaced by the player's version.

use omg_model::{
    Action, Cards, Good, GoodKinds, Orders, Plan, Production, Rules, Spot, View, Work,
};
use omg_production::{Spare, pay};
use omg_reasons::{Bought, Change, HandCardName, Skill};

use super::Coach;
use super::advice::check_plan;
use super::outline::{bought, named, post};
use super::rated_choice::RatedChoice;
use crate::choice::Choice;
use crate::learned::planner::Acquired;

/// A purchase is a mistake of paying if it overpays by at least this many coins more than the best
/// purchase does.
const WASTE: f32 = 2.0;
/// A purchase counts as a decision about ending the game only if the town lacks at most this many
/// buildings. Earlier, one building says little about when the game will end.
const NEAR_THE_END: usize = 2;

/// A change, with the ratings of one choice with and without that change.
pub(super) struct Contrast {
    pub(super) change: Change,
    pub(super) with: RatedChoice,
    pub(super) without: RatedChoice,
}

impl Contrast {
    /// The VP that the change is worth.
    pub(super) fn vp(&self) -> f32 {
        self.with.lead - self.without.lead
    }
}

impl Coach<'_> {
    pub(super) fn weightiest_change(
        &mut self,
        best: &RatedChoice,
        own: &RatedChoice,
    ) -> Option<Change> {
        self.contrasts(best, own).into_iter().next().map(|it| it.change)
    }

    /// Each change, rated separately. The change that is worth the most VP comes first.
    pub(super) fn contrasts(&mut self, best: &RatedChoice, own: &RatedChoice) -> Vec<Contrast> {
        let mut contrasts = match (&best.choice.action, &own.choice.action) {
            (Action::SwapHand(swap), _) => {
                let with = best.clone();
                let without = own.clone();
                vec![Contrast { change: Change::Swap(*swap), with, without }]
            }
            (Action::Finalise(plan), Action::Finalise(own_plan)) => {
                self.contrast_plans([best, own], [plan, own_plan])
            }
            (Action::Produce(made), Action::Produce(own_made)) => {
                self.contrast_productions([best, own], [made, own_made]).unwrap_or_default()
            }
            _ => Vec::new(),
        };
        contrasts.sort_by(|a, b| b.vp().total_cmp(&a.vp()));
        contrasts
    }

    /// The skill that a mistake shows to be lacking, given the most valuable `change` that corrects
    /// it.
    pub(super) fn skill(&self, change: &Change, best: &RatedChoice, own: &RatedChoice) -> Skill {
        let view = self.planner.view;
        let wasted = |it: &RatedChoice| {
            it.mean(|ending| {
                let price = ending.acquired.and_then(|it| it.cost_and_vp(&view));
                let paid = ending.purchase.zip(price);
                paid.map_or(0, |(it, (cost, _))| it.payment.coins() - u32::from(cost))
            })
        };
        match change {
            Change::Buy { .. } if wasted(own) >= wasted(best) + WASTE => Skill::Paying,
            Change::WorkAt(..) | Change::Start(_) => Skill::Workplace,
            Change::WorkAs(..) => Skill::Mode,
            Change::MoveAssistant { .. } | Change::KeepAssistantsInPlace => Skill::Assistants,
            Change::Buy { .. } => {
                self.skill_of_buying([best, own].map(RatedChoice::usual_purchase))
            }
            Change::KeepCards(_) | Change::SpendCards(_) | Change::Swap(_) => Skill::Keeping,
            Change::KeepGoods(_) | Change::PayWith(_) => Skill::Paying,
            Change::RunChain { .. } => Skill::Chains,
        }
    }

    fn skill_of_buying(&self, both: [Option<Acquired>; 2]) -> Skill {
        let view = self.planner.view;
        let site = self.planner.view.site();
        let [best, own] = both.map(|it| Some(view.cards[it?.card()?]));
        let is_near_the_end = self.planner.is_a_race()
            && site.buildings().len() + NEAR_THE_END >= Rules::BUILDINGS_TO_END;
        // Every town makes coal, so a chain that takes coal does not count as linking two
        // buildings.
        let is_linked = best.and_then(|card| card.producer()).is_some_and(|new| {
            let feeds = |from: Good, to: GoodKinds| from != Good::Coal && to.contains(from);
            site.producers().any(|it| {
                feeds(it.good(), new.chain_goods()) || feeds(new.good(), it.chain_goods())
            })
        });
        match () {
            () if is_near_the_end && best.is_some() != own.is_some() => Skill::Ending,
            () if both.iter().flatten().any(|it| it.card().is_none()) => Skill::Assistants,
            () if is_linked => Skill::Chains,
            () => Skill::Buying,
        }
    }

    fn contrast_plans(
        &mut self,
        [best, own]: [&RatedChoice; 2],
        [plan, own_plan]: [&Plan; 2],
    ) -> Vec<Contrast> {
        let view = self.planner.view;
        let [build, own_build] = [best, own].map(|it| it.planned.and_then(Acquired::card));
        // If the mixed plan is not legal, use the rating of the player's own plan.
        let mut mixture = |build, plan| {
            let choice = Choice { build, action: Action::Finalise(plan) };
            let legal = check_plan(&view, &choice).and_then(|()| self.rate_choice(&choice));
            legal.unwrap_or_else(|| own.clone())
        };
        let own_work = Plan { hire: plan.hire, orders: plan.orders, ..own_plan.clone() };
        let own_purchase = Plan { hire: own_plan.hire, ..plan.clone() };
        let undone = [
            (work(&view, plan, own_plan), build, own_work),
            (purchase(&view, best, own), own_build, own_purchase),
        ];
        let mut contrasts =
            Vec::from_iter(undone.into_iter().filter_map(|(change, build, plan)| {
                Some(Contrast {
                    change: change?,
                    with: best.clone(),
                    without: mixture(build, plan),
                })
            }));
        let with_orders = |orders| Plan { orders, ..plan.clone() };
        for (change, orders) in orders(&view, best, own) {
            let [with, without] = [orders, own.orders].map(|it| mixture(build, with_orders(it)));
            contrasts.push(Contrast { change, with, without });
        }
        contrasts
    }

    fn contrast_productions(
        &mut self,
        [best, own]: [&RatedChoice; 2],
        [made, own_made]: [&Production; 2],
    ) -> Option<Vec<Contrast>> {
        let view = self.planner.view;
        let [account, own_account] = [made, own_made].map(|it| self.planner.account_by_hand(it));
        let account = account?;
        let own_account = own_account?;
        let [acquired, own_acquired] = [best, own].map(RatedChoice::usual_purchase);
        let payment = made.purchase.map(|it| it.payment);
        let price = |it: Option<Acquired>| it?.cost_and_vp(&view);
        let paying = payment
            .filter(|&it| {
                price(acquired) == price(own_acquired)
                    && Some(it) != own_made.purchase.map(|it| it.payment)
            })
            .map(Change::PayWith);
        let buying = (acquired != own_acquired).then(|| {
            let [best, own] = [acquired, own_acquired].map(|it| bought(&view, it?));
            Change::Buy { best, own, only_commits: false }
        });
        let making = undone(&view, &account.work, &own_account.work, made.cards == own_made.cards)
            .or_else(|| cards(&view, made.cards, own_made.cards))
            .or_else(|| undone(&view, &account.work, &own_account.work, true));

        // Combine the player's own work with the best production's purchase, paid from the player's
        // own goods.
        let mut mixed = Production { purchase: made.purchase, ..own_made.clone() };
        if let Some(purchase) =
            mixed.purchase.as_mut().filter(|it| !own_account.goods.covers(&it.payment))
        {
            let (cost, _) = acquired?.cost_and_vp(&view)?;
            let spare = Spare::new(GoodKinds::NONE, view.site().producers());
            purchase.payment = pay(&own_account.goods, cost, spare).unwrap_or_default();
        }
        let mixed = self.rate_choice(&Action::Produce(mixed).into()).unwrap_or_else(|| own.clone());
        let contrast = |change: Option<Change>, with: &RatedChoice, without: &RatedChoice| {
            Some(Contrast { change: change?, with: with.clone(), without: without.clone() })
        };
        // If the purchase and the payment both differ, an effect on the goods is attributed to the
        // payment, which comes later in this list.
        let [buying, paying] = [buying, paying].map(|change| contrast(change, &mixed, own));
        let all = [buying, paying, contrast(making, best, &mixed)];
        Some(all.into_iter().flatten().collect())
    }
}

fn work(view: &View, best: &Plan, own: &Plan) -> Option<Change> {
    if best.moves != own.moves {
        return Some(best.moves.first().map_or(Change::KeepAssistantsInPlace, |step| {
            let takes_over = best.worker.is_some_and(|worker| worker.spot == step.from);
            Change::MoveAssistant {
                from: post(view, step.from),
                to: post(view, step.to),
                takes_over,
            }
        }));
    }
    let worker = best.worker.filter(|&worker| Some(worker) != own.worker)?;
    let is_there = own.worker.is_some_and(|own| own.spot == worker.spot);
    let change = if is_there { Change::WorkAs } else { Change::WorkAt };
    Some(change(worker.mode, post(view, worker.spot)))
}

fn purchase(view: &View, best: &RatedChoice, own: &RatedChoice) -> Option<Change> {
    let [planned, own_planned]: [Option<Bought>; 2] =
        [best, own].map(|it| bought(view, it.planned?));
    let only_commits = !view.table.rules().hire_is_planned;
    (best.planned != own.planned).then_some(Change::Buy {
        best: planned,
        own: own_planned,
        only_commits,
    })
}

/// Each difference in the orders that can matter, paired with the player's orders after that one
/// change. Empty under the tabletop rules, where the player decides only later what to hold back.
fn orders(view: &View, best: &RatedChoice, own: &RatedChoice) -> Vec<(Change, Orders)> {
    let orders = best.orders;
    let own_orders = own.orders;
    let is_switched =
        |&spot: &Spot| orders.chains_off.contains(spot) != own_orders.chains_off.contains(spot);
    let switched = view.site().spots().iter().filter(is_switched).map(|spot| {
        let is_on = !orders.chains_off.contains(spot);
        let mut chains_off = own_orders.chains_off;
        chains_off.set(spot, !is_on);
        (Change::RunChain { at: post(view, spot), is_on }, Orders { chains_off, ..own_orders })
    });
    let spent_cards =
        |it: &RatedChoice| it.endings.iter().fold(Cards::NONE, |all, it| all | it.spent_cards);
    let kept = cards(view, own_orders.keep & spent_cards(best), orders.keep & spent_cards(own))
        .map(|change| (change, Orders { keep: orders.keep, ..own_orders }));
    let is_saved =
        |&good: &Good| orders.keep_goods.contains(good) && !own_orders.keep_goods.contains(good);
    let saved = Some(GoodKinds::from_iter(Good::ALL.into_iter().filter(is_saved)))
        .filter(|kinds| !kinds.is_empty())
        .map(|it| (Change::KeepGoods(it), Orders { keep_goods: orders.keep_goods, ..own_orders }));
    switched.chain(kept).chain(saved).filter(|_| view.table.rules().automatic).collect()
}

/// Which cards to keep or to spend, given the cards that the `best` and the `own` choice spend.
fn cards(view: &View, best: Cards, own: Cards) -> Option<Change> {
    let names = |cards: Cards| -> Vec<HandCardName> {
        view.cards.faces(cards).map(|card| named(card, view.cards.faces(cards))).collect()
    };
    match (own - best, best - own) {
        (kept, _) if !kept.is_empty() => Some(Change::KeepCards(names(kept))),
        (_, spent) if !spent.is_empty() => Some(Change::SpendCards(names(spent))),
        _ => None,
    }
}

/// Finds work that the `best` production does and the player's `own` production leaves undone.
/// `alike` means that both spend the same cards. In that case, a chain that only the player runs
/// also counts as a difference.
fn undone(view: &View, best: &[Work], own: &[Work], alike: bool) -> Option<Change> {
    let only = |done: &[Work], other: &[Work]| {
        let is_same = |a: &Work, b: &Work| (a.spot(), a.is_start()) == (b.spot(), b.is_start());
        let made = |all: &[Work], it: &Work| {
            all.iter().filter(|b| is_same(it, b)).map(Work::made).sum::<u16>()
        };
        done.iter().find(|it| made(done, it) > made(other, it)).copied()
    };
    let at = |work: Work| post(view, work.spot());
    match (only(best, own), only(own, best)) {
        (Some(work), None) if work.is_start() => Some(Change::Start(at(work))),
        (Some(work), None) => Some(Change::RunChain { at: at(work), is_on: true }),
        (Some(work), Some(_)) if alike => Some(Change::RunChain { at: at(work), is_on: true }),
        (None, Some(work)) if alike && !work.is_start() => {
            Some(Change::RunChain { at: at(work), is_on: false })
        }
        _ => None,
    }
}
