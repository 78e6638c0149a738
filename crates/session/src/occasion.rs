//! Says which decision a question to the session is about.

use std::sync::Arc;

use omg_turn::Game;

/// The decision that a question is about.
#[derive(Clone, Debug)]
pub enum Occasion {
    /// The pending decision of the game in progress, by its number.
    Pending(u32),
    /// The pending decision of a position from a finished game, which has no secrets.
    Past(Arc<Game>),
}

impl From<u32> for Occasion {
    fn from(decision: u32) -> Self {
        Self::Pending(decision)
    }
}
