//! A measure of how far into a deal a game has come, or a person has seen.

use omg_model::{Phase, Table};
use serde::{Deserialize, Serialize};

/// How much of a deal has been revealed. Each round counts two steps: its sunrise and its sunset.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Reach(u16);

impl Reach {
    /// The reach of every game at its first decision.
    pub const OPENING: Self = Self(2);
    /// The reach of a finished game, whose analysis shows every card.
    pub(crate) const WHOLE: Self = Self(u16::MAX);

    pub fn of(table: &Table) -> Self {
        let has_sunset =
            !matches!(table.phase, Phase::GameStart | Phase::Preparation | Phase::Planning);
        match table.prompt {
            Some(_) => Self(table.round.saturating_mul(2).saturating_add(has_sunset.into())),
            None => Self::WHOLE,
        }
    }
}
