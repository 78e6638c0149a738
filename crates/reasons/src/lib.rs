//! The explanations that the coach can give, as types and as text in [`words`]. `omg-strategy`
//! works out which explanations apply.
//!
//! This crate is separate from `omg-model` and `omg-words`, so that adding a reason does not
//! recompile the actors.

mod change;
mod futures;
mod outline;
mod skill;
mod story;
pub mod words;

pub use change::{Change, Habit};
pub use futures::{
    Cause, Earner, Futures, Gain, Left, Payoff, Period, Purchase, Store, When, worth_on_show,
};
pub use outline::{Bought, BuildingRef, HandCardName, Helper, Outline, PlanOutline};
pub use skill::Skill;
pub use story::{Decider, Lesson, Luck, Margin, Story, StrokeOfLuck};
