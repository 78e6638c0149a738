//! The messages that the app receives, including the actors' replies.

use std::fmt;
use std::path::PathBuf;

use derive_more::From;
use omg_model::Player;
use omg_record::Overview;
use omg_session_actor::{Error, Saving, SessionEvent};

use super::navigation::ScreenId;
use super::shell;
use super::window::Placement;
use crate::effect::{Purpose, Timer};
use crate::screens::tab::{self, buy, commands, explain, payment, work};
use crate::screens::table::{banner, header, log, market, site};
use crate::screens::{ScreenReply, analysis, results, start};
use crate::sheets::{SheetMessage, SheetReply};

/// Everything that can happen to the window.
#[derive(Debug, From)]
pub enum Message {
    #[from]
    Shell(shell::Message),
    #[from(forward)]
    Sheet(SheetMessage),
    #[from]
    Start(start::Message),
    #[from]
    Analysis(analysis::Message),
    #[from]
    Results(results::Message),
    #[from]
    Header(header::Message),
    #[from]
    Market(market::Message),
    #[from]
    Site(site::Message),
    #[from]
    Banner(banner::Message),
    #[from]
    Log(log::Message),
    #[from]
    Tab(tab::Message),
    #[from]
    Commands(commands::Message),
    #[from]
    Work(work::Message),
    #[from]
    Buy(buy::Message),
    #[from]
    Explain(explain::Message),
    #[from]
    Payment(payment::Message),

    Dropped(PathBuf),
    /// The player has picked a file in a file dialog.
    Picked(Purpose, PathBuf),
    /// The system has no file dialog to show.
    NoDialog(Purpose),
    Placed(Placement),
    /// Whether the window is now out of sight or behind another window.
    Hidden(bool),

    Event(SessionEvent),
    TrainerWarned(omg_training::Warning),
    Replied(Sealed),
    Elapsed(Timer),
}

/// An actor's answer, tagged with the part of the window that asked for it.
pub(super) enum Reply {
    Screen(ScreenId, ScreenReply),
    Sheet(SheetReply),
    File(Result<FileReply, Error>),
    /// A change of name that the person's games and training could follow. `None` if the old name
    /// has no progress to move, or if the new name already has its own.
    MayFollow(Option<Renamed>),
    Opened(Result<(), Error>),
    Saved(Result<Saving, Error>),
    /// A game has been left or deleted, or now belongs to another name.
    GamesChanged(Result<(), Error>),
    SettingsSaved(Result<(), Error>),
}

pub(super) enum FileReply {
    Game(PathBuf, Box<Overview>),
    /// The path of a card set that has been read and found valid.
    CardSet(PathBuf),
    /// The system has no file dialog. The path is the folder for card sets.
    NoChooser(PathBuf),
    Copied(PathBuf),
}

/// The player in a seat, before and after a change of name.
pub(super) struct Renamed {
    pub(super) from: Player,
    pub(super) to: Player,
}

/// An opaque reply. A reply may hold a secret, so no code outside the app can read or print it.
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
                | Self::TrainerWarned(_)
                | Self::Replied(_)
                | Self::Elapsed(_)
                | Self::Placed(_)
                | Self::Hidden(_)
                | Self::Shell(shell::Message::Resized { .. })
                | Self::Log(log::Message::Follow { .. })
        )
    }
}
