//! What the coach has found, in words.

mod choices;
mod reasons;
mod story;

use omg_words::tr;

pub use self::choices::{best, line, outline, plan};
pub use self::reasons::reasons;
pub use self::story::{fortune, lesson, margin, maxim, parts, signed, story, verdict};
use crate::Skill;

pub fn strange_cards() -> String {
    tr!("This deck is too unlike the standard ones for its decisions to be judged.")
}

pub fn skill(skill: Skill) -> String {
    match skill {
        Skill::Workplace => tr!("Where to work"),
        Skill::Mode => tr!("Efficient or sloppy"),
        Skill::Buying => tr!("What to buy"),
        Skill::Paying => tr!("Paying without waste"),
        Skill::Chains => tr!("Feeding a chain"),
        Skill::Keeping => tr!("Keeping cards"),
        Skill::Assistants => tr!("An assistant"),
        Skill::Ending => tr!("Ending the game"),
    }
}
