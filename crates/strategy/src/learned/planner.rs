//! The planner rates a plan in two steps. It runs the real resolver on a sample of sunsets, and
//! then asks the evaluator for the score to expect from whatever each sunset leaves the player.

mod acquired;
mod endings;
mod look_ahead;
mod next_towns;
mod options;
mod outcomes;
mod purses;
mod rival;
mod sunsets;
mod tomorrow;

use std::cell::OnceCell;

use omg_model::{Action, CardId, Dice, Hire, Plan, Production, Question, Resources, Rules, View};
use omg_production::resolve;

pub(crate) use self::acquired::Acquired;
pub(crate) use self::endings::Ending;
use self::endings::Scored;
use self::next_towns::NextTowns;
use self::outcomes::Outcomes;
use self::rival::Rival;
#[cfg(feature = "training")]
pub(crate) use self::rival::deal;
use self::sunsets::Sunsets;
pub(crate) use self::tomorrow::Round;
use crate::choice::Choice;
use crate::learned::evaluator::{
    Clock, DECIDED, EvaluationContext, Evaluator, Holdings, PAR, logistic,
};

/// In a tabletop game, two planners that aim to win could each wait for the other to end the game.
/// So, for each round after `PATIENT_ROUNDS`, building gets a bonus of `IMPATIENCE` VP.
const PATIENT_ROUNDS: u16 = 12;
const IMPATIENCE: f32 = 0.5;

/// Everything that a player decides in a round: the plan, and the card to build if the coins allow.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct PlanAndCard {
    pub(crate) plan: Plan,
    /// The card to build, which is in the hand or already in the slot.
    pub(crate) build: Option<CardId>,
}

#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Rating {
    /// The final VP to expect, minus par for each round after this one.
    pub(crate) score: f32,
    /// How good the plan is for the planner's [`Aim`], in VP.
    pub(crate) worth: f32,
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Aim {
    /// Maximise the player's final VP minus the rival's.
    Lead,
    /// Maximise the chance of winning. A plan is then worth the certain lead that would win equally
    /// often, which allows for risk and for ending a game while ahead.
    Win,
}

/// How much a planner tries.
pub(crate) struct Effort {
    sunsets: usize,
    /// How many hands are dealt to estimate the rival's score, and to rate a hand swap.
    hands: usize,
    swaps: usize,
    /// How many of the worker's best jobs are tried with each purchase.
    jobs: usize,
    /// How many of the best hires are tried at the end of a tabletop plan.
    hires: usize,
    /// How many of the best plans have their standing orders improved.
    finalists: usize,
    /// Whether to try moving assistants, to try every assistant on offer, and to improve the orders
    /// until nothing more is gained.
    is_thorough: bool,
}

pub(crate) struct Planner<'a> {
    pub(crate) view: View<'a>,
    context: EvaluationContext<'a>,
    evaluator: &'a Evaluator,
    effort: &'a Effort,
    aim: Aim,
    dice: Dice,
    outcomes: Outcomes,
    rival: Rival,
    clock: Clock,
    /// The hires that a plan may end in. `None` under rules where a hire must be planned before the
    /// sunset.
    hires: Option<Vec<Hire>>,
    towns: NextTowns<'a>,
    /// The endings of a hand swap, once they have been dealt.
    swapped: OnceCell<Vec<Ending>>,
}

impl PlanAndCard {
    pub(crate) fn purchase(&self) -> Option<Acquired> {
        self.build.map(Acquired::Card).or(self.plan.hire.map(Acquired::Assistant))
    }
}

impl Effort {
    pub(crate) const QUICK: Self = Self {
        sunsets: 48,
        hands: 1,
        swaps: 16,
        jobs: 2,
        hires: 1,
        finalists: 1,
        is_thorough: false,
    };
    pub(crate) const FULL: Self = Self {
        sunsets: 1024,
        hands: 24,
        swaps: 256,
        jobs: usize::MAX,
        hires: 3,
        finalists: 10,
        is_thorough: true,
    };
}

impl<'a> Planner<'a> {
    pub(crate) fn new(
        view: &View<'a>,
        evaluator: &'a Evaluator,
        effort: &'a Effort,
        aim: Aim,
    ) -> Self {
        let clock = Clock::after(view.table, rival::buildings(view));
        let clock =
            if is_asked(view, Question::SwapHand) { clock.earlier().past_swap() } else { clock };
        let dice = crate::standing::dice_of(view);
        let mut planner =
            Self::alone(view, evaluator, EvaluationContext::of(view), effort, clock, dice);
        planner.aim = aim;
        planner.rival = planner.size_up_rival();
        planner
    }

