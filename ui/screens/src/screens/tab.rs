//! The private tab: one player's decision in the making. While no tab is open, its views are empty.

pub mod advice;
mod asking;
mod buildings;
pub mod confirm;
pub mod detail;
mod doubts;
pub mod forecast;
mod hand;
mod links;
pub mod payment;
mod planning;
mod state;
mod wording;

use omg_model::{AssistantId, Card, CardId, Resource, Rules, Spot};
use omg_words::{cards, coins, resources, tr};

pub(crate) use self::asking::Reply;
use self::doubts::Doubt;
pub(crate) use self::state::State;
use crate::game::Game;
use crate::game::help::Help;
use crate::game::lesson::{Hint, Step};
use crate::game::plan::Selection;
use crate::game::seating::Seating;
use crate::parts::tiles::{self, Piece};
use crate::parts::toast::Toast;
use crate::parts::{ButtonState, Chip, Side, Tile, TileKind, chips};

shared_with_slint! {
    tab;

    #[derive(Debug)]
    pub enum Message {
        SelectBuilding { spot: Spot },
        SelectSlot,
        SelectCard { card: CardId },
        SelectAssistant { assistant: AssistantId },
        /// It was dragged to the construction slot.
        DropCard { card: CardId },
        InspectRival { spot: Spot },
        ToggleDrawer { drawer: Drawer },
        ShowGroup { resource: Resource },
        NextPage,
        AskAdvice,
    }

    #[derive(Debug, Default, PartialEq)]
    pub struct View {
        pub open: bool,
        pub seat: usize,
        pub owner: Side,
        pub totals: Vec<Chip>,
        pub totals_label: String,
        pub drawer: Drawer,
        pub site_title: String,
        pub site: Vec<Tile>,
        pub rival_title: String,
        pub rival_crest: String,
        pub rival: Vec<Tile>,
        pub offer: Vec<Tile>,
        pub hand_title: String,
        pub hand: Vec<Tile>,
        /// One for each resource, if the hand is too big to show whole.
        pub groups: Vec<HandGroup>,
        /// Such as "1/2", if even a group is too big.
        pub page: String,
        pub offer_hinted: bool,
        pub advice_button: ButtonState,
    }

    /// What a small panel shows in the one place that it has for buildings.
    #[derive(Clone, Copy, Debug, Default, PartialEq)]
    pub enum Drawer { #[default] Own, Rival, Offer }

    #[derive(Debug, PartialEq)]
    pub struct HandGroup {
        pub art: String,
        pub label: String,
        pub count: u8,
        pub on: bool,
    }
}

pub(crate) type Effects = crate::effect::Effects<Reply>;

/// A message for any part of the tab.
pub(crate) enum Tap {
    /// Closes its top sheet, or else lowers it.
    Back,
    Tab(Message),
    Detail(detail::Message),
    Forecast(forecast::Message),
    Advice(advice::Message),
    Payment(payment::Message),
    Confirm(confirm::Message),
}

/// What the tab asks of the table.
pub(crate) enum Action {
    Toast(Toast),
    Inspect(Piece),
    Decide(omg_model::Action),
    Lower,
}

/// What can lie over the tab. Each shows secrets, and goes when the tab does.
pub(crate) enum Sheet {
    Commit { card: Card, best_case: u32 },
    Swap,
    Doubts(Vec<Doubt>),
    Payment,
    Advice(advice::State),
    Forecast,
}

/// What every part of an open tab is drawn from.
pub(crate) struct Open<'a> {
    tab: &'a State,
    view: omg_model::View<'a>,
    seating: &'a Seating,
    help: Help,
    /// What a lesson asks for next.
    step: Option<Step>,
    compact: bool,
}

impl State {
    /// A tap that comes while the game is answering waits for the answer.
    pub(crate) fn update(&mut self, tap: Tap, help: Help, effects: &mut Effects) -> Option<Action> {
        self.view()?;
        self.needs_noting = true;
        match tap {
            Tap::Back => match self.sheets.pop() {
                None => return Some(Action::Lower),
                Some(Sheet::Commit { .. }) => self.replan(effects, |next| next.build = None),
                Some(_) => {}
            },
            tap if self.is_waiting() => self.deferred.push_back(tap),
            Tap::Tab(message) => return update(self, effects, message, help),
            Tap::Detail(message) => return detail::update(self, effects, message),
            Tap::Forecast(message) => return forecast::update(self, effects, message, help),
            Tap::Advice(message) => _ = advice::update(self, effects, message),
            Tap::Payment(message) => return payment::update(self, effects, message),
            Tap::Confirm(message) => return confirm::update(self, message),
        }
        None
    }

