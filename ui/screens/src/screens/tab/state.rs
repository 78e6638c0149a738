//! The tab's state. The game checks every change to a plan or a draft before the change is shown.

use std::collections::VecDeque;
use std::mem::discriminant;
use std::sync::Arc;

use omg_model::{
    Action, AssistantId, Buy, CardId, Cards, Draft, Goods, Hire, Orders, Prompt, Question, Seat,
    Site, Snapshot, Spot, View,
};
use omg_session_actor::Occasion;
use omg_strategy::coach::Rated;
use omg_strategy::{Choice, Forecast, Hindsight};
use omg_turn::Game;

use super::advice_state::Advice;
use super::{Mark, Sheet, Tap};
use crate::effect::Pending;
use crate::game::lesson::Pupil;
use crate::game::plan::{PlanDraft, TurnStep};

pub(crate) struct State {
    pub(crate) seat: Seat,
    pub(crate) question: Question,
    pub(crate) step: TurnStep,
    /// The building that was tapped last.
    pub(super) selected: Option<Spot>,
    pub(super) placing: Option<Placing>,
    /// `Some` while the i button is on. The inner value is the thing being explained, if any.
    pub(super) explaining: Option<Option<Mark>>,
    pub(super) task: Task,
    pub(super) decision: u32,
    /// The game as it stood at this decision, if the decision is from a finished game.
    pub(super) past: Option<Arc<Game>>,
    /// The choice that the coach was last asked to rate, and that request.
    pub(super) rating: Option<(Choice, Pending)>,
    /// The choice that the coach last rated, and its rating.
    pub(super) rated: Option<(Choice, Rated)>,
    /// The coach's advice, while it is open.
    pub(super) advice: Option<Advice>,
    /// The player's secrets, held only while the tab is open.
    pub(super) snapshot: Option<Snapshot>,
    /// The tab's own open sheets, with the top sheet last.
    pub(super) sheets: Vec<Sheet>,
    /// The question in progress. Taps are deferred until its answer arrives.
    pub(super) asking: Option<Pending>,
    /// Whether the draft is due to be saved. Every tap sets this, even one that changes nothing, so
    /// that all taps look alike in the traces.
    pub(super) needs_noting: bool,
    /// The taps that were made while the tab was waiting for an answer.
    pub(super) deferred: VecDeque<Tap>,
}

pub(super) enum Task {
    /// Keeping or swapping the hand. An `early` swap is asked before the game is ready for the
    /// answer.
    Swap {
        early: bool,
    },
    Plan(Box<Planning>),
    Pay {
        fee: u8,
        payment: Goods,
    },
    /// Putting a production together. The latest draft is last, and the others are kept for Undo.
    Produce {
        drafts: Vec<Draft>,
        /// The orders that a suggested line must obey. They begin as the plan's orders.
        orders: Orders,
    },
    Discard {
        count: u8,
        cards: Cards,
    },
}

#[derive(Default)]
pub(super) struct Planning {
    /// The plan on show. The plan and its forecast always change together.
    pub(super) plan_draft: PlanDraft,
    /// The forecast of `plan_draft`. `None` until the first forecast arrives.
    pub(super) forecast: Option<Forecast>,
    /// The changed plan whose forecast has not arrived yet. The coach rates this plan meanwhile.
    pub(super) coming: Option<PlanDraft>,
    pub(super) hindsight: Hindsight,
    pub(super) looking_back: Option<Pending>,
    /// The player's own plan, while an advised plan is on show.
    pub(super) set_aside: Option<PlanDraft>,
}

/// An assistant who is waiting for the player to pick a building.
#[derive(Clone, Copy)]
pub(super) enum Placing {
    Hire(AssistantId),
    Move(Spot),
}

