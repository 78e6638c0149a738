//! Recognises the names of buildings and resources, however they are spelled.

use std::sync::LazyLock;

use omg_model::{CardName, Gives, Producer, Resource};
use omg_words::{Language, name};

use crate::error::Quoted;

pub(crate) const OFFICE: &str = "Market Office";
pub(crate) const ASSISTANT: &str = "Assistant";
pub(crate) const DRAW: &str = "draw";

/// Pairs of an alias and the English name that it stands for, both reduced by [`letters`]. The
/// aliases are the rulebook's names, and the names on the screens in every language.
static ALIASES: LazyLock<Vec<(String, String)>> = LazyLock::new(|| {
    let mut all = vec![
        ("Brick Manufacture".into(), Producer::BrickManufacturer.name()),
        ("Window Manufacture".into(), Producer::WindowManufacturer.name()),
    ];
    for language in Language::ALL {
        language.speak(|| {
            all.extend(Producer::ALL.map(|it| (name::producer(it), it.name())));
            all.extend(Resource::ALL.map(|it| (name::resource(it), it.name())));
            all.push((name::card(CardName::Office(Gives::Draw)), OFFICE));
            all.push((name::assistant(), ASSISTANT));
        });
    }
    all.into_iter().map(|(alias, name)| (letters(&alias), letters(name))).collect()
});

/// The canonical form of a name, which is the same for all its spellings and translations.
pub(crate) fn fold(text: &str) -> String {
    let text = letters(text);
    ALIASES.iter().find(|(alias, _)| *alias == text).map_or(text, |(_, name)| name.clone())
}

/// Whether `text` contains `name`, in any of the game's languages.
pub(crate) fn mentions(text: &str, name: &str) -> bool {
    let text = letters(text);
    let name = letters(name);
    ALIASES.iter().any(|(alias, meant)| *meant == name && text.contains(alias))
}

/// Reduces text to lower-case ASCII letters and digits, with umlauts spelt out. Case, spacing and
/// the kind of apostrophe then make no difference.
pub(crate) fn letters(text: &str) -> String {
    let spelt = [("ä", "ae"), ("ö", "oe"), ("ü", "ue"), ("\u{308}", "e"), ("ß", "ss")];
    let text = spelt.iter().fold(text.to_lowercase(), |text, (from, to)| text.replace(from, to));
    text.chars().filter(char::is_ascii_alphanumeric).collect()
}

/// The one of `choices` that `text` names. Otherwise, the error says that `text` is not `what`, and
/// suggests what may have been meant.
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

/// The name that is most similar to `text`, if any is similar enough to suggest.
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
