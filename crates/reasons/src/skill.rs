//! The skills by which mistakes and puzzles are grouped.

use serde::{Deserialize, Serialize};

/// The skill that a mistake shows to be lacking, or that a puzzle tests.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Skill {
    Workplace,
    /// Choosing between efficient and sloppy work.
    Mode,
    Buying,
    Paying,
    Chains,
    Keeping,
    Assistants,
    Ending,
}

impl Skill {
    pub const ALL: [Self; 8] = [
        Self::Workplace,
        Self::Mode,
        Self::Buying,
        Self::Paying,
        Self::Chains,
        Self::Keeping,
        Self::Assistants,
        Self::Ending,
    ];
}
