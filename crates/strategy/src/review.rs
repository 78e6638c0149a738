//! A finished game, with judgement told apart from luck.

use omg_model::{BySeat, Command, Seat, Setup};
use serde::Serialize;

use crate::Cancel;

/// One player's plan in one round, against the best that they could have known of.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct RoundReview {
    pub round: u16,
    pub seat: Seat,
    pub chosen: String,
    /// The same as `chosen`, if nothing better was found.
    pub best: String,
    /// What sets the best plan apart from the chosen one, or else from the next best.
    pub reason: String,
    /// The VP of lead that the chosen plan gave up on average.
    pub loss: f64,
    /// Whether the loss is clearly more than the evaluator's noise.
    pub mistake: bool,
    pub expected_coins: f64,
    pub produced_coins: f64,
}

/// Every plan of a game, in the order made.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
pub struct Review {
    pub rounds: Vec<RoundReview>,
    /// Coins produced beyond those expected. Coins passed up in production by hand are no bad luck,
    /// so they count as produced here.
    pub luck: BySeat<f64>,
    /// The VP lost by mistakes, in plans and in every other decision.
    pub lost: BySeat<f64>,
}

impl Review {
    /// Up to three, the costliest first.
    pub fn biggest_mistakes(&self) -> Vec<&RoundReview> {
        let mut mistakes: Vec<_> = self.rounds.iter().filter(|round| round.mistake).collect();
        mistakes.sort_by(|a, b| b.loss.total_cmp(&a.loss));
        mistakes.truncate(3);
        mistakes
    }
}

/// Reviews a game from all its decisions, the resolver's included. `None` if it is cancelled, or
/// the decisions are not legal.
pub fn review(setup: &Setup, decisions: &[Command], cancel: &Cancel) -> Option<Review> {
    Some(crate::coach::analyse(setup, decisions, cancel, |_| {})?.review)
}
