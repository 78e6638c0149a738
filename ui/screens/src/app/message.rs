use std::fmt;
use std::path::PathBuf;

use omg_record::Overview;
use omg_session_actor::{Error, Saving, SessionEvent};

use super::shell;
use super::window::Placement;
use crate::effect::{Purpose, Timer};
use crate::screens::tab::{self, actions, advice, confirm, forecast, payment, purse};
use crate::screens::table::{self, banner, header, log, market, site};
use crate::screens::{analysis, results, start, training};
use crate::sheets::{
    analysing, card_sets, code, gallery, game_menu, games, name, offer, settings, summary, train,
    unsaved,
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
    CardSets(card_sets::Message),
    Offer(offer::Message),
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

    Dropped(PathBuf),
    /// In a file dialog.
    Picked(Purpose, PathBuf),
    /// The system has no file dialog to show.
    NoDialog(Purpose),
    Placed(Placement),
    /// Whether the window is now out of sight, or behind another.
    Hidden(bool),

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
    File(Result<FileReply, Error>),
    Opened(Result<(), Error>),
    Saved(Result<Saving, Error>),
    /// A game has been left or deleted.
    GamesChanged(Result<(), Error>),
    SettingsSaved(Result<(), Error>),
}

pub(super) enum FileReply {
    Game(PathBuf, Overview),
    Listed(Option<(PathBuf, Vec<PathBuf>)>),
    /// It has been read, and is sound.
    CardSet(PathBuf),
    /// The folder for card sets, and those in it, which must serve in place of a file dialog.
    NoChooser((PathBuf, Vec<PathBuf>)),
    Copied(PathBuf),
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
                | Self::Placed(_)
                | Self::Hidden(_)
                | Self::Shell(shell::Message::Resized { .. })
                | Self::Log(log::Message::Follow { .. })
        )
    }
}
