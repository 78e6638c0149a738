//! One player's decision in the making. Every change is put to the game before it is shown.

mod asking;
mod paying;
mod planning;
mod producing;

use std::collections::VecDeque;

use omg_model::{
    Action, CardId, Cards, Draft, Goods, Hire, Prompt, Question, Resource, Seat, Snapshot, View,
};
use omg_session::{Request, Session};

use self::asking::Asking;
pub(crate) use self::paying::Bill;
pub(crate) use self::planning::{Intention, Planning};
use crate::intent::{Placing, Selection, Shelf, TurnIntent};
use crate::sheet::Sheet;

pub(crate) struct Turn {
    pub(crate) task: Task,
    pub(crate) selection: Selection,
    pub(crate) placing: Option<Placing>,
    pub(crate) shelf: Shelf,
    /// The part of a big hand that is showing.
    pub(crate) group: Option<Resource>,
    pub(crate) page: usize,
    seat: Seat,
    decision: u32,
    /// The player's secrets, held only while the tab is open.
    snapshot: Option<Snapshot>,
    lifting: bool,
    asking: Option<Asking>,
    /// Taps made while the game was answering.
    deferred: VecDeque<TurnIntent>,
    ticket: u64,
}

pub(crate) enum Task {
    /// An `early` swap is asked before the game is ready for the answer.
    Swap {
        early: bool,
    },
    Plan(Box<Planning>),
    Pay {
        fee: u8,
        payment: Goods,
    },
    /// The latest draft is last, and the others are there to undo to.
    Produce {
        drafts: Vec<Draft>,
    },
    Discard {
        count: u8,
        cards: Cards,
    },
}

/// What the rest of the window must do about a tap.
pub(crate) enum Effect {
    Refuse(String),
    Open(Sheet),
    CloseSheet,
    Decide(Action),
}

impl Turn {
    pub(crate) fn new(prompt: Prompt) -> Self {
        let task = match prompt.question {
            Question::SwapHand => Task::Swap { early: false },
            Question::Plan => Task::Plan(Box::default()),
            Question::PayForMoves { fee } => Task::Pay { fee, payment: Goods::default() },
            Question::Produce => Task::Produce { drafts: Vec::new() },
            Question::Discard { count } => Task::Discard { count, cards: Cards::NONE },
        };
        Self::with(prompt.seat, prompt.decision, task)
    }

    pub(crate) fn early_swap(seat: Seat) -> Self {
        Self::with(seat, 0, Task::Swap { early: true })
    }

    fn with(seat: Seat, decision: u32, task: Task) -> Self {
        Self {
            task,
            selection: Selection::Nothing,
            placing: None,
            shelf: Shelf::Own,
            group: None,
            page: 0,
            seat,
            decision,
            snapshot: None,
            lifting: false,
            asking: None,
            deferred: VecDeque::new(),
            // No two decisions share a ticket, so a late answer to an earlier one is ignored.
            ticket: u64::from(decision) << 32,
        }
    }

    pub(crate) fn seat(&self) -> Seat {
        self.seat
    }

