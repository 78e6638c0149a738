//! Why a game went as it did.

use omg_model::{CardName, Seat};

use crate::{Habit, Outline};

/// A habit that cost a player VP in more than one decision.
#[derive(Clone, Debug, PartialEq)]
pub struct Lesson {
    pub habit: Habit,
    pub rounds: Vec<u16>,
    /// In VP.
    pub lost: f32,
}

/// What a draw or a sunset did for one player.
#[derive(Clone, Debug, PartialEq)]
pub struct StrokeOfLuck {
    pub seat: Seat,
    /// Beyond what they could expect.
    pub vp: f32,
    pub luck: Luck,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Luck {
    /// The new cards, and the best plan that they and the sunrise allowed, with its mean coins.
    Draw { cards: Vec<CardName>, best: Box<Outline>, coins: f32 },
    /// Each as it was expected, and as it came. `by_hand`, they are of the best production.
    Sunset { coins: [f32; 2], cards: [f32; 2], buys: [f32; 2], by_hand: bool },
}

/// How a game was decided.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Story {
    /// The first seat, if the win was shared.
    pub winner: Seat,
    pub decider: Decider,
    pub margin: Margin,
    /// Where the winner took the lead.
    pub turning_round: Option<u16>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Decider {
    /// With this chance of winning.
    GaveUp(f32),
    Decisions,
    Luck,
    Both,
    Nothing,
}

/// A final lead in VP, and its parts to a tenth, which add up to it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Margin {
    pub vp: i32,
    /// What the player's own decisions cost them, which is never above 0.
    pub own_losses: f32,
    /// What the rival's decisions gave them, which is never below 0.
    pub rivals_losses: f32,
    pub draws: f32,
    pub sunsets: f32,
    pub other: f32,
}

impl Margin {
    pub fn decisions(&self) -> f32 {
        self.own_losses + self.rivals_losses
    }
}
