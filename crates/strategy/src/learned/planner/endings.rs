//! The ways in which a choice can end, and what each leaves the player.

use std::rc::Rc;

use omg_model::{Account, Buy, Cards, Hire, Plan, Production, Purchase, Resources, Rules};
use omg_production::{account, cards_to_spend, resolve};
use smallvec::SmallVec;

use super::acquired::Acquired;
use super::next_towns::{NextTown, NextTowns, TownId, site_after};
use super::outcomes::Outcome;
use super::purses::PurseId;
use super::{PlanAndCard, Planner, Rating, rival};
use crate::learned::evaluator::{Holdings, TownEvaluator};

#[derive(Clone)]
pub(crate) struct Ending {
    pub(crate) chance: f32,
    /// One of the sunsets that lead to this ending.
    sunset: Resources,
    /// The coins that production adds.
    pub(crate) gain: u32,
    pub(crate) worker_started: bool,
    pub(crate) spent_cards: Cards,
    pub(crate) acquired: Option<Acquired>,
    pub(crate) purchase: Option<Purchase>,
    pub(crate) left: Holdings,
    /// The final VP to expect with what is `left`, minus par for each round to come.
    pub(super) score: f32,
}

/// What matters about an ending when it is rated.
#[derive(Clone, Copy)]
pub(super) struct Scored {
    pub(super) chance: f32,
    pub(super) score: f32,
    /// The number of buildings that the player then has.
    pub(super) buildings: usize,
}

/// How one outcome of production is followed by a purchase, or by none.
struct Settlement {
    town: TownId,
    spent_cards: Cards,
    /// The goods that are left once the purchase is paid for.
    paid: PurseId,
    hand: Cards,
    scored: Scored,
}

impl Ending {
    /// The coins that are paid for the purchase, including any that are overpaid.
    pub(crate) fn paid(&self) -> u32 {
        self.purchase.map_or(0, |purchase| purchase.payment.coins())
    }

    pub(crate) fn mean(endings: &[Self], figure: impl Fn(&Self) -> f32) -> f32 {
        endings.iter().map(|ending| ending.chance * figure(ending)).sum()
    }

    /// Picks an ending by walking through the list until a `share` of the total chance has passed.
    pub(crate) fn at(endings: &[Self], mut share: f32) -> &Self {
        let reaches = |ending: &&Self| {
            share -= ending.chance;
            share <= 0.0
        };
        endings.iter().find(reaches).unwrap_or(&endings[endings.len() - 1])
    }

    pub(super) fn scored(&self) -> Scored {
        let buildings = self.left.site.buildings().len();
        Scored { chance: self.chance, score: self.score, buildings }
    }

    /// An ending that is certain, and in which nothing is made, spent or bought.
    fn holding(left: Holdings, score: f32) -> Self {
        Self {
            chance: 1.0,
            sunset: Resources::NONE,
            gain: 0,
            worker_started: false,
            spent_cards: Cards::NONE,
            acquired: None,
            purchase: None,
            left,
            score,
        }
    }
}

impl Scored {
    pub(super) fn mean(all: impl Iterator<Item = Self>, figure: impl Fn(Self) -> f32) -> f32 {
        all.map(|it| it.chance * figure(it)).sum()
    }
}

