use std::path::PathBuf;

use omg_model::{BySeat, Player};
use omg_record::{Deal, FileId};
use omg_session_actor::NewGame;

/// A way into a game.
#[derive(Clone)]
pub(crate) enum Opening {
    /// As it is set up on the start screen.
    New,
    /// The same, once these players have been seated there.
    Between(BySeat<Player>),
    Lesson {
        is_for_two: bool,
    },
    /// A full game between those who took it, or against the easy computer.
    AfterLesson {
        is_for_two: bool,
    },
    /// The first of the players takes the deal's seat.
    Deal(Deal, BySeat<Player>),
    /// The game just played, with the seats swapped.
    Swapped,
    Resume(FileId),
    /// An unfinished game from anywhere.
    File(PathBuf),
    Rematch(FileId),
    /// From a moment of an analysed game.
    Practice(Box<NewGame>),
    TakeBack,
}

/// A way out of one.
#[derive(Clone)]
pub(crate) enum Exit {
    /// To the screen that the game was begun from.
    Back,
    ToGame(Opening),
    /// Of the finished game in a file.
    ToAnalysis(PathBuf),
    Close,
}
