//! The ways in which a game can be opened and left.

use std::path::PathBuf;

use omg_model::{BySeat, Player};
use omg_record::{Deal, FileId};
use omg_session_actor::NewGame;

/// A way to start or resume a game.
#[derive(Clone)]
pub(crate) enum Opening {
    /// A new game, as it is set up on the start screen.
    New,
    /// A new game as it is set up on the start screen, but between these players.
    Between(BySeat<Player>),
    Lesson {
        is_for_two: bool,
    },
    /// A full game after the lesson: between its two learners, or against the easy computer.
    AfterLesson {
        is_for_two: bool,
    },
    /// A game with this deal. The first of the players takes the seat that the deal names.
    Deal(Deal, BySeat<Player>),
    /// The deal of the game just played, with the seats swapped.
    Swapped,
    Resume(FileId),
    /// An unfinished game from a file in any folder.
    File(PathBuf),
    Rematch(FileId),
    /// A practice game that starts from a moment of an analysed game.
    Practice(Box<NewGame>),
    TakeBack,
}

/// A way to leave a game.
#[derive(Clone)]
pub(crate) enum Exit {
    /// Goes back to the screen from which the game was begun.
    Back,
    ToGame(Opening),
    /// Opens the analysis of the finished game in this file.
    ToAnalysis(PathBuf),
    Close,
}
