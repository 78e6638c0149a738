//! Scores, standings and the winner of a game.

use crate::{BySeat, Seat};

/// A player's victory points, by where they come from.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Score {
    pub buildings: u32,
    pub assistants: u32,
    /// The VP for coins: one for each full five coins.
    pub coins: u32,
    /// The coins left over after those groups of five, which break a tie.
    pub spare_coins: u32,
}

impl Score {
    #[inline]
    pub const fn total(&self) -> u32 {
        self.buildings + self.assistants + self.coins
    }
}

/// Where a player stood after a round.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Standing {
    pub score: Score,
    pub coins: u32,
    /// All the coins that production has added so far.
    pub earned: u32,
    /// How many buildings the player has built. The Charburner does not count.
    pub built: u8,
    pub hired: u8,
}

/// Who won.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    Won(Seat),
    WonOnSpareCoins(Seat),
    Shared,
}

impl Verdict {
    pub const fn winner(self) -> Option<Seat> {
        match self {
            Self::Won(seat) | Self::WonOnSpareCoins(seat) => Some(seat),
            Self::Shared => None,
        }
    }
}

/// The final scores and the winner, which are revealed when the game ends.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Results {
    pub verdict: Verdict,
    pub standings: BySeat<Standing>,
    /// The standings after each round.
    pub history: Vec<BySeat<Standing>>,
}
