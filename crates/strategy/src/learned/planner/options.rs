//! Chooses the plans to try: first every job for the worker, then every purchase, and then standing
//! orders and assistants' moves for the best plans.

use omg_model::{Cards, Good, Hire, Mode, Move, Orders, Plan, Question, Rules, Spot, Worker};
use omg_turn::{may_commit, may_employ};

use super::{PlanAndCard, Planner, Rating, is_asked};

/// A standing order is given only if it gains at least this many VP.
const WORTH_AN_ORDER: f32 = 0.01;

impl Planner<'_> {
    /// Rates the plans that could answer the game's question, and returns them best first. There is
    /// always at least one.
    pub(crate) fn plans(&mut self) -> Vec<(PlanAndCard, Rating)> {
        let jobs = self.ranked(self.jobs());
        let mut tried = jobs.clone();
        for purchase in self.purchases() {
            let mut left = self.effort.jobs;
            for (job, _) in &jobs {
                let plan_and_card = with_purchase(job, &purchase);
                if left > 0 && self.could_pay(&plan_and_card) {
                    tried.push((plan_and_card.clone(), self.rate(&plan_and_card)));
                    left -= 1;
                }
            }
        }
        sort(&mut tried);

        tried.iter_mut().take(self.effort.finalists).for_each(|finalist| self.refine(finalist));
        sort(&mut tried);
        if self.effort.is_thorough && is_asked(&self.view, Question::Plan) {
            let mut moved = self.ranked(self.moves(&tried[0].0));
            moved.truncate(2);
            moved.iter_mut().for_each(|moved| self.refine(moved));
            tried.extend(moved);
            sort(&mut tried);
        }
        tried
    }

    /// Replaces a plan's standing orders with the best that can be found for it.
    pub(crate) fn with_best_orders(&mut self, plan_and_card: PlanAndCard) -> PlanAndCard {
        let bare = PlanAndCard {
            plan: Plan { orders: self.usual_orders(), ..plan_and_card.plan },
            ..plan_and_card
        };
        let mut rated = (bare.clone(), self.rate(&bare));
        self.refine(&mut rated);
        rated.0
    }

    pub(super) fn likely_hires(&self) -> Vec<Hire> {
        let mut hires = Vec::from_iter(self.hires().map(|hire| (self.score_with(hire), hire)));
        hires.sort_by(|a, b| b.0.total_cmp(&a.0));
        hires.into_iter().take(self.effort.hires).map(|(_, hire)| hire).collect()
    }

    fn ranked(&mut self, plans: Vec<PlanAndCard>) -> Vec<(PlanAndCard, Rating)> {
        let mut rated = Vec::from_iter(plans.into_iter().map(|it| (it.clone(), self.rate(&it))));
        sort(&mut rated);
        rated
    }

    /// The orders that the search starts from. The Charburner's chain is off until the final round,
    /// because it turns a whole card into just one coin.
    fn usual_orders(&self) -> Orders {
        let mut orders = Orders::default();
        orders.chains_off.set(Spot::CHARBURNER, !self.view.table.is_final_round());
        orders
    }

    /// One plan for each job that the worker could do, with no new purchase.
    fn jobs(&self) -> Vec<PlanAndCard> {
        let view = self.view;
        let orders = self.usual_orders();
        let job =
            |worker, build| PlanAndCard { plan: Plan { worker, orders, ..Plan::default() }, build };
        if is_asked(&view, Question::Produce) {
            return vec![job(view.table.areas[view.seat].worker, None)];
        }
        let spots = view.site().vacancies(&[]);
        let workers = spots.iter().flat_map(|spot| {
            [Mode::Efficient, Mode::Sloppy].map(|mode| Some(Worker { spot, mode }))
        });
        workers
            .chain(spots.is_empty().then_some(None))
            .map(|worker| job(worker, view.own.slot))
            .collect()
    }

    /// One plan for each purchase that is still possible, with no job for the worker.
    fn purchases(&self) -> Vec<PlanAndCard> {
        let view = self.view;
        let cards = match view.own.slot {
            _ if is_asked(&view, Question::Produce) => Cards::from_iter(view.own.slot),
            Some(_) => return Vec::new(),
            None => view.own.hand.iter().filter(|&card| may_commit(&view, card).is_ok()).collect(),
        };
        let builds =
            cards.iter().map(|card| PlanAndCard { build: Some(card), ..Default::default() });
        let hires = self.hires.is_none().then(|| self.hires()).into_iter().flatten();
        let hires = hires.map(|hire| Plan { hire: Some(hire), ..Plan::default() });
        builds.chain(hires.map(|plan| PlanAndCard { plan, build: None })).collect()
    }

    fn hires(&self) -> impl Iterator<Item = Hire> + use<> {
        let view = self.view;
        let vacancies = self.view.site().vacancies(&[]);
        let mut assistants = view.table.offer.clone();
        assistants.retain(|it| may_employ(&view, it.id).is_ok());
        if !self.effort.is_thorough {
            assistants
                .sort_by_key(|it| i32::from(it.cost) - Rules::COINS_A_VP as i32 * i32::from(it.vp));
            assistants.truncate(1);
        }
        let posts = move |assistant| vacancies.iter().map(move |spot| Hire { assistant, spot });
        assistants.into_iter().flat_map(move |assistant| posts(assistant.id))
    }

    /// One plan for each move of one assistant and each likely job for the worker after that move.
    fn moves(&self, plan_and_card: &PlanAndCard) -> Vec<PlanAndCard> {
        let site = self.view.site();
        let mut moved = Vec::new();
        let assistants = site.assistants().filter(|_| site.coins() >= Rules::MOVE_FEE.into());
        for step in assistants
            .flat_map(|(from, _)| site.vacancies(&[]).iter().map(move |to| Move { from, to }))
        {
            let spots = site
                .vacancies(&[step])
                .iter()
                .filter(|_| plan_and_card.plan.hire.is_none_or(|hire| hire.spot != step.to));
            let is_likely = |&spot: &Spot| {
                spot == step.from
                    || plan_and_card
                        .plan
                        .worker
                        .is_some_and(|worker| worker.spot == spot || worker.spot == step.to)
            };
            for worker in spots
                .filter(is_likely)
                .flat_map(|spot| [Mode::Efficient, Mode::Sloppy].map(|mode| Worker { spot, mode }))
            {
                let plan = Plan {
                    worker: Some(worker),
                    moves: [step].into_iter().collect(),
                    ..plan_and_card.plan.clone()
                };
                moved.push(PlanAndCard { plan, build: plan_and_card.build });
            }
        }
        moved
    }

    /// Improves a plan by switching chains and keeping cards and goods, one change at a time.
    fn refine(&mut self, rated: &mut (PlanAndCard, Rating)) {
        if self.view.table.is_final_round() {
            return;
        }
        loop {
            let site = self.view.site();
            let Plan { worker, moves, orders, .. } = rated.0.plan.clone();
            let is_assisted = |&spot: &Spot| {
                site[spot].good().is_some() && !site.vacancies(&moves).contains(spot)
            };
            for spot in site.spots().iter().filter(is_assisted).chain(worker.map(|it| it.spot)) {
                let off = !orders.chains_off.contains(spot);
                self.try_order(rated, |orders| orders.chains_off.set(spot, off));
            }
            let endings = self.endings(&rated.0);
            for card in endings.iter().fold(Cards::NONE, |all, it| all | it.spent_cards).iter() {
                self.try_order(rated, |orders| orders.keep.insert(card));
            }
            let payments = || endings.iter().filter_map(|ending| Some(ending.purchase?.payment));
            for good in Good::ALL.into_iter().filter(|&good| payments().any(|it| it[good] > 0)) {
                self.try_order(rated, |orders| orders.keep_goods.toggle(good));
            }
            if !self.effort.is_thorough || rated.0.plan.orders == orders {
                return;
            }
        }
    }

    fn try_order(&mut self, rated: &mut (PlanAndCard, Rating), change: impl FnOnce(&mut Orders)) {
        let mut changed = rated.0.clone();
        change(&mut changed.plan.orders);
        let rating = self.rate(&changed);
        if rating.worth > rated.1.worth + WORTH_AN_ORDER {
            *rated = (changed, rating);
        }
    }
}

fn with_purchase(job: &PlanAndCard, purchase: &PlanAndCard) -> PlanAndCard {
    PlanAndCard {
        plan: Plan { hire: purchase.plan.hire, ..job.plan.clone() },
        build: purchase.build,
    }
}

fn sort(plans: &mut [(PlanAndCard, Rating)]) {
    plans.sort_by(|a, b| b.1.worth.total_cmp(&a.1.worth));
}
