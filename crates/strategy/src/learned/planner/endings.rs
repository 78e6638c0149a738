//! The ways in which a choice can end, and what each leaves the player.

use std::rc::Rc;

use arrayvec::ArrayVec;
use omg_model::{
    Account, Buy, CardId, Cards, Goods, Hire, Move, Production, Purchase, Resources, Rules, Site,
    View,
};
use omg_production::{Spare, account, cards_to_spend, pay, resolve};
use smallvec::SmallVec;

use super::outcomes::Outcome;
use super::{PlanAndCard, Planner, rival};
use crate::learned::evaluator::Holdings;

#[derive(Clone)]
pub(crate) struct Ending {
    pub(crate) chance: f32,
    /// One of the sunsets that bring it.
    sunset: Resources,
    /// The coins that production adds.
    pub(crate) gain: u32,
    pub(crate) worker_started: bool,
    pub(crate) burnt: Cards,
    pub(crate) acquired: Option<Acquired>,
    pub(crate) purchase: Option<Purchase>,
    pub(crate) left: Holdings,
    /// The final VP to expect of that, less par for the rounds to come.
    pub(super) score: f32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Acquired {
    Card(CardId),
    Assistant(Hire),
}

/// What a round does to a site, apart from its goods.
#[derive(Clone, PartialEq, Eq, Hash)]
pub(super) struct Change {
    moves: ArrayVec<Move, { Rules::ASSISTANTS_ON_OFFER }>,
    acquired: Option<Acquired>,
}

impl Ending {
    pub(crate) fn mean(endings: &[Self], figure: impl Fn(&Self) -> f32) -> f32 {
        endings.iter().map(|ending| ending.chance * figure(ending)).sum()
    }

    /// The one that is reached when a `share` of all the chance has gone by.
    pub(crate) fn at(endings: &[Self], mut share: f32) -> &Self {
        let reaches = |ending: &&Self| {
            share -= ending.chance;
            share <= 0.0
        };
        endings.iter().find(reaches).unwrap_or(&endings[endings.len() - 1])
    }

    /// A certain one, in which nothing is made, spent or bought.
    fn holding(left: Holdings, score: f32) -> Self {
        Self {
            chance: 1.0,
            sunset: Resources::NONE,
            gain: 0,
            worker_started: false,
            burnt: Cards::NONE,
            acquired: None,
            purchase: None,
            left,
            score,
        }
    }
}

impl Acquired {
    /// Its cost and its VP. An assistant who has left the offer has neither.
    pub(crate) fn price(self, view: &View) -> Option<(u8, u8)> {
        match self {
            Self::Card(card) => Some((view.cards[card].cost, view.cards[card].vp)),
            Self::Assistant(hire) => view.table.on_offer(hire.assistant).map(|it| (it.cost, it.vp)),
        }
    }

    fn buy(self) -> Buy {
        match self {
            Self::Card(_) => Buy::Build,
            Self::Assistant(hire) => Buy::Hire(hire),
        }
    }

    pub(crate) fn card(self) -> Option<CardId> {
        if let Self::Card(card) = self { Some(card) } else { None }
    }
}

impl Change {
    fn site(&self, view: &View) -> Rc<Site> {
        let mut site = view.site().clone();
        site.move_assistants(&self.moves);
        match self.acquired {
            Some(Acquired::Card(card)) => site.build(view.cards[card]),
            Some(Acquired::Assistant(Hire { assistant, spot })) => {
                view.table.on_offer(assistant).into_iter().for_each(|it| site.employ(spot, it))
            }
            None => {}
        }
        site.into()
    }
}

impl Planner<'_> {
    /// There is always one. A tabletop plan binds the player to no purchase, so each of its endings
    /// has the best that its sunset allows.
    pub(crate) fn endings(&mut self, plan_and_card: &PlanAndCard) -> Vec<Ending> {
        let view = self.view;
        let moves = &plan_and_card.plan.moves;
        let hires = self.hires.iter().flatten();
        let hires = hires.filter(|hire| view.site().vacancies(moves).contains(hire.spot));
        let purchases =
            plan_and_card.purchase().into_iter().chain(hires.copied().map(Acquired::Assistant));
        let ways = purchases.map(Some).chain([None]).map(|acquired| {
            let change = Change { moves: moves.clone(), acquired };
            (change.site(&view), change)
        });
        let ways: SmallVec<[_; 5]> = ways.collect();

        let outcomes = self.outcomes_of(plan_and_card);
        let is_bound = self.hires.is_none();
        let endings = outcomes.iter().filter_map(|outcome| {
            let burnt = cards_to_spend(
                view.cards,
                view.site(),
                self.spendable(plan_and_card),
                outcome.spent,
            );
            let mut open = ways.iter().filter_map(|way| {
                let ending = self.ending(plan_and_card, outcome, burnt, way)?;
                Some((self.appeal(&ending), ending))
            });
            let best = if is_bound { open.next() } else { open.max_by(|a, b| a.0.total_cmp(&b.0)) };
            best.map(|(_, ending)| ending)
        });
        endings.collect()
    }

    /// What each building does in one of a plan's endings. An ending keeps only the sums, since most
    /// are never looked into.
    pub(crate) fn account_of(&self, plan_and_card: &PlanAndCard, ending: &Ending) -> Account {
        let hand = self.view.cards.resources(self.spendable(plan_and_card));
        let mut position = self.outcomes.position(&self.view, &plan_and_card.plan, hand);
        position.market += ending.sunset;
        resolve(&position).account
    }

