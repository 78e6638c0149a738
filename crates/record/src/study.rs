//! What a record keeps for a study of how people play.

use chrono::{DateTime, Utc};
use omg_model::{BySeat, Seat};
use serde::{Deserialize, Serialize};

/// The help that a player is shown while planning. Each has all of those before it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Aids {
    /// Only the cards, as with the box.
    #[default]
    None,
    /// What a plan brings at best and at worst.
    Forecast,
    Odds,
    Advice,
}

/// The aids that each seat is held to. A file names them once if they are the same.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(untagged)]
pub enum FixedAids {
    Both(Aids),
    Each(BySeat<Aids>),
}

/// The circumstances of a game.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Terms {
    /// `None` if the players choose their own.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub aids: Option<FixedAids>,
    /// A move was taken back, or it goes on from part of another game.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub practice: bool,
    /// It is a finished game's deal over again.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub rematch: bool,
    /// Every game of its run has its deal, as in a study, so "Player 1" may be anybody.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub shared_seed: bool,
    /// A simulation's games and older records have none.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub started: Option<DateTime<Utc>>,
}

impl Terms {
    /// It is neither practice nor a rematch.
    pub fn is_fair(self) -> bool {
        !self.practice && !self.rematch
    }
}

/// How a person came to one decision.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Observed {
    /// With their tab open.
    pub seconds: f64,
    /// The most that they were shown.
    pub aids: Aids,
    pub advice_opened: bool,
}

impl Aids {
    pub const ALL: [Self; 4] = [Self::None, Self::Forecast, Self::Odds, Self::Advice];

    pub const fn name(self) -> &'static str {
        match self {
            Self::None => "none",
            Self::Forecast => "forecast",
            Self::Odds => "odds",
            Self::Advice => "advice",
        }
    }
}

impl FixedAids {
    pub fn of(self, seat: Seat) -> Aids {
        match self {
            Self::Both(aids) => aids,
            Self::Each(aids) => aids[seat],
        }
    }

    /// No more for either seat than each of the two allows.
    pub fn lesser(one: Option<Self>, other: Option<Self>) -> Option<Self> {
        one.into_iter()
            .chain(other)
            .reduce(|one, other| BySeat::from_fn(|seat| one.of(seat).min(other.of(seat))).into())
    }
}

impl From<BySeat<Aids>> for FixedAids {
    fn from(aids @ BySeat([a, b]): BySeat<Aids>) -> Self {
        if a == b { Self::Both(a) } else { Self::Each(aids) }
    }
}

impl Observed {
    /// Of two decisions together.
    pub fn and(self, other: Self) -> Self {
        Self {
            seconds: self.seconds + other.seconds,
            aids: self.aids.max(other.aids),
            advice_opened: self.advice_opened || other.advice_opened,
        }
    }
}
