use omg_model::{Action, CardId, Command};
use serde::{Deserialize, Serialize};

use crate::study::Observed;

/// A decision as far as its player has made it. It is kept beside the record, which only grows.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct SavedDraft {
    /// The number that the decision would have had.
    pub decision: u32,
    pub action: Action,
    /// A plan's lack of a worker is meant.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub forfeits: bool,
    /// The hand card that a plan is to build.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub build: Option<CardId>,
    /// The time spent and the help seen so far, which count towards the decision once it is made.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub observed: Option<Observed>,
}

impl SavedDraft {
    /// Whether it is still to be made after these `decisions`. A plan outlasts committing its card.
    pub fn is_due(&self, decisions: &[Command]) -> bool {
        let since = decisions.get(self.decision as usize..);
        matches!(since, Some([] | [Command { action: Action::Commit(_), .. }]))
    }
}
