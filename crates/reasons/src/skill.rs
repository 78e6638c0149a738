use serde::{Deserialize, Serialize};

/// What a mistake or a puzzle turns on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Skill {
    Workplace,
    /// Efficient or sloppy.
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