    /// Takes up the taps that waited. When none is left, it has the plan noted and rated.
    pub(crate) fn catch_up(&mut self, help: Help, effects: &mut Effects) -> Option<Action> {
        while self.view().is_some() && !self.is_waiting() {
            let Some(tap) = self.deferred.pop_front() else {
                if std::mem::take(&mut self.needs_noting) {
                    self.note(effects);
                }
                break;
            };
            if let Some(action) = self.update(tap, help, effects) {
                return Some(action);
            }
        }
        if help.advice && self.view().is_some() && self.deferred.is_empty() {
            self.rate(effects);
        }
        None
    }
}

fn update(tab: &mut State, effects: &mut Effects, message: Message, help: Help) -> Option<Action> {
    match message {
        Message::SelectBuilding { spot } => match tab.placing {
            Some(placing) => tab.place(effects, placing, spot),
            None => {
                tab.select(effects, Selection::Building(spot));
                // The job is chosen by the forecast of the plan that is then on show.
                if tab.is_waiting() {
                    tab.deferred.push_front(Tap::Tab(message));
                } else if !help.picks_mode {
                    tab.offer_job(effects, spot);
                }
            }
        },
        Message::SelectSlot => tab.select(effects, Selection::Slot),
        Message::SelectCard { card } => tab.select(effects, Selection::Card(card)),
        Message::SelectAssistant { assistant } => {
            tab.select(effects, Selection::Assistant(assistant))
        }
        Message::DropCard { card } => tab.ask_to_commit(effects, card),
        Message::InspectRival { spot } => {
            let building = tab.view()?.table.site(tab.seat.other()).get(spot)?;
            return Some(Action::Inspect(Piece::Building(*building)));
        }
        Message::ToggleDrawer { drawer } => {
            tab.drawer = if tab.drawer == drawer { Drawer::Own } else { drawer };
            tab.select(effects, Selection::Nothing);
        }
        Message::ShowGroup { resource } => (tab.group, tab.page) = (Some(resource), 0),
        Message::NextPage => tab.page += 1,
        Message::AskAdvice if help.advice && tab.planning().is_some() => advice::ask(tab, effects),
        Message::AskAdvice => {}
    }
    None
}

pub(crate) fn view(open: Option<&Open>) -> View {
    let Some(open) = open else { return View::default() };
    let (view, rival) = (open.view, open.rival());
    let (table, seat) = (view.table, view.seat);
    let rivals_slot = tiles::slot(table, seat.other(), &rival.name)
        .filter(|slot| slot.kind == TileKind::FaceDown);
    let (hand, groups, page) = open.hand();
    View {
        open: true,
        seat: seat.index(),
        owner: Side { coins: open.site().coins(), ..open.seating.side(table, seat) },
        totals: chips::totals(view.own_market()),
        totals_label: tr!("Your market: {}", resources(view.own_market())),
        drawer: open.drawer(),
        site_title: open.building_count(),
        site: open.buildings(),
        hand_title: open.hand_tally(),
        rival_title: tr!(
            "{}: {}, {} in hand",
            rival.name,
            coins(rival.coins),
            cards(rival.hand_size.into())
        ),
        rival_crest: rival.crest,
        rival: tiles::buildings(table, seat.other()).chain(rivals_slot).collect(),
        offer: open.offer(),
        hand,
        groups,
        page,
        offer_hinted: open.is_hinted(Hint::Offer),
        advice_button: ButtonState {
            hinted: open.is_hinted(Hint::Advice),
            ..ButtonState::shown_if(open.help.advice && open.tab.planning().is_some())
        },
    }
}

impl<'a> Open<'a> {
    pub(crate) fn new(tab: &'a State, game: &'a Game, help: Help, compact: bool) -> Option<Self> {
        let pupil = game.lesson.as_ref().and_then(|_| tab.pupil(compact));
        let step = pupil.and_then(|pupil| pupil.next_step());
        Some(Self { tab, view: tab.view()?, seating: &game.seating, help, step, compact })
    }

    fn is_hinted(&self, hint: Hint) -> bool {
        self.step.as_ref().is_some_and(|(_, hinted)| *hinted == hint)
    }

    fn drawer(&self) -> Drawer {
        if self.compact { self.tab.drawer } else { Drawer::Own }
    }

    fn building_count(&self) -> String {
        let (count, enough) = (self.view.site().buildings().len(), Rules::BUILDINGS_TO_END);
        tr!("You have {} of {} buildings.", count, enough)
    }

    fn hand_tally(&self) -> String {
        tr!("Your hand is {}.", resources(self.view.cards.resources(self.view.own.hand)))
    }

    fn rival(&self) -> Side {
        self.seating.side(self.view.table, self.view.seat.other())
    }

    fn selectable(&self, tile: Tile, selection: Selection) -> Tile {
        Tile {
            selected: self.tab.selection == selection,
            hinted: self.is_hinted(Hint::Select(selection)),
            ..tile
        }
    }
}
