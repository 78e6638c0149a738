//! The private tab: one player's decision in the making.

pub mod actions;
pub mod advice;
mod asking;
mod confirm;
mod doubts;
pub mod forecast;
pub mod hand;
mod last_round;
pub mod map;
mod past;
pub mod payment;
mod planning;
pub mod purse;
mod state;
mod town;
mod wording;

use omg_model::{AssistantId, CardId, Rules, Spot};
use omg_words::{cards, coins, resources, tr};

pub(crate) use self::asking::Reply;
use self::doubts::Doubt;
pub(crate) use self::state::State;
use self::state::{Placing, Task};
use crate::action;
use crate::game::Game;
use crate::game::help::Help;
use crate::game::lesson::{Hint, Step};
use crate::game::plan::{Confirmation, Selection};
use crate::game::seating::Seating;
use crate::parts::Art;
use crate::parts::tiles::{self, Piece};
use crate::parts::toast::Toast;
use crate::parts::{ButtonState, Chip, Remark, Side, Tile, TileKind, Tone, Town, chips};
use crate::sheets::SheetKind;

shared_with_slint! {
    tab;

    #[derive(Debug)]
    pub enum Message {
        SelectBuilding { spot: Spot },
        SelectSlot,
        SelectCard { card: CardId },
        SelectAssistant { assistant: AssistantId },
        /// It was dragged into the town.
        DropCard { card: CardId },
        /// Whoever works at one building was dragged to another.
        DropStaff { from: Spot, to: Spot },
        InspectRival { spot: Spot },
        ToggleDrawer { drawer: Drawer },
        OpenMap,
        AskAdvice,
    }

    #[derive(Debug, Default, PartialEq)]
    pub struct View {
        pub open: bool,
        /// It is over a finished game: on the analysis board, or as an exercise.
        pub is_trial: bool,
        pub leave_label: String,
        pub seat: usize,
        pub owner: Side,
        pub totals: Vec<Chip>,
        pub totals_label: String,
        pub drawer: Drawer,
        /// What to do, where the picture cannot say.
        pub prompt: Remark,
        /// What a lesson says of the control that it points at.
        pub pointer: String,
        pub town: Town,
        /// Its cards have room for a band.
        pub banded: bool,
        pub rival_title: String,
        pub rival_crest: Art,
        pub rival: Vec<Tile>,
        pub offer: Vec<Tile>,
        pub may_hire: bool,
        /// Its detail is the VP by which the plan is behind the best.
        pub advice_button: ButtonState,
    }

    /// What a small panel shows in the one place that it has for buildings.
    #[derive(Clone, Copy, Debug, Default, PartialEq)]
    pub enum Drawer { #[default] Own, Rival, Offer }
}

pub(crate) type Effects = crate::effect::Effects<Reply>;

/// A message for any part of the tab.
pub(crate) enum Tap {
    /// Closes its top sheet, or else lowers it.
    Back,
    Tab(Message),
    Actions(actions::Message),
    Purse(purse::Message),
    Forecast(forecast::Message),
    Advice(advice::Message),
    Payment(payment::Message),
    Confirm(Confirmation),
}

/// What the tab asks of the screen that it lies on.
pub(crate) enum Action {
    Decide(omg_model::Action),
    Lower,
    /// To be passed on as it is.
    Window(action::Action),
}

impl Action {
    fn toast(toast: Toast) -> Self {
        Self::Window(action::Action::Toast(toast))
    }

    fn inspect(piece: Piece) -> Self {
        Self::Window(action::Action::inspect(piece))
    }
}

/// What can lie over the tab. Each shows secrets, and goes when the tab does.
pub(crate) enum Sheet {
    Payment,
    Advice(advice::State),
    Forecast,
    Map,
}

impl Sheet {
    pub(crate) fn kind(&self) -> SheetKind {
        match self {
            Self::Payment => SheetKind::Payment,
            Self::Advice(_) => SheetKind::Advice,
            Self::Forecast => SheetKind::Forecast,
            Self::Map => SheetKind::Map,
        }
    }
}

/// What every part of an open tab is drawn from.
pub(crate) struct Open<'a> {
    tab: &'a State,
    view: omg_model::View<'a>,
    seating: &'a Seating,
    help: Help,
    /// What a lesson asks for next.
    step: Option<Step>,
    purpose: Purpose,
    compact: bool,
}

/// What the tab's decision is for.
#[derive(PartialEq)]
enum Purpose {
    Game,
    Board,
    /// With its task, until the answer is known.
    Exercise(Option<String>),
}

