//! What can be done with the selection. Its buttons stand under the town.

use omg_model::{
    AssistantId, Buy, Card, CardId, Cards, Edit, Mode, Rules, Spot, Staff, Work, Worker,
};
use omg_words::{coins, name, percent, tr};

use super::forecast::lacks_worker;
use super::planning::move_back;
use super::state::{Placing, State, Task};
use super::{Action, Drawer, Effects, Open};
use crate::game::lesson::{Hint, Step};
use crate::game::plan::Selection;
use crate::parts::tiles::Piece;
use crate::parts::toast::Toast;
use crate::parts::{ButtonState, town};

shared_with_slint! {
    actions;

    /// Each acts on the selection.
    #[derive(Debug)]
    pub enum Message {
        ToggleBuild,
        ToggleKeep,
        ToggleDiscard,
        SpendInstead { keep: CardId },
        ToggleHire,
        WorkEfficiently,
        WorkSloppily,
        MoveAssistant,
        MoveBack,
        ToggleChain,
        Start,
        ChainLess,
        ChainMore,
        Enlarge,
        /// Stops choosing a building, or shuts a drawer.
        Cancel,
    }

    #[derive(Debug, Default, PartialEq)]
    pub struct View {
        /// Changes with the selection, so that the keyboard can follow it.
        pub selection: u16,
        /// Whether they stand under one of the town's lots, and which.
        pub is_anchored: bool,
        pub lot: usize,
        /// The worker has yet to be given a building.
        pub awaits_worker: bool,
        pub is_placing: bool,
        pub may_enlarge: bool,
        pub exchanges: Vec<Exchange>,
        pub build_button: ButtonState,
        pub keep_button: ButtonState,
        pub discard_button: ButtonState,
        pub hire_button: ButtonState,
        pub efficient_button: ButtonState,
        pub sloppy_button: ButtonState,
        pub move_button: ButtonState,
        pub move_back_button: ButtonState,
        pub chain_button: ButtonState,
        pub start_button: ButtonState,
        pub chain_less_button: ButtonState,
        pub chain_more_button: ButtonState,
    }

    /// A card that the draft spends, and the selected one could save.
    #[derive(Debug, PartialEq)]
    pub struct Exchange {
        pub card: u8,
        pub name: String,
    }
}

pub(super) fn update(tab: &mut State, effects: &mut Effects, message: Message) -> Option<Action> {
    use Selection::{Assistant, Building, Card, Slot};
    let mut work = |tab: &mut State, spot, mode| {
        tab.replan(effects, |next| {
            (next.plan.worker, next.forfeits) = (Some(Worker { spot, mode }), false)
        });
    };
    match (message, subject(tab)) {
        (Message::WorkEfficiently, Building(spot)) => work(tab, spot, Mode::Efficient),
        (Message::WorkSloppily, Building(spot)) => work(tab, spot, Mode::Sloppy),
        (Message::MoveAssistant, Building(spot)) => tab.placing = Some(Placing::Move(spot)),
        (Message::MoveBack, Building(spot)) => {
            tab.replan(effects, |next| move_back(&mut next.plan, spot))
        }
        (Message::ToggleChain, Building(spot)) => tab.replan(effects, |next| {
            let off = &mut next.plan.orders.chains_off;
            off.set(spot, !off.contains(spot));
        }),
        (Message::Start, Building(spot)) => tab.revise(effects, Edit::Start(spot)),
        (Message::ChainLess, Building(spot)) => tab.revise(effects, Edit::ChainLess(spot)),
        (Message::ChainMore, Building(spot)) => tab.revise(effects, Edit::ChainMore(spot)),
        (Message::ToggleBuild, Card(card)) if tab.build() == Some(card) => {
            tab.replan(effects, |next| next.build = None)
        }
        (Message::ToggleBuild, Card(card)) => return tab.plan_to_build(effects, card),
        (Message::ToggleBuild, Slot) => {
            let buy = Some(Buy::Build).filter(|&build| tab.buy() != Some(build));
            tab.revise(effects, Edit::Buy(buy));
        }
        (Message::ToggleKeep, Card(card)) if tab.draft().is_some() => {
            let is_spent = tab.draft()?.production.cards.contains(card);
            tab.lay_out(effects, |orders| match is_spent {
                true => orders.keep.insert(card),
                false => toggle(&mut orders.keep, card),
            });
        }
        // The player touched it as a resource, so the build that it displaced comes back.
        (Message::ToggleKeep, Card(card)) => {
            let displaced = tab.planning_mut()?.displaced.take();
            tab.replan(effects, |next| {
                toggle(&mut next.plan.orders.keep, card);
                next.build = if next.build == Some(card) { displaced } else { next.build };
            });
        }
        (Message::SpendInstead { keep }, Card(spend)) => {
            tab.revise(effects, Edit::Exchange { keep, spend })
        }
        (Message::ToggleDiscard, Card(card)) => {
            if let Task::Discard { cards, .. } = &mut tab.task {
                toggle(cards, card);
            }
        }
        (Message::ToggleHire, Assistant(assistant)) => return toggle_hire(tab, effects, assistant),
        (Message::Enlarge, _) => return selected(tab).map(Action::inspect),
        (Message::Cancel, _) => {
            tab.select(Selection::Nothing);
            tab.drawer = Drawer::Own;
        }
        // The selection has changed since the button was drawn.
        _ => {}
    }
    None
}

