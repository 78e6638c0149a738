//! What every screen shares: which is showing, the sheets over it, the toast, and the ways out.

use std::mem::{Discriminant, discriminant};
use std::time::Duration;

use omg_model::{Level, Seat};
use omg_session_actor::Error;
use omg_words::tr;

use crate::effect::{Effect, Timer};
use crate::playback::paced;
use crate::question::Topic;
use crate::{App, Exit, Screen, Sheet, analysis, start};

/// Longer than the gap within a double tap.
const ARMING: Duration = Duration::from_millis(450);
/// Long enough to think over a plan.
const IDLE: Duration = Duration::from_secs(120);
const TOAST: Duration = Duration::from_secs(5);
const SLIDE_MILLIS: u64 = 220;

shared_with_slint! {
    shell;

    #[derive(Debug)]
    pub enum Message {
        /// Closes whatever is on top.
        Back,
        OpenRules,
        OpenKeys,
        OpenSettings,
        OpenLog,
        OpenUnsaved,
        Skip,
        Leave,
        Close,
        Resized { compact: bool },
    }

    #[derive(Debug, PartialEq)]
    pub struct View {
        pub screen: ScreenKind,
        pub sheet: SheetKind,
        /// How long a slide takes at the chosen speed.
        pub motion: Duration,
        pub toast: String,
        /// Nothing may lead out of the game.
        pub kiosk: bool,
        /// False for a moment after each prompt, so that a double tap cannot answer the next one.
        pub armed: bool,
        pub unsaved: bool,
    }

    #[derive(Clone, Copy, Debug, PartialEq)]
    pub enum ScreenKind { Blank, Start, Table, Results, Analysis }

    #[derive(Clone, Copy, Debug, PartialEq)]
    pub enum SheetKind {
        None, GameMenu, Resign, TakeBack, Settings, Rules, Keys, About, Log, Name, Games, Delete, Rivalry, Analysing,
        Summary, Gallery, Inspect, Notice, Unsaved, Commit, Swap, Doubts, Payment, Advice, Forecast,
    }
}

#[derive(Default)]
pub(crate) struct State {
    /// The window is a small panel.
    pub(crate) compact: bool,
    pub(crate) is_arming: bool,
    /// The players have agreed to lose the moves that the disk refused.
    pub(crate) accepts_loss: bool,
    toast: Option<Toast>,
    prompt: Option<Prompt>,
}

/// Why a tap came to nothing, or to something unexpected.
pub(crate) enum Toast {
    Failed(Error),
    NotYourTab { turn: Seat },
    ComputersTab,
    SwipeFurther,
    NothingHere,
    NameTooLong { longest: usize },
    NoWorker,
    StillPlacing,
    StillUnsaved,
    Practice { rival: Level },
}

/// What the player is being asked to look at. When it changes, so does the main control.
#[derive(PartialEq)]
struct Prompt {
    screen: Discriminant<Screen>,
    sheets: Vec<SheetKind>,
    /// The open tab's.
    question: Option<omg_model::Question>,
    /// How much has been shown, once the table has stopped to wait for somebody.
    stop: Option<u32>,
}

pub(crate) fn update(app: &mut App, message: Message) {
    match message {
        Message::Back => app.go_back(),
        Message::OpenRules => app.open(Sheet::Rules),
        Message::OpenKeys => app.open(Sheet::Keys),
        Message::OpenSettings => app.open(Sheet::Settings),
        Message::OpenLog => app.open(Sheet::Log),
        Message::OpenUnsaved => app.open(Sheet::Unsaved(None)),
        Message::Skip => {
            app.end_beat();
            app.game_mut().into_iter().for_each(|(game, _)| game.playback.skip());
        }
        Message::Leave => {
            if !app.return_to_results() {
                app.ask_to_exit(Exit::ToStart);
            }
        }
        Message::Close if app.options.kiosk => {}
        Message::Close => app.ask_to_exit(Exit::Close),
        Message::Resized { compact } => app.shell.compact = compact,
    }
}

pub(crate) fn view(app: &App) -> View {
    View {
        screen: match &app.screen {
            Screen::Start if app.start.may_resume => ScreenKind::Blank,
            Screen::Start => ScreenKind::Start,
            Screen::Game(game) if game.results().is_some() => ScreenKind::Results,
            Screen::Analysis(board) if !board.shows_table => ScreenKind::Analysis,
            Screen::Game(_) | Screen::Analysis(_) => ScreenKind::Table,
        },
        sheet: app.sheets.last().map_or(SheetKind::None, kind),
        motion: paced(SLIDE_MILLIS, app.settings.speed),
        toast: app.shell.toast.as_ref().and_then(|toast| words(app, toast)).unwrap_or_default(),
        kiosk: app.options.kiosk,
        armed: !app.shell.is_arming,
        unsaved: app.save_failure().is_some(),
    }
}

fn words(app: &App, toast: &Toast) -> Option<String> {
    Some(match toast {
        Toast::Failed(error) => error.to_string(),
        Toast::NotYourTab { turn } => {
            let name = &app.game()?.seating.names[*turn];
            tr!("It is {}'s turn, so only their tab opens.", name)
        }
        Toast::ComputersTab => tr!("The computer's hand stays hidden."),
        Toast::SwipeFurther => tr!("Swipe further up to open your tab, or press Start Turn."),
        Toast::NothingHere => tr!("There is nothing here just now."),
        Toast::NameTooLong { longest } => {
            tr!("A name can have at most {n} letter."
                | "A name can have at most {n} letters." % *longest)
        }
        Toast::NoWorker if app.picks_mode() => {
            tr!("Tap a building and choose Efficient or Sloppy first, or press Forfeit.")
        }
        Toast::NoWorker => tr!("Place your worker on a building first, or press Forfeit."),
        Toast::StillPlacing => tr!("Tap a building for the assistant first, or press Cancel."),
        Toast::Practice { rival } => {
            tr!("This is a practice game against the computer ({}).", start::level(*rival))
        }
        Toast::StillUnsaved => tr!("The game still cannot be saved."),
    })
}

