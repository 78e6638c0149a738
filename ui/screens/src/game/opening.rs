//! The ways in which a game can be opened and left.

use std::path::PathBuf;

use omg_model::{BySeat, Player};
use omg_record::{Deal, FileId};
use omg_session_actor::NewGame;

/// The game that the window should start or resume.
#[derive(Clone)]
pub(crate) enum GameToOpen {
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
    /// A game with this deal. The player who is given for `Seat::A` moves to [`Deal::seat`], and
    /// the other player gets the remaining seat.
    Deal(Deal, BySeat<Player>),
    /// The deal of the game just played, with the seats swapped.
    Swapped,
    /// An unfinished game from the saved games.
    Resume(FileId),
    /// An unfinished game from a file in any folder.
    File(PathBuf),
    /// A new game with the same deal and the same players as this finished game.
    Rematch(FileId),
    /// A practice game that starts from a moment of an analysed game.
    Practice(Box<NewGame>),
    /// The current game, reopened as a practice game just before the person's latest move against
    /// the computer.
    TakeBack,
}

/// A way to leave a game.
#[derive(Clone)]
pub(crate) enum Exit {
    /// Goes back to the screen from which the game was begun.
    Back,
    ToGame(GameToOpen),
    /// Opens the analysis of the finished game in this file.
    ToAnalysis(PathBuf),
    /// Quits the program.
    Quit,
}
