//! A half-made decision, which is saved so that it comes back when the game is resumed.

use omg_model::{Action, CardId, Command};
use serde::{Deserialize, Serialize};

use crate::study::Observed;

/// A decision as far as the player has made it. It has its own file, because play only ever appends
/// to the record.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct SavedDraft {
    /// The number that the decision will have in the record.
    pub decision: u32,
    pub action: Action,
    /// Whether the player has chosen to let the worker rest, rather than not placed the worker yet.
    #[serde(rename = "forfeits", default, skip_serializing_if = "std::ops::Not::not")]
    pub rests: bool,
    /// The hand card that the player means to build.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub build: Option<CardId>,
    /// The time spent and the help seen so far, which count towards the decision once it is made.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub observed: Option<Observed>,
}

impl SavedDraft {
    /// Whether this draft's decision is still pending after `decisions`. A draft plan stays due
    /// after its card has been committed.
    pub fn is_due(&self, decisions: &[Command]) -> bool {
        let since = decisions.get(self.decision as usize..);
        matches!(since, Some([] | [Command { action: Action::Commit(_), .. }]))
    }
}
