//! A player's choices in the production phase: the steps, the cards spent and the purchase.

use serde::{Deserialize, Serialize};
use smallvec::SmallVec;

use crate::{Cards, Goods, Hire, Resources, Spot};

/// One step of production, chosen by the player or by the resolver.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Step {
    /// Start a building, spending the cards in `hand` for what the market lacks.
    Start { spot: Spot, hand: Resources },
    /// Run a building's chain.
    Chain { spot: Spot, runs: u8 },
}

impl Step {
    pub const fn spot(self) -> Spot {
        match self {
            Self::Start { spot, .. } | Self::Chain { spot, .. } => spot,
        }
    }
}

/// A line of production, in order.
pub type Steps = SmallVec<[Step; 4]>;

/// What to buy after producing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Buy {
    /// The card in the construction slot.
    Build,
    Hire(Hire),
}

/// A purchase, and the goods that pay for it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Purchase {
    pub buy: Buy,
    pub payment: Goods,
}

/// One player's whole production phase, whether the player or the resolver chose it.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(default)]
pub struct Production {
    pub steps: Steps,
    /// The hand cards that the steps spend.
    #[serde(skip_serializing_if = "Cards::is_empty")]
    pub cards: Cards,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub purchase: Option<Purchase>,
}
