//! The computer players.

mod greedy;
mod random;

use omg_model::{Action, Dice, Level, Question, Stream, View};
use omg_turn::Game;

use crate::Cancel;

/// The computer's answer to the pending question.
pub fn decide(level: Level, view: &View, seed: u64, _: &Cancel) -> Option<Action> {
    let prompt = view.table.prompt.filter(|prompt| prompt.seat == view.seat)?;
    let salt = u64::from(prompt.decision).wrapping_mul(0x9FB2_1C65_1E98_DF25);
    let mut dice = Dice::new(seed ^ salt, Stream::Player(view.seat));
    match (prompt.question, level) {
        (Question::Plan, Level::Random) => Some(random::plan(view, &mut dice)),
        (Question::Plan, _) => Some(greedy::plan(view)),
        (Question::SwapHand, _) => Some(Action::SwapHand(false)),
        _ => Game::redeal(view, 0).suggest(),
    }
}