impl State {
    pub(crate) fn new(Prompt { decision, seat, question }: Prompt) -> Self {
        Self {
            seat,
            question,
            step: match question {
                Question::SwapHand | Question::Discard { .. } => TurnStep::Buy,
                Question::Plan | Question::PayForMoves { .. } | Question::Produce => TurnStep::Work,
            },
            selected: None,
            placing: None,
            explaining: None,
            task: match question {
                Question::SwapHand => Task::Swap { early: false },
                Question::Plan => Task::Plan(Box::default()),
                Question::PayForMoves { fee } => Task::Pay { fee, payment: Goods::default() },
                Question::Produce => {
                    Task::Produce { drafts: Vec::new(), orders: Orders::default() }
                }
                Question::Discard { count } => Task::Discard { count, cards: Cards::NONE },
            },
            decision,
            past: None,
            rating: None,
            rated: None,
            advice: None,
            snapshot: None,
            sheets: Vec::new(),
            asking: None,
            needs_noting: false,
            deferred: VecDeque::new(),
        }
    }

    /// Makes the plan begin with Keep ticked under `card`, if that card is back in the hand.
    pub(crate) fn keeping(mut self, card: Option<CardId>) -> Self {
        if let Some(planning) = self.planning_mut() {
            planning.plan_draft.plan.orders.keep = Cards::from_iter(card);
        }
        self
    }

    pub(crate) fn keeps(&self, card: CardId) -> bool {
        self.orders().is_some_and(|orders| orders.keep.contains(card))
    }

    pub(crate) fn early_swap(seat: Seat) -> Self {
        let prompt = Prompt { decision: 0, seat, question: Question::SwapHand };
        Self { task: Task::Swap { early: true }, ..Self::new(prompt) }
    }