impl State {
    /// A tap that comes while the game is answering waits for the answer.
    pub(crate) fn update(&mut self, tap: Tap, help: Help, effects: &mut Effects) -> Option<Action> {
        self.view()?;
        self.needs_noting = true;
        match tap {
            Tap::Back if self.sheets.is_empty() && self.drawer != Drawer::Own => {
                self.drawer = Drawer::Own
            }
            Tap::Back => return self.sheets.pop().is_none().then_some(Action::Lower),
            tap if self.is_waiting() => self.deferred.push_back(tap),
            Tap::Tab(message) => return update(self, effects, message, help),
            Tap::Actions(message) => return actions::update(self, effects, message),
            Tap::Purse(message) => purse::update(self, message),
            Tap::Forecast(message) => return forecast::update(self, effects, message, help),
            Tap::Advice(message) => return advice::update(self, effects, message),
            Tap::Payment(message) => return payment::update(self, effects, message),
            Tap::Confirm(message) => return confirm::update(self, message),
        }
        None
    }

    /// Takes up the taps that waited. When none is left, it has the plan rated.
    pub(crate) fn catch_up(&mut self, help: Help, effects: &mut Effects) -> Option<Action> {
        while self.view().is_some() && !self.is_waiting() {
            let Some(tap) = self.deferred.pop_front() else { break };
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
            None if help.picks_mode => tab.select(Selection::Building(spot)),
            None => tab.send_worker(effects, spot, help),
        },
        Message::DropStaff { from, to } if tab.planning().is_some() => {
            match tab.site()?.get(from)?.assistant {
                Some(_) => tab.place(effects, Placing::Move(from), to),
                None => tab.send_worker(effects, to, help),
            }
        }
        Message::SelectSlot => {
            let card = tab.planning().and_then(|planning| planning.intention.build);
            tab.select(card.map_or(Selection::Slot, Selection::Card));
        }
        Message::SelectCard { card } => tab.touch_card(effects, card),
        Message::SelectAssistant { assistant } => tab.select(Selection::Assistant(assistant)),
        Message::DropCard { card } => return tab.plan_to_build(effects, card),
        Message::InspectRival { spot } => {
            let building = tab.view()?.table.site(tab.seat.other()).get(spot)?;
            return Some(Action::inspect(Piece::Building(*building)));
        }
        Message::ToggleDrawer { drawer } => {
            tab.drawer = if tab.drawer == drawer { Drawer::Own } else { drawer };
            tab.select(Selection::Nothing);
        }
        Message::OpenMap => tab.open(Sheet::Map),
        Message::AskAdvice if help.advice && tab.has_coach() => advice::ask(tab, effects),
        Message::AskAdvice | Message::DropStaff { .. } => {}
    }
    None
}

pub(crate) fn view(open: &Open) -> View {
    let (view, rival) = (open.view, open.rival());
    let (table, seat) = (view.table, view.seat);
    let rivals_slot = tiles::slot(table, seat.other(), &rival.name)
        .filter(|slot| slot.kind == TileKind::FaceDown);
    let offer = open.offer();
    View {
        open: true,
        is_trial: open.purpose != Purpose::Game,
        leave_label: match open.purpose {
            Purpose::Game => tr!("Lower tab"),
            Purpose::Board => tr!("Back to the analysis"),
            Purpose::Exercise(_) => tr!("Stop training"),
        },
        seat: seat.index(),
        owner: open.seating.side(table, seat),
        totals: chips::totals(view.own_market()),
        totals_label: tr!("Your market: {}", resources(view.own_market())),
        drawer: open.drawer(),
        prompt: open.prompt().unwrap_or_default(),
        pointer: match &open.step {
            Some(Step::Point(text, _)) => text.clone(),
            _ => String::new(),
        },
        town: open.town(),
        banded: open.forecast().is_some() || open.tab.draft().is_some(),
        rival_title: open.rivals_means(),
        rival_crest: rival.crest,
        rival: tiles::buildings(table, seat.other()).chain(rivals_slot).collect(),
        may_hire: offer.iter().any(|assistant| assistant.tone != Tone::Plain),
        offer,
        advice_button: ButtonState {
            detail: open.gap().map(advice::badge).unwrap_or_default(),
            ..ButtonState::shown_if(open.help.advice && open.tab.has_coach())
        },
    }
}

impl<'a> Open<'a> {
    pub(crate) fn new(tab: &'a State, game: &'a Game, help: Help, compact: bool) -> Option<Self> {
        let step = game.lesson.as_ref().and_then(|_| tab.pupil()).map(|pupil| pupil.next_step());
        Some(Self {
            tab,
            view: tab.view()?,
            seating: &game.seating,
            help,
            step,
            purpose: Purpose::Game,
            compact,
        })
    }

