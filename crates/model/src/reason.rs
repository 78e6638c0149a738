//! Why one choice is better than another, and why a game went as it did.

use crate::{Assistant, Good, Producer, Resource, Resources, Seat};

/// What speaks for a choice.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Reason {
    /// Against it: the card in the slot cannot be paid for.
    Unpaid,
    MoreCoins(u32),
    StartsMoreOften,
    Scores {
        vp: u8,
        cost: u8,
    },
    PaidMoreOften,
    WastesNoChange,
    EndsTheGame,
    Feeds(Producer),
    Takes(Good),
    Unlocks(Assistant),
    Staffs(Producer),
    Supplies(Resource),
    DearerGood(Good),
    Keeps {
        cards: Resources,
        coins: u32,
    },
    Hoards(u32),
    SparesCards(u32),
    Saves(u8),
    Later,
    Now,
    Level,
    /// By so many VP, on average.
    FreshHandIsBetter(f32),
    ThisHandIsBetter(f32),
    HandsAreAlike,
}

/// How a game was decided.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Story {
    /// The second seat, if the win was shared.
    pub loser: Seat,
    pub decider: Decider,
    /// The round of the loser's costliest mistake, and its VP.
    pub costliest: Option<(u16, f64)>,
    /// Where the winner took the lead, if that was in another round.
    pub turning_round: Option<u16>,
}

/// What lost a game. The figures are in VP.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Decider {
    GaveUp { chance: f32 },
    Nothing,
    MissedPurchases { count: usize, lost: f64 },
    Decisions { lost: f64, rival_lost: f64 },
    Sunsets(f64),
    Draws(f64),
}
