//! The tab's buttons: which buttons are shown, and what each does.

use omg_model::{Edit, Mode, Rules, Spot, Spots, Staff, Work, Worker};
use omg_words::{coins, tr};

use super::planning::move_back;
use super::state::{Placing, State, Task};
use super::{Action, Effects, Open, Purpose, Sheet, advice, confirm, payment, town};
use crate::action;
use crate::game::help::Help;
use crate::game::lesson::Hint;
use crate::game::plan::TurnStep;
use crate::parts::tiles::Piece;
use crate::parts::{self, Art, Control, art};
use crate::sheets::gallery::Collection;

shared_with_slint! {
    commands;

    #[derive(Debug)]
    pub enum Message {
        Press { command: Command },
    }

    /// The tab's buttons. Each field is one row.
    #[derive(Debug, Default, PartialEq)]
    pub struct View {
        /// The buttons beside the note at the top.
        pub tools: Vec<TabButton>,
        /// The buttons under the town, for what can be done at the chosen building.
        pub jobs: Vec<TabButton>,
        /// The buttons beside the cards for sale.
        pub buying: Vec<TabButton>,
        /// The buttons at the bottom: the two steps on a small panel, and last the main button.
        pub footer: Vec<TabButton>,
        /// The buttons under the coach's advice.
        pub advice: Vec<TabButton>,
    }

    #[derive(Clone, Debug, PartialEq)]
    pub struct TabButton {
        pub command: Command,
        pub control: Control,
        /// The button's share of the row's width. The share does not depend on the label, so that
        /// no button moves under a finger.
        pub share: u8,
        pub shortcut: &'static str,
        /// Whether a lesson points at the button.
        pub hinted: bool,
    }

    #[derive(Clone, Copy, Debug, PartialEq)]
    pub enum Command {
        Lower, Explain, Advice, CloseAdvice, LayOutBest, BackToMine, Details, Map, Market, RivalsTown, Goods,
        Efficient, Sloppy, Rest, ToggleChain, MoveAssistant, MoveBack, Cancel,
        Start, ChainLess, ChainMore, MostCoins, Clear, Undo,
        ToWork, ToBuy, Next, BuyNothing, SwapHand, Answer,
    }
}

pub(super) fn update(
    tab: &mut State,
    effects: &mut Effects,
    command: Command,
    help: Help,
) -> Option<Action> {
    match command {
        Command::Lower => return Some(Action::Lower),
        Command::Explain => tab.explaining = tab.explaining.is_none().then_some(None),
        Command::Advice if help.advice && tab.has_coach() => advice::toggle(tab, effects),
        Command::Advice => {}
        Command::CloseAdvice => tab.advice = None,
        Command::LayOutBest => return advice::lay_out_best(tab, effects),
        Command::BackToMine => advice::withdraw(tab, effects),
        Command::Details => tab.open(Sheet::Forecast),
        Command::Map => tab.open(Sheet::Map),
        Command::Goods if payment::has_choices(tab) => tab.open(Sheet::Payment),
        Command::Goods => tab.open(Sheet::Forecast),
        Command::Market => {
            let cards = tab.view()?.table.market.iter().map(|it| Piece::Card(it.card));
            return Some(Action::Window(action::Action::gallery(Collection::Market, cards)));
        }
        Command::RivalsTown => {
            let rival = tab.seat.other();
            let town =
                tab.view()?.table.site(rival).buildings().iter().copied().map(Piece::Building);
            return Some(Action::Window(action::Action::gallery(Collection::Town(rival), town)));
        }

        Command::Efficient => tab.work_at_chosen(effects, Mode::Efficient),
        Command::Sloppy => tab.work_at_chosen(effects, Mode::Sloppy),
        Command::Rest => {
            tab.replan(effects, |next| (next.plan.worker, next.rests) = (None, !next.rests))
        }
        Command::ToggleChain => {
            let spot = tab.chosen()?;
            tab.replan(effects, |next| {
                let off = &mut next.plan.orders.chains_off;
                off.set(spot, !off.contains(spot));
            });
        }
        Command::MoveAssistant => tab.placing = Some(Placing::Move(tab.chosen()?)),
        Command::MoveBack => {
            let spot = tab.chosen()?;
            tab.replan(effects, |next| move_back(&mut next.plan, spot));
        }
        Command::Cancel => tab.placing = None,

        Command::Start => tab.revise(effects, Edit::Start(tab.chosen()?)),
        Command::ChainLess => tab.revise(effects, Edit::ChainLess(tab.chosen()?)),
        Command::ChainMore => tab.revise(effects, Edit::ChainMore(tab.chosen()?)),
        Command::MostCoins => tab.lay_out(effects, |orders| orders.chains_off = Spots::NONE),
        Command::Clear => tab.revise(effects, Edit::Clear),
        Command::Undo => {
            if let Task::Produce { drafts, .. } = &mut tab.task {
                drafts.truncate(drafts.len().max(2) - 1);
            }
        }

        Command::ToWork => (tab.step, tab.placing) = (TurnStep::Work, None),
        Command::ToBuy | Command::Next => (tab.step, tab.placing) = (TurnStep::Buy, None),
        Command::BuyNothing => tab.buy_nothing(effects),
        Command::SwapHand => return Some(confirm::ask_to_swap()),
        Command::Answer => return confirm::answer(tab, help),
    }
    None
}

