//! What makes two deals the same, whatever game or file they are met in.

use omg_model::{RuleSet, Setup};
use xxhash_rust::xxh3::xxh3_64;

/// A shuffle. Games that share one turn up the same cards, whatever their length and seating.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct DealId(u64);

impl DealId {
    pub fn of(setup: &Setup) -> Self {
        Self::new(setup.rule_set, setup.rules_version as u64, setup.seed)
    }

    pub(crate) fn new(rule_set: RuleSet, rules_version: u64, seed: u64) -> Self {
        Self(xxh3_64(format!("{} {rules_version} {seed}", rule_set.name()).as_bytes()))
    }
}
