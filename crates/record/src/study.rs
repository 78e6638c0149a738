//! What a record keeps for a study of how people play.

use chrono::{DateTime, Utc};
use omg_model::{BySeat, Seat};
use serde::{Deserialize, Serialize};

/// The help that a player is shown while planning. Each level includes the levels before it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Aids {
    /// No help: only the cards, as in the boxed game.
    #[default]
    None,
    /// The best and worst results that a plan can have.
    Forecast,
    Odds,
    Advice,
}

/// The help that is fixed for each seat. A file gives one value if both seats have the same.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(untagged)]
pub enum FixedAids {
    Both(Aids),
    Each(BySeat<Aids>),
}

/// The circumstances of a game.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Terms {
    /// The help that is fixed for this game, or `None` if the players choose their own.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub aids: Option<FixedAids>,
    /// Whether a move was taken back, or the game started from a position in another game.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub practice: bool,
    /// Whether the game repeats the deal of a finished game.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub rematch: bool,
    /// Whether every game in this run of the program has the same deal, as in a study. A default
    /// name such as "Player 1" may then be a different person in each game.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub shared_seed: bool,
    /// When the game began. `None` for a simulation's games and for older records.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub started: Option<DateTime<Utc>>,
}

impl Terms {
    /// Whether the game is neither practice nor a rematch.
    pub fn is_fair(self) -> bool {
        !self.practice && !self.rematch
    }
}

/// The time that a person spent on one decision, and the help that they were shown.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Observed {
    /// The time spent with the player's tab open.
    pub seconds: f64,
    /// The highest level of help that the player was shown.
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

    /// The lower of the two limits for each seat. `None` means no limit.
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
    /// Combines two observations: the total time, and the most help.
    pub fn and(self, other: Self) -> Self {
        Self {
            seconds: self.seconds + other.seconds,
            aids: self.aids.max(other.aids),
            advice_opened: self.advice_opened || other.advice_opened,
        }
    }
}
