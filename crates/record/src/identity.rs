//! The ids that say when two games, two people or two deals are the same, in any file.
//!
//! Files and studies store these ids, so the way that each is computed must never change.

use std::fmt;

use omg_model::{Player, RuleSet, Setup};
use serde::{Deserialize, Serialize};
use unicode_normalization::UnicodeNormalization;
use xxhash_rust::xxh3::xxh3_64;

use crate::disk::without_bom;

/// The id of a finished game. Every copy of the game's record has the same id, whatever its file
/// name and line endings.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct GameId(u64);

/// The id of a person: their name, ignoring letter case and how accents are encoded.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(from = "String")]
pub struct PersonId(String);

/// The id of a deal: a hash of the rules and the seed. Games with the same id are shuffled alike,
/// whatever their length and seating.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct DealId(u64);

impl GameId {
    pub(crate) fn of(record: &[u8]) -> Self {
        let lines = without_bom(record).split(|&byte| byte == b'\n' || byte == 0);
        Self(xxh3_64(&Vec::from_iter(lines.map(<[u8]>::trim_ascii)).concat()))
    }
}

/// The text starts with a letter, so that a spreadsheet does not take it for a number.
impl fmt::Display for GameId {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "g{:016x}", self.0)
    }
}

impl PersonId {
    pub fn named(name: &str) -> Self {
        Self(omg_words::plain_name(name).to_lowercase().nfc().collect())
    }

    /// The id of a player, or `None` for a computer.
    pub fn of(player: &Player) -> Option<Self> {
        player.computer.is_none().then(|| Self::named(&player.name))
    }

    /// Like [`Self::of`], but also `None` for a default name. Use this where "Player 1" may be a
    /// different person in each game, as in a study.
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

/// The value is hidden to keep it out of logs, because the seed could be found from it.
impl fmt::Debug for DealId {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str("DealId(..)")
    }
}
