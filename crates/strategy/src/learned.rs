//! Choosing moves with a neural network. The network rates what a player holds, and a planner uses
//! those ratings. The `expert` player and the coach are built on this module.

pub(crate) mod evaluator;
pub(crate) mod planner;
#[cfg(feature = "training")]
pub mod training;
