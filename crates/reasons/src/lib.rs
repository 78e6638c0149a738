//! What the coach can say, as types and in [`words`]. `omg-strategy` works out which of it is true.
//!
//! It is apart from `omg-model` and `omg-words`, so that a new reason recompiles none of the actors.

mod outline;
mod reason;
mod skill;
pub mod words;

pub use outline::{Bought, Goal, Helper, Line, Named, Outline, PlanOutline, Post, When};
pub use reason::{Decider, Fortune, Lesson, Luck, Margin, Price, Reason, Story, Theme};
pub use skill::Skill;
