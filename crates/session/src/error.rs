//! The session's errors and warnings. Each displays as text that is meant for the player.

use std::path::PathBuf;
use std::sync::Arc;

use omg_actor::Stopped;
use omg_model::Refusal;
use omg_words::tr;

/// Why a request to the session failed.
#[derive(Clone, Debug, thiserror::Error)]
pub enum Error {
    /// A command or query was refused. The reason may hint at a secret, so show it only to the
    /// player who asked.
    #[error("{}", omg_words::refusal(.0))]
    Refused(#[from] Refusal),
    #[error("{}", tr!("The game cannot be opened: {}.", .0.to_string().trim_end_matches('!')))]
    OpenFailed(DiskError),
    #[error("{}", tr!("The game cannot be opened: it is not finished, so its cards are still secret."))]
    Unfinished,
    #[error("{}", tr!("The game cannot be analysed until your resignation has been saved."))]
    ResignationUnsaved,
    #[error("{}", tr!("The game in progress is not saved, so it must be left first."))]
    WouldLoseMoves,
    /// The game cannot go on. Subscribers also receive this error, as an event.
    #[error("{}", match .is_saved {
        true => tr!("The game cannot go on: {}. Its record is kept, so you can continue it.", .cause),
        false => tr!("The game cannot go on: {}.", .cause),
    })]
    Broken { cause: Breakdown, is_saved: bool },
    #[error("{}", tr!("The odds could not be worked out."))]
    NoOdds,
    #[error("{}", tr!("No advice could be worked out."))]
    NoAdvice,
    #[error("{}", omg_reasons::words::strange_cards())]
    StrangeCards,
    #[error("{}", tr!("The game could not be reviewed."))]
    NoReview,
    #[error("{}", tr!("The saved games could not be listed: {}.", .0))]
    ListFailed(DiskError),
    #[error("{}", tr!("The game could not be deleted: {}.", .0))]
    Undeleted(DiskError),
    #[error("{}", tr!("The copy could not be saved: {}.", .0))]
    CopyFailed(DiskError),
    #[error("{}", omg_words::plain_name(&.0.to_string()))]
    BadCards(omg_files::FileError),
    #[error("{}", tr!("The settings could not be saved: {}.", .0))]
    SettingsUnsaved(DiskError),
    #[error("{}", tr!("The program has stopped working. Restart it to continue from the last save."))]
    Stopped,
}

/// A failure that does not stop play.
#[derive(Clone, Debug, thiserror::Error)]
pub enum Warning {
    #[error("{}", tr!("Games cannot be saved: there is no home folder. Use --data-dir."))]
    NoHome,
    #[error("{}", tr!("Games cannot be saved in {}: {}.", .0.display(), .1))]
    FolderUnusable(PathBuf, DiskError),
    #[error("{}", tr!("The settings could not be read, so the defaults apply: {}.", .0))]
    SettingsUnread(DiskError),
    #[error("{}", tr!(
        "This value in settings.json is not understood, so its default applies: {}."
            | "These values in settings.json are not understood, so their defaults apply: {}."
                % .0.len(),
        .0.join(", ")
    ))]
    BadSettings(Vec<String>),
    #[error("{}", tr!("The saved game is cut off within a move, so it goes on from the move before."))]
    CutOff,
    #[error("{}", tr!("The latest moves of that game were not saved: {}.", .0))]
    MovesLost(DiskError),
    #[error("{}", tr!("The computer could not decide, so it makes a simple move instead."))]
    StandIn,
}

/// Why a game cannot go on.
#[derive(Clone, Copy, Debug, thiserror::Error)]
pub enum Breakdown {
    #[error("{}", tr!("a part of the program ({}) has stopped, and restarting it did not help", .0.actor))]
    Stopped(#[from] Stopped),
    #[error("{}", tr!("its decisions no longer replay"))]
    Diverged,
    #[error("{}", tr!("the computer player could not decide on a legal move"))]
    Computer,
}

/// Why the disk did not do as it was asked.
#[derive(Clone, Debug, thiserror::Error)]
pub enum DiskError {
    #[error("{}", tr!("there is no data folder"))]
    NoFolder,
    #[error(transparent)]
    File(Arc<omg_record::Error>),
    /// An IO error with the data folder's path, which the system's own message leaves out.
    #[error("{}", tr!("the games folder in {} cannot be used: {}", .0.display(), .1))]
    Folder(PathBuf, Arc<omg_record::Error>),
    #[error("{}", tr!("saving has stopped working"))]
    Stopped(#[from] Stopped),
}

impl From<omg_record::Error> for DiskError {
    fn from(error: omg_record::Error) -> Self {
        Self::File(Arc::new(error))
    }
}
