//! The private tab, in which one player makes a decision. A turn has two steps: Work, which places
//! the worker, and Buy, which chooses a purchase.

pub(crate) mod advice;
mod advice_state;
mod asking;
pub mod buy;
pub mod commands;
mod confirm;
mod doubts;
pub mod explain;
pub mod forecast;
mod hand;
mod job_odds;
mod last_round;
pub mod map;
mod note;
mod past;
pub mod payment;
mod planning;
mod state;
mod town;
mod wording;
pub mod work;

use omg_model::{Good, Spot};
use omg_words::{cards, coins, goods, name, resources, tr};

pub(crate) use self::advice_state::Solved;
pub(crate) use self::asking::Reply;
use self::commands::Command;
pub(crate) use self::state::State;
use self::state::Task;
use crate::action;
use crate::game::Game;
use crate::game::help::Help;
use crate::game::lesson::{self, Hint};
use crate::game::plan::{Confirmation, TurnStep};
use crate::game::seating::Seating;
use crate::parts::tiles::{self, Piece};
use crate::parts::toast::Toast;
use crate::parts::{Chip, PlayerSide, Remark, Tile, TileKind, Token, chips};
use crate::sheets::SheetKind;

shared_with_slint! {
    tab;

    #[derive(Debug)]
    pub enum Message {
        InspectRival { spot: Spot },
    }

    /// The parts of the tab that surround both steps.
    #[derive(Debug, Default, PartialEq)]
    pub struct View {
        pub open: bool,
        pub task: TaskKind,
        /// Whether the tab shows a decision of a finished game, on the analysis board or as an
        /// exercise.
        pub is_trial: bool,
        pub leave_label: String,
        /// The size of the draw pile, in words. Only a wide screen has room for it.
        pub draw_pile: String,
        pub seat: usize,
        pub owner: Purse,
        pub rival: Purse,
        /// The rival's buildings. A small panel has no room for them, nor for the cards in
        /// `market`.
        pub rivals_town: Vec<Tile>,
        pub market: Vec<Token>,
        pub totals: Vec<Chip>,
        /// A note that the totals include an office, or that the sunset is still to come.
        pub totals_note: String,
        pub totals_label: String,
        pub note: Remark,
        /// A summary of the work and the purchase. It is empty on a small panel, where the buttons
        /// of the two steps show the summary.
        pub choices: String,
        /// What a lesson says about the control that it points at.
        pub pointer: String,
        pub offers_advice: bool,
        /// The VP by which the plan is behind the best.
        pub gap: String,
    }

    /// A player, with their coins, goods and hand size.
    #[derive(Debug, Default, PartialEq)]
    pub struct Purse {
        pub side: PlayerSide,
        pub summary: String,
        /// The size of the player's hand, in words. Only a wide screen has room for it.
        pub hand: String,
        pub goods: Vec<Chip>,
        pub label: String,
    }

    #[derive(Clone, Copy, Debug, Default, PartialEq)]
    pub enum TaskKind { #[default] None, Swap, Plan, Pay, Produce, Discard }
}

pub(crate) type Effects = crate::effect::Effects<Reply>;

/// A message for any part of the tab.
pub(crate) enum Tap {
    /// Closes whatever is open within the tab, or else lowers the tab.
    Back,
    Press(Command),
    Tab(Message),
    Work(work::Message),
    Buy(buy::Message),
    Explain(explain::Message),
    Payment(payment::Message),
    Confirm(Confirmation),
}

/// A request from the tab to the screen that owns it.
pub(crate) enum Action {
    Decide(omg_model::Action),
    Lower,
    /// An action for the app, which the screen passes on unchanged.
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

/// The sheets that the tab owns. Each shows secrets, and closes with the tab.
pub(crate) enum Sheet {
    Payment,
    Forecast,
    Map,
}

impl Sheet {
    pub(crate) fn kind(&self) -> SheetKind {
        match self {
            Self::Payment => SheetKind::Payment,
            Self::Forecast => SheetKind::Forecast,
            Self::Map => SheetKind::Map,
        }
    }
}

/// The data from which every part of an open tab is drawn.
pub(crate) struct Open<'a> {
    tab: &'a State,
    view: omg_model::View<'a>,
    seating: &'a Seating,
    help: Help,
    /// What a lesson asks for next.
    lesson: Option<lesson::Instruction>,
    purpose: Purpose,
    compact: bool,
}

/// What the tab's decision is for.
#[derive(PartialEq)]
enum Purpose {
    Game,
    Board,
    /// A training exercise, with the text of its task. The text is `None` once the answer is known.
    Exercise(Option<String>),
}

/// Something that the player can tap to have it explained, while the i button is on.
#[derive(Clone, Copy)]
enum Mark {
    Button(commands::Command),
    Keep(u8),
    Part(explain::Owner, u8, crate::parts::CardPart),
}

impl State {
    /// Handles a tap. A tap that comes while the tab is waiting for the session is deferred until
    /// the answer arrives.
    pub(crate) fn update(&mut self, tap: Tap, help: Help, effects: &mut Effects) -> Option<Action> {
        self.view()?;
        self.needs_noting = true;
        match tap {
            Tap::Back => return self.go_back(),
            Tap::Press(Command::Lower) => return Some(Action::Lower),
            tap if self.is_waiting() => self.deferred.push_back(tap),
            Tap::Explain(message) => return explain::update(self, message),
            Tap::Press(Command::Explain) => {
                return commands::update(self, effects, Command::Explain, help);
            }
            tap if self.explaining.is_some() => self.ask_about(&tap),
            Tap::Press(command) => return commands::update(self, effects, command, help),
            Tap::Tab(Message::InspectRival { spot }) => {
                let building = self.view()?.table.site(self.seat.other()).get(spot)?;
                return Some(Action::inspect(Piece::Building(*building)));
            }
            Tap::Work(message) => work::update(self, effects, message, help)?,
            Tap::Buy(message) => return buy::update(self, effects, message),
            Tap::Payment(message) => return payment::update(self, effects, message),
            Tap::Confirm(confirmation) => return confirm::update(self, confirmation),
        }
        None
    }

    /// Handles the deferred taps. Once none is left, this asks the coach to rate the plan.
    pub(crate) fn catch_up(&mut self, help: Help, effects: &mut Effects) -> Option<Action> {
        while self.view().is_some() && !self.is_waiting() {
            let Some(tap) = self.deferred.pop_front() else { break };
            if let Some(action) = self.update(tap, help, effects) {
                return Some(action);
            }
        }
        if help.advice && self.view().is_some() && self.deferred.is_empty() {
            self.rate(effects);
            self.follow_with_advice(help, effects);
        }
        None
    }

    fn go_back(&mut self) -> Option<Action> {
        let has_closed = self.sheets.pop().is_some()
            || self.explaining.take().is_some()
            || self.placing.take().is_some()
            || self.advice.take().is_some();
        (!has_closed).then_some(Action::Lower)
    }

    /// Explains the tapped control instead of using it. The buttons of the two steps still switch
    /// steps, so that the player can ask about both.
    fn ask_about(&mut self, tap: &Tap) {
        self.explaining = Some(match *tap {
            Tap::Press(command) => Some(Mark::Button(command)),
            Tap::Work(work::Message::ToggleKeep { card }) => Some(Mark::Keep(card.0)),
            _ => None,
        });
        match tap {
            Tap::Press(Command::ToWork) => self.step = TurnStep::Work,
            Tap::Press(Command::ToBuy | Command::Next) => self.step = TurnStep::Buy,
            _ => {}
        }
    }
}

pub(crate) fn view(open @ Open { tab, view, .. }: &Open) -> View {
    let table = view.table;
    let seat = view.seat;
    let rivals_slot = tiles::slot(table, seat.other(), &open.rival().name);
    let rivals_slot = rivals_slot.filter(|slot| slot.kind == TileKind::FaceDown);
    let mut shown = View {
        open: true,
        task: match tab.task {
            Task::Swap { .. } => TaskKind::Swap,
            Task::Plan(_) => TaskKind::Plan,
            Task::Pay { .. } => TaskKind::Pay,
            Task::Produce { .. } => TaskKind::Produce,
            Task::Discard { .. } => TaskKind::Discard,
        },
        is_trial: open.purpose != Purpose::Game,
        leave_label: match open.purpose {
            Purpose::Game => tr!("Hide"),
            Purpose::Board => tr!("Back to the analysis"),
            Purpose::Exercise(_) => tr!("Stop training"),
        },
        draw_pile: tr!("{} in the draw pile", cards(table.piles.draw.into())),
        seat: seat.index(),
        owner: open.own_purse(),
        rival: open.rivals_purse(),
        totals: chips::totals(view.own_market()),
        totals_note: match tab.task {
            _ if view.own_market() != table.market_totals => tr!("+ office"),
            Task::Plan(_) | Task::Pay { .. } => tr!("so far"),
            _ => String::new(),
        },
        totals_label: tr!("Market: {}", resources(view.own_market())),
        note: open.note(),
        pointer: match &open.lesson {
            Some(lesson::Instruction::Point(text, _)) if tab.explaining.is_none() => text.clone(),
            _ => String::new(),
        },
        offers_advice: open.help.advice && tab.has_coach(),
        gap: open.gap().map(advice::badge).unwrap_or_default(),
        ..View::default()
    };
    if !open.compact {
        shown.rivals_town = tiles::buildings(table, seat.other()).chain(rivals_slot).collect();
        shown.market = table.market.iter().map(|it| tiles::token(&it.card, it.sun)).collect();
    }
    if !open.compact && tab.has_steps() {
        shown.choices = tr!("Work – {}\nBuy – {}", open.work_in_brief(), open.purchase_in_brief());
    }
    shown
}

impl<'a> Open<'a> {
    pub(crate) fn new(tab: &'a State, game: &'a Game, help: Help, compact: bool) -> Option<Self> {
        let lesson = game
            .lesson
            .as_ref()
            .and_then(|_| tab.pupil(compact, game.seating.is_shared()))
            .map(|pupil| pupil.next_step());
        Some(Self {
            tab,
            view: tab.view()?,
            seating: &game.seating,
            help,
            lesson,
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
            lesson: None,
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

    /// Whether `step` is visible. A small panel has room for only one step, or for the advice.
    /// While an assistant is being given a building, the panel shows the Work step.
    pub(crate) fn shows(&self, step: TurnStep) -> bool {
        let current = if self.tab.placing.is_some() { TurnStep::Work } else { self.tab.step };
        !self.compact || step == current && !self.shows_advice()
    }

    fn is_hinted(&self, hint: Hint) -> bool {
        matches!(self.lesson, Some(lesson::Instruction::Point(_, hinted)) if hinted == hint)
    }

    fn rival(&self) -> PlayerSide {
        self.seating.side(self.view.table, self.view.seat.other())
    }

    /// The player's own purse. It always marks the goods that are kept from payments, because that
    /// order lasts from round to round.
    fn own_purse(&self) -> Purse {
        let side = self.seating.side(self.view.table, self.view.seat);
        let kept = Vec::<Good>::from(self.tab.orders().unwrap_or_default().keep_goods);
        let mut label =
            tr!("Your goods: {}, worth {}.", goods(&self.view.site().goods()), coins(side.coins));
        let mut summary = coins(side.coins);
        if !kept.is_empty() {
            let names = Vec::from_iter(kept.iter().copied().map(name::good)).join(", ");
            label = format!("{label} {}", tr!("Kept from payments: {}.", names));
            summary = tr!("{}, keeps", summary);
        }
        let goods = kept.into_iter().map(crate::parts::art::good).map(chips::icon).collect();
        Purse { hand: cards(side.hand_size.into()), side, summary, goods, label }
    }

    fn rivals_purse(&self) -> Purse {
        let side = self.rival();
        let area = &self.view.table.areas[self.view.seat.other()];
        let worth = coins(side.coins);
        let held = area.site.goods();
        let summary = if area.slot_filled { tr!("{}, plans a build", worth) } else { worth };
        let label = tr!("{}'s town: {} ({}).", side.name, summary, goods(&held));
        let hand = cards(side.hand_size.into());
        Purse { side, summary, hand, goods: chips::goods(&held), label }
    }
}
