//! The types that explain a game's result: luck, decisions and costly habits.

use omg_model::{CardName, Seat};

use crate::{Habit, Outline};

/// A habit that cost a player VP in more than one decision.
#[derive(Clone, Debug, PartialEq)]
pub struct Lesson {
    pub habit: Habit,
    pub rounds: Vec<u16>,
    /// The VP that the habit cost in total.
    pub lost: f32,
}

/// What a draw or a sunset did for one player.
#[derive(Clone, Debug, PartialEq)]
pub struct StrokeOfLuck {
    pub seat: Seat,
    /// The VP that the player gained beyond what they could expect. Negative for bad luck.
    pub vp: f32,
    pub luck: Luck,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Luck {
    /// The cards drawn, the best plan with the new hand and the sunrise, and that plan's mean
    /// coins.
    Draw { cards: Vec<CardName>, best: Box<Outline>, coins: f32 },
    /// The coins produced, hand cards spent and purchases made, each as `[expected, actual]`. If
    /// production is `by_hand`, the actual figures are those of the best possible production.
    Sunset { coins: [f32; 2], cards: [f32; 2], buys: [f32; 2], by_hand: bool },
}

/// How a game was decided.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Story {
    /// The winner, or the first seat if the win was shared.
    pub winner: Seat,
    pub decider: Decider,
    pub margin: Margin,
    /// The round in which the winner took the lead for good, if that happened in one large swing.
    pub turning_round: Option<u16>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Decider {
    /// The loser resigned while they had this chance of winning.
    GaveUp(f32),
    Decisions,
    Luck,
    Both,
    Nothing,
}

/// A player's final lead in VP, and the parts that add up to it. Each part is rounded to a tenth.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Margin {
    pub vp: i32,
    /// The effect of the player's own decisions on the lead. Never above 0.
    pub own_losses: f32,
    /// The effect of the opponent's decisions on the lead. Never below 0.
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
