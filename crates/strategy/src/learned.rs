//! The other of the two engines: a network that rates what a player holds, and a planner over it.
//! It is `expert`, and the coach.

pub(crate) mod evaluator;
pub(crate) mod planner;
#[cfg(feature = "training")]
pub mod training;