    /// The player's view of the game. `None` while the tab is lowered.
    pub(crate) fn view(&self) -> Option<View<'_>> {
        self.snapshot.as_ref().map(Snapshot::view)
    }

    pub(crate) fn is_early_swap(&self) -> bool {
        matches!(self.task, Task::Swap { early: true })
    }

    pub(crate) fn sheet(&self) -> Option<&Sheet> {
        self.sheets.last()
    }

    pub(super) fn open(&mut self, sheet: Sheet) {
        self.sheets.pop_if(|top| discriminant(top) == discriminant(&sheet));
        self.sheets.push(sheet);
    }

    pub(crate) fn shows_advice(&self) -> bool {
        self.advice.is_some()
    }

    pub(crate) fn pupil(&self, compact: bool, is_one_of_two: bool) -> Option<Pupil<'_>> {
        Some(Pupil {
            view: self.view()?,
            plan_draft: &self.planning()?.plan_draft,
            forecast: self.planning()?.forecast.as_ref(),
            selected: self.selected,
            only: compact.then_some(self.step),
            is_one_of_two,
        })
    }

    pub(super) fn planning(&self) -> Option<&Planning> {
        if let Task::Plan(planning) = &self.task { Some(planning) } else { None }
    }

    pub(super) fn planning_mut(&mut self) -> Option<&mut Planning> {
        if let Task::Plan(planning) = &mut self.task { Some(planning) } else { None }
    }

    pub(super) fn draft(&self) -> Option<&Draft> {
        if let Task::Produce { drafts, .. } = &self.task { drafts.last() } else { None }
    }

    /// The orders of the plan or of the production draft.
    pub(super) fn orders(&self) -> Option<Orders> {
        match &self.task {
            Task::Plan(planning) => Some(planning.plan_draft.plan.orders),
            Task::Produce { orders, .. } => Some(*orders),
            Task::Swap { .. } | Task::Pay { .. } | Task::Discard { .. } => None,
        }
    }

    /// The player's buildings as the plan or the draft would leave them.
    pub(super) fn site(&self) -> Option<&Site> {
        let planned = self.planning().and_then(|planning| Some(&planning.forecast.as_ref()?.site));
        planned.or(self.draft().map(|draft| &draft.site)).or(self.view().map(|view| view.site()))
    }

    /// The card that the plan or the draft builds, whether it is in the slot yet or not.
    pub(super) fn build(&self) -> Option<CardId> {
        let slot = self.view()?.own.slot;
        match self.planning() {
            Some(planning) => planning.plan_draft.build.or(slot),
            None => slot.filter(|_| self.buy() == Some(Buy::Build)),
        }
    }

    /// The action that would answer the game's prompt if the player confirmed now.
    pub(super) fn action(&self) -> Option<Action> {
        Some(match &self.task {
            Task::Swap { .. } => Action::SwapHand(false),
            Task::Plan(planning) => Action::Finalise(planning.plan_draft.plan.clone()),
            Task::Pay { payment, .. } => Action::Pay(*payment),
            Task::Produce { drafts, .. } => Action::Produce(drafts.last()?.production.clone()),
            Task::Discard { cards, .. } => Action::Discard(*cards),
        })
    }

    /// The current decision, including the card to build, as the coach rates it. `None` while there
    /// is nothing to rate.
    pub(crate) fn choice(&self) -> Option<Choice> {
        match &self.task {
            Task::Plan(planning) => planning.plan_draft.choice(),
            Task::Swap { early: false } | Task::Produce { .. } => self.action().map(Choice::from),
            Task::Swap { .. } | Task::Pay { .. } | Task::Discard { .. } => None,
        }
    }

    /// Whether the decision has the two steps, Work and Buy.
    pub(super) fn has_steps(&self) -> bool {
        matches!(self.task, Task::Plan(_) | Task::Produce { .. })
    }

    /// The building whose buttons are shown: the one tapped last, or else the worker's building.
    pub(super) fn chosen(&self) -> Option<Spot> {
        let planned = self.planning().map(|planning| planning.plan_draft.plan.worker);
        let worker = planned.unwrap_or(self.view()?.table.areas[self.seat].worker);
        self.selected.or(worker.map(|worker| worker.spot)).filter(|_| self.has_steps())
    }

    /// Whether the worker is neither placed nor resting, although a building is free.
    pub(super) fn lacks_worker(&self) -> bool {
        self.planning().zip(self.view()).is_some_and(|(Planning { plan_draft, .. }, view)| {
            !plan_draft.has_job() && !view.site().vacancies(&plan_draft.plan.moves).is_empty()
        })
    }

    /// The assistant who is about to be hired, and still needs a building.
    pub(super) fn newcomer(&self) -> Option<AssistantId> {
        if let Placing::Hire(assistant) = self.placing? { Some(assistant) } else { None }
    }

    /// Whether an assistant can be hired in this decision. Under the tabletop rules, a hire is part
    /// of production and not of the plan.
    pub(super) fn may_hire_now(&self) -> bool {
        let is_planned = self.view().is_some_and(|view| view.table.rules().hire_is_planned);
        self.draft().is_some() || self.planning().is_some() && is_planned
    }

    pub(super) fn drafts_orders(&mut self) -> Option<&mut Orders> {
        if let Task::Produce { orders, .. } = &mut self.task { Some(orders) } else { None }
    }

    pub(super) fn has_coach(&self) -> bool {
        matches!(self.task, Task::Plan(_) | Task::Swap { early: false } | Task::Produce { .. })
    }

    pub(super) fn occasion(&self) -> Occasion {
        self.past.clone().map_or(Occasion::Pending(self.decision), Occasion::Past)
    }

    /// What the draft buys, or the plan hires.
    pub(super) fn buy(&self) -> Option<Buy> {
        match self.draft() {
            Some(draft) => Some(draft.production.purchase?.buy),
            None => self.planning()?.plan_draft.plan.hire.map(Buy::Hire),
        }
    }

    pub(super) fn hire(&self) -> Option<Hire> {
        if let Buy::Hire(hire) = self.buy()? { Some(hire) } else { None }
    }

    pub(super) fn is_hiring(&self, assistant: AssistantId) -> bool {
        self.hire().is_some_and(|hire| hire.assistant == assistant)
    }

    /// Goes on planning under the new `prompt`, after a card has been committed to the slot.
    pub(crate) fn committed(&mut self, prompt: Prompt) {
        if let Some(planning) = self.planning_mut() {
            planning.set_aside = None;
            planning.looking_back = None;
        }
        self.rating = None;
        self.decision = prompt.decision;
    }

    /// Drops the deferred taps, because the decision that they were waiting for has not gone ahead.
    pub(crate) fn forget_taps(&mut self) {
        self.deferred.clear();
    }

    pub(super) fn is_waiting(&self) -> bool {
        self.asking.is_some()
    }
}
