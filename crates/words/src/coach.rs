//! What the coach has found, in words.

mod choices;
mod reasons;
mod story;

pub use self::choices::{best, line, outline, plan};
pub use self::reasons::reasons;
pub use self::story::{fortune, lesson, margin, maxim, parts, signed, story, verdict};

pub fn strange_cards() -> String {
    crate::tr!("This deck is too unlike the standard ones for its decisions to be judged.")
}
