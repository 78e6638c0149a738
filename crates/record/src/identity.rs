//! What makes two games, two people or two deals the same, whatever file they are met in.
//!
//! Files and studies keep these, so how each is worked out must never change.

use std::fmt;

use omg_model::{Player, RuleSet, Setup};
use serde::{Deserialize, Serialize};
use unicode_normalization::UnicodeNormalization;
use xxhash_rust::xxh3::xxh3_64;

use crate::disk::without_bom;

/// A finished game. Every copy of its record has the same, whatever its name and line endings.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct GameId(u64);

/// A person: their name, whatever its letter case and however its accents are encoded.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(from = "String")]
pub struct PersonId(String);

/// A shuffle. Games that share one turn up the same cards, whatever their length and seating.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct DealId(u64);

impl GameId {
    pub(crate) fn of(record: &[u8]) -> Self {
        let lines = without_bom(record).split(|&byte| byte == b'\n' || byte == 0);
        Self(xxh3_64(&Vec::from_iter(lines.map(<[u8]>::trim_ascii)).concat()))
    }
}

/// With a letter first, a spreadsheet leaves it as it is.
impl fmt::Display for GameId {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "g{:016x}", self.0)
    }
}

impl PersonId {
    pub fn named(name: &str) -> Self {
        Self(omg_words::plain_name(name).to_lowercase().nfc().collect())
    }

    /// `None` for a computer.
    pub fn of(player: &Player) -> Option<Self> {
        player.computer.is_none().then(|| Self::named(&player.name))
    }

    /// The same, where "Player 1" may be anybody, as in a study.
    pub fn among_strangers(player: &Player) -> Option<Self> {
        Self::of(player).filter(|_| player.has_own_name())
    }
}

impl From<String> for PersonId {
    fn from(name: String) -> Self {
        Self::named(&name)
    }
}

impl DealId {
    pub fn of(setup: &Setup) -> Self {
        Self::new(setup.rule_set, setup.rules_version as u64, setup.seed)
    }

    pub(crate) fn new(rule_set: RuleSet, rules_version: u64, seed: u64) -> Self {
        Self(xxh3_64(format!("{} {rules_version} {seed}", rule_set.name()).as_bytes()))
    }
}

impl fmt::Display for DealId {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "d{:016x}", self.0)
    }
}

/// The seed could be found from it, so it stays out of traces.
impl fmt::Debug for DealId {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str("DealId(..)")
    }
}
