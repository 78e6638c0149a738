//! The two ways for the turn flow to call its collaborators: through actors, or directly.

mod actors;
mod direct;

pub(crate) use actors::Actors;
pub(crate) use direct::{Direct, now};
