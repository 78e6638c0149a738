//! The computer's four levels, as people to meet.

use omg_model::Level;
use omg_words::tr;

/// The weakest first.
pub(crate) const RIVALS: [Level; 4] = [Level::Easy, Level::Normal, Level::Hard, Level::Expert];

/// Whom to play after beating this one.
pub(crate) fn next(beaten: Level) -> Option<Level> {
    RIVALS.into_iter().skip_while(|&level| level != beaten).nth(1)
}

/// How they play. The baselines have no such line.
pub(crate) fn manner(level: Level) -> Option<String> {
    Some(match level {
        Level::Easy => tr!("The apprentice tries whatever comes to mind."),
        Level::Normal => tr!("The miller goes by rules of thumb, with a slip or two."),
        Level::Hard => tr!("The merchant thinks each purchase through to the end."),
        Level::Expert => tr!("The guild mistress has seen it all, and plays to win."),
        Level::Random | Level::Greedy => return None,
    })
}
