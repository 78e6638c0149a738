//! The flags that several commands share, so that each means the same everywhere.

use clap::builder::{PossibleValuesParser, TypedValueParser};
use omg_model::{RuleSet, Setup};

/// `--rules`.
pub(crate) fn rule_set() -> impl TypedValueParser<Value = RuleSet> {
    const ALL: [RuleSet; 2] = [RuleSet::Digital, RuleSet::Tabletop];
    PossibleValuesParser::new(ALL.map(RuleSet::name)).try_map(|name| {
        ALL.into_iter().find(|set| set.name().eq_ignore_ascii_case(&name)).ok_or("no such rules")
    })
}

/// `--rounds`.
pub(crate) fn rounds(text: &str) -> Result<u8, String> {
    let (fewest, most) = Setup::ROUNDS.into_inner();
    let rounds = text.parse().ok().filter(|rounds| Setup::ROUNDS.contains(rounds));
    rounds.ok_or_else(|| format!("a game has from {fewest} to {most} rounds"))
}
