//! Weighs plans with the evaluator: the real resolver on a sample of sunsets, and then the score to
//! expect from whatever each leaves the player.

mod evenings;
mod look_ahead;
mod options;
mod rival;

use omg_model::{
    Action, Buy, CardId, Cards, Dice, Goods, Plan, Production, Purchase, Question, Site, View,
};
use omg_production::{cards_to_spend, chain_goods, pay, resolve};
use rustc_hash::FxHashMap;

use self::evenings::Evenings;
use self::rival::Rival;
use crate::choice::Choice;
use crate::learned::evaluator::{Clock, DECIDED, Evaluator, Holdings, PAR, logistic};

/// A whole round: who works where, within which orders, and what is bought if the coins allow.
///
/// Under the tabletop rules a plan holds neither orders nor a hire. Here they stand for what the
/// player then does by hand.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct WholePlan {
    pub(crate) plan: Plan,
    /// A card from the hand, or the one in the slot.
    pub(crate) build: Option<CardId>,
}

#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Rating {
    /// The player's final VP, less par for the rounds after this one.
    pub(crate) score: f32,
    /// The same, less the rival's.
    pub(crate) lead: f32,
    /// The sure lead that would win as often. It counts risk, and the worth of ending a game that is won.
    pub(crate) edge: f32,
}

/// How hard to look.
pub(crate) struct Effort {
    pub(crate) sunsets: usize,
    /// Hands that are dealt for the rival, or for a swap.
    pub(crate) hands: usize,
    /// The best jobs, with which each purchase is tried.
    pub(crate) jobs: usize,
    /// The best plans, whose orders are then refined.
    pub(crate) finalists: usize,
    /// It tries moves and every assistant, and refines until nothing is gained.
    pub(crate) is_thorough: bool,
}

/// One way in which a plan can end.
pub(crate) struct Ending {
    pub(crate) chance: f32,
    pub(crate) gain: u32,
    pub(crate) worker_started: bool,
    pub(crate) burnt: Cards,
    pub(crate) purchase: Option<Purchase>,
    pub(crate) goods: Goods,
    pub(crate) hand: Cards,
}

pub(crate) struct Planner<'a> {
    pub(crate) view: View<'a>,
    evaluator: &'a Evaluator,
    effort: &'a Effort,
    dice: Dice,
    evenings: Evenings,
    rival: Rival,
    clock: Clock,
    /// Many plans end alike, as when the worker fails.
    scores: FxHashMap<(WholePlan, Goods, Cards), f32>,
}

impl WholePlan {
    /// Only its moves.
    fn unbought(&self) -> Self {
        Self { plan: Plan { moves: self.plan.moves.clone(), ..Plan::default() }, build: None }
    }

    /// `None` for anything but a plan.
    pub(crate) fn of(view: &View, choice: &Choice) -> Option<Self> {
        Some(Self { plan: choice.plan()?.clone(), build: choice.commit.or(view.own.slot) })
    }
}

impl Effort {
    pub(crate) const QUICK: Self =
        Self { sunsets: 48, hands: 1, jobs: 2, finalists: 1, is_thorough: false };
    pub(crate) const FULL: Self =
        Self { sunsets: 1024, hands: 24, jobs: usize::MAX, finalists: 10, is_thorough: true };
}

impl<'a> Planner<'a> {
    pub(crate) fn new(view: &View<'a>, evaluator: &'a Evaluator, effort: &'a Effort) -> Self {
        let mut dice = crate::standing::dice_of(view);
        let clock = Clock::after(view.table, rival::buildings(view));
        Self {
            evenings: Evenings::new(
                view,
                if is_asked(view, Question::Plan) { effort.sunsets } else { 0 },
                &mut dice,
            ),
            rival: Rival::new(view, evaluator, effort.hands, &mut dice),
            view: *view,
            scores: FxHashMap::default(),
            evaluator,
            effort,
            dice,
            clock,
        }
    }

    pub(crate) fn rate(&mut self, whole: &WholePlan) -> Rating {
        let (mut rating, mut win, mut loss) =
            (Rating::default(), f32::MIN_POSITIVE, f32::MIN_POSITIVE);
        let unbought = whole.unbought();
        let bought = WholePlan {
            plan: Plan { hire: whole.plan.hire, ..unbought.plan.clone() },
            build: whole.build,
        };
        let sites = [self.site_after(&unbought), self.site_after(&bought)];
        for ending in self.endings(whole) {
            let (change, site) = if ending.purchase.is_some() {
                (&bought, &sites[1])
            } else {
                (&unbought, &sites[0])
            };
            let score = *self
                .scores
                .entry((change.clone(), ending.goods, ending.hand))
                .or_insert_with(|| {
                    let holdings = Holdings { site, goods: &ending.goods, hand: ending.hand };
                    self.evaluator.expect(&holdings, self.clock, self.view.table, self.view.cards)
                });
            let lead = score
                - self.rival.score(site.buildings().len() > self.view.site().buildings().len());
            let log_odds = (lead * self.slope(site)).clamp(-60.0, 60.0);
            rating.score += ending.chance * score;
            rating.lead += ending.chance * lead;
            win += ending.chance * logistic(log_odds);
            loss += ending.chance * logistic(-log_odds);
        }
        // A hair of the lead keeps the play sound where the game is already decided.
        Rating {
            edge: (win.ln() - loss.ln()) / self.slope(&sites[0]) + 0.01 * rating.lead,
            ..rating
        }
    }

