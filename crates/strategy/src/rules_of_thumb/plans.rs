//! Values whole plans, each made of an assistant's move, a purchase and a job for the worker.

use omg_model::{Action, Cards, Hire, Move, Orders, Plan, Resources, Rules, Spot, Spots};

use super::purchases::Wish;
use super::staffing::{Jobs, Staffed};
use super::{Judge, Shortlisted};
use crate::choice::Choice;

/// How many jobs for the worker a shortlist pairs with each purchase, the best purchase first.
const JOBS_BY_RANK: [usize; 7] = [4, 3, 3, 2, 2, 1, 1];
/// How many jobs a shortlist has once a card is in the slot, which leaves only one purchase.
const JOBS_FOR_THE_SLOT: usize = 5;
const MOVES: usize = 2;

/// The town after one assistant's move, or after no move.
struct Layout {
    step: Option<Move>,
    worth: f32,
    vacancies: Spots,
    assistants: Staffed,
    /// The coins that the player is sure to have when it is time to buy.
    purse: f32,
}

impl Judge<'_> {
    pub(super) fn best_plan(&self) -> Choice {
        let step =
            self.moves().filter(|&(_, worth)| worth > 0.0).max_by(|a, b| a.1.total_cmp(&b.1));
        let layout = self.layout(step);
        let jobs = self.jobs(layout.vacancies, self.hand);
        let mut best = (f32::MIN, Wish::default(), Staffed::default());
        let ceiling = layout.worth + jobs.iter().map(|job| job.worth).fold(f32::MIN, f32::max);
        let mut wishes = self.wishes(layout.vacancies);
        // Try the purchases from best to worst. Stop when even the best job could not make one of
        // the remaining purchases win.
        while let Some(place) =
            (0..wishes.len()).max_by(|&a, &b| wishes[a].worth.total_cmp(&wishes[b].worth))
            && ceiling + wishes[place].worth.max(0.0) > best.0
        {
            let wish = wishes.swap_remove(place);
            let mut found = self.best_job(&layout, &wish, &jobs);
            // A card in the slot cannot be spent as a resource. That can only make the jobs worse,
            // so they are rated again only if this purchase is in the lead.
            if found.0 > best.0 && wish.card.is_some() {
                found = self.best_job(&layout, &wish, &self.jobs_beside(&layout, &wish));
            }
            if found.0 > best.0 {
                best = (found.0, wish, found.1);
            }
        }
        self.choice(&layout, &best.1, &best.2, Cards::NONE)
    }

    /// A varied shortlist of plans: the best purchases with their best jobs, and then variants with
    /// another building for a new assistant, with other orders, or with a move.
    pub(super) fn plans(&self) -> Vec<Shortlisted> {
        let staying = self.layout(None);
        let ranked = self.ranked(&staying);
        let mut plans = Vec::new();
        let mut add = |layout: &Layout, wish: &Wish, job: &Staffed, keep| {
            let choice = self.choice(layout, wish, job, keep);
            if plans.iter().all(|plan: &Shortlisted| plan.choice != choice) {
                plans.push(Shortlisted { choice, worth: self.rate(layout, wish, job) });
            }
        };
        for ((wish, jobs), count) in ranked.iter().zip(JOBS_BY_RANK) {
            let count = if ranked.len() == 1 { JOBS_FOR_THE_SLOT } else { count };
            jobs.iter().take(count).for_each(|job| add(&staying, wish, job, Cards::NONE));
        }
        if let Some((wish, jobs)) = ranked.iter().find(|(wish, _)| wish.hire.is_some()) {
            for spot in staying.vacancies.iter() {
                let hire = wish.hire.map(|hire| Hire { spot, ..hire });
                add(&staying, &Wish { hire, ..*wish }, &jobs[0], Cards::NONE);
            }
        }
        let (wish, jobs) = &ranked[0];
        add(&staying, wish, &jobs[0], self.card_to_keep(wish));
        if self.view.table.rules().may_rest && jobs.len() < 3 {
            add(&staying, wish, &Staffed::default(), Cards::NONE);
        }

        let mut moves: Vec<_> =
            self.moves().map(|(step, worth)| (step, worth + self.gain_from(step))).collect();
        moves.sort_by(|a, b| b.1.total_cmp(&a.1));
        for &step in moves.iter().take(MOVES) {
            let layout = self.layout(Some(step));
            let (wish, jobs) = &self.ranked(&layout)[0];
            jobs.iter().take(2).for_each(|job| add(&layout, wish, job, Cards::NONE));
        }
        plans
    }

    /// The purchases and the jobs that go with each, all best first. Neither list is ever empty.
    fn ranked(&self, layout: &Layout) -> Vec<(Wish, Jobs)> {
        let with_jobs = |wish: Wish| {
            let mut jobs = self.jobs_beside(layout, &wish);
            jobs.sort_by(|a, b| {
                self.rate(layout, &wish, b).total_cmp(&self.rate(layout, &wish, a))
            });
            (wish, jobs)
        };
        let mut ranked: Vec<_> = self.wishes(layout.vacancies).into_iter().map(with_jobs).collect();
        // Committing a card that cannot be paid for would only stop the player from spending it.
        ranked.retain(|(wish, jobs)| {
            wish.card.is_none() || jobs.iter().any(|job| pay_chance(layout, wish, job) > 0.0)
        });
        let best = |(wish, jobs): &(Wish, Jobs)| self.rate(layout, wish, &jobs[0]);
        ranked.sort_by(|a, b| best(b).total_cmp(&best(a)));
        ranked
    }

    fn layout(&self, step: Option<(Move, f32)>) -> Layout {
        let (step, worth) = step.unzip();
        let mut coins = self.site.coins();
        if self.view.table.is_final_round() {
            let position = self.view.position(self.site, None, &Orders::default());
            coins = omg_production::resolve(&position).account.coins_after;
        }
        let fee = step.map_or(0, |_| Rules::MOVE_FEE);
        Layout {
            step,
            worth: worth.unwrap_or(0.0),
            vacancies: self.site.vacancies(step.as_slice()),
            assistants: self.assistants_job(step),
            purse: coins as f32 - f32::from(fee),
        }
    }

    fn jobs_beside(&self, layout: &Layout, wish: &Wish) -> Jobs {
        let committed = wish.card.and_then(|card| self.view.cards[card].resource());
        self.jobs(layout.vacancies, self.hand - Resources::from_iter(committed))
    }

    fn best_job(&self, layout: &Layout, wish: &Wish, jobs: &Jobs) -> (f32, Staffed) {
        let rated = jobs.iter().map(|job| (self.rate(layout, wish, job), job));
        let best = rated.reduce(|best, next| if next.0 > best.0 { next } else { best });
        best.map_or((f32::MIN, Staffed::default()), |(worth, job)| (worth, *job))
    }

    #[inline]
    fn rate(&self, layout: &Layout, wish: &Wish, job: &Staffed) -> f32 {
        let weights = self.weights;
        let helpers = &layout.assistants;
        let paid = pay_chance(layout, wish, job);
        let expected = layout.purse + job.chance * job.gain + helpers.chance * helpers.gain;
        let short = (weights.reserve - expected + paid * f32::from(wish.cost)).max(0.0);
        let broke = if self.rounds_left > 0.0 { weights.broke * short } else { 0.0 };
        layout.worth + job.worth + paid * wish.worth - broke
    }

    /// The hand card that would make the best building, apart from the card that `wish` builds.
    fn card_to_keep(&self, wish: &Wish) -> Cards {
        let view = &self.view;
        let town_needs = self.town_needs();
        let others = view.cards.faces(view.own.hand).filter(|card| Some(card.id) != wish.card);
        let wishes = others.map(|card| self.building(card, &town_needs));
        let best = wishes.max_by(|a, b| a.worth.total_cmp(&b.worth));
        best.filter(|_| self.rounds_left > 0.0).and_then(|wish| wish.card).into_iter().collect()
    }

    fn choice(&self, layout: &Layout, wish: &Wish, job: &Staffed, keep: Cards) -> Choice {
        let rules = self.view.table.rules();
        let mut plan = Plan { worker: job.worker, ..Plan::default() };
        plan.moves.extend(layout.step);
        plan.hire = wish.hire.filter(|_| rules.hire_is_planned);
        if rules.automatic {
            plan.orders.keep = keep;
            let saves_wood = !job.burns_wood && !self.view.table.is_final_round();
            plan.orders.chains_off.set(Spot::CHARBURNER, saves_wood);
        }
        Choice { build: wish.card, action: Action::Finalise(plan) }
    }
}

#[inline]
fn pay_chance(layout: &Layout, wish: &Wish, job: &Staffed) -> f32 {
    let lacking = f32::from(wish.cost) - layout.purse;
    let helpers = &layout.assistants;
    let with = |made: f32| {
        f32::from(made >= lacking).max(helpers.chance * f32::from(made + helpers.gain >= lacking))
    };
    job.chance * with(job.gain) + (1.0 - job.chance) * with(0.0)
}
