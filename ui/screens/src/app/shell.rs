//! What every screen shares: which is showing, the sheets over it, the toast, and the ways out.

use std::time::Duration;

use omg_model::Question;

use super::App;
use crate::effect::{Effect, Timer};
use crate::game::opening::Exit;
use crate::game::playback::paced;
use crate::parts::toast::Toast;
use crate::screens::{tab, table};
use crate::sheets::Sheet;
use crate::trace::{self, Refused};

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
        ToggleFullscreen,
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
        pub has_desktop: bool,
        /// False for a moment after each prompt, so that a double tap cannot answer the next one.
        pub armed: bool,
        pub unsaved: bool,
        /// Leaving the game goes back to the analysis that it was begun from.
        pub leaves_to_board: bool,
    }

    #[derive(Clone, Copy, Debug, PartialEq)]
    pub enum ScreenKind { Blank, Start, Table, Results, Analysis }

    #[derive(Clone, Copy, Debug, PartialEq)]
    pub enum SheetKind {
        None, GameMenu, Resign, TakeBack, Settings, Rules, Keys, About, Log, Name, Games, Delete, CardSets, Offer,
        Train, Code, Verdict, Analysing, Summary, Gallery, Inspect, Notice, Unsaved, Swap, Doubts, Payment,
        Advice, Forecast, Map,
    }
}

#[derive(Default)]
pub(super) struct State {
    /// The window is a small panel.
    pub(super) compact: bool,
    pub(super) is_arming: bool,
    /// The window is minimised, covered or in the background.
    pub(super) is_hidden: bool,
    /// How many have been laid out. One looks much like the next.
    pub(super) exercises: u64,
    toast: Option<Toast>,
    showing: Option<Showing>,
}

/// What the player is being asked to look at. When it changes, so does the main control.
#[derive(PartialEq)]
struct Showing {
    has_table: bool,
    has_board: bool,
    exercises: u64,
    sheets: Vec<SheetKind>,
    /// The open tab's.
    question: Option<Question>,
    /// How much has been shown, once the table has stopped to wait for somebody.
    stop: Option<u32>,
}

pub(super) fn view(app: &App) -> View {
    View {
        screen: match (&app.board, &app.table) {
            _ if app.sitting().is_some() => ScreenKind::Table,
            (Some(board), _) if !board.shows_table && board.trial.is_none() => ScreenKind::Analysis,
            (None, Some(table)) if table.results().is_some() => ScreenKind::Results,
            (None, None) if app.start.may_resume() => ScreenKind::Blank,
            (None, None) => ScreenKind::Start,
            _ => ScreenKind::Table,
        },
        sheet: app.sheet_kinds().last().unwrap_or(SheetKind::None),
        motion: paced(SLIDE_MILLIS, app.settings.speed),
        toast: app.shell.toast.as_ref().map(Toast::words).unwrap_or_default(),
        kiosk: app.options.kiosk,
        has_desktop: app.options.has_desktop(),
        armed: !app.shell.is_arming,
        unsaved: app.is_unsaved(),
        leaves_to_board: app.board_behind.is_some() && app.board.is_none(),
    }
}

impl App {
    pub(super) fn navigate(&mut self, message: Message) {
        match message {
            Message::Back => self.go_back(),
            Message::OpenRules => self.open(Sheet::Rules),
            Message::OpenKeys => self.open(Sheet::Keys),
            Message::OpenSettings => self.open(Sheet::Settings),
            Message::OpenLog => self.open(Sheet::Log),
            Message::OpenUnsaved => self.open(Sheet::Unsaved(None)),
            Message::Skip => self.update_table(table::Message::Skip),
            // The analysis was opened from the results.
            Message::Leave if self.board.is_some() && self.table.is_some() => {
                self.clear_screen();
                self.board = None;
            }
            Message::Leave => self.ask_to_exit(Exit::ToStart),
            Message::Close if self.options.kiosk => {}
            Message::Close => self.ask_to_exit(Exit::Close),
            Message::ToggleFullscreen => self.toggle_fullscreen(),
            Message::Resized { compact } => self.shell.compact = compact,
        }
    }

    /// A double tap opens a sheet once. Notices pile up, since each must be read.
    pub(super) fn open(&mut self, sheet: Sheet) {
        self.sheets.pop_if(|top| kind(top) == kind(&sheet) && kind(top) != SheetKind::Notice);
        self.sheets.push(sheet);
    }

    pub(super) fn toast(&mut self, toast: Toast) {
        trace::refused(Refused::Told(&toast));
        self.shell.toast = Some(toast);
        self.effects.push(Effect::Start(Timer::Toast, TOAST));
    }

