//! The requests that a screen or a sheet can make of the app. A screen or a sheet changes only its
//! own state, and returns an action for everything else.

use omg_model::Seat;
use omg_reasons::Skill;
use omg_record::{Deal, FileId, Settings};
use omg_session_actor::Analysed;
use omg_training::{Course, Exercise};
use omg_words::Language;

use crate::game::opening::{Exit, GameToOpen};
use crate::game::plan::Confirmation;
use crate::parts::tiles::Piece;
use crate::parts::toast::Toast;
use crate::sheets::gallery::{self, Collection};
use crate::sheets::{Sheet, inspect};

pub(crate) enum Action {
    /// Opens a sheet on top of whatever is showing.
    Open(Box<Sheet>),
    /// Closes the top sheet.
    Close,
    /// Closes the waiting sheet, wherever it is in the stack.
    EndWait,
    Toast(Toast),
    /// Closes the toast and every sheet that could show a tab's secrets. This is needed when the
    /// tab has been lowered, or its player has decided.
    HideSecrets,
    /// Carries out several actions in order.
    Several(Vec<Action>),

    SaveSettings(Box<Settings>),
    /// Sets the language. `None` means the system's language.
    ChooseLanguage(Option<Language>),
    /// Chooses the card set for new games by the path of its file. `None` means the standard cards.
    ChooseCards(Option<String>),
    Rename(Seat, String),
    /// Moves a person's games and training from one name to another.
    MoveProgress {
        from: String,
        to: String,
    },
    /// Sets up this deal on the start screen, for the next game.
    SetUpDeal(Deal),

    OpenGame(GameToOpen),
    /// Leaves the game. If it is not saved, the players are asked first.
    Exit(Exit),
    /// Leaves the game after the players have agreed to lose its unsaved moves.
    ExitUnsaved(Exit),
    SaveAgain,
    Delete(FileId),

    /// Opens the analysis board, or goes straight on to practise the game's mistakes.
    ShowBoard {
        analysed: Box<Analysed>,
        /// The player whom the board follows. With `None`, the board chooses one.
        whose: Option<Seat>,
        then_practise: bool,
    },
    /// Begins a training course with its first exercise.
    Train(Box<(Exercise, Course)>),
    /// Leaves the top screen, and goes back to the screen beneath it.
    LeaveScreen,
    /// Closes the sheets and resets the log, because the top screen now shows something new.
    RenewScreen,

    /// Passes the player's answer in a sheet on to the top screen.
    Tell(ToScreen),
}

/// A message from a sheet to the screen beneath it.
#[derive(Clone, Copy)]
pub(crate) enum ToScreen {
    Resign,
    ShowFinalTable,
    /// The summary of this round has been read.
    Proceed {
        round: u16,
    },
    Confirm(Confirmation),
    Exercise(ExerciseStep),
}

/// What a player can do once their answer to an exercise has been graded.
#[derive(Clone, Copy)]
pub(crate) enum ExerciseStep {
    TryAgain,
    Reveal,
    Puzzles(Skill),
    Done,
}

impl Action {
    pub(crate) fn open(sheet: impl Into<Sheet>) -> Self {
        Self::Open(Box::new(sheet.into()))
    }

    pub(crate) fn then(self, next: Self) -> Self {
        Self::Several(vec![self, next])
    }

    pub(crate) fn change_settings(settings: &Settings, change: impl FnOnce(&mut Settings)) -> Self {
        let mut changed = Box::new(settings.clone());
        change(&mut changed);
        Self::SaveSettings(changed)
    }

    pub(crate) fn inspect(piece: Piece) -> Self {
        Self::open(inspect::State::new(piece))
    }

    pub(crate) fn gallery(of: Collection, pieces: impl IntoIterator<Item = Piece>) -> Self {
        gallery::State::new(of, pieces).map_or(Self::Toast(Toast::NothingHere), Self::open)
    }
}
