//! Which plans are tried: every job, then every purchase, and then orders and moves for the best.

use omg_model::{Cards, Hire, Mode, Move, Orders, Plan, Question, Rules, Spot, Worker};
use omg_turn::{may_commit, may_employ};

use super::{Planner, Rating, WholePlan, is_asked};

/// An order must gain so many VP to be worth giving.
const WORTH_AN_ORDER: f32 = 0.01;

/// What is to be as great as it can be: a rating's `lead` or its `edge`.
type Aim = fn(&Rating) -> f32;

impl Planner<'_> {
    /// The plans that were tried for the pending plan or production, best first. There is always one.
    pub(crate) fn plans(&mut self, aim: Aim) -> Vec<(WholePlan, Rating)> {
        let mut jobs: Vec<_> =
            self.jobs().into_iter().map(|job| (job.clone(), self.rate(&job))).collect();
        sort(&mut jobs, aim);
        let mut tried = jobs.clone();
        for purchase in self.purchases(&[]) {
            let mut left = self.effort.jobs;
            for (job, _) in &jobs {
                let whole = with_purchase(job, &purchase);
                if left > 0 && self.could_pay(&whole) {
                    tried.push((whole.clone(), self.rate(&whole)));
                    left -= 1;
                }
            }
        }
        sort(&mut tried, aim);

        let finalists = tried.len().min(self.effort.finalists);
        for finalist in &mut tried[..finalists] {
            self.refine(finalist, aim);
        }
        sort(&mut tried, aim);
        if self.effort.is_thorough && is_asked(&self.view, Question::Plan) {
            let mut moved: Vec<_> = self
                .moves(&tried[0].0)
                .into_iter()
                .map(|it| (it.clone(), self.rate(&it)))
                .collect();
            sort(&mut moved, aim);
            moved.truncate(2);
            moved.iter_mut().for_each(|moved| self.refine(moved, aim));
            tried.extend(moved);
            sort(&mut tried, aim);
        }
        tried
    }

    /// A player's own plan, with the best use of whatever it leaves to be done by hand.
    pub(crate) fn completed(&mut self, whole: WholePlan, aim: Aim) -> (WholePlan, Rating) {
        if self.view.table.rules().automatic {
            return (whole.clone(), self.rate(&whole));
        }
        let bare = WholePlan { plan: Plan { orders: self.usual_orders(), ..whole.plan }, ..whole };
        let hires = self
            .purchases(&bare.plan.moves)
            .into_iter()
            .filter(|purchase| purchase.build.is_none() && bare.build.is_none());
        let ways: Vec<_> =
            hires.map(|hire| with_purchase(&bare, &hire)).chain([bare.clone()]).collect();
        let mut ways: Vec<_> = ways.into_iter().map(|way| (way.clone(), self.rate(&way))).collect();
        ways.iter_mut().for_each(|way| self.refine(way, aim));
        sort(&mut ways, aim);
        ways.swap_remove(0)
    }

    /// The Charburner's chain turns a whole card into one coin, so it starts out off.
    fn usual_orders(&self) -> Orders {
        let mut orders = Orders::default();
        orders.chains_off.set(Spot::CHARBURNER, !self.view.table.is_final_round());
        orders
    }

    /// Each job for the worker, with no new purchase.
    fn jobs(&self) -> Vec<WholePlan> {
        let (view, orders) = (self.view, self.usual_orders());
        let job =
            |worker, build| WholePlan { plan: Plan { worker, orders, ..Plan::default() }, build };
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

    /// Each purchase that is still open, with no job.
    fn purchases(&self, moves: &[Move]) -> Vec<WholePlan> {
        let view = self.view;
        let cards = match view.own.slot {
            _ if is_asked(&view, Question::Produce) => Cards::from_iter(view.own.slot),
            Some(_) => return Vec::new(),
            None => view.own.hand.iter().filter(|&card| may_commit(&view, card).is_ok()).collect(),
        };
        let mut assistants: Vec<_> =
            view.table.offer.iter().filter(|it| may_employ(&view, it.id).is_ok()).collect();
        if !self.effort.is_thorough {
            assistants
                .sort_by_key(|it| i32::from(it.cost) - Rules::COINS_A_VP as i32 * i32::from(it.vp));
            assistants.truncate(1);
        }
        let posts = |assistant| {
            view.site().vacancies(moves).iter().map(move |spot| Hire { assistant, spot })
        };
        let hires = assistants.into_iter().flat_map(|assistant| posts(assistant.id));
        let hires = hires.map(|hire| WholePlan {
            plan: Plan { hire: Some(hire), ..Plan::default() },
            build: None,
        });
        cards
            .iter()
            .map(|card| WholePlan { build: Some(card), ..WholePlan::default() })
            .chain(hires)
            .collect()
    }

    fn could_pay(&mut self, whole: &WholePlan) -> bool {
        self.cost(whole).is_some_and(|cost| u32::from(cost) <= self.view.site().coins())
            || self.endings(whole).iter().any(|ending| ending.purchase.is_some())
    }

    /// Each move of one assistant, with each job for the worker that it leaves.
    fn moves(&self, whole: &WholePlan) -> Vec<WholePlan> {
        let (site, mut moved) = (self.view.site(), Vec::new());
        let assistants = site.assistants().filter(|_| site.coins() >= Rules::MOVE_FEE.into());
        for step in assistants
            .flat_map(|(from, _)| site.vacancies(&[]).iter().map(move |to| Move { from, to }))
        {
            let spots = site
                .vacancies(&[step])
                .iter()
                .filter(|_| whole.plan.hire.is_none_or(|hire| hire.spot != step.to));
            let is_likely = |&spot: &Spot| {
                spot == step.from
                    || whole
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
                    ..whole.plan.clone()
                };
                moved.push(WholePlan { plan, build: whole.build });
            }
        }
        moved
    }

    /// Switches chains and keeps cards, one at a time, for as long as that gains.
    fn refine(&mut self, (whole, rating): &mut (WholePlan, Rating), aim: Aim) {
        if self.view.table.is_final_round() {
            return;
        }
        loop {
            let before = whole.plan.orders;
            let site = self.site_after(&whole.unbought());
            let staffed = site
                .assistants()
                .map(|(spot, _)| spot)
                .chain(whole.plan.worker.map(|worker| worker.spot));
            for spot in staffed {
                let off = !whole.plan.orders.chains_off.contains(spot);
                self.try_order(whole, rating, aim, |orders| orders.chains_off.set(spot, off));
            }
            let at_risk =
                self.endings(whole).iter().fold(Cards::NONE, |all, ending| all | ending.burnt);
            for card in at_risk.iter() {
                self.try_order(whole, rating, aim, |orders| orders.keep.insert(card));
            }
            if !self.effort.is_thorough || whole.plan.orders == before {
                return;
            }
        }
    }

    fn try_order(
        &mut self,
        whole: &mut WholePlan,
        rating: &mut Rating,
        aim: Aim,
        change: impl FnOnce(&mut Orders),
    ) {
        let mut changed = whole.clone();
        change(&mut changed.plan.orders);
        let rated = self.rate(&changed);
        if aim(&rated) > aim(rating) + WORTH_AN_ORDER {
            (*whole, *rating) = (changed, rated);
        }
    }
}

fn with_purchase(job: &WholePlan, purchase: &WholePlan) -> WholePlan {
    WholePlan { plan: Plan { hire: purchase.plan.hire, ..job.plan.clone() }, build: purchase.build }
}

fn sort(plans: &mut [(WholePlan, Rating)], aim: Aim) {
    plans.sort_by(|a, b| aim(&b.1).total_cmp(&aim(&a.1)));
}
