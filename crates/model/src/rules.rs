//! The two rule sets, their versions, and the options in which they differ.

use serde::{Deserialize, Serialize};

/// Which rules a game follows.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum RuleSet {
    /// A generated deck, a chosen number of rounds and automatic production.
    #[default]
    Digital,
    /// The published second edition.
    Tabletop,
}

/// Which revision of its rule set a game follows.
///
/// Add a version whenever a change would make a saved game's decisions replay differently.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum RulesVersion {
    First = 1,
    /// The version that [deals by key](Rules::deals_by_key). Only the digital rules have it.
    Second = 2,
}

impl RulesVersion {
    pub const ALL: [Self; 2] = [Self::First, Self::Second];
}

/// The options in which the rule sets differ. The turn flow reads these options, and never checks
/// which rule set is in use.
#[derive(Debug, PartialEq, Eq)]
pub struct Rules {
    /// Half suns are read off the cards rather than rolled.
    pub printed_suns: bool,
    /// Which card is drawn depends on what it is drawn for, and not on how many cards were drawn
    /// before. Two games with one seed therefore get mostly the same cards, however they are
    /// played.
    pub deals_by_key: bool,
    pub offices_in_opening_hand: bool,
    pub offer_refills: bool,
    /// A player may swap their whole hand at the start of a round, before drawing.
    pub hand_swap: bool,
    pub may_rest: bool,
    /// Production, payments and discards are decided for the player, under standing orders.
    pub automatic: bool,
    /// A hire is part of the plan, rather than chosen after production.
    pub hire_is_planned: bool,
    pub moves_paid_at_once: bool,
    pub chain_follows_start: bool,
    pub max_assistants: Option<usize>,
    pub max_buildings: Option<usize>,
    /// The game ends after [`Setup::rounds`](crate::Setup::rounds) at the latest.
    pub fixed_length: bool,
}

impl Rules {
    pub const OPENING_COAL: u8 = 7;
    pub const OPENING_HAND: u8 = 5;
    pub const ASSISTANTS_ON_OFFER: usize = 4;
    pub const CARDS_A_ROUND: u8 = 2;
    /// The largest hand to which a draw office gives a card.
    pub const SMALL_HAND: usize = 3;
    pub const HALF_SUNS_PER_HALF_MARKET: u8 = 2;
    /// The chance of a rolled half sun. It matches the printed deck, where 43 of 94 cards have one.
    pub const SUN_ODDS: (usize, usize) = (43, 94);
    /// Coins for moving one assistant.
    pub const MOVE_FEE: u8 = 2;
    /// Reaching this many buildings makes the next round the final one.
    pub const BUILDINGS_TO_END: usize = 8;
    pub const COINS_A_VP: u32 = 5;
}

const DIGITAL: Rules = Rules {
    printed_suns: false,
    deals_by_key: true,
    offices_in_opening_hand: false,
    offer_refills: true,
    hand_swap: false,
    may_rest: true,
    automatic: true,
    hire_is_planned: true,
    moves_paid_at_once: false,
    chain_follows_start: false,
    max_assistants: Some(2),
    max_buildings: Some(8),
    fixed_length: true,
};

const TABLETOP: Rules = Rules {
    printed_suns: true,
    deals_by_key: false,
    offices_in_opening_hand: true,
    offer_refills: false,
    hand_swap: true,
    may_rest: false,
    automatic: false,
    hire_is_planned: false,
    moves_paid_at_once: true,
    chain_follows_start: true,
    max_assistants: None,
    max_buildings: None,
    fixed_length: false,
};

impl RuleSet {
    /// The version that a new game follows.
    pub const fn latest(self) -> RulesVersion {
        match self {
            Self::Digital => RulesVersion::Second,
            Self::Tabletop => RulesVersion::First,
        }
    }

    /// The version with this number, if the rule set has such a version.
    pub fn version(self, number: u64) -> Option<RulesVersion> {
        RulesVersion::ALL.into_iter().find(|&it| it as u64 == number && it <= self.latest())
    }

    /// The rules of a new game.
    #[inline]
    pub const fn rules(self) -> &'static Rules {
        self.rules_in(self.latest())
    }

    #[inline]
    pub(crate) const fn rules_in(self, version: RulesVersion) -> &'static Rules {
        match (self, version) {
            (Self::Digital, RulesVersion::First) => &Rules { deals_by_key: false, ..DIGITAL },
            (Self::Digital, RulesVersion::Second) => &DIGITAL,
            (Self::Tabletop, _) => &TABLETOP,
        }
    }

    /// The name in lower case, as files and flags spell it.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Digital => "digital",
            Self::Tabletop => "tabletop",
        }
    }
}