    /// What each building does in a production by hand. `None` if it is not legal.
    pub(crate) fn account_by_hand(&self, production: &Production) -> Option<Account> {
        let view = self.view;
        let worker = self.view.table.areas[self.view.seat].worker;
        account(&view.position(view.site(), worker, &view.binding_orders()), &production.steps).ok()
    }

    /// Those of keeping the hand, and of swapping it.
    pub(crate) fn swaps(&self) -> [Vec<Ending>; 2] {
        let kept = Holdings::at_dawn(&self.view);
        let hands = self.effort.swaps;
        let mut unseen = Vec::from_iter(self.view.unseen().iter());
        let mut dice = self.dice.clone();
        let swapped = (0..hands).map(|_| {
            let hand = rival::deal(&mut unseen, kept.hand.len(), &mut dice);
            let left = Holdings { hand, ..kept.clone() };
            let score = self.expect(&left);
            Ending { chance: 1.0 / hands as f32, burnt: kept.hand, ..Ending::holding(left, score) }
        });
        let swapped = swapped.collect();
        [vec![Ending::holding(kept.clone(), self.expect(&kept))], swapped]
    }

    /// The end of a production by hand. `None` if it is not legal, or its payment falls short.
    pub(crate) fn produced(&self, production: &Production) -> Option<Ending> {
        let view = self.view;
        let Production { cards: burnt, purchase, .. } = production;
        let worker = view.table.areas[view.seat].worker;
        let made = self.account_by_hand(production)?;
        let acquired = match purchase.map(|purchase| purchase.buy) {
            Some(Buy::Build) => Some(Acquired::Card(view.own.slot?)),
            Some(Buy::Hire(hire)) => Some(Acquired::Assistant(hire)),
            None => None,
        };
        let payment = purchase.map(|purchase| purchase.payment).unwrap_or_default();
        let cost = acquired.map_or(Some((0, 0)), |it| it.price(&view))?.0;
        let unbuilt = view.own.slot.filter(|_| acquired.and_then(Acquired::card).is_none());
        let left = Holdings {
            site: Change { moves: ArrayVec::new(), acquired }.site(&view),
            goods: made.goods.without(&payment),
            hand: (view.own.hand - *burnt) | Cards::from_iter(unbuilt),
        };
        (payment.coins() >= cost.into()).then(|| Ending {
            gain: made.gain(),
            worker_started: worker.is_some_and(|it| made.has_started(it.spot)),
            burnt: *burnt,
            acquired,
            purchase: *purchase,
            ..Ending::holding(left.clone(), self.expect(&left))
        })
    }

    /// Whether some sunset leaves enough for the plan's purchase.
    pub(super) fn could_pay(&mut self, plan_and_card: &PlanAndCard) -> bool {
        let price = plan_and_card.purchase().and_then(|it| it.price(&self.view));
        let is_enough = |coins: u32| price.is_some_and(|(cost, _)| coins >= cost.into());
        is_enough(self.view.site().coins())
            || self
                .outcomes_of(plan_and_card)
                .iter()
                .any(|outcome| is_enough(outcome.goods.coins()))
    }

    /// The score to expect with one more assistant, paid for in VP.
    pub(super) fn score_with(&self, hire: Hire) -> f32 {
        let view = self.view;
        let acquired = Acquired::Assistant(hire);
        let site = Change { moves: ArrayVec::new(), acquired: Some(acquired) }.site(&view);
        let cost = acquired.price(&view).map_or(0, |(cost, _)| cost);
        self.expect(&Holdings { site, goods: view.site().goods(), hand: view.own.hand })
            - f32::from(cost) / Rules::COINS_A_VP as f32
    }

    /// `None` if the evening does not pay for the `change`.
    fn ending(
        &mut self,
        plan_and_card: &PlanAndCard,
        outcome: &Outcome,
        burnt: Cards,
        (site, change): &(Rc<Site>, Change),
    ) -> Option<Ending> {
        let view = self.view;
        let acquired = change.acquired;
        let mut payment = Goods::default();
        if let Some(acquired) = acquired {
            let (cost, _) = acquired.price(&view)?;
            let spare = Spare::new(plan_and_card.plan.orders.keep_goods, site.producers());
            payment = pay(&outcome.goods, cost, spare)?;
        }
        let built = Cards::from_iter(acquired.and_then(Acquired::card));
        let hand = (view.own.hand | Cards::from_iter(view.own.slot)) - burnt - built;
        let left = Holdings { site: Rc::clone(site), goods: outcome.goods.without(&payment), hand };
        let known = self.scores.entry((change.clone(), left.goods, hand));
        Some(Ending {
            chance: outcome.chance,
            sunset: outcome.sunset,
            gain: outcome.gain,
            worker_started: outcome.worker_started,
            purchase: acquired.map(|acquired| Purchase { buy: acquired.buy(), payment }),
            score: *known
                .or_insert_with(|| self.evaluator.expect(&left, self.clock, &self.setting)),
            burnt,
            acquired,
            left,
        })
    }

    fn outcomes_of(&mut self, plan_and_card: &PlanAndCard) -> Rc<[Outcome]> {
        let hand = self.view.cards.resources(self.spendable(plan_and_card));
        self.outcomes.of(&self.view, &plan_and_card.plan, hand)
    }

    fn spendable(&self, plan_and_card: &PlanAndCard) -> Cards {
        self.view.own.hand - Cards::from_iter(plan_and_card.build) - plan_and_card.plan.orders.keep
    }
}