impl Planner<'_> {
    /// The ways in which a plan can end. There is always at least one.
    pub(crate) fn endings(&mut self, plan_and_card: &PlanAndCard) -> Vec<Ending> {
        let mut endings = Vec::new();
        self.settle_each(plan_and_card, |towns, outcome, settlement| {
            let &Settlement { town, spent_cards, paid, hand, scored } = settlement;
            let NextTown { site, acquired, .. } = &towns[town];
            let goods = towns.purses[paid];
            let payment = towns.purses[outcome.purse].without(&goods);
            endings.push(Ending {
                chance: outcome.chance,
                sunset: outcome.sunset,
                gain: outcome.gain,
                worker_started: outcome.worker_started,
                spent_cards,
                acquired: *acquired,
                purchase: acquired.map(|acquired| Purchase { buy: acquired.buy(), payment }),
                left: Holdings { site: Rc::clone(site), goods, hand },
                score: scored.score,
            });
        });
        endings
    }

    /// Rates a plan without building its [`Ending`]s, which most plans never need.
    pub(crate) fn rate(&mut self, plan_and_card: &PlanAndCard) -> Rating {
        let mut all = SmallVec::<[_; 32]>::new();
        self.settle_each(plan_and_card, |_, _, settlement| all.push(settlement.scored));
        self.rating_of(all.iter().copied())
    }

    /// Gives `take` each outcome of a plan's production, with the purchase that follows it.
    ///
    /// A digital plan makes its purchase whenever it can pay. A tabletop plan binds the player to no
    /// purchase, so each outcome is followed by the best purchase that it allows.
    fn settle_each(
        &mut self,
        plan_and_card: &PlanAndCard,
        mut take: impl FnMut(&NextTowns, &Outcome, &Settlement),
    ) {
        let view = self.view;
        let Plan { moves, orders, .. } = &plan_and_card.plan;
        let vacancies = view.site().vacancies(moves);
        let hires = self.hires.iter().flatten().filter(|hire| vacancies.contains(hire.spot));
        let purchases =
            plan_and_card.purchase().into_iter().chain(hires.copied().map(Acquired::Assistant));
        let towns = purchases.map(Some).chain([None]);
        let towns: SmallVec<[_; 5]> = towns.filter_map(|it| self.towns.after(moves, it)).collect();

        let spendable = self.spendable(plan_and_card);
        let held = view.own.hand | Cards::from_iter(view.own.slot);
        let is_bound = self.hires.is_none();
        for outcome in self.outcomes_of(plan_and_card).iter() {
            let spent_cards = cards_to_spend(view.cards, view.site(), spendable, outcome.spent);
            let mut best: Option<Settlement> = None;
            for &town in &towns {
                let Some(paid) = self.towns.pay(town, outcome, orders.keep_goods) else { continue };
                let hand = held - spent_cards - self.towns[town].built;
                let buildings = self.towns[town].site.buildings().len();
                let score = self.towns.score(town, paid, hand);
                let scored = Scored { chance: outcome.chance, score, buildings };
                if best.as_ref().is_none_or(|it| self.appeal(scored) >= self.appeal(it.scored)) {
                    best = Some(Settlement { town, spent_cards, paid, hand, scored });
                }
                if is_bound {
                    break;
                }
            }
            best.inspect(|best| take(&self.towns, outcome, best));
        }
    }

    /// Works out what each building does in one of a plan's endings. An ending itself keeps only
    /// the totals, because the details of most endings are never needed.
    pub(crate) fn account_of(&self, plan_and_card: &PlanAndCard, ending: &Ending) -> Account {
        let hand = self.view.cards.resources(self.spendable(plan_and_card));
        let mut position = self.outcomes.position(&self.view, &plan_and_card.plan, hand);
        position.market += ending.sunset;
        resolve(&position).account
    }

    /// Works out what each building does in a production by hand. `None` if the production is
    /// illegal.
    pub(crate) fn account_by_hand(&self, production: &Production) -> Option<Account> {
        let view = self.view;
        let worker = self.view.table.areas[self.view.seat].worker;
        account(&view.position(view.site(), worker, &view.binding_orders()), &production.steps).ok()
    }

    /// The endings of swapping the hand, or of keeping it.
    pub(crate) fn endings_of_swap(&self, swaps: bool) -> Vec<Ending> {
        let kept = Holdings::at_dawn(&self.view);
        if swaps {
            return self.swapped.get_or_init(|| self.deal_new_hands(&kept)).clone();
        }
        vec![Ending::holding(kept.clone(), self.expect(&kept))]
    }

    fn deal_new_hands(&self, kept: &Holdings) -> Vec<Ending> {
        let hands = self.effort.swaps;
        let mut unseen = Vec::from_iter(self.view.unseen().iter());
        let mut dice = self.dice.clone();
        let evaluator = TownEvaluator::new(self.evaluator, &kept.site, self.clock, &self.context);
        let swapped = (0..hands).map(|_| {
            let hand = rival::deal(&mut unseen, kept.hand.len(), &mut dice);
            let score = evaluator.expect(&kept.goods, hand);
            let ending = Ending::holding(Holdings { hand, ..kept.clone() }, score);
            Ending { chance: 1.0 / hands as f32, spent_cards: kept.hand, ..ending }
        });
        swapped.collect()
    }

    /// The ending of a production by hand. `None` if the production is illegal or pays too little.
    pub(crate) fn produced(&self, production: &Production) -> Option<Ending> {
        let view = self.view;
        let Production { cards: spent_cards, purchase, .. } = production;
        let worker = view.table.areas[view.seat].worker;
        let made = self.account_by_hand(production)?;
        let acquired = match purchase.map(|purchase| purchase.buy) {
            Some(Buy::Build) => Some(Acquired::Card(view.own.slot?)),
            Some(Buy::Hire(hire)) => Some(Acquired::Assistant(hire)),
            None => None,
        };
        let payment = purchase.map(|purchase| purchase.payment).unwrap_or_default();
        let cost = acquired.map_or(Some((0, 0)), |it| it.cost_and_vp(&view))?.0;
        let unbuilt = view.own.slot.filter(|_| acquired.and_then(Acquired::card).is_none());
        let left = Holdings {
            site: site_after(&view, &[], acquired),
            goods: made.goods.without(&payment),
            hand: (view.own.hand - *spent_cards) | Cards::from_iter(unbuilt),
        };
        (payment.coins() >= cost.into()).then(|| Ending {
            gain: made.gain(),
            worker_started: worker.is_some_and(|it| made.has_started(it.spot)),
            spent_cards: *spent_cards,
            acquired,
            purchase: *purchase,
            ..Ending::holding(left.clone(), self.expect(&left))
        })
    }

    /// Whether some sunset leaves enough for the plan's purchase.
    pub(super) fn could_pay(&mut self, plan_and_card: &PlanAndCard) -> bool {
        let price = plan_and_card.purchase().and_then(|it| it.cost_and_vp(&self.view));
        let is_enough = |coins: u32| price.is_some_and(|(cost, _)| coins >= cost.into());
        is_enough(self.view.site().coins())
            || self.outcomes_of(plan_and_card).iter().any(|outcome| is_enough(outcome.coins))
    }

    /// The score to expect after a `hire`, with the assistant's cost subtracted in VP.
    pub(super) fn score_with(&self, hire: Hire) -> f32 {
        let view = self.view;
        let acquired = Acquired::Assistant(hire);
        let site = site_after(&view, &[], Some(acquired));
        let cost = acquired.cost_and_vp(&view).map_or(0, |(cost, _)| cost);
        self.expect(&Holdings { site, goods: view.site().goods(), hand: view.own.hand })
            - f32::from(cost) / Rules::COINS_A_VP as f32
    }

    fn outcomes_of(&mut self, plan_and_card: &PlanAndCard) -> Rc<[Outcome]> {
        let hand = self.view.cards.resources(self.spendable(plan_and_card));
        self.outcomes.of(&self.view, &plan_and_card.plan, hand, &mut self.towns.purses)
    }

    fn spendable(&self, plan_and_card: &PlanAndCard) -> Cards {
        self.view.own.hand - Cards::from_iter(plan_and_card.build) - plan_and_card.plan.orders.keep
    }
}
