//! A choice together with its rating and its possible outcomes.

use omg_model::Orders;

use crate::choice::Choice;
use crate::learned::planner::{Acquired, Ending};

#[derive(Clone)]
pub(super) struct RatedChoice {
    pub(super) choice: Choice,
    /// The purchase that a plan aims for.
    pub(super) planned: Option<Acquired>,
    /// The plan's orders. If production is by hand, these stand for what is best held back.
    pub(super) orders: Orders,
    /// The round's possible outcomes, sorted from the fewest coins to the most. Never empty.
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

    /// The choice's most likely purchase, and the chance of making that purchase.
    pub(super) fn purchase(&self) -> Option<(Acquired, f32)> {
        let made = self.endings.iter().filter_map(|ending| ending.acquired);
        let chance = |acquired| self.chance(|ending| ending.acquired == Some(acquired));
        made.map(|acquired| (acquired, chance(acquired))).max_by(|a, b| a.1.total_cmp(&b.1))
    }

    /// The chance of buying this card, or of hiring this assistant for any building.
    pub(super) fn chance_of_buying(&self, wanted: Acquired) -> f32 {
        self.chance(|ending| ending.acquired.is_some_and(|it| it.is_same_as(wanted)))
    }

    /// The purchase that the choice makes more than half of the time.
    pub(super) fn usual_purchase(&self) -> Option<Acquired> {
        self.purchase().filter(|&(_, chance)| chance > 0.5).map(|(acquired, _)| acquired)
    }
}
