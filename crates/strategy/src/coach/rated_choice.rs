//! A choice with the ways in which it can end.

use omg_model::Orders;

use crate::choice::Choice;
use crate::learned::planner::{Acquired, Ending};

#[derive(Clone)]
pub(super) struct RatedChoice {
    pub(super) choice: Choice,
    /// What a plan means to buy.
    pub(super) planned: Option<Acquired>,
    /// A plan's own, or what is best held back when it is carried out by hand.
    pub(super) orders: Orders,
    /// The poorest first. There is always one.
    pub(super) endings: Vec<Ending>,
    pub(super) lead: f32,
}

impl RatedChoice {
    pub(super) fn mean(&self, figure: impl Fn(&Ending) -> u32) -> f32 {
        Ending::mean(&self.endings, |ending| figure(ending) as f32)
    }

    pub(super) fn chance(&self, holds: impl Fn(&Ending) -> bool) -> f32 {
        self.mean(|ending| holds(ending).into())
    }

    /// The purchase that it most often makes, with the chance of that.
    pub(super) fn purchase(&self) -> Option<(Acquired, f32)> {
        let made = self.endings.iter().filter_map(|ending| ending.acquired);
        let chance = |acquired| self.chance(|ending| ending.acquired == Some(acquired));
        made.map(|acquired| (acquired, chance(acquired))).max_by(|a, b| a.1.total_cmp(&b.1))
    }

    /// The purchase that it makes more often than not.
    pub(super) fn usual_purchase(&self) -> Option<Acquired> {
        self.purchase().filter(|&(_, chance)| chance > 0.5).map(|(acquired, _)| acquired)
    }
}
