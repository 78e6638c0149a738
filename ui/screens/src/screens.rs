//! The screens, which fill the window one at a time. A screen changes only its own state, and
//! returns an [`Action`] for everything else.

pub mod analysis;
pub mod results;
pub mod start;
pub mod tab;
pub(crate) mod table;
pub(crate) mod training;

use derive_more::From;

use crate::action::{Action, ToScreen};
use crate::context::Context;
use crate::effect::Effects;
use crate::game::Game;
use crate::game::scene::Scene;
use crate::sheets::game_menu;

#[derive(From)]
pub(crate) enum Screen {
    Start(Box<start::State>),
    /// The game in progress, and then its results.
    Table(Box<table::State>),
    Board(Box<analysis::State>),
    Training(Box<training::State>),
}

/// An actor's answer to a screen's question.
pub(crate) enum ScreenReply {
    Start(start::Reply),
    Table(table::Reply),
    Board(analysis::Reply),
    Training(training::Reply),
}

impl Screen {
    pub(crate) fn receive(
        &mut self,
        reply: ScreenReply,
        effects: &mut Effects<ScreenReply>,
    ) -> Option<Action> {
        match (self, reply) {
            (Self::Start(start), ScreenReply::Start(reply)) => start.receive(reply),
            (Self::Table(table), ScreenReply::Table(reply)) => {
                effects.lend(ScreenReply::Table, |it| table.receive(reply, it))
            }
            (Self::Board(board), ScreenReply::Board(reply)) => {
                effects.lend(ScreenReply::Board, |it| board.receive(reply, it))
            }
            (Self::Training(training), ScreenReply::Training(reply)) => {
                effects.lend(ScreenReply::Training, |it| training.receive(reply, it))
            }
            _ => None,
        }
    }

    /// Does the work that the screen's state calls for. After every message, the app calls this on
    /// the top screen until it returns `None`.
    pub(crate) fn catch_up(
        &mut self,
        context: Context,
        effects: &mut Effects<ScreenReply>,
    ) -> Option<Action> {
        match self {
            Self::Start(start) => {
                effects.lend(ScreenReply::Start, |it| start.catch_up(context, it));
                None
            }
            Self::Table(table) => {
                effects.lend(ScreenReply::Table, |it| table.catch_up(context, it))
            }
            Self::Board(board) => effects.lend(ScreenReply::Board, |it| board.catch_up(it)),
            Self::Training(training) => {
                effects.lend(ScreenReply::Training, |it| training.catch_up(context, it))
            }
        }
    }

    /// Passes a tap on to the screen's tab.
    pub(crate) fn tap(
        &mut self,
        tap: tab::Tap,
        context: Context,
        effects: &mut Effects<ScreenReply>,
    ) -> Option<Action> {
        match self {
            Self::Start(_) => None,
            Self::Table(table) => {
                effects.lend(ScreenReply::Table, |it| table.tap(tap, context, it))
            }
            Self::Board(board) => effects.lend(ScreenReply::Board, |it| board.tap(tap, it)),
            Self::Training(training) => {
                effects.lend(ScreenReply::Training, |it| training.tap(tap, context, it))
            }
        }
    }

    pub(crate) fn hear(
        &mut self,
        told: ToScreen,
        context: Context,
        effects: &mut Effects<ScreenReply>,
    ) -> Option<Action> {
        match (self, told) {
            (screen, ToScreen::Confirm(it)) => {
                return screen.tap(tab::Tap::Confirm(it), context, effects);
            }
            (Self::Training(training), ToScreen::Exercise(step)) => {
                return effects.lend(ScreenReply::Training, |it| training.update(step, it));
            }
            (Self::Table(table), ToScreen::Resign) => {
                effects.lend(ScreenReply::Table, |it| table.resign(it))
            }
            (Self::Table(table), ToScreen::ShowFinalTable) => table.shows_final_table = true,
            // A summary that was opened from the log sheet only returns to that sheet.
            (Self::Table(table), ToScreen::Proceed { round }) if !context.is_covered => {
                table.proceed(round)
            }
            _ => {}
        }
        None
    }

    /// Handles Escape when no sheet is open.
    pub(crate) fn go_back(
        &mut self,
        context: Context,
        effects: &mut Effects<ScreenReply>,
    ) -> Option<Action> {
        match self {
            _ if self.open_tab().is_some() => self.tap(tab::Tap::Back, context, effects),
            Self::Table(_) => Some(Action::open(game_menu::State)),
            Self::Board(board) => board.go_back(),
            Self::Start(_) | Self::Training(_) => None,
        }
    }

    /// Stops the screen's work, because another screen is taking its place.
    pub(crate) fn put_away(&mut self, effects: &mut Effects<ScreenReply>) {
        match self {
            Self::Start(start) => start.reset(),
            Self::Table(table) => effects.lend(ScreenReply::Table, |it| table.end_beat(it)),
            Self::Board(_) | Self::Training(_) => {}
        }
    }

    /// Translates the default names, such as "Player 1", into the current language.
    pub(crate) fn reword(&mut self) {
        match self {
            Self::Start(_) => {}
            Self::Table(table) => table.game.seating.reword(),
            Self::Board(board) => board.seating.reword(),
            Self::Training(training) => training.reword(),
        }
    }

    pub(crate) fn table(&self) -> Option<&table::State> {
        if let Self::Table(table) = self { Some(table) } else { None }
    }

    pub(crate) fn game(&self) -> Option<&Game> {
        self.table().map(|table| &table.game)
    }

    pub(crate) fn scene(&self) -> Option<Scene<'_>> {
        match self {
            Self::Start(_) => None,
            Self::Table(table) => Some(table.game.scene()),
            Self::Board(board) => Some(board.scene()),
            Self::Training(training) => Some(training.scene()),
        }
    }

    pub(crate) fn open_tab(&self) -> Option<&tab::State> {
        match self {
            Self::Start(_) => None,
            Self::Table(table) => table.open_tab(),
            Self::Board(board) => board.trial.as_ref(),
            Self::Training(training) => Some(training.tab()),
        }
    }

    /// The data from which the screen's tab is drawn, if a tab is open.
    pub(crate) fn tab_on_show(
        &self,
        Context { help, compact, .. }: Context,
    ) -> Option<tab::Open<'_>> {
        match self {
            Self::Start(_) => None,
            Self::Table(table) => tab::Open::new(table.open_tab()?, &table.game, help, compact),
            Self::Board(board) => {
                tab::Open::on_the_board(board.trial.as_ref()?, &board.seating, compact)
            }
            Self::Training(training) => training.open(help, compact),
        }
    }
}
