//! A player's complete answer to one question of the game.

use omg_model::{Action, CardId, Plan};

/// One way to answer a question. A plan is a single choice, together with the card that the player
/// commits before finalising the plan.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Choice {
    pub build: Option<CardId>,
    pub action: Action,
}

impl Choice {
    pub fn plan(&self) -> Option<&Plan> {
        match &self.action {
            Action::Finalise(plan) => Some(plan),
            _ => None,
        }
    }

    /// The actions that carry out this choice, in order.
    pub fn steps(self) -> impl Iterator<Item = Action> {
        self.build.map(Action::Commit).into_iter().chain([self.action])
    }

    /// The choice's first action, for a computer player that answers one prompt at a time.
    pub(crate) fn first_step(self) -> Action {
        self.build.map_or(self.action, Action::Commit)
    }
}

impl From<Action> for Choice {
    fn from(action: Action) -> Self {
        Self { build: None, action }
    }
}
