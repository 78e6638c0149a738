//! The private tab: one player's decision in the making. While no tab is open, its views are empty.

pub mod advice;
mod asking;
mod buildings;
pub mod confirm;
pub mod detail;
mod doubts;
pub mod forecast;
mod foresight;
mod hand;
mod links;
pub mod payment;
mod planning;
mod state;

use omg_model::{Action, AssistantId, CardId, Mode, Resource, Rules, Spot};
use omg_words::{cards, coins, resources, tr};

pub(crate) use self::doubts::Doubt;
pub(crate) use self::state::{Planning, Selection, State};
use crate::effect::Effects;
use crate::parts::{ButtonState, Chip, Side, Tile, TileKind};
use crate::piece::{self, Piece};
use crate::seating::Seating;
use crate::shell::Toast;
use crate::{App, Sheet, chips};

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

/// A message for any part of the tab.
pub(crate) enum Tap {
    Tab(Message),
    Detail(detail::Message),
    Forecast(forecast::Message),
    Advice(advice::Message),
    Payment(payment::Message),
    Confirm(confirm::Message),
}

/// What the rest of the window must do about a change in the tab.
pub(crate) enum Reaction {
    Refuse(Toast),
    Open(Sheet),
    CloseSheet,
    Decide(Action),
}

/// The help that the player gets.
pub(crate) struct Aids {
    pub(crate) forecast: bool,
    pub(crate) odds: bool,
    pub(crate) advice: bool,
    /// Tapping a building does not set the worker to work there.
    pub(crate) picks_mode: bool,
    /// What the lesson asks for next, and the control that does it.
    pub(crate) step: Option<(String, Hint)>,
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Hint {
    Select(Selection),
    Work(Mode),
    Build,
    Offer,
    Hire,
    Advice,
    Answer,
}

/// What every part of an open tab is drawn from.
struct Open<'a> {
    tab: &'a State,
    view: omg_model::View<'a>,
    seating: &'a Seating,
    aids: Aids,
    compact: bool,
}

impl App {
    /// A tap that comes while the game is answering waits for the answer.
    pub(crate) fn tap(&mut self, tap: Tap) {
        let (allowed, picks_mode) = (self.allowed(), self.picks_mode());
        if matches!(tap, Tap::Tab(Message::AskAdvice)) && !allowed.advice {
            return;
        }
        self.with_tab(|tab, effects| match tap {
            _ if tab.view().is_none() => None,
            tap if tab.is_waiting() => {
                tab.deferred.push_back(tap);
                None
            }
            Tap::Tab(message) => update(tab, effects, message, picks_mode),
            Tap::Detail(message) => detail::update(tab, effects, message),
            Tap::Forecast(message) => forecast::update(tab, effects, message, allowed),
            Tap::Advice(message) => advice::update(tab, effects, message),
            Tap::Payment(message) => payment::update(tab, effects, message),
            Tap::Confirm(message) => confirm::update(tab, message),
        });
    }

    /// Lets the tab change, and carries out what comes of that.
    pub(crate) fn with_tab(
        &mut self,
        change: impl FnOnce(&mut State, &mut Effects) -> Option<Reaction>,
    ) {
        let Some((game, effects)) = self.game_mut().filter(|(game, _)| !game.is_deciding()) else {
            return;
        };
        match game.tab.as_mut().and_then(|tab| change(tab, effects)) {
            None => {}
            Some(Reaction::Refuse(toast)) => self.refuse(toast),
            Some(Reaction::Open(sheet)) => self.open(sheet),
            Some(Reaction::CloseSheet) => drop(self.sheets.pop()),
            Some(Reaction::Decide(action)) => {
                game.decide(effects, action);
                self.hide_secrets();
            }
        }
        let is_coached = self.allowed().advice;
        let Some((game, effects)) = self.game_mut().filter(|(game, _)| !game.is_deciding()) else {
            return;
        };
        let Some(tab) = game.tab.as_mut().filter(|tab| !tab.is_waiting()) else { return };
        match tab.deferred.pop_front() {
            Some(tap) => self.tap(tap),
            None if tab.view().is_none() => {}
            None => {
                tab.note(effects);
                if is_coached {
                    tab.rate(effects);
                }
            }
        }
    }

    /// Takes in something that has been worked out about the plan.
    pub(crate) fn fill_in(&mut self, fill: impl FnOnce(&mut Planning)) {
        if let Some(planning) =
            self.game_mut().and_then(|(game, _)| game.tab.as_mut()?.planning_mut())
        {
            fill(planning);
        }
    }
}

fn update(
    tab: &mut State,
    effects: &mut Effects,
    message: Message,
    picks_mode: bool,
) -> Option<Reaction> {
    match message {
        Message::SelectBuilding { spot } => match tab.placing {
            Some(placing) => tab.place(effects, placing, spot),
            None => {
                tab.select(effects, Selection::Building(spot));
                // The job is chosen by the prospects of the plan that is then on show.
                if tab.is_waiting() {
                    tab.deferred.push_front(Tap::Tab(message));
                } else if !picks_mode {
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
            return Some(Reaction::Open(Sheet::Inspect(Piece::Building(*building))));
        }
        Message::ToggleDrawer { drawer } => {
            tab.drawer = if tab.drawer == drawer { Drawer::Own } else { drawer };
            tab.select(effects, Selection::Nothing);
        }
        Message::ShowGroup { resource } => (tab.group, tab.page) = (Some(resource), 0),
        Message::NextPage => tab.page += 1,
        Message::AskAdvice => return advice::ask(tab, effects),
    }
    None
}

pub(crate) fn view(app: &App) -> View {
    let Some(open) = Open::of(app) else { return View::default() };
    let (view, rival) = (open.view, open.rival());
    let (table, seat) = (view.table, view.seat);
    let rivals_slot = piece::slot(table, seat.other(), &rival.name)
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
        rival: piece::buildings(table, seat.other()).chain(rivals_slot).collect(),
        offer: open.offer(),
        hand,
        groups,
        page,
        offer_hinted: open.is_hinted(Hint::Offer),
        advice_button: ButtonState {
            hinted: open.is_hinted(Hint::Advice),
            ..ButtonState::shown_if(open.aids.advice && open.tab.planning().is_some())
        },
    }
}

impl<'a> Open<'a> {
    fn of(app: &'a App) -> Option<Self> {
        let (tab, seating) = (app.game()?.open_tab()?, &app.game()?.seating);
        Some(Self {
            tab,
            view: tab.view()?,
            seating,
            aids: app.aids(tab),
            compact: app.shell.compact,
        })
    }

    fn is_hinted(&self, hint: Hint) -> bool {
        self.aids.step.as_ref().is_some_and(|(_, hinted)| *hinted == hint)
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
