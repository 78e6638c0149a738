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
    pub(crate) is_arming: bool,
    /// A sheet lies over the screen.
    pub(crate) is_covered: bool,
}

/// The screen that a sheet lies over.
#[derive(Clone, Copy)]
pub(crate) struct Beneath<'a> {
    /// The table that it shows, if it shows one.
    pub(crate) scene: Option<Scene<'a>>,
    /// The game in progress, if that is what it shows.
    pub(crate) game: Option<&'a Game>,
    /// Leaving it goes back to an analysis board.
    pub(crate) leaves_to_board: bool,
}
