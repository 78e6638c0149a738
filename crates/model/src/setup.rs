use std::ops::RangeInclusive;
use std::sync::Arc;

use crate::{CardSet, RuleSet, Rules, RulesVersion};

/// All that is needed to deal a game. With its decisions, it is the whole game.
///
/// The seed foretells every card, so this is no player's to see while the game lasts.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Setup {
    pub rule_set: RuleSet,
    /// Within [`Setup::ROUNDS`]. The tabletop rules ignore it.
    pub rounds: u8,
    pub seed: u64,
    pub cards: Arc<CardSet>,
    pub rules_version: RulesVersion,
}

impl Setup {
    pub const ROUNDS: RangeInclusive<u8> = 4..=10;
    pub const DEFAULT_ROUNDS: u8 = 8;

    /// `rounds` is brought within [`Setup::ROUNDS`].
    pub fn new(rule_set: RuleSet, rounds: u8, seed: u64, cards: Arc<CardSet>) -> Self {
        let rounds = rounds.clamp(*Self::ROUNDS.start(), *Self::ROUNDS.end());
        Self { rule_set, rounds, seed, cards, rules_version: rule_set.latest() }
    }

    /// The same under an earlier version of its rules.
    #[must_use]
    pub fn in_version(self, version: RulesVersion) -> Self {
        Self { rules_version: version.min(self.rule_set.latest()), ..self }
    }

    #[inline]
    pub const fn rules(&self) -> &'static Rules {
        self.rule_set.rules_in(self.rules_version)
    }
}
