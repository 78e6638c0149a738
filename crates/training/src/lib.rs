//! Training: retrying a person's own mistakes, puzzles, their profile, and the deal of the day.
//!
//! A [`Trainer`] reads the saved games through the session, and works out all that it can from
//! them. Apart from a cache of reviews, it stores only what no record says: which exercises have
//! been tried, and who has changed their name. `docs/training.md` describes training for players.

mod daily;
mod exercise;
mod keeper;
mod migration;
mod notebook;
mod profile;
mod review;
mod standing;
mod trainer;

pub use daily::{DayPlayed, DaysTry, Dealt};
pub use exercise::{Course, Exercise, Origin};
pub use keeper::Warning;
pub use notebook::Progress;
pub use profile::{Due, Meetings, Profile};
pub use review::{MistakeId, Review};
pub use trainer::Trainer;
