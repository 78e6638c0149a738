//! The flags that several commands share, so that each means the same everywhere.

use std::path::Path;
use std::sync::Arc;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use omg_model::{CardSet, RuleSet, Setup};
use omg_words::Language;

pub(crate) const RULE_SETS: [RuleSet; 2] = [RuleSet::Digital, RuleSet::Tabletop];

/// The parser for `--rules`.
pub(crate) fn rule_set() -> impl TypedValueParser<Value = RuleSet> {
    one_of(RULE_SETS, RuleSet::name)
}

/// The parser for `--lang`.
pub(crate) fn language() -> impl TypedValueParser<Value = Language> {
    one_of(Language::ALL, Language::code)
}

/// A parser that accepts one of the `choices` by its `name`, in any letter case.
pub(crate) fn one_of<T: Copy + Send + Sync + 'static, const N: usize>(
    choices: [T; N],
    name: fn(T) -> &'static str,
) -> impl TypedValueParser<Value = T> {
    PossibleValuesParser::new(choices.map(name)).try_map(move |given| {
        choices
            .into_iter()
            .find(|&choice| name(choice).eq_ignore_ascii_case(&given))
            .ok_or("no such choice")
    })
}

/// Like [`one_of`], but parses one part of a flag's value. The error says that `given` is not
/// `what`.
pub(crate) fn named<T: Copy, const N: usize>(
    given: &str,
    what: &str,
    choices: [T; N],
    name: fn(T) -> &'static str,
) -> Result<T, String> {
    let given = given.trim();
    let names = choices.map(name).join(", ");
    let found = choices.into_iter().find(|&choice| name(choice).eq_ignore_ascii_case(given));
    found.ok_or_else(|| format!("{given:?} is not {what}; the choices are {names}"))
}

/// The parser for `--rounds`.
pub(crate) fn rounds(text: &str) -> Result<u8, String> {
    let (fewest, most) = Setup::ROUNDS.into_inner();
    let rounds = text.parse().ok().filter(|rounds| Setup::ROUNDS.contains(rounds));
    rounds.ok_or_else(|| format!("a game has from {fewest} to {most} rounds"))
}

/// Sets up games from `--rules`, `--rounds` and `--cards`, which fix everything except the seed.
#[derive(Clone, Debug)]
pub(crate) struct Dealer {
    rule_set: RuleSet,
    rounds: u8,
    /// The card set from `--cards`, or `None` for the rule set's standard cards.
    pub(crate) cards: Option<Arc<CardSet>>,
}

impl Dealer {
    /// Reads the card set, if there is one, and checks that it suits the rules.
    pub(crate) fn new(rule_set: RuleSet, rounds: u8, cards: Option<&Path>) -> anyhow::Result<Self> {
        let cards = cards.map(|path| omg_files::read_card_set(path, rule_set)).transpose()?;
        Ok(Self { rule_set, rounds, cards: cards.map(Arc::new) })
    }

    /// The game that `--seed` deals.
    pub(crate) fn setup(&self, seed: u64) -> Setup {
        let standard = || omg_deck::standard_cards(self.rule_set, seed);
        Setup::new(self.rule_set, self.rounds, seed, self.cards.clone().unwrap_or_else(standard))
    }
}
