//! The shared table. In a game it is drawn from public entries alone.

pub mod banner;
pub mod beat;
pub mod header;
pub mod log;
pub mod market;
pub mod site;

use omg_model::{Entry, Table};

use crate::seating::Seating;
use crate::{App, Screen};

impl App {
    /// Who plays, and the table as far as it has been shown.
    pub(crate) fn table(&self) -> Option<(&Seating, &Table)> {
        match &self.screen {
            Screen::Start => None,
            Screen::Game(game) => Some((&game.seating, &game.playback.table)),
            Screen::Analysis(board) => Some((&board.seating, &board.entry().table)),
        }
    }

    /// The log as far as it has been shown.
    pub(crate) fn entries(&self) -> &[Entry] {
        match &self.screen {
            Screen::Start => &[],
            Screen::Game(game) => &game.playback.log,
            Screen::Analysis(board) => board.log(),
        }
    }
}
