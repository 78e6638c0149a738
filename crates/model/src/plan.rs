//! What a player decides before the sunset: the worker's job, moves, a hire and standing orders.

use arrayvec::ArrayVec;
use serde::{Deserialize, Serialize};

use crate::{AssistantId, Cards, GoodKinds, Rules, Spot, Spots};

/// How the worker works.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Mode {
    Efficient,
    Sloppy,
}

/// Whoever works a building.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Staff {
    Efficient,
    Sloppy,
    Assistant,
}

impl Staff {
    /// How many of a recipe's resources this staff can do without.
    #[inline]
    pub const fn slack(self) -> u16 {
        if matches!(self, Self::Sloppy) { 1 } else { 0 }
    }

    /// How many goods this staff makes when the building starts.
    #[inline]
    pub const fn output(self) -> u8 {
        if matches!(self, Self::Efficient) { 2 } else { 1 }
    }
}

impl From<Mode> for Staff {
    #[inline]
    fn from(mode: Mode) -> Self {
        match mode {
            Mode::Efficient => Self::Efficient,
            Mode::Sloppy => Self::Sloppy,
        }
    }
}

/// Where the worker stands, and how they work.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Worker {
    pub spot: Spot,
    pub mode: Mode,
}

/// An assistant's move from one building to another.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Move {
    pub from: Spot,
    pub to: Spot,
}

/// An assistant on offer, and the building that they would work.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Hire {
    pub assistant: AssistantId,
    pub spot: Spot,
}

/// Standing orders: a player's limits on what the resolver may spend. They apply both when the
/// resolver decides for the player, and when it suggests a production for them to confirm.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(default)]
pub struct Orders {
    /// Hand cards that are never spent.
    #[serde(skip_serializing_if = "Cards::is_empty")]
    pub keep: Cards,
    pub chains_off: Spots,
    /// Goods that are used to pay only when the other goods are not enough.
    #[serde(skip_serializing_if = "GoodKinds::is_empty")]
    pub keep_goods: GoodKinds,
}

impl Orders {
    /// The orders that a game begins with. The Charburner's chain is off, since it turns a whole
    /// card into one coin.
    pub fn opening() -> Self {
        let mut orders = Self::default();
        orders.chains_off.set(Spot::CHARBURNER, true);
        orders
    }
}

/// A player's plan for one round. The card to build is not part of the plan, because an earlier
/// command commits that card, and cannot be undone.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(default)]
pub struct Plan {
    /// The worker's job. `None` lets the worker rest, and produce nothing.
    pub worker: Option<Worker>,
    #[serde(skip_serializing_if = "ArrayVec::is_empty")]
    pub moves: ArrayVec<Move, { Rules::ASSISTANTS_ON_OFFER }>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub hire: Option<Hire>,
    pub orders: Orders,
}

impl Plan {
    /// What the plan's moves cost, in coins.
    #[inline]
    pub fn fee(&self) -> u8 {
        self.moves.len() as u8 * Rules::MOVE_FEE
    }
}
