//! The detail panel: the selection, and what can be done with it.

mod building;
mod instructions;

use omg_model::{Assistant, AssistantId, Building, Buy, Card, CardId, Cards, Edit, Mode, Worker};
use omg_words::{coins, name, tr};

use super::links::links;
use super::planning::move_back;
use super::state::{Placing, State, Task};
use super::{Action, Drawer, Effects, Open, Sheet};
use crate::game::lesson::Hint;
use crate::game::plan::Selection;
use crate::parts::tiles::{self, Piece};
use crate::parts::toast::Toast;
use crate::parts::{ButtonState, Chip, Face, Remark, Tone};

shared_with_slint! {
    detail;

    /// Each acts on the selection.
    #[derive(Debug)]
    pub enum Message {
        Build,
        ToggleKeep,
        ToggleDiscard,
        SpendInstead { keep: CardId },
        ToggleBuy,
        ToggleHire,
        OpenPayment,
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
        pub subject: Subject,
        /// Changes with the selection, so that the keyboard can follow it.
        pub selection: u16,
        pub title: String,
        pub face: Face,
        /// Why the obvious thing cannot be done.
        pub alert: String,
        /// What it takes from the player's own buildings, and which it feeds.
        pub links: String,
        pub body: String,
        pub steps: Vec<Remark>,
        pub notes: Vec<Remark>,
        pub columns: Vec<Column>,
        pub exchanges: Vec<Exchange>,
        pub build_button: ButtonState,
        pub keep_button: ButtonState,
        pub discard_button: ButtonState,
        pub buy_button: ButtonState,
        pub hire_button: ButtonState,
        pub payment_button: ButtonState,
        pub efficient_button: ButtonState,
        pub sloppy_button: ButtonState,
        pub move_button: ButtonState,
        pub move_back_button: ButtonState,
        pub chain_button: ButtonState,
        pub start_button: ButtonState,
        pub chain_less_button: ButtonState,
        pub chain_more_button: ButtonState,
    }

    #[derive(Debug, Default, PartialEq)]
    pub enum Subject { #[default] Instructions, Drawer, Placing, Card, Workplace, Office }

    #[derive(Debug, PartialEq)]
    pub struct Column {
        pub label: String,
        pub description: String,
        pub chips: Vec<Chip>,
        pub tone: Tone,
    }

    /// A card that the draft spends, and the selected one could save.
    #[derive(Debug, PartialEq)]
    pub struct Exchange {
        pub card: u8,
        pub name: String,
    }
}

pub(super) fn update(tab: &mut State, effects: &mut Effects, message: Message) -> Option<Action> {
    use Selection::{Assistant, Building, Card};
    let mut work = |tab: &mut State, spot, mode| {
        tab.replan(effects, |next| {
            (next.plan.worker, next.forfeits) = (Some(Worker { spot, mode }), false)
        });
    };
    match (message, tab.selection) {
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
        (Message::Build, Card(card)) => tab.ask_to_commit(effects, card),
        // The player is thinking of it as a resource, and not as a building.
        (Message::ToggleKeep, Card(card)) => tab.replan(effects, |next| {
            toggle(&mut next.plan.orders.keep, card);
            next.build = None;
        }),
        (Message::SpendInstead { keep }, Card(spend)) => {
            tab.revise(effects, Edit::Exchange { keep, spend })
        }
        (Message::ToggleDiscard, Card(card)) => {
            if let Task::Discard { cards, .. } = &mut tab.task {
                toggle(cards, card);
            }
        }
        (Message::ToggleBuy, _) => {
            let buy = Some(Buy::Build).filter(|&build| tab.buy() != Some(build));
            tab.revise(effects, Edit::Buy(buy));
        }
        (Message::ToggleHire, Assistant(assistant)) => return toggle_hire(tab, effects, assistant),
        (Message::OpenPayment, _) => tab.open(Sheet::Payment),
        (Message::Enlarge, _) => return selected(tab).map(Action::Inspect),
        (Message::Cancel, _) => (tab.placing, tab.drawer) = (None, Drawer::Own),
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
        Err(refusal) => return Some(Action::Toast(Toast::Failed(refusal.into()))),
    }
    None
}

fn toggle(cards: &mut Cards, card: CardId) {
    if !cards.remove(card) {
        cards.insert(card);
    }
}

fn selected(tab: &State) -> Option<Piece> {
    let view = tab.view()?;
    match tab.selection {
        Selection::Nothing => None,
        Selection::Building(spot) => tab.site()?.get(spot).copied().map(Piece::Building),
        Selection::Slot => Some(Piece::Card(view.cards[view.own.slot?])),
        Selection::Card(card) => view.cards.faces(Cards::of(card)).next().copied().map(Piece::Card),
        Selection::Assistant(id) => view.table.on_offer(id).map(Piece::Assistant),
    }
}

pub(crate) fn view(open: Option<&Open>) -> View {
    let Some(open) = open else { return View::default() };
    let view = match (open.tab.placing, open.tab.selection, selected(open.tab)) {
        (Some(placing), ..) => instructions::placing(placing),
        (_, Selection::Building(spot), Some(Piece::Building(built))) => open.building(spot, built),
        (_, Selection::Slot, Some(Piece::Card(card))) => open.slot(card),
        (_, Selection::Slot, _) => instructions::empty_slot(),
        (.., Some(Piece::Card(card))) => open.card(card),
        (.., Some(Piece::Assistant(assistant))) => open.assistant(assistant),
        _ => open.instructions(),
    };
    let selection = u16::from_be_bytes(match open.tab.selection {
        Selection::Nothing => [0, 0],
        Selection::Slot => [1, 0],
        Selection::Building(spot) => [2, spot.0],
        Selection::Card(card) => [3, card.0],
        Selection::Assistant(assistant) => [4, assistant.0],
    });
    let links = match selected(open.tab).filter(|_| open.tab.placing.is_none()) {
        Some(Piece::Card(card) | Piece::Building(Building { card, .. })) => {
            links(&card, open.view.site()).join(" ")
        }
        _ => String::new(),
    };
    // Under a building's supply, a small panel has room for one line.
    let is_full = open.compact && !links.is_empty() && !view.columns.is_empty();
    View { selection, links, body: if is_full { String::new() } else { view.body }, ..view }
}

impl Open<'_> {
    fn card(&self, card: Card) -> View {
        let rules = self.view.table.rules();
        let mut view = View { face: tiles::face(&card, rules), ..self.describe(Piece::Card(card)) };
        match &self.tab.task {
            Task::Plan(planning) => {
                view.build_button = self.priced(card.cost, false, Hint::Build);
                view.keep_button = ButtonState {
                    on: planning.intention.plan.orders.keep.contains(card.id),
                    ..ButtonState::shown_if(rules.automatic)
                };
            }
            Task::Produce { .. } => view.exchanges = self.exchanges(&card),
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
        others
            .into_iter()
            .take(2)
            .map(|other| Exchange { card: other.id.0, name: name::card(other) })
            .collect()
    }

    fn slot(&self, card: Card) -> View {
        let on = self.tab.buy() == Some(Buy::Build);
        View {
            subject: Subject::Card,
            title: tr!("In the slot: {}", name::card(&card)),
            body: self.prose(&omg_words::card(&card)[1..]),
            buy_button: ButtonState { on, ..ButtonState::shown_if(self.tab.draft().is_some()) },
            payment_button: ButtonState::shown_if(on),
            ..View::default()
        }
    }

    fn assistant(&self, assistant: Assistant) -> View {
        let (on, by_hand) = (self.tab.is_hiring(assistant.id), self.tab.draft().is_some());
        let refusal = omg_turn::may_employ(&self.view, assistant.id).err();
        View {
            alert: refusal.as_ref().map(omg_words::refusal).unwrap_or_default(),
            hire_button: match self.tab.planning() {
                Some(_) if self.view.table.rules().hire_is_planned => {
                    self.priced(assistant.cost, on, Hint::Hire)
                }
                _ => ButtonState { on, ..ButtonState::shown_if(by_hand) },
            },
            payment_button: ButtonState::shown_if(on && by_hand),
            ..self.describe(Piece::Assistant(assistant))
        }
    }

    fn describe(&self, piece: Piece) -> View {
        View {
            subject: Subject::Card,
            title: piece.name(),
            body: self.prose(&piece.describe()),
            ..View::default()
        }
    }

    fn priced(&self, cost: u8, on: bool, hint: Hint) -> ButtonState {
        ButtonState {
            detail: coins(cost.into()),
            hinted: self.is_hinted(hint),
            ..ButtonState::switch(on)
        }
    }

    /// A sentence to a line, where there is room.
    fn prose(&self, sentences: &[String]) -> String {
        sentences.join(if self.compact { " " } else { "\n" })
    }
}