    /// Nothing of one screen is left over for the next, but a notice that has yet to be read.
    pub(super) fn clear_screen(&mut self) {
        self.update_table(table::Message::EndBeat);
        self.sheets.retain(|sheet| matches!(sheet, Sheet::Notice(_)));
        (self.shell.toast, self.analysing, self.log) = Default::default();
        self.games.forget_page();
        self.start.forget_games();
    }

    pub(super) fn hide_secrets(&mut self) {
        self.shell.toast = None;
        self.sheets.retain(|sheet| matches!(sheet, Sheet::Notice(_) | Sheet::Unsaved(_)));
    }

    pub(super) fn touched(&mut self) {
        (self.shell.toast, self.shell.is_hidden) = (None, false);
        if self.options.kiosk {
            self.effects.push(Effect::Start(Timer::Idle, IDLE));
        }
    }

    pub(super) fn elapsed(&mut self, timer: Timer) {
        match timer {
            Timer::Beat => self.update_table(table::Message::EndBeat),
            Timer::Arming => self.shell.is_arming = false,
            Timer::Toast => self.shell.toast = None,
            Timer::Search if self.analysing.is_some() => self.open(Sheet::Analysing),
            Timer::Search => self.start.lose_patience(),
            Timer::Idle => self.update_table(table::Message::LowerTab),
        }
    }

    /// Whatever is new on show gets the keyboard, and ignores taps for a moment.
    pub(super) fn refocus(&mut self) {
        let question = self.open_tab().map(|tab| tab.question);
        let stopped = self.game().map(|game| &game.playback).filter(|shown| !shown.is_playing());
        let showing = Showing {
            has_table: self.table.is_some(),
            has_board: self.board.is_some(),
            exercises: self.shell.exercises,
            sheets: self.sheet_kinds().collect(),
            question,
            stop: stopped.filter(|_| question.is_none()).and_then(|shown| shown.latest()),
        };
        if self.shell.showing.as_ref() != Some(&showing) {
            self.effects.push(Effect::Refocus);
            if self.shell.showing.replace(showing).is_some() {
                self.shell.is_arming = true;
                self.effects.push(Effect::Start(Timer::Arming, ARMING));
            }
        }
    }

    fn go_back(&mut self) {
        match (self.sheets.pop(), self.open_tab().is_some(), &mut self.board) {
            (Some(Sheet::Analysing), ..) => self.analysing = None,
            // An exercise may be on its way.
            (Some(Sheet::Train(_)), ..) => self.training = None,
            (Some(_), ..) => {}
            (None, true, _) => self.tap(tab::Tap::Back),
            (None, _, Some(board)) if board.shows_table => board.shows_table = false,
            (None, _, Some(_)) => self.navigate(Message::Leave),
            (None, _, None) => self.sheets.extend(self.table.as_ref().map(|_| Sheet::GameMenu)),
        }
    }

    fn open_tab(&self) -> Option<&tab::State> {
        match (self.sitting(), &self.board) {
            (Some(sitting), _) => Some(&sitting.tab),
            (_, Some(board)) => board.trial.as_ref(),
            _ => self.table()?.open_tab(),
        }
    }

    /// From the bottom up.
    fn sheet_kinds(&self) -> impl Iterator<Item = SheetKind> {
        let secret = self.open_tab().and_then(tab::State::sheet).map(|sheet| match sheet {
            tab::Sheet::Map => SheetKind::Map,
            tab::Sheet::Swap => SheetKind::Swap,
            tab::Sheet::Doubts(_) => SheetKind::Doubts,
            tab::Sheet::Payment => SheetKind::Payment,
            tab::Sheet::Advice(_) => SheetKind::Advice,
            tab::Sheet::Forecast => SheetKind::Forecast,
        });
        secret.into_iter().chain(self.sheets.iter().map(kind))
    }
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
        Sheet::CardSets(_) => SheetKind::CardSets,
        Sheet::Offer(_) => SheetKind::Offer,
        Sheet::Train(_) => SheetKind::Train,
        Sheet::Code(_) => SheetKind::Code,
        Sheet::Verdict => SheetKind::Verdict,
        Sheet::Summary { .. } => SheetKind::Summary,
        Sheet::Gallery(_) => SheetKind::Gallery,
        Sheet::Inspect(_) => SheetKind::Inspect,
        Sheet::Notice(_) => SheetKind::Notice,
        Sheet::Unsaved(_) => SheetKind::Unsaved,
    }
}
