//! What a screen or a sheet asks of the app. It changes nothing outside its own state.

use omg_model::Seat;
use omg_reasons::Skill;
use omg_record::{Deal, FileId, Settings};
use omg_session_actor::Analysed;
use omg_training::{Course, Exercise};
use omg_words::Language;

use crate::game::opening::{Exit, Opening};
use crate::game::plan::Confirmation;
use crate::parts::tiles::Piece;
use crate::parts::toast::Toast;
use crate::sheets::gallery::{self, Collection};
use crate::sheets::{Sheet, inspect};

pub(crate) enum Action {
    /// Lays a sheet over whatever is showing.
    Open(Box<Sheet>),
    /// Takes the top sheet away.
    Close,
    /// Takes the sheet that waits away, wherever it lies.
    EndWait,
    Toast(Toast),
    /// Closes whatever was said over a tab, which has been lowered or has decided.
    HideSecrets,
    /// One after the other.
    Several(Vec<Action>),

    SaveSettings(Box<Settings>),
    /// `None` follows the system.
    ChooseLanguage(Option<Language>),
    /// By its file. `None` is the standard cards.
    ChooseCards(Option<String>),
    Rename(Seat, String),
    /// Gives one name's games and training to another.
    MoveProgress {
        from: String,
        to: String,
    },
    /// Makes this the next game's deal, on the start screen.
    SetUpDeal(Deal),

    OpenGame(Opening),
    /// Leaves the game. If it is not saved, the players are asked first.
    Exit(Exit),
    /// The players have agreed to lose the moves that are not saved.
    ExitUnsaved(Exit),
    SaveAgain,
    Delete(FileId),

    /// Opens the analysis board, or goes straight on to practise the game's mistakes.
    ShowBoard {
        analysed: Box<Analysed>,
        /// The player to follow, if one was asked for.
        whose: Option<Seat>,
        then_practise: bool,
    },
    /// Begins a course with its first exercise.
    Train(Box<(Exercise, Course)>),
    /// Goes back to the screen beneath.
    LeaveScreen,
    /// The screen shows something new, so whatever lay over the old must go.
    RenewScreen,

    /// The player's answer to a dialog, for the screen beneath it.
    Tell(ToScreen),
}

/// What a sheet can tell the screen that it lies over.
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
