//! The computer's four levels, presented as characters to play against.

use omg_model::Level;
use omg_words::tr;

/// The levels that a player can choose, weakest first.
pub(crate) const RIVALS: [Level; 4] = [Level::Easy, Level::Normal, Level::Hard, Level::Expert];

/// The level to play after beating `beaten`. `None` after the strongest.
pub(crate) fn next(beaten: Level) -> Option<Level> {
    RIVALS.into_iter().skip_while(|&level| level != beaten).nth(1)
}

/// A sentence about how a rival plays. The baseline levels, which serve for measurements, have
/// none.
pub(crate) fn manner(level: Level) -> Option<String> {
    Some(match level {
        Level::Easy => tr!("The apprentice tries whatever comes to mind."),
        Level::Normal => tr!("The miller goes by rules of thumb, with a slip or two."),
        Level::Hard => tr!("The merchant thinks each purchase through to the end."),
        Level::Expert => tr!("The guild mistress has seen it all, and plays to win."),
        Level::Random | Level::Greedy => return None,
    })
}