fn kind(sheet: &Sheet) -> SheetKind {
    match sheet {
        Sheet::GameMenu => SheetKind::GameMenu,
        Sheet::Resign => SheetKind::Resign,
        Sheet::TakeBack => SheetKind::TakeBack,
        Sheet::Analysing => SheetKind::Analysing,
        Sheet::Settings => SheetKind::Settings,
        Sheet::Rules => SheetKind::Rules,
        Sheet::Keys => SheetKind::Keys,
        Sheet::About => SheetKind::About,
        Sheet::Log => SheetKind::Log,
        Sheet::Name(_) => SheetKind::Name,
        Sheet::Games => SheetKind::Games,
        Sheet::Delete(_) => SheetKind::Delete,
        Sheet::Rivalry(_) => SheetKind::Rivalry,
        Sheet::Summary { .. } => SheetKind::Summary,
        Sheet::Gallery(_) => SheetKind::Gallery,
        Sheet::Inspect(_) => SheetKind::Inspect,
        Sheet::Notice(_) => SheetKind::Notice,
        Sheet::Unsaved(_) => SheetKind::Unsaved,
        Sheet::Commit { .. } => SheetKind::Commit,
        Sheet::Swap => SheetKind::Swap,
        Sheet::Doubts(_) => SheetKind::Doubts,
        Sheet::Payment => SheetKind::Payment,
        Sheet::Advice => SheetKind::Advice,
        Sheet::Forecast => SheetKind::Forecast,
    }
}

impl App {
    pub(crate) fn open(&mut self, sheet: Sheet) {
        if self.sheets.last().map(kind) != Some(kind(&sheet)) {
            self.sheets.push(sheet);
        }
    }

    pub(crate) fn refuse(&mut self, toast: Toast) {
        self.shell.toast = Some(toast);
        self.effects.push(Effect::Start(Timer::Toast, TOAST));
    }

    /// Nothing of the last screen is left over, but for a notice that has yet to be read.
    pub(crate) fn show(&mut self, screen: Screen) {
        self.end_beat();
        self.stop_analysing();
        self.effects.withdraw(Topic::PRIVATE);
        self.effects.withdraw([Topic::ComputersMove, Topic::Rivalry, Topic::LastUnfinished]);
        self.sheets.retain(|sheet| matches!(sheet, Sheet::Notice(_)));
        (self.screen, self.shell.toast) = (screen, None);
        self.log = Default::default();
        self.games.forget_page();
        self.start.forget();
    }

    /// Whatever was said over a tab goes when the tab does.
    pub(crate) fn hide_secrets(&mut self) {
        self.shell.toast = None;
        self.sheets.retain(|sheet| matches!(sheet, Sheet::Notice(_) | Sheet::Unsaved(_)));
    }

    pub(crate) fn touched(&mut self) {
        self.shell.toast = None;
        if self.options.kiosk {
            self.effects.push(Effect::Start(Timer::Idle, IDLE));
        }
    }

    pub(crate) fn elapsed(&mut self, timer: Timer) {
        match timer {
            Timer::Beat => self.end_beat(),
            Timer::Arming => self.shell.is_arming = false,
            Timer::Toast => self.shell.toast = None,
            Timer::Search if self.analysing.is_some() => self.open(Sheet::Analysing),
            Timer::Search => self.start.is_slow = true,
            Timer::Idle => _ = self.lower_tab(),
        }
    }

    pub(crate) fn notice_new_prompt(&mut self) {
        let question = self.game().and_then(|game| Some(game.open_tab()?.question));
        let stopped = self.game().map(|game| &game.playback).filter(|shown| !shown.is_playing());
        let prompt = Prompt {
            screen: discriminant(&self.screen),
            sheets: self.sheets.iter().map(kind).collect(),
            question,
            stop: stopped
                .filter(|_| question.is_none())
                .and_then(|shown| Some(shown.log.last()?.number)),
        };
        if self.shell.prompt.as_ref() != Some(&prompt) {
            self.effects.push(Effect::Refocus);
            if self.shell.prompt.replace(prompt).is_some() {
                self.shell.is_arming = true;
                self.effects.push(Effect::Start(Timer::Arming, ARMING));
            }
        }
    }

    fn go_back(&mut self) {
        match self.sheets.pop() {
            Some(Sheet::Rivalry(_)) => self.effects.withdraw([Topic::Rivalry]),
            Some(Sheet::Advice) => self.effects.withdraw([Topic::Advice]),
            Some(Sheet::Analysing) => self.stop_analysing(),
            Some(Sheet::Commit { .. }) => self.with_tab(|tab, effects| tab.decline_build(effects)),
            Some(_) => {}
            None if matches!(self.screen, Screen::Start) || self.lower_tab() => {}
            None if self.analysis().is_some_and(|board| board.shows_table) => {
                analysis::update(self, analysis::Message::ToggleTable);
            }
            None if self.analysis().is_some() => update(self, Message::Leave),
            None => self.open(Sheet::GameMenu),
        }
    }

    /// Says whether one was open.
    fn lower_tab(&mut self) -> bool {
        let Some((game, effects)) = self.game_mut().filter(|(game, _)| game.open_tab().is_some())
        else {
            return false;
        };
        game.lower_tab(effects);
        self.hide_secrets();
        true
    }
}
