//! The names of the pictures in `ui/art`.

use omg_model::{Assistant, Blueprint, Good, Input, Level, Outcome, Resource, Seat, Skill, Staff};

use super::Tone;

pub(crate) const ANY: &str = "resources/any";

const PORTRAITS: u8 = 16;

pub fn resource(resource: Resource) -> String {
    format!("resources/{}", resource.name())
}

pub fn good(good: Good) -> String {
    format!("goods/{}", good.name())
}

pub fn input(input: Input) -> String {
    match input {
        Input::Hand(kind) => resource(kind),
        Input::Stock(kind) => good(kind),
    }
}

pub fn building(blueprint: Blueprint) -> String {
    let name = blueprint.name().to_lowercase().replace(' ', "-").replace('\'', "");
    format!("buildings/{name}")
}

pub fn staff(staff: Staff) -> String {
    match staff {
        Staff::Efficient => "people/efficient".into(),
        Staff::Sloppy => "people/sloppy".into(),
        Staff::Assistant => "people/assistant".into(),
    }
}

pub fn assistant(assistant: &Assistant) -> String {
    format!("people/assistant-{}", assistant.id.0 % PORTRAITS + 1)
}

pub fn crest(seat: Seat) -> String {
    format!("marks/crest-{}", seat.index() + 1)
}

/// That of a rival, or with no `level` of any person.
pub fn face(level: Option<Level>) -> String {
    level.map_or("rivals/person".into(), |level| format!("rivals/{}", level.name()))
}

pub fn skill(skill: Skill) -> String {
    let art = match skill {
        Skill::Workplace => "people/efficient",
        Skill::Mode => "people/sloppy",
        Skill::Buying => "marks/hammer",
        Skill::Paying => "marks/coin",
        Skill::Chains => "marks/chain",
        Skill::Keeping => "marks/cards",
        Skill::Assistants => "people/assistant",
        Skill::Ending => "marks/crown",
    };
    art.into()
}

pub(crate) fn outcome(outcome: &Outcome) -> (String, Tone) {
    match outcome {
        Outcome::Built { .. } => ("marks/hammer".into(), Tone::Warn),
        Outcome::Hired { assistant: hired, .. } => (assistant(hired), Tone::Warn),
        _ => ("glyphs/cross".into(), Tone::Bad),
    }
}
