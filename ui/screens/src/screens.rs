//! What fills the window. A screen changes only its own state, and asks its parent for the rest.

pub mod analysis;
pub mod results;
pub mod start;
pub mod tab;
pub(crate) mod table;
pub mod training;

use omg_model::Player;

use crate::game::opening::{Exit, Opening};
use crate::parts::tiles::Piece;
use crate::parts::toast::Toast;
use crate::sheets::Sheet;
use crate::sheets::gallery::{self, Collection};

/// What a screen asks of the app.
pub(crate) enum Action {
    Open(Sheet),
    Toast(Toast),
    /// A tab has been lowered, or has decided: whatever was said over it must go.
    HideSecrets,
    OpenGames,
    OpenCardSets,
    OpenGame(Opening),
    ShowFinalTable,
    Analyse,
    /// The same, and straight on to its mistakes, before the board has shown any answer.
    Practise,
    Exit(Exit),
    OpenTrain,
    Train(Player, training::Course),
    /// Whatever lay over the last one must go.
    BeginExercise,
    LeaveTraining,
}

impl Action {
    fn inspect(piece: Piece) -> Self {
        Self::Open(Sheet::Inspect(piece))
    }

    fn gallery(of: Collection, pieces: impl IntoIterator<Item = Piece>) -> Self {
        let gallery = gallery::State::new(of, pieces).map(Sheet::Gallery);
        gallery.map_or(Self::Toast(Toast::NothingHere), Self::Open)
    }
}
