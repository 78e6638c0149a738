//! Odds, advice, computer players and the review.

mod cancel;
mod players;

pub use cancel::Cancel;
use omg_model::{BySeat, CardId, Command, Plan, Seat, Setup, View};
pub use players::decide;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct StartOdds {
    pub efficient: f64,
    pub sloppy: f64,
    pub efficient_without_hand: f64,
    pub sloppy_without_hand: f64,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct PlanOdds {
    pub buildings: Vec<Option<StartOdds>>,
    pub expected_coins: f64,
    pub pay_chance: Option<f64>,
    pub approximate: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Advice {
    pub commit: Option<CardId>,
    pub plan: Plan,
    pub title: String,
    pub reason: String,
}

#[derive(Clone, Debug, PartialEq)]
pub struct RoundReview {
    pub round: u16,
    pub seat: Seat,
    pub chosen: String,
    pub best: String,
    pub reason: String,
    pub loss: f64,
    pub mistake: bool,
    pub expected_coins: f64,
    pub produced_coins: f64,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Review {
    pub rounds: Vec<RoundReview>,
    pub luck: BySeat<f64>,
    pub lost: BySeat<f64>,
}

pub fn plan_odds(_: &View, _: &Plan) -> PlanOdds {
    PlanOdds::default()
}

pub fn advise(_: &View, _: &Cancel) -> Vec<Advice> {
    Vec::new()
}

pub fn review(_: &Setup, _: &[Command], _: &Cancel) -> Option<Review> {
    Some(Review::default())
}
