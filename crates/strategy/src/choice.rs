use omg_model::{Action, CardId, Plan};

/// One way of answering a question. A plan comes whole, with the card that it commits first.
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

    /// What the game is told, in order.
    pub fn steps(self) -> impl Iterator<Item = Action> {
        self.build.map(Action::Commit).into_iter().chain([self.action])
    }

    /// What a player who must decide one step at a time does now.
    pub(crate) fn first_step(self) -> Action {
        self.build.map_or(self.action, Action::Commit)
    }
}

impl From<Action> for Choice {
    fn from(action: Action) -> Self {
        Self { build: None, action }
    }
}