    /// `None` while the tab is lowered.
    pub(crate) fn view(&self) -> Option<View<'_>> {
        self.snapshot.as_ref().map(Snapshot::view)
    }

    pub(crate) fn is_early_swap(&self) -> bool {
        matches!(self.task, Task::Swap { early: true })
    }

    pub(crate) fn planning(&self) -> Option<&Planning> {
        if let Task::Plan(planning) = &self.task { Some(planning) } else { None }
    }

    pub(crate) fn draft(&self) -> Option<&Draft> {
        if let Task::Produce { drafts } = &self.task { drafts.last() } else { None }
    }

    pub(crate) fn lift(&mut self, session: &Session) {
        self.lifting = true;
        session.send(Request::View(self.seat));
    }

    pub(crate) fn lower(&mut self) {
        (self.snapshot, self.lifting, self.asking, self.placing) = (None, false, None, None);
        self.deferred.clear();
    }

    /// The slot has been filled, and planning goes on under a new decision.
    pub(crate) fn committed(&mut self, prompt: Prompt) {
        (self.decision, self.selection, self.shelf) =
            (prompt.decision, Selection::Slot, Shelf::Own);
    }

    /// A tap that was waiting for the game's last answer.
    pub(crate) fn take_deferred(&mut self) -> Option<TurnIntent> {
        if self.is_waiting() { None } else { self.deferred.pop_front() }
    }

    pub(crate) fn handle(&mut self, session: &Session, intent: TurnIntent) -> Option<Effect> {
        self.snapshot.as_ref()?;
        if self.is_waiting() {
            self.deferred.push_back(intent);
            return None;
        }
        match (intent, self.placing) {
            (TurnIntent::Select(Selection::Building(spot)), Some(placing)) => {
                match (&self.task, placing) {
                    (Task::Produce { .. }, Placing::Hire(assistant)) => {
                        self.hire(session, Hire { assistant, spot });
                    }
                    _ => self.place(session, placing, spot),
                }
            }
            (TurnIntent::Select(selection), _) => {
                (self.selection, self.placing) = (selection, None)
            }
            (TurnIntent::Show(shelf), _) => {
                self.shelf = if self.shelf == shelf { Shelf::Own } else { shelf };
                (self.selection, self.placing) = (Selection::Nothing, None);
            }
            (TurnIntent::ShowGroup(resource), _) => (self.group, self.page) = (Some(resource), 0),
            (TurnIntent::NextPage, _) => self.page += 1,
            (TurnIntent::Place(placing), _) => return self.begin_placing(placing),
            (TurnIntent::CancelPlacing, _) => self.placing = None,
            (TurnIntent::OpenForecast, _) => return Some(Effect::Open(Sheet::Forecast)),
            (TurnIntent::OpenPayment, _) => return Some(Effect::Open(Sheet::Payment)),
            (TurnIntent::PayMore(good), _) => return self.pay(session, good, 1),
            (TurnIntent::PayLess(good), _) => return self.pay(session, good, -1),
            _ => return self.work_on_task(session, intent),
        }
        None
    }

    fn work_on_task(&mut self, session: &Session, intent: TurnIntent) -> Option<Effect> {
        let action = match (&mut self.task, intent) {
            (Task::Plan(_), _) => return self.plan(session, intent),
            (Task::Produce { .. }, _) => return self.produce(session, intent),
            (Task::Swap { .. }, TurnIntent::AskToSwap) => return Some(Effect::Open(Sheet::Swap)),
            (Task::Swap { .. }, TurnIntent::Swap) => Action::SwapHand(true),
            (Task::Swap { .. }, TurnIntent::Answer) => Action::SwapHand(false),
            (Task::Pay { payment, .. }, TurnIntent::Answer) => Action::Pay(*payment),
            (Task::Discard { cards, .. }, TurnIntent::Answer) => Action::Discard(*cards),
            (Task::Discard { cards, .. }, TurnIntent::ToggleDiscard(card)) => {
                toggle(cards, card);
                return None;
            }
            _ => return None,
        };
        Some(Effect::Decide(action))
    }

    /// An assistant who cannot be hired is refused before the player has looked for a building.
    fn begin_placing(&mut self, placing: Placing) -> Option<Effect> {
        if let Placing::Hire(assistant) = placing
            && let Err(refusal) = omg_turn::may_employ(&self.view()?, assistant)
        {
            return Some(Effect::Refuse(omg_text::refusal(&refusal)));
        }
        (self.placing, self.shelf) = (Some(placing), Shelf::Own);
        None
    }

    fn is_waiting(&self) -> bool {
        self.lifting || self.asking.is_some()
    }
}

fn toggle(cards: &mut Cards, card: CardId) {
    if !cards.remove(card) {
        cards.insert(card);
    }
}
