//! The decisions that the game asks for, and the commands with which players answer.

use serde::{Deserialize, Serialize};

use crate::{CardId, Cards, Goods, Plan, Production, Seat};

/// The decision that the game is waiting for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Prompt {
    /// The number of this decision, counting from 0.
    pub decision: u32,
    pub seat: Seat,
    pub question: Question,
}

/// What a player is asked.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Question {
    /// Answered by [`Action::SwapHand`].
    SwapHand,
    /// Answered by [`Action::Finalise`], after an optional [`Action::Commit`].
    Plan,
    /// Answered by [`Action::Pay`].
    PayForMoves { fee: u8 },
    /// Answered by [`Action::Produce`].
    Produce,
    /// Answered by [`Action::Discard`].
    Discard { count: u8 },
}

/// What a player decides.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Action {
    SwapHand(bool),
    /// Puts a hand card face down in the construction slot. The player then goes on planning.
    Commit(CardId),
    Finalise(Plan),
    Pay(Goods),
    Produce(Production),
    Discard(Cards),
}

/// An action with the number of the decision that it answers. The number lets the game refuse a
/// stale or repeated command.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Command {
    pub decision: u32,
    pub seat: Seat,
    pub action: Action,
}

impl Prompt {
    #[inline]
    pub fn answer(&self, action: Action) -> Command {
        Command { decision: self.decision, seat: self.seat, action }
    }
}