pub(crate) fn view(open: &Open) -> View {
    let mut view = View { tools: open.tools(), ..View::default() };
    if open.shows_advice() {
        view.advice = open.under_advice();
    }
    if !(open.compact && open.shows_advice()) {
        view.footer = open.footer();
    }
    if open.shows(TurnStep::Work) {
        view.jobs = open.jobs();
    }
    if open.shows(TurnStep::Buy) && open.tab.has_steps() {
        view.buying = open.buying();
    }
    view
}

fn button(command: Command, share: u8, control: Control) -> TabButton {
    let shortcut = match command {
        Command::Details => "n",
        Command::Map => "m",
        Command::Efficient => "d",
        Command::Sloppy => "s",
        Command::ToggleChain => "c",
        Command::ToWork => "v",
        Command::ToBuy => "b",
        Command::Next | Command::Answer => "f",
        _ => "",
    };
    TabButton { command, control, share, shortcut, hinted: false }
}

impl Open<'_> {
    fn tools(&self) -> Vec<TabButton> {
        let change =
            button(Command::Goods, 1, Control::new(tr!("Change")).with_detail(tr!("the payment")));
        let details = button(Command::Details, 1, Control::new(tr!("Details")));
        let is_paying = matches!(self.tab.task, Task::Pay { .. })
            || self.compact && self.shows(TurnStep::Buy) && self.price().is_some();
        vec![match self.tab.planning() {
            Some(planning) if planning.set_aside.is_some() => button(
                Command::BackToMine,
                1,
                Control::new(tr!("Back")).with_detail(tr!("to my plan")),
            ),
            _ if is_paying => change,
            _ => details,
        }]
    }

    fn under_advice(&self) -> Vec<TabButton> {
        let best = self.tab.advice.as_ref().and_then(|advice| advice.best());
        let is_behind = best.is_some_and(|best| self.gap().is_none_or(|gap| gap > best.gap));
        let is_exercise = matches!(self.purpose, Purpose::Exercise(_));
        let close = if self.compact { tr!("Back to my cards") } else { tr!("Close") };
        let mut buttons = vec![button(Command::CloseAdvice, 4, Control::new(close))];
        if self.tab.has_steps() {
            let control = Control::new(tr!("Use best plan")).enabled_if(is_behind);
            buttons.push(button(Command::LayOutBest, 4, control.primary_if(!is_exercise)));
        }
        // A small panel hides the footer while advice is open, so the footer's button goes here.
        if is_exercise && self.compact {
            buttons.push(button(
                Command::Answer,
                4,
                Control::new(tr!("Next one")).primary_if(true),
            ));
        }
        buttons
    }

    fn buying(&self) -> Vec<TabButton> {
        let buys_nothing = self.price().is_none() && self.tab.newcomer().is_none();
        let nothing = Control::new(tr!("Buy nothing")).switch(buys_nothing);
        let mut buttons = vec![
            button(Command::BuyNothing, 1, nothing),
            button(Command::Map, 1, Control::new(tr!("Map of chains"))),
        ];
        if !self.compact {
            let change = Control::new(tr!("Change")).with_detail(tr!("the payment"));
            buttons.insert(0, button(Command::Goods, 1, change.enabled_if(self.price().is_some())));
        }
        buttons
    }

    fn jobs(&self) -> Vec<TabButton> {
        if self.tab.placing.is_some() {
            return vec![button(Command::Cancel, 4, Control::new(tr!("Cancel")))];
        }
        let chosen = self.tab.chosen().filter(|&spot| self.site()[spot].card.producer().is_some());
        match &self.tab.task {
            Task::Plan(planning) => {
                let mut buttons = chosen.map(|spot| self.planned_jobs(spot)).unwrap_or_default();
                if self.view.table.rules().may_rest {
                    let rest = Control::new(tr!("Rest")).with_detail(tr!("no work"));
                    buttons.push(button(Command::Rest, 2, rest.switch(planning.plan_draft.rests)));
                }
                buttons
            }
            Task::Produce { drafts, .. } => {
                let mut buttons = chosen.map(|spot| self.jobs_by_hand(spot)).unwrap_or_default();
                buttons.extend([
                    button(Command::MostCoins, 3, Control::new(tr!("Most coins"))),
                    button(Command::Clear, 3, Control::new(tr!("Clear"))),
                    button(
                        Command::Undo,
                        3,
                        Control::new(tr!("Undo")).enabled_if(drafts.len() > 1),
                    ),
                ]);
                buttons
            }
            Task::Swap { .. } | Task::Pay { .. } | Task::Discard { .. } => Vec::new(),
        }
    }

    fn planned_jobs(&self, spot: Spot) -> Vec<TabButton> {
        let (building, Some(planning)) = (&self.site()[spot], self.tab.planning()) else {
            return Vec::new();
        };
        let plan = &planning.plan_draft.plan;
        let mut buttons = Vec::new();
        if building.assistant.is_some() {
            let fee = tr!("It costs {}", coins(Rules::MOVE_FEE.into()));
            let control = Control::new(tr!("Move assistant")).with_art(Art::PeopleAssistant);
            buttons.push(button(Command::MoveAssistant, 7, control.with_detail(fee)));
            if plan.moves.iter().any(|step| step.to == spot) {
                buttons.push(button(Command::MoveBack, 7, Control::new(tr!("Move back"))));
            }
        } else {
            buttons.extend(
                [Mode::Efficient, Mode::Sloppy].map(|mode| self.job(Worker { spot, mode })),
            );
        }
        if let Some(chain) = building.card.producer().and_then(town::chain_in_words) {
            let is_on = !plan.orders.chains_off.contains(spot);
            let may_start = self.planned(spot).is_some_and(|it| it.chance > 0.0);
            let is_unfed = is_on && may_start && self.chance_of_chain(spot) == Some(0.0);
            let chain = if is_unfed { tr!("but you have nothing for it") } else { chain };
            let label = if is_on { tr!("Chain is on") } else { tr!("Chain is off") };
            buttons.push(button(
                Command::ToggleChain,
                7,
                Control::new(label).with_detail(chain).switch(is_on),
            ));
        }
        buttons
    }

    fn job(&self, worker @ Worker { spot, mode }: Worker) -> TabButton {
        let needs = town::recipe(&self.site()[spot].card).map_or(0, |recipe| recipe.total());
        // The advice takes the room that the pictures and the longer labels need.
        let is_narrow = self.shows_advice();
        let (command, label) = match mode {
            Mode::Efficient if is_narrow => (Command::Efficient, tr!("Efficient")),
            Mode::Sloppy if is_narrow => (Command::Sloppy, tr!("Sloppy")),
            Mode::Efficient => (Command::Efficient, tr!("Efficient: needs all {}", needs)),
            Mode::Sloppy => {
                (Command::Sloppy, tr!("Sloppy: needs {} of {}", needs.saturating_sub(1), needs))
            }
        };
        let detail = self.odds_of_job(worker).map_or_else(
            || {
                let made = self.site()[spot]
                    .good()
                    .map(|it| omg_words::good(it, Staff::from(mode).output().into()));
                tr!("Makes {}", made.unwrap_or_default())
            },
            |job_odds| job_odds.words(self.help.odds),
        );
        let picture = if is_narrow { Art::None } else { art::staff(mode.into()) };
        let control = Control::new(label).with_art(picture).with_detail(detail);
        let hinted = self.is_hinted(Hint::Work(mode));
        TabButton { hinted, ..button(command, 8, control.switch(self.worker() == Some(worker))) }
    }

    fn jobs_by_hand(&self, spot: Spot) -> Vec<TabButton> {
        let has_started = self.work_at(spot).any(Work::is_start);
        let label = if has_started { tr!("Producing") } else { tr!("Start it") };
        let mut buttons = vec![button(Command::Start, 3, Control::new(label).switch(has_started))];
        if self.site()[spot].card.producer().is_some_and(|it| !it.chain().is_empty()) {
            let work = self.tab.draft().map_or(&[][..], |draft| &draft.account.work);
            let less =
                Control::new(tr!("Chain less")).enabled_if(parts::town::has_chained(work, spot));
            buttons.push(button(Command::ChainLess, 3, less));
            buttons.push(button(Command::ChainMore, 3, Control::new(tr!("Chain more"))));
        }
        buttons
    }

    fn footer(&self) -> Vec<TabButton> {
        let mut buttons = Vec::new();
        if self.tab.has_steps() && self.compact {
            let step = |command, label, detail, step| {
                let control = Control::new(label).with_detail(detail).switch(self.shows(step));
                TabButton {
                    hinted: self.is_hinted(Hint::Go(step)) && step == TurnStep::Work,
                    ..button(command, 9, control)
                }
            };
            buttons.push(step(
                Command::ToWork,
                tr!("1. Work"),
                self.work_in_brief(),
                TurnStep::Work,
            ));
            buttons.push(step(
                Command::ToBuy,
                tr!("2. Buy"),
                self.purchase_in_brief(),
                TurnStep::Buy,
            ));
        }
        if let Task::Swap { .. } = self.tab.task {
            let swap = Control::new(tr!("Swap hand")).with_art(Art::GlyphsSwap);
            buttons.push(button(Command::SwapHand, 4, swap));
        }
        buttons.push(self.way_on());
        buttons
    }

    /// The footer's main button, such as Next or End Turn. The button is highlighted unless
    /// something is known to be wrong with the plan.
    fn way_on(&self) -> TabButton {
        if self.tab.has_steps() && !self.shows(TurnStep::Buy) {
            let next = Control::new(tr!("Next: Buy")).primary_if(!self.tab.lacks_worker());
            return TabButton {
                hinted: self.is_hinted(Hint::Go(TurnStep::Buy)),
                ..button(Command::Next, 4, next)
            };
        }
        let label = match (&self.purpose, &self.tab.task) {
            (Purpose::Board, _) => tr!("Play on"),
            (Purpose::Exercise(None), _) => tr!("Next one"),
            (_, Task::Plan(_) | Task::Produce { .. }) => tr!("End Turn"),
            (_, Task::Swap { .. }) => tr!("Keep hand"),
            (_, Task::Pay { .. }) => tr!("Pay"),
            (_, Task::Discard { .. }) => tr!("Discard them"),
        };
        let is_ready = !self.tab.lacks_worker() && self.chance_of_paying() != Some(0.0);
        let control = Control::new(label).primary_if(is_ready);
        TabButton { hinted: self.is_hinted(Hint::Answer), ..button(Command::Answer, 4, control) }
    }
}

impl State {
    fn work_at_chosen(&mut self, effects: &mut Effects, mode: Mode) {
        let Some(spot) = self.chosen() else { return };
        self.replan(effects, |next| {
            (next.plan.worker, next.rests) = (Some(Worker { spot, mode }), false)
        });
    }
}
