//! What lies over a screen. Each view is empty unless its sheet is the `top` one.

pub mod analysing;
pub mod card_sets;
pub mod code;
pub mod gallery;
pub mod game_menu;
pub mod games;
pub mod name;
pub mod notice;
pub mod offer;
pub mod rules;
pub mod settings;
pub mod summary;
pub mod train;
pub mod unsaved;

use omg_model::Seat;
use omg_record::CodeError;
use omg_session_actor::SavedGame;

use crate::game::opening::Exit;
use crate::parts::tiles::Piece;

pub(crate) enum Sheet {
    GameMenu,
    Resign,
    TakeBack,
    Settings,
    Rules,
    Keys,
    About,
    Log,
    Name(Seat),
    Games,
    Delete(SavedGame),
    CardSets(card_sets::State),
    Offer(offer::State),
    Train(train::State),
    /// With what was wrong with the last one.
    Code(Option<CodeError>),
    /// On an exercise.
    Verdict,
    Analysing,
    Summary {
        round: u16,
    },
    Gallery(gallery::State),
    /// It may be a hand card, so it goes when the tab does.
    Inspect(Piece),
    Notice(notice::Notice),
    /// With the way out that was asked for, if one was.
    Unsaved(Option<Exit>),
}

impl Sheet {
    pub(crate) fn train(&mut self) -> Option<&mut train::State> {
        if let Self::Train(train) = self { Some(train) } else { None }
    }
}