/// An assistant who cannot be hired is refused before the player has looked for a building.
fn toggle_hire(tab: &mut State, effects: &mut Effects, assistant: AssistantId) -> Option<Action> {
    match omg_turn::may_employ(&tab.view()?, assistant) {
        _ if tab.is_hiring(assistant) && tab.draft().is_some() => {
            tab.revise(effects, Edit::Buy(None))
        }
        _ if tab.is_hiring(assistant) => tab.replan(effects, |next| next.plan.hire = None),
        Ok(_) => (tab.placing, tab.drawer) = (Some(Placing::Hire(assistant)), Drawer::Own),
        Err(refusal) => return Some(Action::toast(Toast::Failed(refusal.into()))),
    }
    None
}

fn toggle(cards: &mut Cards, card: CardId) {
    if !cards.remove(card) {
        cards.insert(card);
    }
}

/// With nothing selected, the buttons are those of the worker's building.
fn subject(tab: &State) -> Selection {
    match (tab.selection, tab.planning().and_then(|planning| planning.intention.plan.worker)) {
        (Selection::Nothing, Some(worker)) => Selection::Building(worker.spot),
        (selection, _) => selection,
    }
}

fn selected(tab: &State) -> Option<Piece> {
    let view = tab.view()?;
    match subject(tab) {
        Selection::Nothing => None,
        Selection::Building(spot) => tab.site()?.get(spot).copied().map(Piece::Building),
        Selection::Slot => Some(Piece::Card(view.cards[view.own.slot?])),
        Selection::Card(card) => view.cards.faces(Cards::of(card)).next().copied().map(Piece::Card),
        Selection::Assistant(id) => view.table.on_offer(id).map(Piece::Assistant),
    }
}

pub(crate) fn view(open @ Open { tab, .. }: &Open) -> View {
    let (subject, slot) = (subject(tab), open.site().buildings().len());
    let selection = u16::from_be_bytes(match tab.selection {
        Selection::Nothing => [0, 0],
        Selection::Slot => [1, 0],
        Selection::Building(spot) => [2, spot.0],
        Selection::Card(card) => [3, card.0],
        Selection::Assistant(assistant) => [4, assistant.0],
    });
    if tab.placing.is_some() {
        return View { selection, is_placing: true, ..View::default() };
    }
    let is_pointing = matches!(open.step, Some(Step::Point(..)));
    let awaits_worker = lacks_worker(tab)
        && !is_pointing
        && open.drawer() == Drawer::Own
        && !matches!(subject, Selection::Building(_));
    let (view, lot) = match (subject, selected(tab)) {
        (_, Some(Piece::Assistant(assistant))) => (open.assistant(assistant.id), None),
        (Selection::Card(_), Some(Piece::Card(card))) => {
            (open.card(card), (tab.build() == Some(card.id)).then_some(slot))
        }
        _ if open.drawer() != Drawer::Own => return View { selection, ..View::default() },
        (Selection::Building(spot), Some(_)) => (open.workplace(spot), Some(spot.index())),
        (_, Some(_)) => {
            let on = tab.buy() == Some(Buy::Build);
            let build_button = ButtonState { on, ..ButtonState::shown_if(tab.draft().is_some()) };
            (View { build_button, ..View::default() }, Some(slot))
        }
        (_, None) => return View { selection, awaits_worker, ..View::default() },
    };
    View {
        selection,
        awaits_worker,
        may_enlarge: true,
        is_anchored: lot.is_some(),
        lot: lot.unwrap_or(0),
        ..view
    }
}