    pub(crate) fn endings(&mut self, whole: &WholePlan) -> Vec<Ending> {
        let view = self.view;
        let (hand, cost) = (view.own.hand - Cards::from_iter(whole.build), self.cost(whole));
        let (spendable, unbuilt) = (
            hand - whole.plan.orders.keep,
            Cards::from_iter(whole.build.into_iter().chain(view.own.slot)),
        );
        let useful = view.site().chain_goods()
            | chain_goods(whole.build.and_then(|card| view.cards[card].producer()));
        let buy = whole.plan.hire.map_or(Buy::Build, Buy::Hire);
        let evenings = self.evenings.of(&view, &whole.plan, view.cards.resources(spendable));
        let endings = evenings.iter().map(|evening| {
            let burnt = cards_to_spend(view.cards, view.site(), spendable, evening.spent);
            let payment = cost.and_then(|cost| {
                pay(&evening.goods.sparing(whole.plan.orders.keep_goods, cost), cost, useful)
            });
            let built = Cards::from_iter(whole.build.filter(|_| payment.is_some()));
            Ending {
                chance: evening.chance,
                gain: evening.gain,
                worker_started: evening.worker_started,
                burnt,
                purchase: payment.map(|payment| Purchase { buy, payment }),
                goods: evening.goods.without(&payment.unwrap_or_default()),
                hand: ((hand - burnt) | unbuilt) - built,
            }
        });
        endings.collect()
    }

    /// The ratings of keeping the hand, and of swapping it.
    pub(crate) fn swaps(&mut self) -> [Rating; 2] {
        let (view, clock) = (self.view, self.clock.earlier());
        let (goods, mut unseen) = (view.site().goods(), Vec::from_iter(view.unseen().iter()));
        let expect = |hand| {
            self.evaluator.expect(
                &Holdings { site: view.site(), goods: &goods, hand },
                clock,
                view.table,
                view.cards,
            )
        };
        let hands = 4 * self.effort.hands;
        let swapped: f32 = (0..hands)
            .map(|_| expect(rival::deal(&mut unseen, view.own.hand.len(), &mut self.dice)))
            .sum();
        [expect(view.own.hand), swapped / hands as f32].map(|score| score + PAR).map(|score| {
            let lead = score - self.rival.score(false);
            Rating { score, lead, edge: lead }
        })
    }

    /// The rating of a production by hand that has been made, from the view after it.
    pub(crate) fn rate_outcome(&self, site: &Site, hand: Cards) -> Rating {
        let holdings = Holdings { site, goods: &site.goods(), hand };
        let score = self.evaluator.expect(&holdings, self.clock, self.view.table, self.view.cards);
        let lead =
            score - self.rival.score(site.buildings().len() > self.view.site().buildings().len());
        Rating { score, lead, edge: lead }
    }

    /// What the game is told, to carry out as much of `whole` as is being asked for.
    pub(crate) fn choice(&mut self, whole: &WholePlan) -> Choice {
        let view = self.view;
        if is_asked(&view, Question::Produce) {
            let Ending { burnt, purchase, .. } = self.endings(whole).remove(0);
            let steps =
                resolve(&view.position(view.site(), whole.plan.worker, &whole.plan.orders)).steps;
            return Action::Produce(Production { steps, cards: burnt, purchase }).into();
        }
        let mut plan = whole.plan.clone();
        if !view.table.rules().automatic {
            (plan.orders, plan.hire) = Default::default();
        }
        Choice {
            commit: whole.build.filter(|_| view.own.slot.is_none()),
            action: Action::Finalise(plan),
        }
    }

    pub(crate) fn cost(&self, whole: &WholePlan) -> Option<u8> {
        let hired = whole.plan.hire.and_then(|hire| self.view.table.on_offer(hire.assistant));
        whole.build.map(|card| self.view.cards[card].cost).or(hired.map(|assistant| assistant.cost))
    }

    /// With the moves and the purchase made, but the goods as they are now.
    pub(crate) fn site_after(&self, whole: &WholePlan) -> Site {
        let mut site = self.view.site().clone();
        site.move_assistants(&whole.plan.moves);
        if let Some(card) = whole.build {
            site.build(self.view.cards[card]);
        }
        if let Some(hire) = whole.plan.hire
            && let Some(assistant) = self.view.table.on_offer(hire.assistant)
        {
            site.employ(hire.spot, assistant);
        }
        site
    }

    pub(crate) fn horizon(&self, site: &Site) -> usize {
        self.clock.horizon(site)
    }

    /// The evaluator's slopes are for two known hands, so they are flattened for the one that is not.
    fn slope(&self, site: &Site) -> f32 {
        match self.horizon(site) {
            0 if self.rival.has_produced => DECIDED,
            0 => 0.7,
            horizon => 0.8 * self.evaluator.slopes[horizon],
        }
    }
}

fn is_asked(view: &View, question: Question) -> bool {
    view.table.prompt.is_some_and(|prompt| prompt.question == question)
}
