//! What a screen or a sheet may know of the rest of the window.

use omg_record::Settings;

use crate::game::Game;
use crate::game::help::Help;
use crate::game::scene::Scene;
use crate::options::Options;

#[derive(Clone, Copy)]
pub(crate) struct Context<'a> {
    pub(crate) settings: &'a Settings,
    pub(crate) options: &'a Options,
    pub(crate) help: Help,
    /// The window is a small panel.
    pub(crate) compact: bool,
    /// Something new has just appeared, and taps that would answer it are ignored.
    pub(crate) ignores_answers: bool,
    /// A sheet is open over the screen.
    pub(crate) is_covered: bool,
}

/// What a sheet may know of the screen beneath it.
#[derive(Clone, Copy)]
pub(crate) struct Beneath<'a> {
    /// The table that the screen shows, if any.
    pub(crate) scene: Option<Scene<'a>>,
    /// The game in progress, if the screen shows that game.
    pub(crate) game: Option<&'a Game>,
    /// Whether leaving the game returns to an analysis board.
    pub(crate) leaves_to_board: bool,
}
