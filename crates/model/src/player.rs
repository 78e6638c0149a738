//! The players: people, and the levels of computer player.

use serde::{Deserialize, Serialize};

use crate::{BySeat, Seat};

/// Who sits in a seat.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Player {
    pub name: String,
    /// The level of a computer player, or `None` for a person.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub computer: Option<Level>,
}

impl Player {
    /// The name of somebody who has not typed one, such as "Player 2".
    pub fn default_name(seat: Seat) -> String {
        format!("Player {}", seat.index() + 1)
    }

    /// Whether this player is a person whose name is not a default name.
    pub fn has_own_name(&self) -> bool {
        self.computer.is_none() && Seat::ALL.iter().all(|&it| self.name != Self::default_name(it))
    }

    /// A computer player, with the name that the window gives to its level.
    pub fn rival(level: Level) -> Self {
        let name = match level {
            Level::Easy => "Pip",
            Level::Normal => "Marta",
            Level::Hard => "Konrad",
            Level::Expert => "Isolde",
            Level::Random | Level::Greedy => "Computer",
        };
        Self { name: name.into(), computer: Some(level) }
    }

    /// The first seat that a person has, or seat A if both players are computers.
    pub fn first_person(players: &BySeat<Self>) -> Seat {
        Seat::ALL.into_iter().find(|&seat| players[seat].computer.is_none()).unwrap_or(Seat::A)
    }
}

/// How well a computer player plays.
#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Hash,
    Serialize,
    Deserialize,
    strum::IntoStaticStr,
)]
#[strum(serialize_all = "snake_case", const_into_str)]
#[serde(rename_all = "snake_case")]
pub enum Level {
    /// A fixed baseline for measurements.
    Random,
    /// A fixed baseline for measurements.
    Greedy,
    Easy,
    Normal,
    Hard,
    Expert,
}

impl Level {
    /// The name in lower case, as files and flags spell it.
    pub const fn name(self) -> &'static str {
        self.into_str()
    }
}
