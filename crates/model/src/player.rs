use serde::{Deserialize, Serialize};

use crate::{BySeat, Seat};

/// Who sits in a seat.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Player {
    pub name: String,
    /// `None` for a person.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub computer: Option<Level>,
}

impl Player {
    /// Such as "Player 2", for somebody who has given no name.
    pub fn default_name(seat: Seat) -> String {
        format!("Player {}", seat.index() + 1)
    }

    /// Whether it is a person who has typed one.
    pub fn has_own_name(&self) -> bool {
        self.computer.is_none() && Seat::ALL.iter().all(|&it| self.name != Self::default_name(it))
    }

    /// A computer player, under the name that its level has in the window.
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

    /// The seat of the first who is no computer, or else the first seat.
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
