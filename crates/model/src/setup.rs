//! The set-up of a game: its rules, length, seed and cards.

use std::ops::RangeInclusive;
use std::sync::Arc;

use crate::{CardSet, RuleSet, Rules, RulesVersion};

/// Everything that is needed to deal a game. The set-up and the decisions describe a whole game.
///
/// The seed reveals every card, so no player may see the set-up until the game is over.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Setup {
    pub rule_set: RuleSet,
    /// The number of rounds, within [`Setup::ROUNDS`]. The tabletop rules ignore it.
    pub rounds: u8,
    pub seed: u64,
    pub cards: Arc<CardSet>,
    pub rules_version: RulesVersion,
}

impl Setup {
    pub const ROUNDS: RangeInclusive<u8> = 4..=10;
    pub const DEFAULT_ROUNDS: u8 = 8;

    /// A set-up under the latest version of the rules. `rounds` is clamped to [`Setup::ROUNDS`].
    pub fn new(rule_set: RuleSet, rounds: u8, seed: u64, cards: Arc<CardSet>) -> Self {
        let rounds = rounds.clamp(*Self::ROUNDS.start(), *Self::ROUNDS.end());
        Self { rule_set, rounds, seed, cards, rules_version: rule_set.latest() }
    }

    /// The same set-up under an earlier version of its rules.
    #[must_use]
    pub fn in_version(self, version: RulesVersion) -> Self {
        Self { rules_version: version.min(self.rule_set.latest()), ..self }
    }

    #[inline]
    pub const fn rules(&self) -> &'static Rules {
        self.rule_set.rules_in(self.rules_version)
    }
}
