//! A measure of how far into a deal a game has come, or a person has seen.

use omg_model::{Phase, Table};
use serde::{Deserialize, Serialize};

/// How much of a deal has been revealed. Each round counts two steps: its sunrise and its sunset.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct DealProgress(u16);

impl DealProgress {
    /// What every game has revealed by its first decision.
    pub const FIRST_DECISION: Self = Self(2);
    /// What a finished game has revealed: its analysis shows every card.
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
