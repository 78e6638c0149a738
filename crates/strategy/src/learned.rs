//! The learned engine: a network that rates what a player holds, and a planner that uses the
//! network. The `expert` player and the coach are built on this engine.

pub(crate) mod evaluator;
pub(crate) mod planner;
#[cfg(feature = "training")]
pub mod training;
