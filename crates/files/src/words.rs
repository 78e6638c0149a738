//! The game's names, however they are spelled.

use omg_model::{Gives, Producer, Resource};

use crate::error::Quoted;

pub(crate) const OFFICE: &str = "Market Office";
pub(crate) const ASSISTANT: &str = "Assistant";
pub(crate) const DRAW: &str = "draw";

/// Only the letters and digits count, so that case, spacing and the kind of apostrophe do not.
pub(crate) fn fold(text: &str) -> String {
    text.chars().filter(char::is_ascii_alphanumeric).map(|c| c.to_ascii_lowercase()).collect()
}

/// What `text` names among `choices`. The refusal says that it is not `what`, and what it might be.
pub(crate) fn choose<T: Copy>(text: &str, what: &str, choices: &[(&str, T)]) -> Result<T, String> {
    let folded = fold(text);
    if let Some(&(_, choice)) = choices.iter().find(|(name, _)| fold(name) == folded) {
        return Ok(choice);
    }
    let names = || choices.iter().map(|&(name, _)| name);
    let hint = match nearest(text, names()) {
        Some(name) => format!("did you mean {name}?"),
        None => format!("use one of {}", names().collect::<Vec<_>>().join(", ")),
    };
    Err(format!("{} is not {what}; {hint}", Quoted(text.trim())))
}

/// The name most like `text`, if any is much like it.
pub(crate) fn nearest<'a>(text: &str, names: impl Iterator<Item = &'a str>) -> Option<&'a str> {
    let short = |text| fold(text).chars().take(64).collect::<String>();
    let text = short(text);
    let likeness = names.map(|name| (strsim::jaro_winkler(&text, &short(name)), name));
    let (likeness, name) = likeness.max_by(|a, b| a.0.total_cmp(&b.0))?;
    (likeness > 0.75).then_some(name)
}

/// Every building by name. An office is `None`.
pub(crate) fn buildings() -> impl Iterator<Item = (&'static str, Option<Producer>)> {
    let producers = Producer::ALL.into_iter().map(|producer| (producer.name(), Some(producer)));
    producers.chain([(OFFICE, None)])
}

pub(crate) fn resource(text: &str) -> Result<Resource, String> {
    choose(text, "a resource", &Resource::ALL.map(|resource| (resource.name(), resource)))
}

pub(crate) fn gives(text: &str) -> Result<Gives, String> {
    let resources = Resource::ALL.map(|resource| (resource.name(), Gives::Resource(resource)));
    let choices = [&resources[..], &[(DRAW, Gives::Draw)]].concat();
    choose(text, "something that an office gives", &choices)
}
