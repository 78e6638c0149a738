//! The assistants that players can hire.

use serde::{Deserialize, Serialize};

use crate::Resources;

/// An assistant's index in its [`CardSet`](crate::CardSet).
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize,
)]
pub struct AssistantId(pub u8);

/// A helper who, once hired, works one building every round.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Assistant {
    /// Assigned by [`CardSet::new`](crate::CardSet::new).
    #[serde(skip)]
    pub id: AssistantId,
    pub cost: u8,
    pub vp: u8,
    /// The buildings that the employer must own, by colour.
    pub requires: Resources,
}

impl Assistant {
    /// An assistant that is not yet in a card set, and so has no real id.
    pub const fn new(cost: u8, vp: u8, requires: Resources) -> Self {
        Self { id: AssistantId(0), cost, vp, requires }
    }
}
