//! Puts the coach's findings into words.

mod choices;
mod futures;
mod habits;
mod sentence;
mod story;

use omg_words::tr;

pub use self::choices::{best, outline, plan};
pub use self::futures::{PeriodWords, period};
pub use self::habits::{hint, lesson};
pub use self::sentence::{gap, sentence};
pub use self::story::{margin, signed, story, stroke_of_luck, verdict};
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
