use std::fmt;

use omg_session_actor::{Error, Saving, SessionEvent};

use super::shell;
use crate::effect::Timer;
use crate::screens::tab::{self, actions, advice, confirm, forecast, payment, purse};
use crate::screens::table::{self, banner, header, log, market, site};
use crate::screens::{analysis, results, start, training};
use crate::sheets::{
    analysing, code, gallery, game_menu, games, name, settings, summary, train, unsaved,
};

/// Everything that can happen to the window.
#[derive(Debug)]
pub enum Message {
    Shell(shell::Message),
    Start(start::Message),
    Name(name::Message),
    Settings(settings::Message),
    GameMenu(game_menu::Message),
    Games(games::Message),
    Train(train::Message),
    Code(code::Message),
    Training(training::Message),
    Summary(summary::Message),
    Gallery(gallery::Message),
    Unsaved(unsaved::Message),
    Header(header::Message),
    Market(market::Message),
    Site(site::Message),
    Banner(banner::Message),
    Log(log::Message),
    Analysis(analysis::Message),
    Results(results::Message),
    Tab(tab::Message),
    Actions(actions::Message),
    Purse(purse::Message),
    Forecast(forecast::Message),
    Advice(advice::Message),
    Payment(payment::Message),
    Confirm(confirm::Message),

    Event(SessionEvent),
    Replied(Sealed),
    Elapsed(Timer),
}

/// The session's answer, for whoever asked.
pub(super) enum Reply {
    Start(start::Reply),
    Table(table::Reply),
    Games(games::Reply),
    Train(train::Reply),
    Training(training::Reply),
    Deal(results::deal::Reply),
    Analysis(analysing::Reply),
    Board(analysis::Reply),
    Opened(Result<(), Error>),
    Saved(Result<Saving, Error>),
    /// A game has been left or deleted.
    GamesChanged(Result<(), Error>),
    SettingsSaved(Result<(), Error>),
}

/// A reply may hold a secret, so nothing outside the app can read or print it.
pub struct Sealed(pub(super) Box<Reply>);

impl fmt::Debug for Sealed {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(std::any::type_name::<Self>())
    }
}

impl Message {
    pub(super) fn sealing(reply: Reply) -> Self {
        Self::Replied(Sealed(Box::new(reply)))
    }

    pub(super) fn is_a_touch(&self) -> bool {
        !matches!(
            self,
            Self::Event(_)
                | Self::Replied(_)
                | Self::Elapsed(_)
                | Self::Shell(shell::Message::Resized { .. })
                | Self::Log(log::Message::Follow { .. })
        )
    }
}