    /// A planner that ignores the rival's score.
    fn alone(
        view: &View<'a>,
        evaluator: &'a Evaluator,
        context: EvaluationContext<'a>,
        effort: &'a Effort,
        clock: Clock,
        mut dice: Dice,
    ) -> Self {
        let is_planning = is_asked(view, Question::Plan);
        let mut planner = Self {
            outcomes: match is_planning {
                true => Outcomes::foreseen(Sunsets::sample(view, effort.sunsets, &mut dice)),
                false => Outcomes::after_sunset(),
            },
            view: *view,
            towns: NextTowns::new(view, evaluator, context.clone(), clock),
            context,
            aim: Aim::Lead,
            rival: Rival::default(),
            hires: None,
            swapped: OnceCell::new(),
            evaluator,
            effort,
            dice,
            clock,
        };
        if is_planning && !view.table.rules().hire_is_planned {
            planner.hires = Some(planner.likely_hires());
        }
        planner
    }

    /// Makes the planner rate every later plan with this one sunset.
    pub(crate) fn reveal(&mut self, sunset: Resources) {
        self.outcomes = Outcomes::foreseen(Sunsets::certain(sunset));
    }

    /// Rates a choice that has these `endings`.
    pub(crate) fn rating(&self, endings: &[Ending]) -> Rating {
        self.rating_of(endings.iter().map(Ending::scored))
    }

    fn rating_of(&self, endings: impl Iterator<Item = Scored> + Clone) -> Rating {
        let score = Scored::mean(endings.clone(), |it| it.score);
        let lead = Scored::mean(endings.clone(), |it| self.lead(it));
        if self.aim == Aim::Lead {
            return Rating { score, worth: lead };
        }
        let [win, loss] = [1.0, -1.0].map(|side| {
            Scored::mean(endings.clone(), |it| logistic(side * self.log_odds(it)))
                + f32::MIN_POSITIVE
        });
        let sure_lead = (win.ln() - loss.ln()) / self.slope(self.view.site().buildings().len());
        // A hundredth of the expected lead keeps the play sound where the game is already decided.
        Rating { score, worth: sure_lead + 0.01 * lead }
    }

    /// The VP with which a choice that has these `endings` can expect to finish the game.
    pub(crate) fn final_vp(&self, endings: &[Ending]) -> f32 {
        Ending::mean(endings, |it| it.score + PAR * self.clock.horizon(&it.left.site) as f32)
    }

    /// Turns a plan into an answer to the question that the game is asking.
    pub(crate) fn choice(&mut self, plan_and_card: &PlanAndCard) -> Choice {
        let view = self.view;
        if is_asked(&view, Question::Produce) {
            let Ending { spent_cards, purchase, .. } = self.endings(plan_and_card).remove(0);
            let steps = resolve(&view.position(
                view.site(),
                plan_and_card.plan.worker,
                &plan_and_card.plan.orders,
            ))
            .steps;
            return Action::Produce(Production { steps, cards: spent_cards, purchase }).into();
        }
        Choice {
            build: plan_and_card.build.filter(|_| view.own.slot.is_none()),
            action: Action::Finalise(plan_and_card.plan.clone()),
        }
    }

    fn expect(&self, holdings: &Holdings) -> f32 {
        self.evaluator.expect(holdings, self.clock, &self.context)
    }

    /// The VP by which the player can expect to lead after an `ending`.
    fn lead(&self, ending: Scored) -> f32 {
        ending.score - self.rival.score(self.has_built(ending))
    }

    /// How well an `ending` serves the planner's aim. The figure serves only to compare endings.
    fn appeal(&self, ending: Scored) -> f32 {
        match self.aim {
            Aim::Lead => self.lead(ending),
            Aim::Win => self.log_odds(ending),
        }
    }

    /// The log-odds of winning after an `ending`.
    fn log_odds(&self, ending: Scored) -> f32 {
        let waited = self.view.table.round.saturating_sub(PATIENT_ROUNDS);
        let relief = if self.has_built(ending) { IMPATIENCE * f32::from(waited) } else { 0.0 };
        ((self.lead(ending) + relief) * self.slope(ending.buildings)).clamp(-60.0, 60.0)
    }

    /// Whether building could end the game before its rounds run out.
    pub(crate) fn is_a_race(&self) -> bool {
        let built = self.view.site().buildings().len();
        self.clock.rounds.is_none_or(|rounds| rounds + built > Rules::BUILDINGS_TO_END)
    }

    fn has_built(&self, ending: Scored) -> bool {
        ending.buildings > self.view.site().buildings().len()
    }

    /// The log-odds of winning for each VP of lead. The evaluator's slopes assume that both hands
    /// are known. The rival's hand is not, so the slopes are flattened here.
    fn slope(&self, buildings: usize) -> f32 {
        match self.clock.horizon_with(buildings) {
            0 if self.rival.has_produced => DECIDED,
            0 => 0.7,
            horizon => 0.8 * self.evaluator.slopes[horizon],
        }
    }
}

fn is_asked(view: &View, question: Question) -> bool {
    view.table.prompt.is_some_and(|prompt| prompt.question == question)
}
