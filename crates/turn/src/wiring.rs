//! The two ways of reaching the flow's collaborators.

mod actors;
mod direct;

pub(crate) use actors::Actors;
pub(crate) use direct::{Direct, now};