impl Open<'_> {
    fn workplace(&self, spot: Spot) -> View {
        let building = &self.site()[spot];
        let Some(producer) = building.card.producer() else { return View::default() };
        let (has_chain, has_assistant) =
            (!producer.chain().is_empty(), building.assistant.is_some());
        match &self.tab.task {
            Task::Plan(planning) => {
                let plan = &planning.intention.plan;
                let job = |mode| {
                    let worker = Worker { spot, mode };
                    ButtonState {
                        detail: self.prospect(worker),
                        on: plan.worker == Some(worker),
                        hinted: self.is_hinted(Hint::Work(mode)),
                        ..ButtonState::shown_if(!has_assistant)
                    }
                };
                View {
                    efficient_button: job(Mode::Efficient),
                    sloppy_button: job(Mode::Sloppy),
                    move_button: ButtonState {
                        detail: coins(Rules::MOVE_FEE.into()),
                        ..ButtonState::shown_if(has_assistant)
                    },
                    move_back_button: ButtonState::shown_if(
                        plan.moves.iter().any(|it| it.to == spot),
                    ),
                    chain_button: ButtonState {
                        on: !plan.orders.chains_off.contains(spot),
                        ..ButtonState::shown_if(has_chain)
                    },
                    ..View::default()
                }
            }
            Task::Produce { drafts, .. } => View {
                start_button: ButtonState::switch(self.work_at(spot).any(Work::is_start)),
                chain_less_button: ButtonState {
                    disabled: !drafts
                        .last()
                        .is_some_and(|it| town::has_chained(&it.account.work, spot)),
                    ..ButtonState::shown_if(has_chain)
                },
                chain_more_button: ButtonState::shown_if(has_chain),
                ..View::default()
            },
            _ => View::default(),
        }
    }

    /// The chance that this worker's building starts, and the goods that it then makes.
    fn prospect(&self, worker: Worker) -> String {
        let bare = format!("+{}", Staff::from(worker.mode).output());
        let job = self.forecast().and_then(|forecast| forecast.jobs.get(worker.spot, worker.mode));
        let Some(job) = job else { return bare };
        let makes = if job.makes.is_some() { town::goods_span(job.makes.clone()) } else { bare };
        let chance = percent(job.chance);
        if self.help.odds {
            tr!("a chance and its goods" => "{} · {}", chance, makes)
        } else {
            makes
        }
    }

    fn card(&self, card: Card) -> View {
        let mut view = View::default();
        match &self.tab.task {
            Task::Plan(planning) => {
                view.build_button = ButtonState::switch(planning.intention.build == Some(card.id));
                view.keep_button = ButtonState::switch(self.is_kept(card.id));
            }
            Task::Produce { .. } => {
                view.keep_button = ButtonState::switch(self.is_kept(card.id));
                view.exchanges = self.exchanges(&card);
            }
            Task::Discard { cards, .. } => {
                view.discard_button = ButtonState::switch(cards.contains(card.id))
            }
            Task::Swap { .. } | Task::Pay { .. } => {}
        }
        view
    }

    /// Spending this card in place of one that the draft spends: one of its own resource, if any.
    fn exchanges(&self, card: &Card) -> Vec<Exchange> {
        let spent = self.tab.draft().map(|draft| draft.production.cards).unwrap_or_default();
        let mut others: Vec<_> =
            self.view.cards.faces(spent).filter(|_| !spent.contains(card.id)).collect();
        if others.iter().any(|other| other.resource() == card.resource()) {
            others.retain(|other| other.resource() == card.resource());
        }
        others.sort_by_key(|other| std::cmp::Reverse(other.cost));
        let exchange = |other: &Card| Exchange { card: other.id.0, name: name::card(other) };
        others.into_iter().take(2).map(exchange).collect()
    }

    fn assistant(&self, assistant: AssistantId) -> View {
        let is_planned = self.tab.planning().is_some() && self.view.table.rules().hire_is_planned;
        let shown = ButtonState::shown_if(is_planned || self.tab.draft().is_some());
        View {
            hire_button: ButtonState { on: self.tab.is_hiring(assistant), ..shown },
            ..View::default()
        }
    }
}