    pub(crate) fn on_the_board(
        tab: &'a State,
        seating: &'a Seating,
        compact: bool,
    ) -> Option<Self> {
        Some(Self {
            tab,
            view: tab.view()?,
            seating,
            help: Help::ALL,
            step: None,
            purpose: Purpose::Board,
            compact,
        })
    }

    pub(crate) fn as_exercise(
        tab: &'a State,
        seating: &'a Seating,
        help: Help,
        task: Option<String>,
        compact: bool,
    ) -> Option<Self> {
        let purpose = Purpose::Exercise(task);
        Some(Self { help, purpose, ..Self::on_the_board(tab, seating, compact)? })
    }

    fn is_hinted(&self, hint: Hint) -> bool {
        matches!(self.step, Some(Step::Point(_, hinted)) if hinted == hint)
    }

    fn drawer(&self) -> Drawer {
        if self.compact { self.tab.drawer } else { Drawer::Own }
    }

    fn rival(&self) -> Side {
        self.seating.side(self.view.table, self.view.seat.other())
    }

    fn rivals_means(&self) -> String {
        let Side { name, coins: purse, hand_size, .. } = self.rival();
        tr!("{}: {}, {} in hand", name, coins(purse), cards(hand_size.into()))
    }

    fn prompt(&self) -> Option<Remark> {
        let say = |art, text| Some(Remark::new(art, Tone::Plain, text));
        let fee = || coins(Rules::MOVE_FEE.into());
        match (self.tab.placing, self.tab.selection) {
            (Some(Placing::Hire(_)), _) => {
                let text = tr!("Tap the building where they will work from next round.");
                return say(Art::PeopleAssistant, text);
            }
            (Some(Placing::Move(_)), _) => {
                return say(
                    Art::PeopleAssistant,
                    tr!("Tap the building to move to, for {}.", fee()),
                );
            }
            (_, Selection::Assistant(id)) => {
                if let Err(refusal) = omg_turn::may_employ(&self.view, id) {
                    let text = omg_words::refusal(&refusal);
                    return Some(Remark::new(Art::GlyphsWarning, Tone::Bad, text));
                }
            }
            (_, Selection::Slot) if self.tab.planning().is_some() && self.tab.build().is_none() => {
                return say(Art::MarksHammer, tr!("To build, tap a card in your hand."));
            }
            _ => {}
        }
        if let Some(ending) = self.ending().filter(|_| self.drawer() == Drawer::Own) {
            return Some(Remark::new(Art::GlyphsFlag, Tone::Warn, ending));
        }
        match (self.drawer(), &self.tab.task, &self.step) {
            (Drawer::Rival, ..) => say(Art::MarksCards, self.rivals_means()),
            (Drawer::Offer, ..) => {
                say(Art::PeopleAssistant, tr!("An assistant works one building, every round."))
            }
            (.., Some(Step::Goal { text, is_met: true })) => {
                Some(Remark::new(Art::GlyphsCheck, Tone::Good, text.clone()))
            }
            (.., Some(Step::Goal { text, .. })) => {
                Some(Remark::new(Art::GlyphsFlag, Tone::Warn, text.clone()))
            }
            _ if self.purpose != Purpose::Game => match &self.purpose {
                Purpose::Exercise(Some(task)) => {
                    Some(Remark::new(Art::GlyphsPuzzle, Tone::Warn, task.clone()))
                }
                _ => self.rating().or_else(|| say(Art::GlyphsBulb, String::from("…"))),
            },
            (_, Task::Plan(_), _) => None,
            (_, Task::Produce { .. }, _) => {
                say(Art::MarksCoin, tr!("Confirm this production, or tap a building to change it."))
            }
            (_, Task::Swap { early: true }, _) => {
                say(Art::GlyphsSwap, tr!("For the next round: keep your hand, or swap all of it."))
            }
            (_, Task::Swap { .. }, _) => {
                say(Art::GlyphsSwap, tr!("Keep your hand, or swap all of it."))
            }
            (_, Task::Pay { .. }, _) => say(
                Art::MarksCoin,
                tr!("Pay for moving your assistants. Tap the purse to pick the goods."),
            ),
            (_, Task::Discard { count, cards: marked }, _) => {
                let tone = if marked.len() == usize::from(*count) { Tone::Good } else { Tone::Bad };
                let due = cards((*count).into());
                let text =
                    tr!("The piles are low. Discard {}: you have marked {}.", due, marked.len());
                Some(Remark::new(Art::GlyphsTrash, tone, text))
            }
        }
    }

    fn selectable(&self, tile: Tile, selection: Selection) -> Tile {
        Tile {
            selected: self.tab.selection == selection,
            hinted: self.is_hinted(Hint::Select(selection)),
            ..tile
        }
    }
}
