//! The frame around every screen: which screen and sheet are showing, the toast, and the commands
//! that work everywhere, such as Back and Close.

use std::time::Duration;

use omg_model::Question;

use super::App;
use crate::action::Action;
use crate::effect::{Effect, Timer};
use crate::game::opening::Exit;
use crate::game::plan::TurnStep;
use crate::game::playback::paced;
use crate::parts::toast::Toast;
use crate::screens::{Screen, tab};
use crate::sheets::{Sheet, SheetKind, rules, settings};
use crate::trace::{self, Refused};

/// How long a new prompt ignores taps. This is longer than the gap within a double tap.
const ARMING: Duration = Duration::from_millis(450);
/// How long a kiosk waits without a touch before it lowers an open tab. This is long enough to
/// think over a plan.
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
        ToggleFullscreen,
        Resized { compact: bool },
    }

    #[derive(Debug, Default, PartialEq)]
    pub struct View {
        pub screen: ScreenKind,
        pub has_sheet: bool,
        /// How long a sliding animation takes at the chosen speed.
        pub motion: Duration,
        pub toast: String,
        /// Whether this is a kiosk, where no control may lead out of the program.
        pub kiosk: bool,
        pub has_desktop: bool,
        /// False for a moment after each prompt, so that a double tap cannot answer the next one.
        pub armed: bool,
        pub unsaved: bool,
        /// Whether leaving the game returns to the analysis board from which the game was begun.
        pub leaves_to_board: bool,
    }

    #[derive(Clone, Copy, Debug, Default, PartialEq)]
    pub enum ScreenKind { #[default] Blank, Start, Table, Results, Analysis }
}

#[derive(Default)]
pub(super) struct State {
    /// The window is a small panel.
    pub(super) compact: bool,
    pub(super) ignores_answers: bool,
    /// The window is minimised, covered or in the background.
    pub(super) is_hidden: bool,
    pub(super) toast: Option<Toast>,
    showing: Option<Showing>,
}

/// What the player is being asked to look at. When this changes, the keyboard focus moves to the
/// new main control.
#[derive(PartialEq)]
struct Showing {
    /// The count of sheet changes. A change of screen closes the sheets, so it is counted too.
    sheet_changes: u64,
    sheet: SheetKind,
    /// The question that the open tab asks.
    question: Option<Question>,
    /// Whether the open tab is showing its Buy step.
    is_buying: Option<bool>,
    /// The number of the last log entry shown, once the table has stopped to wait for somebody.
    stop: Option<u32>,
}

pub(super) fn view(app: &App) -> View {
    View {
        screen: app.screen_kind(),
        has_sheet: app.sheet_kind() != SheetKind::None,
        motion: paced(SLIDE_MILLIS, app.settings.speed),
        toast: app.shell.toast.as_ref().map(Toast::words).unwrap_or_default(),
        kiosk: app.options.kiosk,
        has_desktop: app.options.has_desktop(),
        armed: !app.shell.ignores_answers,
        unsaved: app.unsaved_game().is_some(),
        leaves_to_board: app.navigation.screens.beneath_the_sheets().leaves_to_board,
    }
}

impl App {
    pub(super) fn navigate(&mut self, message: Message) -> Option<Action> {
        match message {
            Message::Back if self.navigation.sheets.close_top() => {}
            Message::Back => return self.at_top(Screen::go_back),
            Message::OpenRules => return Some(Action::open(rules::State)),
            Message::OpenKeys => return Some(Action::open(Sheet::Keys)),
            Message::OpenSettings => return Some(Action::open(settings::State)),
            Message::OpenLog => return Some(Action::open(Sheet::Log)),
            Message::OpenUnsaved => self.say_unsaved(None),
            Message::Skip => self.at_table(|table, _, effects| table.skip(effects))?,
            Message::Leave => return Some(Action::LeaveScreen),
            Message::Close if self.options.kiosk => {}
            Message::Close => return Some(Action::Exit(Exit::Quit)),
            Message::ToggleFullscreen => self.toggle_fullscreen(),
            Message::Resized { compact } => self.shell.compact = compact,
        }
        None
    }

    pub(super) fn toast(&mut self, toast: Toast) {
        trace::refused(Refused::Told(&toast));
        self.shell.toast = Some(toast);
        self.effects.push(Effect::Start(Timer::Toast, TOAST));
    }

    pub(super) fn touched(&mut self) {
        self.shell.toast = None;
        self.shell.is_hidden = false;
        if self.options.kiosk {
            self.effects.push(Effect::Start(Timer::Idle, IDLE));
        }
    }

    pub(super) fn elapsed(&mut self, timer: Timer) -> Option<Action> {
        match timer {
            Timer::Beat => self.at_table(|table, _, effects| table.end_beat(effects))?,
            Timer::Arming => self.shell.ignores_answers = false,
            Timer::Toast => self.shell.toast = None,
            Timer::Search => match self.navigation.sheets.waiting_mut() {
                Some(waiting) => waiting.is_slow = true,
                None => self.navigation.screens.start_mut()?.lose_patience(),
            },
            Timer::Idle => return self.at_table(|table, _, _| table.lower_tab())?,
        }
        None
    }

    /// When something new is showing, gives it the keyboard focus and ignores taps for a moment.
    pub(super) fn refocus(&mut self) {
        let question = self.screen().open_tab().map(|tab| tab.question);
        let stopped =
            self.screen().game().map(|game| &game.playback).filter(|shown| !shown.is_playing());
        let showing = Showing {
            sheet_changes: self.navigation.sheets.changes,
            sheet: self.sheet_kind(),
            question,
            is_buying: self
                .screen()
                .tab_on_show(self.context())
                .map(|tab| tab.shows(TurnStep::Buy)),
            stop: stopped.filter(|_| question.is_none()).and_then(|shown| shown.latest()),
        };
        if self.shell.showing.as_ref() != Some(&showing) {
            self.effects.push(Effect::Refocus);
            if self.shell.showing.replace(showing).is_some() {
                self.shell.ignores_answers = true;
                self.effects.push(Effect::Start(Timer::Arming, ARMING));
            }
        }
    }

    /// Which of the `.slint` screens draws the screen on top.
    pub(super) fn screen_kind(&self) -> ScreenKind {
        match self.screen() {
            Screen::Start(start) if start.may_resume() => ScreenKind::Blank,
            Screen::Start(_) => ScreenKind::Start,
            Screen::Table(table) if table.results().is_some() => ScreenKind::Results,
            Screen::Board(board) if !board.shows_table && board.trial.is_none() => {
                ScreenKind::Analysis
            }
            Screen::Table(_) | Screen::Board(_) | Screen::Training(_) => ScreenKind::Table,
        }
    }

    /// The kind of the visible sheet. A tab's own sheets are beneath all other sheets.
    pub(super) fn sheet_kind(&self) -> SheetKind {
        let of_tab = self.screen().open_tab().and_then(tab::State::sheet).map(tab::Sheet::kind);
        self.navigation.sheets.on_show().map(Sheet::kind).or(of_tab).unwrap_or_default()
    }
}
